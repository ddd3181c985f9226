//! The one table for every game for two in this browser: who sits where, undo, saving, the
//! computer's turn, handing the screen over and the game's time.

mod clock;
mod hand_over;
mod handle;
mod local_game;
mod opponent;
mod page;
mod scene;
mod state;
mod table_game;
#[cfg(test)]
pub mod tests;
mod v1;
mod visible;

pub use handle::{TableHandle, use_table};
pub use local_game::{LocalGame, Tally};
pub use opponent::{Computer, Opponent};
pub use page::Panel;
pub use scene::{Scene, SceneProps};
pub use state::{Action, Table};
pub use table_game::{TableGame, pace_of_a_reply};
pub use visible::Visible;
