//! What happens on the board between two events of the record.

use backgammon::{Decision, Hop, IllegalMove, Play, Session, Side, Turn};
use game::{PerSeat, Seat};

/// A turn that is half made at this screen, or one made elsewhere that is being shown hop by hop.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnInput {
    session: Session,
    /// The roll that waits to be played, with the moves made so far.
    draft: Option<Turn>,
    /// Those moves as they were made. One may have used several dice.
    moves: Play,
    /// How many hops of the session's last turn are shown, while that is not all of them.
    replayed: Option<usize>,
    pub selected: Option<u8>,
    pub refusal: Option<IllegalMove>,
    /// Where the last move was to end.
    aimed_at: Option<u8>,
}

impl TurnInput {
    pub fn new(session: &Session) -> Self {
        Self {
            session: session.clone(),
            draft: session.turn(),
            moves: Play::default(),
            replayed: None,
            selected: None,
            refusal: None,
            aimed_at: None,
        }
    }

    /// Starts afresh if the game has moved on. It `replays` a turn that was not made here.
    pub fn follow(&mut self, session: &Session, replays: bool) {
        if *session != self.session {
            let unseen = session.last_turn().filter(|(_, turn)| replays && turn.hops().len() > 1);
            let unseen = unseen.is_some_and(|(seat, turn)| {
                seat == self.session.mover() && self.draft == Some(turn.rewound(0))
            });
            *self = Self { replayed: unseen.then_some(1), ..Self::new(session) };
        }
    }

    pub fn replayed(&self) -> Option<usize> {
        self.replayed
    }

    pub fn replay_next_hop(&mut self) {
        let hops = self.session.last_turn().map_or(0, |(_, turn)| turn.hops().len());
        self.replayed = self.replayed.map(|shown| shown + 1).filter(|&shown| shown < hops);
    }

    /// The turn under way, as far as it has got on the board.
    pub fn turn(&self) -> Option<(Seat, Turn)> {
        match self.replayed.zip(self.session.last_turn()) {
            Some((hops, (seat, turn))) => Some((seat, turn.rewound(hops))),
            None => Some((self.session.mover(), self.draft.clone()?)),
        }
    }

    pub fn sides(&self) -> PerSeat<Side> {
        let turn = self.turn();
        PerSeat::from_fn(|seat| match &turn {
            Some((mover, turn)) if *mover == seat => *turn.board().mover(),
            Some((_, turn)) => *turn.board().opponent(),
            None => *self.session.side(seat),
        })
    }

    /// The latest moves: of this turn once it has any, and until then of the one before.
    pub fn trail(&self) -> Option<(Seat, Vec<Hop>)> {
        let current = self.turn().filter(|(_, turn)| !turn.hops().is_empty());
        let current = current.map(|(seat, turn)| (seat, turn.hops().to_vec()));
        current
            .or_else(|| self.session.last_turn().map(|(seat, turn)| (seat, turn.hops().to_vec())))
    }

    pub fn legal_moves(&self) -> Vec<(u8, Vec<u8>)> {
        let Some(turn) = &self.draft else { return Vec::new() };
        let moves = turn.board().mover().places().map(|from| (from, turn.targets(from)));
        moves.filter(|(_, targets)| !targets.is_empty()).collect()
    }

    /// A tap selects a checker, moves the selected one, or lets go of it.
    pub fn pick(&mut self, place: u8) {
        let Some(turn) = &self.draft else { return };
        let movable = turn.check_movable(place);
        match self.selected {
            // The same tap again has the same answer.
            None if self.refusal.is_some() && movable.is_err() && self.aimed_at == Some(place) => {}
            Some(from) if from == place => (self.selected, self.refusal) = (None, None),
            Some(from) if movable.is_err() || turn.targets(from).contains(&place) => {
                self.shift(from, place);
            }
            _ => {
                (self.selected, self.refusal) = (movable.ok().map(|()| place), movable.err());
                self.aimed_at = None;
            }
        }
    }

    pub fn shift(&mut self, from: u8, to: u8) {
        let Some(turn) = &mut self.draft else { return };
        self.selected = None;
        self.refusal = turn.moved(from, to).map(|next| *turn = next).err();
        self.aimed_at = self.refusal.and(Some(to));
        if self.refusal.is_none() {
            self.moves.0.push((from, to));
        }
    }

    pub fn moves(&self) -> &Play {
        &self.moves
    }

    /// Makes these the moves so far, as far as they are legal.
    pub fn set_moves(&mut self, moves: &Play) {
        if *moves != self.moves {
            *self = Self { replayed: self.replayed, ..Self::new(&self.session) };
            moves.0.iter().for_each(|&(from, to)| self.shift(from, to));
        }
    }

    /// The play, unless a move is still to be made.
    pub fn confirm(&mut self) -> Option<Decision> {
        let turn = self.draft.as_ref()?;
        self.refusal = turn.finished(&Default::default()).err();
        self.refusal.is_none().then(|| Decision::Play(turn.play()))
    }
}

#[cfg(test)]
mod tests {
    use backgammon::{Event, Play, Setup};
    use game::Game;

    use super::*;

    fn rolled(dice: &str) -> Session {
        Session::start(&Setup::money()).after(&Event::Roll(dice.parse().unwrap())).unwrap()
    }

    fn tapped(session: &Session, places: &[u8]) -> TurnInput {
        let mut input = TurnInput::new(session);
        places.iter().for_each(|&place| input.pick(place));
        input
    }

    #[test]
    fn a_tap_on_another_checker_selects_it_unless_it_is_a_target() {
        assert_eq!(tapped(&rolled("52"), &[13, 24]).selected, Some(24));
        assert_eq!(tapped(&rolled("52"), &[13, 8]).sides()[Seat::First][8], 4);
        assert_eq!(tapped(&rolled("52"), &[24, 19]).refusal, Some(IllegalMove::Held(19)));
    }

    #[test]
    fn a_second_tap_keeps_the_reason_for_a_refused_move() {
        assert_eq!(tapped(&rolled("52"), &[24, 19, 19]).refusal, Some(IllegalMove::Held(19)));
        assert_eq!(tapped(&rolled("52"), &[24, 19, 20]).refusal, Some(IllegalMove::NoChecker));
    }

    #[test]
    fn a_move_with_both_dice_is_taken_back_as_one() {
        let mut input = tapped(&rolled("65"), &[24, 13]);
        assert_eq!(input.confirm(), Some(Decision::Play(Play(vec![(24, 18), (18, 13)]))));
        input.set_moves(&Play::default());
        assert_eq!(input, TurnInput::new(&rolled("65")));
        assert_eq!(input.confirm(), None);
    }

    #[test]
    fn only_a_turn_made_elsewhere_is_replayed() {
        let played = rolled("31").after(&Event::Play(Play(vec![(8, 5), (6, 5)]))).unwrap();
        let (mut own, mut watched) =
            (tapped(&rolled("31"), &[8, 5, 6, 5]), TurnInput::new(&rolled("31")));
        own.follow(&played, true);
        watched.follow(&played, true);
        assert_eq!([&own, &watched].map(|input| input.sides()[Seat::First][5]), [2, 1]);
        watched.replay_next_hop();
        assert_eq!(watched, own);
    }
}
