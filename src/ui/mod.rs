//! What the games share. Nothing here knows any rules.

mod controls;
mod copy;
mod drag;
mod fields;
mod game_page;
mod grid;
mod hooks;
mod icon;
mod import;
mod incoming;
mod move_list;
mod notice;
mod score_panel;
pub mod sound;
mod timer;

pub use controls::{Controls, ControlsProps, button};
pub use copy::CopyField;
pub use drag::{Drag, Point, use_drag};
pub use fields::{PlayerNames, TextField, choice, on_submit, segments, switch};
pub use game_page::{GamePage, StatusLine, fold, remarks};
pub use grid::{Grid, GridCell, square_marks};
pub use hooks::{use_change, use_delay, use_now, use_steady, use_title};
pub use icon::Icon;
pub use import::Import;
pub use incoming::{Incoming, file_button, is_typing, use_incoming};
pub use move_list::MoveList;
pub use notice::Notice;
pub use score_panel::{Score, ScorePanel};
pub use timer::{Timer, countdown};
