//! The rules, views and computer player of Battleship.
//!
//! A [`Battle`] holds both sides' secrets and stays with the referee. Players, watchers and the
//! computer get a [`View`].
//!
//! ```
//! use battleship::{Battle, Decision, Fleet, Settings, Setup};
//! use game::{Game, Seat};
//!
//! let (settings, rng) = (Settings::standard(), &mut fastrand::Rng::with_seed(1));
//! let battle = Battle::start(&Setup::deal(settings.clone(), rng));
//! let placed = battle.event(Seat::Second, Decision::Place(Fleet::random(&settings, rng)))?;
//! let view = battle.after(&placed)?.view(Some(Seat::First));
//! assert!(view.ready[Seat::Second] && view.fleet(Seat::Second).is_none());
//! # Ok::<(), battleship::Refusal>(())
//! ```

mod battle;
mod chart;
pub mod engine;
mod event;
mod fleet;
mod power;
mod reason;
mod settings;
mod square;
mod view;

pub use battle::{Battle, Setup};
pub use chart::{Chart, Wreck};
pub use event::{Action, Decision, Event, Refusal};
pub use fleet::{Class, Fleet, Misplaced, Ship};
pub use power::{PerPower, Power};
pub use reason::{Merit, merit};
pub use settings::{InvalidSettings, Options, Settings};
pub use square::{InvalidSquare, Square, Squares};
pub use view::{Deed, Entry, Impact, Secrets, Shot, View};
