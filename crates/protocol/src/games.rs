//! The list of the games for two, and each one's forms on the wire.

use std::fmt;
use std::str::FromStr;

use battleship::{Battle, Impact, PerPower, Power, Settings};
use derive_more::{From, TryInto};
use game::{PerSeat, Record, Rng, Seat};
use gomoku::{Opening, Rule};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr};

use crate::{GameVisitor, Gap, InvalidTerms, MAX_MATCH_LENGTH, OnlineGame, POINTS_A_HIT};

/// A game for two. Each has a rating of its own. As text it is its word in addresses and storage.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Kind {
    Reversi,
    Backgammon,
    TicTacToe,
    Battleship,
    Gomoku,
}

impl Kind {
    pub const ALL: [Self; Self::COUNT] =
        [Self::Reversi, Self::Backgammon, Self::Gomoku, Self::TicTacToe, Self::Battleship];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Reversi => "Reversi",
            Self::Backgammon => "Backgammon",
            Self::TicTacToe => "Tic-tac-toe",
            Self::Battleship => "Battleship",
            Self::Gomoku => "Gomoku",
        }
    }

    /// Calls `visitor` with the type that has this game's rules.
    pub fn visit<V: GameVisitor>(self, visitor: V) -> V::Output {
        match self {
            Self::Reversi => visitor.visit::<reversi::Position>(),
            Self::Backgammon => visitor.visit::<backgammon::Session>(),
            Self::TicTacToe => visitor.visit::<tictactoe::Position>(),
            Self::Battleship => visitor.visit::<Battle>(),
            Self::Gomoku => visitor.visit::<gomoku::Position>(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, From, TryInto)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Reversi(reversi::Square),
    Backgammon(backgammon::Decision),
    TicTacToe(tictactoe::Cell),
    Battleship(battleship::Decision),
    Gomoku(gomoku::Event),
}

/// Why a game's rules refuse a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "lowercase")]
pub enum Illegal {
    #[error(transparent)]
    Reversi(#[from] reversi::Refusal),
    #[error(transparent)]
    Backgammon(#[from] backgammon::Refusal),
    #[error(transparent)]
    TicTacToe(#[from] tictactoe::Refusal),
    #[error(transparent)]
    Battleship(#[from] battleship::Refusal),
    #[error(transparent)]
    Gomoku(#[from] gomoku::Refusal),
}

/// A game with secrets is sent as a view, never as its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, From, TryInto)]
#[serde(rename_all = "lowercase")]
pub enum Board {
    Reversi(Record<reversi::Position>),
    Backgammon(Record<backgammon::Session>),
    TicTacToe(Record<tictactoe::Position>),
    Battleship(battleship::View),
    Gomoku(Record<gomoku::Position>),
}

/// What is to be added to a [`Board`]: the new events, or a view with only the new part of its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, From)]
#[serde(rename_all = "lowercase")]
pub enum BoardChange {
    Reversi(Vec<reversi::Square>),
    Backgammon(Vec<backgammon::Event>),
    TicTacToe(Vec<tictactoe::Cell>),
    Battleship(Box<battleship::View>),
    Gomoku(Vec<gomoku::Event>),
}

impl Board {
    pub fn extend(&mut self, change: BoardChange) -> Result<(), Gap> {
        match (self, change) {
            (Self::Reversi(record), BoardChange::Reversi(events)) => record.events.extend(events),
            (Self::Backgammon(record), BoardChange::Backgammon(events)) => {
                record.events.extend(events)
            }
            (Self::TicTacToe(record), BoardChange::TicTacToe(events)) => {
                record.events.extend(events)
            }
            (Self::Gomoku(record), BoardChange::Gomoku(events)) => record.events.extend(events),
            (Self::Battleship(view), BoardChange::Battleship(mut new)) => {
                view.log.append(&mut new.log);
                *view = battleship::View { log: std::mem::take(&mut view.log), ..*new };
            }
            (
                Self::Reversi(_)
                | Self::Backgammon(_)
                | Self::TicTacToe(_)
                | Self::Battleship(_)
                | Self::Gomoku(_),
                _,
            ) => return Err(Gap),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Reversi,
    /// A match to this many points.
    Backgammon(u8),
    TicTacToe {
        size: usize,
        line: usize,
    },
    Battleship(Arms),
    Gomoku(gomoku::Setup),
}

/// The power-ups in a game of Battleship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arms {
    Classic,
    Dealt,
    /// Each player adds what they have bought to what they are dealt.
    Bought,
}

impl Arms {
    pub fn settings(self) -> Settings {
        if self == Self::Classic { Settings::classic() } else { Settings::standard() }
    }
}

impl Variant {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Reversi => Kind::Reversi,
            Self::Backgammon(_) => Kind::Backgammon,
            Self::TicTacToe { .. } => Kind::TicTacToe,
            Self::Battleship(_) => Kind::Battleship,
            Self::Gomoku(_) => Kind::Gomoku,
        }
    }

    /// Whether both sides start with the same chances, as a rated game must.
    pub const fn is_even(self) -> bool {
        !self.has_bought_power_ups()
            && !matches!(self, Self::Gomoku(gomoku::Setup { opening: Opening::Free, .. }))
    }

    pub const fn has_bought_power_ups(self) -> bool {
        matches!(self, Self::Battleship(Arms::Bought))
    }

    /// Whether a game can be dealt on this variant.
    pub(crate) fn check(self) -> Result<(), InvalidTerms> {
        struct TrialDeal(Variant);

        impl GameVisitor for TrialDeal {
            type Output = Result<(), InvalidTerms>;

            fn visit<G: OnlineGame>(self) -> Self::Output {
                G::deal(self.0, &mut Rng::with_seed(0)).map(drop)
            }
        }
        self.kind().visit(TrialDeal(self))
    }
}

/// As it stands in an address.
impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.kind().into())?;
        match self {
            Self::Reversi | Self::Battleship(Arms::Dealt) => Ok(()),
            Self::Backgammon(length) => write!(out, "-{length}"),
            Self::TicTacToe { size, line } => write!(out, "-{size}-{line}"),
            Self::Battleship(Arms::Classic) => write!(out, "-classic"),
            Self::Battleship(Arms::Bought) => write!(out, "-bought"),
            Self::Gomoku(gomoku::Setup { rule, opening }) => {
                out.write_str(if *rule == Rule::ExactlyFive { "-exact" } else { "" })?;
                out.write_str(if *opening == Opening::Swap2 { "-swap2" } else { "" })
            }
        }
    }
}

impl FromStr for Variant {
    type Err = InvalidTerms;

    fn from_str(text: &str) -> Result<Self, InvalidTerms> {
        let number = |digits: &str| digits.parse::<u8>().or(Err(InvalidTerms::Unknown));
        let mut words = text.split('-');
        let kind = words.next().and_then(|word| word.parse().ok()).ok_or(InvalidTerms::Unknown)?;
        Ok(match (kind, &words.collect::<Vec<_>>()[..]) {
            (Kind::Reversi, []) => Self::Reversi,
            (Kind::Backgammon, [length]) => Self::Backgammon(number(length)?),
            (Kind::TicTacToe, [size, line]) => {
                Self::TicTacToe { size: number(size)?.into(), line: number(line)?.into() }
            }
            (Kind::Battleship, []) => Self::Battleship(Arms::Dealt),
            (Kind::Battleship, ["classic"]) => Self::Battleship(Arms::Classic),
            (Kind::Battleship, ["bought"]) => Self::Battleship(Arms::Bought),
            (Kind::Gomoku, words @ ([] | ["exact" | "swap2"] | ["exact", "swap2"])) => {
                Self::Gomoku(gomoku::Setup {
                    rule: if words.contains(&"exact") {
                        Rule::ExactlyFive
                    } else {
                        Rule::Freestyle
                    },
                    opening: if words.contains(&"swap2") { Opening::Swap2 } else { Opening::Free },
                })
            }
            // No wildcard for the kind, so that the compiler asks for a new game's words.
            (
                Kind::Reversi
                | Kind::Backgammon
                | Kind::TicTacToe
                | Kind::Battleship
                | Kind::Gomoku,
                _,
            ) => {
                return Err(InvalidTerms::Unknown);
            }
        })
    }
}

impl OnlineGame for reversi::Position {
    const KIND: Kind = Kind::Reversi;

    fn deal(variant: Variant, _: &mut Rng) -> Result<Self, InvalidTerms> {
        (variant == Variant::Reversi).then_some(Self::START).ok_or(InvalidTerms::Unknown)
    }

    fn change(&self, events: &[Self::Event], _: Option<Seat>) -> BoardChange {
        events.to_vec().into()
    }

    fn only_setup() -> Option<Self> {
        Some(Self::START)
    }
}

impl OnlineGame for backgammon::Session {
    const KIND: Kind = Kind::Backgammon;
    const HAS_DELAY: bool = true;

    fn deal(variant: Variant, _: &mut Rng) -> Result<backgammon::Setup, InvalidTerms> {
        let Variant::Backgammon(length) = variant else { return Err(InvalidTerms::Unknown) };
        let setup = backgammon::Setup::match_to(length.into()).ok();
        setup.filter(|_| length <= MAX_MATCH_LENGTH).ok_or(InvalidTerms::MatchLength)
    }

    fn change(&self, events: &[Self::Event], _: Option<Seat>) -> BoardChange {
        events.to_vec().into()
    }
}

impl OnlineGame for tictactoe::Position {
    const KIND: Kind = Kind::TicTacToe;

    fn deal(variant: Variant, _: &mut Rng) -> Result<tictactoe::Setup, InvalidTerms> {
        let Variant::TicTacToe { size, line } = variant else { return Err(InvalidTerms::Unknown) };
        Ok(tictactoe::Setup::new(size, line, Seat::First)?)
    }

    fn change(&self, events: &[Self::Event], _: Option<Seat>) -> BoardChange {
        events.to_vec().into()
    }
}

impl OnlineGame for gomoku::Position {
    const KIND: Kind = Kind::Gomoku;

    fn deal(variant: Variant, _: &mut Rng) -> Result<gomoku::Setup, InvalidTerms> {
        if let Variant::Gomoku(setup) = variant { Ok(setup) } else { Err(InvalidTerms::Unknown) }
    }

    fn change(&self, events: &[Self::Event], _: Option<Seat>) -> BoardChange {
        events.to_vec().into()
    }
}

impl OnlineGame for Battle {
    const KIND: Kind = Kind::Battleship;

    fn deal(variant: Variant, rng: &mut Rng) -> Result<battleship::Setup, InvalidTerms> {
        let Variant::Battleship(arms) = variant else { return Err(InvalidTerms::Unknown) };
        Ok(battleship::Setup::deal(arms.settings(), rng))
    }

    fn change(&self, events: &[Self::Event], seat: Option<Seat>) -> BoardChange {
        let logged =
            events.iter().filter(|event| !matches!(event, battleship::Event::Place(..))).count();
        let mut view = self.view(seat);
        view.log.drain(..view.log.len() - logged);
        Box::new(view).into()
    }

    fn remove_countdown(setup: &mut battleship::Setup) {
        setup.settings = setup.settings.clone().without_countdown();
    }

    fn final_view(&self, _: &Record<Self>, seat: Option<Seat>) -> battleship::View {
        let [first, second] = Seat::BOTH.map(|owner| self.view(Some(owner)).own?.fleet);
        let revealed = first.zip(second).map(|(first, second)| PerSeat::new(first, second));
        battleship::View { revealed, ..self.view(seat) }
    }

    fn add_power_ups(setup: &mut battleship::Setup, seat: Seat, brought: PerPower) {
        for power in Power::ALL {
            let uses = &mut setup.arsenals[seat][power];
            *uses = uses.saturating_add(brought[power]);
        }
    }

    fn power_up(event: &battleship::Event) -> Option<Power> {
        if let battleship::Event::Act(action) = event { action.power } else { None }
    }

    fn power_ups_left(&self, seat: Seat) -> PerPower {
        self.view(Some(seat)).own.map(|own| own.arsenal).unwrap_or_default()
    }

    fn points(&self, seat: Seat) -> u32 {
        let log = self.view(Some(seat)).log;
        let shots = log.iter().filter(|by| by.seat == seat).flat_map(|by| by.deed.shots());
        let hits = shots.filter(|shot| matches!(shot.1, Impact::Hit | Impact::Sunk(_))).count();
        hits as u32 * POINTS_A_HIT
    }
}
