//! Backgammon's page, and the playing [`Surface`] that it shares with online play.

mod advice;
mod board;
mod commentary;
mod dice;
mod exchange;
mod hand;
mod layout;
mod page;
mod stacks;
mod state;
mod surface;

use game::PerSeat;

pub use commentary::Commentary;
pub use dice::roll_counts;
pub use exchange::export_button;
pub use page::BackgammonPage;
pub use state::Backgammon;
pub use surface::{Progress, Surface, resign_fold};

pub const SIDES: PerSeat<&str> = PerSeat::new("White", "Black");
/// The classes that draw each side's checker.
const CHECKER: PerSeat<&str> = PerSeat::new("checker white", "checker black");
