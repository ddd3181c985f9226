//! A game that two people play by sending each other links, with no server between them.
//!
//! A link is `VARIANT_ID_SEAT_MOVES_CHECKSUM`. The id is hexadecimal, the seat (1 or 2) is that of
//! whoever receives it, and the moves have dots between them.

use std::rc::Rc;

use game::{History, Record, Rng, Seat};
use protocol::{Kind, Variant};
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use super::{FiledGame, LocalGame, Opponent, TableGame};
use crate::browser::Millis;
use crate::route::Route;
use crate::storage::checksum;

#[derive(Clone, Debug, PartialEq)]
pub struct MoveLink {
    variant: Variant,
    pub id: u64,
    receiver: Seat,
    moves: String,
}

/// How a link stands to what this browser has of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// It begins the game here, continues it, or has been opened before.
    Current,
    Older,
    /// It was sent from here.
    Own,
    Contradictory,
}

impl Arrival {
    /// Why the link has changed nothing, if it has not.
    pub(super) fn refusal(self) -> Option<&'static str> {
        match self {
            Self::Current => None,
            Self::Older => Some(t!(link_older)),
            Self::Own => Some(t!(link_own)),
            Self::Contradictory => Some(t!(link_contradicts)),
        }
    }
}

impl MoveLink {
    /// Whether a link can describe games that begin as `history` does.
    pub(super) fn can_begin<G: TableGame>(history: &History<G>) -> bool {
        history.events().is_empty()
            && setup_of::<G>(G::variant(history.setup())).as_ref() == Some(history.setup())
    }

    /// What there is to send, if `game` is played by link and its last turn was made here.
    pub fn of<G: TableGame>(game: &LocalGame<G>) -> Option<Self> {
        let Opponent::Link(receiver) = game.opponent else { return None };
        game.person_to_act(game.history.previous()?)?;
        game.history.played().last().filter(|last| game.state().ends_turn(last))?;
        let words = game.history.played().iter().filter_map(|it| serde_json::to_string(it).ok());
        let moves = words.collect::<Vec<_>>().join(".").replace('"', "");
        Some(Self { variant: G::variant(game.history.setup()), id: game.id, receiver, moves })
    }

    pub fn route(&self) -> Route {
        let Self { variant, id, receiver, moves } = self;
        let content = format!("{variant}_{id:x}_{}_{moves}", *receiver as u8 + 1);
        Route::MoveLink { code: format!("{content}_{:x}", checksum(&content)) }
    }

    /// None if `code` was cut short or changed, which could otherwise look like another game.
    pub fn read(code: &str) -> Option<Self> {
        // A messenger may take the punctuation after a link for a part of it.
        let code = code.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let (content, sum) = code.rsplit_once('_')?;
        let [variant, id, seat, moves] = content.split('_').collect::<Vec<_>>()[..] else {
            return None;
        };
        let link = Self {
            variant: variant.parse().ok()?,
            id: u64::from_str_radix(id, 16).ok()?,
            receiver: *Seat::BOTH.get(seat.parse::<usize>().ok()?.checked_sub(1)?)?,
            moves: moves.into(),
        };
        (u32::from_str_radix(sum, 16) == Ok(checksum(content))).then_some(link)
    }

    pub fn kind(&self) -> Kind {
        self.variant.kind()
    }

    /// The game to show, given the `stored` lines of it. It is one of those unless the link is
    /// [`Current`](Arrival::Current). None if the link is against the rules.
    pub fn receive<G: TableGame>(
        &self,
        stored: Vec<FiledGame<G>>,
        now: Millis,
    ) -> Option<(Arrival, FiledGame<G>)> {
        let event = |word| G::Event::deserialize(StrDeserializer::<Error>::new(word)).ok();
        let events = self.moves.split('.').map(event).collect::<Option<_>>()?;
        let history =
            Rc::new(History::replay(Record { setup: setup_of::<G>(self.variant)?, events }).ok()?);
        let sent = LocalGame::new(self.id, history, Opponent::Link(self.receiver.other()));
        let arrival = |ours: &LocalGame<G>| match (sent.includes(ours), ours.includes(&sent)) {
            (false, false) => Arrival::Contradictory,
            (false, true) => Arrival::Older,
            (true, true) if ours.opponent != sent.opponent => Arrival::Own,
            (true, false) if ours.opponent != sent.opponent => Arrival::Contradictory,
            (true, _) => Arrival::Current,
        };
        // The longest line is the game as it stands. A shorter one may be filed beside it.
        let ours = stored.into_iter().max_by_key(|filed| filed.game.history.events().len());
        let first = || {
            FiledGame::new(
                LocalGame { started: Some(now), last_move: now, ..sent.clone() },
                Default::default(),
            )
        };
        let mut ours = ours.unwrap_or_else(first);
        let arrival = arrival(&ours.game);
        if arrival == Arrival::Current && ours.game.history != sent.history {
            (ours.game.history, ours.game.last_move) = (sent.history, now);
        }
        Some((arrival, ours))
    }
}

/// Only a game without dice or secrets can be trusted to its players.
fn setup_of<G: TableGame>(variant: Variant) -> Option<G::Setup> {
    G::HAS_TAKE_BACKS.then(|| G::deal(variant, &mut Rng::with_seed(0)).ok())?
}

#[cfg(test)]
mod tests {
    use reversi::Position;

    use super::*;
    use crate::storage::{self, Stored};
    use crate::table::tests::*;
    use crate::table::{Action, OpenRequest, Table};

    fn begun<G: TableGame>() -> Table<G> {
        after(
            Table::fresh(1),
            [Action::Start { opponent: Opponent::Link(Seat::Second), id: u64::MAX }],
        )
    }

    fn code<G: TableGame>(table: &Table<G>) -> String {
        let Route::MoveLink { code } = MoveLink::of(table.game()).unwrap().route() else {
            panic!()
        };
        code
    }

    fn open<G: TableGame>(table: &mut Table<G>, code: &str) -> Arrival {
        let stored = table.records().into_iter().map(|it| storage::decode(&it.game).unwrap());
        let (arrival, game) = MoveLink::read(code).unwrap().receive(stored.collect(), 5).unwrap();
        table.reduce(Action::Open(OpenRequest::ByLink(game, arrival), 0), 5);
        arrival
    }

    fn two_browsers_play_to_the_end<G: RandomPlay>() {
        for seed in 0..10 {
            let rng = &mut Rng::with_seed(seed);
            let (mut sender, mut receiver) = (begun::<G>(), Table::<G>::fresh(2));
            let mut sent = Vec::new();
            while !sender.game().is_over() {
                while sender.actor().is_some() {
                    step(&mut sender, rng, 0);
                }
                sent.push(code(&sender));
                let latest = sent.last().unwrap();
                assert_eq!(open(&mut sender, latest), Arrival::Own);
                assert_eq!([0, 1].map(|_| open(&mut receiver, latest)), [Arrival::Current; 2]);
                for old in &sent[..sent.len() - 1] {
                    assert_eq!(open(&mut receiver, old), Arrival::Older);
                }
                assert_eq!((receiver.history(), receiver.can_undo()), (sender.history(), false));
                (sender, receiver) = (reloaded(&receiver), sender);
            }
            assert_eq!([&sender, &receiver].map(|table| results(table).len()), [1, 1]);
        }
    }

    #[test]
    fn a_game_goes_back_and_forth_and_no_old_link_sets_it_back() {
        two_browsers_play_to_the_end::<Position>();
        two_browsers_play_to_the_end::<tictactoe::Position>();
    }

    fn played(mut table: Table<Position>, square: &str) -> Table<Position> {
        decide(&mut table, square.parse().unwrap(), 0, 0);
        table
    }

    #[test]
    fn a_second_answer_to_one_move_overwrites_nothing() {
        let mut host = played(begun(), "f5");
        let [one, other] = ["d6", "f6"].map(|reply| {
            let mut guest = Table::fresh(2);
            open(&mut guest, &code(&host));
            code(&played(guest, reply))
        });
        assert_eq!(open(&mut host, &one), Arrival::Current);
        let before = reloaded(&host);
        assert_eq!((open(&mut host, &other), reloaded(&host)), (Arrival::Contradictory, before));
    }

    #[test]
    fn nobody_can_move_for_the_friend() {
        let table = after(played(begun(), "f5"), [computer_plays(Seat::Second), Action::GoTo(0)]);
        assert_eq!((table.computer_to_act(), played(table, "d6").history().ply()), (None, 1));
    }

    #[test]
    fn a_link_that_is_cut_short_is_refused_and_punctuation_after_it_is_not() {
        let code = code(&played(begun(), "f5"));
        assert_eq!(MoveLink::read(&format!("{code}).")).unwrap().moves, "f5");
        assert!((0..code.len()).all(|length| MoveLink::read(&code[..length]).is_none()));
    }
}
