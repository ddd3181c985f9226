//! A game for two at one screen, or against the computer: its state and the controls around it.

mod opponent;
mod replaceable;
mod state;
mod view;

pub use opponent::{opponent_picker, use_computer};
pub use replaceable::{Played, Replaceable};
pub use state::{Action, Computer, Table, TableGame, shown_names};
pub use view::{TableControls, player_names, use_move_sounds};
