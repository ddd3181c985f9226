//! The dice and the cube on the board, and the count of what has been rolled.

use backgammon::{Dice, Event, Session, Stage, Turn, UncheckedPosition};
use game::{History, PerSeat, Seat};
use yew::prelude::*;

use super::COLOUR;
use super::layout::Spot;

/// The pips of each face, on a grid of three by three.
const FACES: [&str; 6] = [
    "M2 2h0",
    "M1 3h0M3 1h0",
    "M1 3h0M2 2h0M3 1h0",
    "M1 1h0M1 3h0M3 1h0M3 3h0",
    "M1 1h0M1 3h0M2 2h0M3 1h0M3 3h0",
    "M1 1h0M1 2h0M1 3h0M3 1h0M3 2h0M3 3h0",
];

/// The dice of a turn, those already played set back. The two of an `opening` roll differ in colour.
pub fn dice(seat: Seat, turn: &Turn, opening: bool) -> Html {
    let faces = turn.dice().to_play();
    let die = |(index, &face): (usize, &u8)| {
        let left = turn.unplayed().iter().filter(|&&unplayed| unplayed == face).count();
        let spent = faces[index..].iter().filter(|&&other| other == face).count() > left;
        let thrower = if opening && index == 1 { seat.other() } else { seat };
        let spent = (spent || turn.is_complete()).then_some("spent");
        html! {
            <svg class={classes!("die", COLOUR[thrower], spent)} viewBox="0 0 4 4">
                <path d={FACES[usize::from(face) - 1]} />
            </svg>
        }
    };
    let label = t!(backgammon_dice, high = turn.dice().high(), low = turn.dice().low());
    // A new key makes a new element, which tumbles in.
    let key = format!("{} {}", turn.dice(), COLOUR[seat]);
    html! {
        <div {key} class="dice" role="img" aria-label={label}>{for faces.iter().enumerate().map(die)}</div>
    }
}

pub fn cube(position: &UncheckedPosition, near: Seat) -> Html {
    let (offered, cube) = (position.stage == Stage::Doubled, position.stakes.cube);
    let shown = if offered { cube.taken_by(position.mover.other()) } else { cube };
    let class = classes!("cube", offered.then_some("offered"));
    let style = Spot::of_cube(cube.owner.map(|owner| owner == near)).style();
    html! {
        if !position.stakes.is_crawford() {
            <b {class} {style} aria-hidden="true">{shown.value()}</b>
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Luck {
    faces: [u32; 6],
    /// Opening rolls are left out, since they cannot be doubles.
    rolls: u32,
    doubles: u32,
}

fn luck(history: &History<Session>) -> PerSeat<Luck> {
    let mut luck = PerSeat::<Luck>::default();
    for (event, before) in history.played().iter().zip(history.states()) {
        let &Event::Roll(dice) = event else { continue };
        let opening = before.is_between_games();
        let throwers = if opening { Seat::BOTH } else { [before.mover(); 2] };
        for (seat, face) in throwers.into_iter().zip(Dice::faces(dice)) {
            luck[seat].faces[usize::from(face) - 1] += 1;
        }
        luck[before.mover()].rolls += u32::from(!opening);
        luck[before.mover()].doubles += u32::from(dice.is_double());
    }
    luck
}

/// How often each side has thrown each face, and doubles.
pub fn roll_counts(history: &History<Session>, names: &PerSeat<String>) -> Html {
    let luck = luck(history);
    let row = |seat: Seat| {
        let Luck { faces, rolls, doubles } = luck[seat];
        html! {
            <tr>
                <th scope="row"><bdi>{&names[seat]}</bdi></th>
                for count in faces { <td>{count}</td> }
                <td>{t!(backgammon_doubles_of, doubles, rolls)}</td>
            </tr>
        }
    };
    html! {
        <>
            <table class="roll-counts" aria-label={t!(roll_counts)}>
                <tr>
                    <th scope="col">{t!(face)}</th>
                    for face in 1..=6 { <th scope="col">{face}</th> }
                    <th scope="col">{t!(doubles)}</th>
                </tr>
                {for Seat::BOTH.map(row)}
            </table>
            <p class="faint">{t!(backgammon_dice_help)}</p>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_throws_one_die_of_the_opening_roll() {
        let text =
            r#"{"setup":"money","undone":0,"events":[{"roll":31},{"play":[[13,9]]},{"roll":44}]}"#;
        let first = Luck { faces: [0, 0, 1, 0, 0, 0], rolls: 0, doubles: 0 };
        let second = Luck { faces: [1, 0, 0, 2, 0, 0], rolls: 1, doubles: 1 };
        assert_eq!(luck(&serde_json::from_str(text).unwrap()), PerSeat::new(first, second));
    }
}
