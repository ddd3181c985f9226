//! A game for two at one screen, or against the computer: its state and the controls around it.

mod state;
mod view;

pub use state::{Action, Computer, Table, TableGame};
pub use view::{TableControls, opponent_picker, use_move_sounds};
