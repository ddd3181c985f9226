//! The rules, notation and computer player of backgammon.
//!
//! A [`Session`] is a whole match or money session. A player makes a [`Decision`], which becomes an
//! [`Event`] once the referee has added the dice. A [`Turn`] builds a play a checker at a time.
//!
//! ```
//! use backgammon::{Decision, Dice, Event, Session, Setup};
//! use game::{Game, Seat, Status};
//!
//! let session = Session::start(&Setup::match_to(5)?).after(&Event::Roll(Dice::new(3, 1)?))?;
//! let turn = session.turn().expect("the opening roll is played").moved(8, 5)?.moved(6, 5)?;
//! let decision = Decision::Play(turn.play());
//! let event = session.event(Seat::First, decision, &mut fastrand::Rng::with_seed(1))?;
//! assert_eq!(session.after(&event)?.status(), Status::Turn(Seat::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod dice;
pub mod engine;
mod event;
pub mod notation;
mod playable;
mod plays;
mod position;
mod reason;
mod session;
mod setup;
mod stakes;
mod turn;

pub use board::{BAR, Board, CHECKERS, InvalidBoard, OFF, Side, Win};
pub use dice::{Dice, InvalidDice};
pub use event::{Decision, Event, Exception, Refusal};
pub use position::{InvalidPosition, UncheckedPosition};
pub use reason::{Flaw, Merit, flaw, merit, shots};
pub use session::{Ending, Finish, Session, Stage};
pub use setup::{InvalidSetup, MAX_LENGTH, MAX_SCORE, Setup};
pub use stakes::{Cube, Format, Stakes};
pub use turn::{Hop, IllegalMove, Play, Turn};
