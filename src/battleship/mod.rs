//! Battleship's page, and the playing [`Surface`] that it shares with online play.

mod commentary;
mod countdown;
mod editor;
mod hand_over;
mod hull;
mod page;
mod rules;
mod sea;
mod sounds;
mod state;
mod surface;

use game::PerSeat;

pub use commentary::Commentary;
pub use countdown::countdown;
pub use editor::FleetEditor;
pub use page::BattleshipPage;
pub use rules::how_to_play;
pub use state::Battleship;
pub use surface::Surface;

pub const SIDES: PerSeat<&str> = PerSeat::new("Red", "Blue");
/// The classes that draw each side's flag.
const ENSIGN: PerSeat<&str> = PerSeat::new("ensign red", "ensign blue");
