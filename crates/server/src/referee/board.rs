//! The four games behind one face. The rules are the game crates'; this only dispatches.

use backgammon::Session;
use battleship::{Battle, Fleet, Impact, PerPower, Power};
use fastrand::Rng;
use game::{Game, History, Record, Seat, Status};
use protocol::{Move, Reason, Refusal, Terms, Variant};
use serde::{Deserialize, Serialize};

use crate::failure::require;

/// A game's setup, with whatever chance decided.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    Reversi,
    Backgammon(Box<backgammon::Setup>),
    TicTacToe(tictactoe::Setup),
    Battleship(battleship::Setup),
}

impl Deal {
    pub fn new(terms: Terms, rng: &mut Rng) -> Result<Self, Refusal> {
        Ok(match terms.variant() {
            Variant::Reversi => Self::Reversi,
            Variant::Backgammon(length) => Self::Backgammon(
                backgammon::Setup::match_to(length.into()).map_err(invalid)?.into(),
            ),
            Variant::TicTacToe { size, line } => {
                Self::TicTacToe(tictactoe::Setup::new(size, line, Seat::First).map_err(invalid)?)
            }
            Variant::Battleship(arms) => {
                Self::Battleship(battleship::Setup::deal(arms.settings(), rng))
            }
        })
    }

    /// Whether `fleet` could be placed in a game on these terms.
    pub fn check_fleet(terms: Terms, fleet: &Fleet) -> Result<(), Refusal> {
        let Variant::Battleship(arms) = terms.variant() else { return Err(another_game()) };
        fleet.check(&arms.settings()).map_err(invalid)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Reversi(reversi::Square),
    Backgammon(backgammon::Event),
    TicTacToe(tictactoe::Cell),
    Battleship(battleship::Event),
}

impl Event {
    pub const LAPSE: Self = Self::Battleship(battleship::Event::Timeout);

    /// The move that a player made to bring this about.
    pub fn choice(&self) -> Option<Move> {
        use backgammon::{Decision, Event};
        Some(match self.clone() {
            Self::Reversi(square) => Move::Reversi(square),
            Self::TicTacToe(cell) => Move::TicTacToe(cell),
            Self::Backgammon(event) => Move::Backgammon(match event {
                Event::Roll(_) => Decision::Roll,
                Event::Play(play) => Decision::Play(play),
                Event::Double => Decision::Double,
                Event::Take => Decision::Take,
                Event::Drop => Decision::Drop,
                Event::Resign(win) => Decision::Resign(win),
                Event::Accept => Decision::Accept,
                Event::Refuse => Decision::Refuse,
            }),
            Self::Battleship(event) => Move::Battleship(match event {
                battleship::Event::Place(_, fleet) => battleship::Decision::Place(fleet),
                battleship::Event::Act(action) => battleship::Decision::Act(action),
                battleship::Event::Timeout => return None,
            }),
        })
    }

    pub fn power(&self) -> Option<Power> {
        if let Self::Battleship(battleship::Event::Act(action)) = self {
            action.power
        } else {
            None
        }
    }
}

/// A record and its last state. A `History` would keep every state of every running game.
#[derive(Clone, Debug)]
pub struct Table<G: Game> {
    record: Record<G>,
    state: G,
}

impl<G: Game> Table<G> {
    fn new(setup: G::Setup) -> Self {
        Self { state: G::start(&setup), record: Record { setup, events: Vec::new() } }
    }

    fn play(&mut self, event: G::Event) -> Result<(), Refusal> {
        self.state = self.state.after(&event).map_err(invalid)?;
        self.record.events.push(event);
        Ok(())
    }

    fn before_last_move_of(&self, seat: Seat) -> Option<Self> {
        let mut history = History::replay(self.record.clone()).ok()?;
        history.go_to(history.undo_target(|state| state.status() == Status::Turn(seat))?);
        Some(Self { record: history.record(), state: history.state().clone() })
    }
}

#[derive(Clone, Debug)]
pub enum Board {
    Reversi(Table<reversi::Position>),
    Backgammon(Box<Table<Session>>),
    TicTacToe(Table<tictactoe::Position>),
    Battleship(Box<Table<Battle>>),
}

impl Board {
    pub fn new(deal: Deal) -> Self {
        match deal {
            Deal::Reversi => Self::Reversi(Table::new(reversi::Position::START)),
            Deal::Backgammon(setup) => Self::Backgammon(Box::new(Table::new(*setup))),
            Deal::TicTacToe(setup) => Self::TicTacToe(Table::new(setup)),
            Deal::Battleship(setup) => Self::Battleship(Box::new(Table::new(setup))),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Reversi(table) => table.state.status(),
            Self::Backgammon(table) => table.state.status(),
            Self::TicTacToe(table) => table.state.status(),
            Self::Battleship(table) => table.state.status(),
        }
    }

    /// What `seat` may see, or a watcher for None.
    pub fn view(&self, seat: Option<Seat>) -> protocol::Board {
        match self {
            Self::Reversi(table) => protocol::Board::Reversi(table.record.clone()),
            Self::Backgammon(table) => protocol::Board::Backgammon(table.record.clone()),
            Self::TicTacToe(table) => protocol::Board::TicTacToe(table.record.clone()),
            Self::Battleship(table) => protocol::Board::Battleship(table.state.view(seat)),
        }
    }

    /// The event for a move by `seat`, with dice from `rng`. [`play`](Self::play) checks the rest.
    pub fn event(&self, seat: Seat, choice: Move, rng: &mut Rng) -> Result<Event, Refusal> {
        let on_turn =
            require(self.status() == Status::Turn(seat), Reason::Invalid, "It is not your turn.");
        match (self, choice) {
            (Self::Reversi(_), Move::Reversi(square)) => on_turn.map(|()| Event::Reversi(square)),
            (Self::TicTacToe(_), Move::TicTacToe(cell)) => on_turn.map(|()| Event::TicTacToe(cell)),
            (Self::Backgammon(table), Move::Backgammon(decision)) => {
                table.state.event(seat, decision, rng).map(Event::Backgammon).map_err(invalid)
            }
            (Self::Battleship(table), Move::Battleship(decision)) => {
                table.state.event(seat, decision).map(Event::Battleship).map_err(invalid)
            }
            _ => Err(another_game()),
        }
    }

    pub fn play(&mut self, event: Event) -> Result<(), Refusal> {
        match (self, event) {
            (Self::Reversi(table), Event::Reversi(square)) => table.play(square),
            (Self::Backgammon(table), Event::Backgammon(event)) => table.play(event),
            (Self::TicTacToe(table), Event::TicTacToe(cell)) => table.play(cell),
            (Self::Battleship(table), Event::Battleship(event)) => table.play(event),
            _ => Err(another_game()),
        }
    }

    /// Dice and secrets cannot be unseen, so only two of the games have take-backs.
    pub fn before_last_move_of(&self, seat: Seat) -> Result<Self, Refusal> {
        let earlier = match self {
            Self::Reversi(table) => table.before_last_move_of(seat).map(Self::Reversi),
            Self::TicTacToe(table) => table.before_last_move_of(seat).map(Self::TicTacToe),
            Self::Backgammon(_) | Self::Battleship(_) => None,
        };
        earlier.ok_or_else(|| invalid("There is no move that can be taken back."))
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Self::Battleship(table) = self { Some(&table.state) } else { None }
    }

    /// The time after which a turn passes, in a game where it does not lose.
    pub fn countdown_ms(&self) -> Option<i64> {
        let Self::Battleship(table) = self else { return None };
        let seconds = table.record.setup.settings.turn_seconds?;
        (!table.state.is_placing()).then_some(i64::from(seconds) * 1000)
    }

    /// Adds bought power-ups to the deal, before the first event.
    pub fn arm(&mut self, seat: Seat, brought: PerPower) {
        if let Self::Battleship(table) = self {
            let mut setup = table.record.setup.clone();
            for power in Power::ALL {
                let uses = &mut setup.arsenals[seat][power];
                *uses = uses.saturating_add(brought[power]);
            }
            **table = Table::new(setup);
        }
    }

    /// The hits that `seat` has scored in Battleship, and the power-ups that it has left.
    pub fn spoils(&self, seat: Seat) -> (u32, PerPower) {
        let Some(view) = self.battle().map(|battle| battle.view(Some(seat))) else {
            return Default::default();
        };
        let shots = view.log.iter().filter(|by| by.seat == seat).flat_map(|by| by.deed.shots());
        let hits = shots.filter(|shot| matches!(shot.1, Impact::Hit | Impact::Sunk(_))).count();
        (hits as u32, view.own.map(|own| own.arsenal).unwrap_or_default())
    }
}

fn invalid(why: impl ToString) -> Refusal {
    Reason::Invalid.because(why)
}

fn another_game() -> Refusal {
    invalid("That belongs to another game.")
}
