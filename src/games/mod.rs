//! The games for two: each one's picture and words, and the page's one list of them.

pub mod backgammon;
pub mod battleship;
pub mod gomoku;
pub mod reversi;
pub mod tictactoe;

use protocol::{Illegal, Kind, Variant};
use yew::Html;

use crate::table::{StudyPages, TableGame};
use crate::text::Worded;
use crate::ui::Icon;

impl Worded for Kind {
    fn words(&self) -> String {
        t!(game_name, game = self)
    }
}

/// A function that is generic over the game, for [`visit`]. A closure cannot be generic.
pub trait Visitor {
    type Output;

    fn visit<G: TableGame>(self) -> Self::Output;
}

/// Calls `visitor` with the type that has this game's rules.
pub fn visit<V: Visitor>(kind: Kind, visitor: V) -> V::Output {
    match kind {
        Kind::Reversi => visitor.visit::<::reversi::Position>(),
        Kind::Backgammon => visitor.visit::<::backgammon::Session>(),
        Kind::TicTacToe => visitor.visit::<::tictactoe::Position>(),
        Kind::Battleship => visitor.visit::<::battleship::Battle>(),
        Kind::Gomoku => visitor.visit::<::gomoku::Position>(),
    }
}

impl Worded for Illegal {
    fn words(&self) -> String {
        match self {
            Self::Reversi(refusal) => refusal.words(),
            Self::Backgammon(refusal) => refusal.words(),
            Self::TicTacToe(refusal) => refusal.words(),
            Self::Battleship(refusal) => refusal.words(),
            Self::Gomoku(refusal) => refusal.words(),
        }
    }
}

/// Defines a function of a [`Kind`] from an expression that is generic over the game `G`.
macro_rules! by_kind {
    ($(#[$doc:meta])* $visibility:vis fn $name:ident<$G:ident>($($argument:ident: $type:ty),*) -> $output:ty $body:block) => {
        $(#[$doc])*
        $visibility fn $name(kind: protocol::Kind, $($argument: $type),*) -> $output {
            struct Call($($type),*);

            impl $crate::games::Visitor for Call {
                type Output = $output;

                fn visit<$G: $crate::table::TableGame>(self) -> $output {
                    let Self($($argument),*) = self;
                    $body
                }
            }
            $crate::games::visit(kind, Call($($argument),*))
        }
    };
}

pub(crate) use by_kind;

by_kind! { pub fn icon<G>() -> Icon { G::ICON } }
by_kind! { pub fn page<G>() -> Html { G::page() } }
by_kind! { pub fn study_pages<G>() -> Option<StudyPages> { G::study_pages() } }
by_kind! { pub fn lobby_variants<G>() -> Vec<Variant> { G::lobby_variants() } }
by_kind! { pub fn variant_name<G>(variant: Variant) -> String { G::variant_name(variant) } }
