//! What can be done to a position in the editor. Each edit keeps the rest of it possible where it can.

use backgammon::{BAR, Board, Cube, Format, OFF, Side, Stage, Stakes, UncheckedPosition};
use game::{PerSeat, Seat};

use crate::table::TableGame;
use crate::text::Worded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Places are by the count of the seat.
    Add(Seat, u8),
    /// Takes a checker of either side, and on the bar this seat's first.
    Remove(Seat, u8),
    /// Moves whichever checker lies there.
    Move(Seat, u8, u8),
    SetCheckers(Side),
    SetMover(Seat),
    SetStage(Stage),
    SetCube(u32),
    SetOwner(Option<Seat>),
    /// None for money play.
    SetLength(Option<u8>),
    SetScore(Seat, u32),
    /// The Crawford game in a match, and the Jacoby rule for money.
    SetRule(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoneLeft(Seat),
    Held,
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match *self {
            Self::NoneLeft(seat) => {
                t!(backgammon_none_left, side = backgammon::Session::sides()[seat])
            }
            Self::Held => t!(backgammon_point_taken).into(),
        }
    }
}

pub fn start() -> UncheckedPosition {
    let stakes = Stakes {
        format: Format::Money { jacoby: false },
        score: PerSeat::default(),
        cube: Cube::CENTRED,
    };
    let sides = PerSeat::from_fn(|_| *Board::START.mover());
    UncheckedPosition { sides, mover: Seat::First, stage: Stage::Roll, stakes }
}

/// Whether one side, and only one, needs a single point.
pub fn may_be_crawford(stakes: &Stakes) -> bool {
    Seat::BOTH.into_iter().filter(|&seat| stakes.away(seat) == Some(1)).count() == 1
}

pub fn edited(mut position: UncheckedPosition, edit: Edit) -> Result<UncheckedPosition, Refusal> {
    let UncheckedPosition { sides, mover, stage, stakes } = &mut position;
    let was_possible = may_be_crawford(stakes);
    match edit {
        Edit::Add(_, OFF) | Edit::Remove(_, OFF) => {}
        Edit::Add(seat, place) => {
            // It takes the place of the other side's checkers.
            while place != BAR
                && let Some(fewer) = sides[seat.other()].shifted(BAR - place, OFF)
            {
                sides[seat.other()] = fewer;
            }
            sides[seat] = sides[seat].shifted(OFF, place).ok_or(Refusal::NoneLeft(seat))?;
        }
        Edit::Remove(seat, place) => move_checker(sides, seat, place, OFF)?,
        Edit::Move(seat, from, to) => move_checker(sides, seat, from, to)?,
        Edit::SetCheckers(side) => *sides = PerSeat::new(side, side),
        Edit::SetMover(seat) => *mover = seat,
        Edit::SetStage(next) => *stage = next,
        Edit::SetCube(value) => {
            let owner = stakes.cube.owner.or(Some(*mover)).filter(|_| value > 1);
            stakes.cube = Cube::new(value, owner).unwrap_or(stakes.cube);
        }
        Edit::SetOwner(owner) => {
            let value = if owner.is_some() { stakes.cube.value().max(2) } else { 1 };
            stakes.cube = Cube::new(value, owner).unwrap_or(stakes.cube);
        }
        Edit::SetLength(None) => {
            (stakes.format, stakes.score) = (Format::Money { jacoby: false }, PerSeat::default())
        }
        Edit::SetLength(Some(length)) => {
            stakes.format = Format::Match { length, crawford: stakes.is_crawford() };
            stakes.score = stakes.score.map(|points| points.min(u32::from(length) - 1));
        }
        Edit::SetScore(seat, points) => stakes.score[seat] = points,
        Edit::SetRule(is_on) => {
            let (Format::Money { jacoby: rule } | Format::Match { crawford: rule, .. }) =
                &mut stakes.format;
            *rule = is_on;
            if stakes.is_crawford() {
                stakes.cube = Cube::CENTRED;
            }
        }
    }
    // Reaching match point brings the Crawford game, and a turned cube shows that it is past.
    let is_possible = may_be_crawford(stakes) && stakes.cube.owner.is_none();
    if let Format::Match { crawford, .. } = &mut stakes.format {
        *crawford = is_possible && (*crawford || !was_possible);
    }
    Ok(position)
}

/// `from` and `to` are by the count of `seat`, whoever's checker it is.
fn move_checker(sides: &mut PerSeat<Side>, seat: Seat, from: u8, to: u8) -> Result<(), Refusal> {
    let mirrored = |place: u8| if (1..BAR).contains(&place) { BAR - place } else { place };
    let (owner, from, to) = match sides[seat][from] {
        0 => (seat.other(), mirrored(from), mirrored(to)),
        _ => (seat, from, to),
    };
    if (1..BAR).contains(&to) && sides[owner.other()][BAR - to] > 0 {
        return Err(Refusal::Held);
    }
    sides[owner] = sides[owner].shifted(from, to).unwrap_or(sides[owner]);
    Ok(())
}

#[cfg(test)]
mod tests {
    use backgammon::notation::unchecked_xgid;
    use game::Rng;

    use super::*;

    fn after(edits: &[Edit]) -> Result<String, Refusal> {
        edits
            .iter()
            .try_fold(start(), |position, &edit| edited(position, edit))
            .map(|it| unchecked_xgid(&it))
    }

    #[test]
    fn checkers_of_either_side_are_moved_removed_and_added() {
        let white = Seat::First;
        let edits = [
            Edit::Move(white, 1, 4),
            Edit::Remove(white, 24),
            Edit::Add(white, 12),
            Edit::Move(white, 19, BAR),
        ];
        assert_eq!(after(&edits).unwrap(), "XGID=aa--a-E-C---AE---c-d----A-:0:0:1:00:0:0:0:0:10");
        assert_eq!(after(&[Edit::Add(white, 5)]), Err(Refusal::NoneLeft(white)));
        assert_eq!(after(&[Edit::Move(white, 6, 1)]), Err(Refusal::Held));
    }

    #[test]
    fn match_point_brings_the_crawford_game_until_the_cube_is_turned() {
        let mut edits = vec![Edit::SetLength(Some(5)), Edit::SetScore(Seat::Second, 4)];
        assert!(after(&edits).unwrap().ends_with(":0:0:1:00:0:4:1:5:10"));
        edits.push(Edit::SetOwner(Some(Seat::Second)));
        assert!(after(&edits).unwrap().ends_with(":1:-1:1:00:0:4:0:5:10"));
    }

    #[test]
    fn whatever_is_edited_survives_its_address_and_has_possible_stakes() {
        let (mut position, mut rng) = (start(), Rng::with_seed(1));
        for _ in 0..5000 {
            let (seat, place) = (rng.choice(Seat::BOTH).unwrap(), rng.u8(..=BAR));
            let edit = match rng.u8(..9) {
                0 => Edit::Add(seat, place),
                1 => Edit::Remove(seat, place),
                2 => Edit::Move(seat, place, rng.u8(..=BAR)),
                3 => Edit::SetCube(1 << rng.u8(..3)),
                4 => Edit::SetOwner(rng.bool().then_some(seat)),
                5 => Edit::SetLength(Some(rng.u8(..4)).filter(|&length| length > 0)),
                6 => Edit::SetScore(
                    seat,
                    position
                        .stakes
                        .away(seat)
                        .map_or(0, |away| position.stakes.score[seat] + away - 1),
                ),
                7 => Edit::SetRule(rng.bool()),
                _ => Edit::SetMover(seat),
            };
            position = edited(position, edit).unwrap_or(position);
            assert_eq!(unchecked_xgid(&position).parse(), Ok(position));
            assert!(
                UncheckedPosition { sides: start().sides, ..position }.check().is_ok(),
                "{position:?}"
            );
        }
    }
}
