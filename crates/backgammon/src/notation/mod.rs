//! Positions as XGID, GNU ID and OGID, and sessions as `.mat`, SGF and links.
//!
//! The first seat is XG's bottom player, GNU Backgammon's player 1 and OpenGammon's White. In a
//! match that is read, it is the player who is named first.

mod find;
mod gnu;
mod link;
mod mat;
mod open_gammon;
mod read;
mod xg;

use std::str::FromStr;

use game::Seat;

pub use gnu::{board_from_position_id, gnu_id, position_id, unchecked_gnu_id};
pub use link::{InvalidLink, read_link, write_link};
pub use mat::{MatCaveats, mat};
pub use read::{Fault, GAMES_A_PART, Place, ReadError, ReadMatch, Remark, read_matches};
pub use xg::{unchecked_xgid, xgid};

use crate::{
    Cube, InvalidBoard, InvalidDice, InvalidPosition, InvalidSetup, Setup, UncheckedPosition,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidId {
    #[error("this has no XGID, no OGID and no GNU ID, whose two parts have 14 and 12 characters")]
    Unknown,
    #[error("an XGID has nine or ten fields between colons, and this one has {0}")]
    Fields(usize),
    #[error("an XGID's board has 26 characters, and this one has {0}")]
    BoardLength(usize),
    #[error("{0:?} stands for no checkers of an XGID")]
    Letter(char),
    #[error("a checker is on the other side's bar")]
    WrongBar,
    #[error("the {0} cannot be read")]
    Field(&'static str),
    #[error("beavers and raccoons are not played here")]
    Beaver,
    #[error("a position ID has 14 letters, digits, + or /")]
    PositionId,
    #[error("a match ID has 12 letters, digits, + or /")]
    MatchId,
    #[error("the position ID holds more than 15 checkers a side")]
    Overfull,
    #[error("the OGID's field {0} cannot be read")]
    OgidField(usize),
    #[error(transparent)]
    Dice(#[from] InvalidDice),
    #[error(transparent)]
    Board(#[from] InvalidBoard),
    #[error(transparent)]
    Setup(#[from] InvalidSetup),
}

impl From<InvalidPosition> for InvalidId {
    fn from(invalid: InvalidPosition) -> Self {
        match invalid {
            InvalidPosition::Board(cause) => cause.into(),
            InvalidPosition::Setup(cause) => cause.into(),
        }
    }
}

/// Reads the first XGID, OGID or GNU ID in a text, whatever surrounds it.
impl FromStr for UncheckedPosition {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        find::position(text)
    }
}

/// Reads an [`UncheckedPosition`], and checks it.
impl FromStr for Setup {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        Ok(text.parse::<UncheckedPosition>()?.check()?)
    }
}

/// Every id gives the cube's value as a power of two.
fn cube(doublings: u32, owner: Option<Seat>) -> Result<Cube, InvalidSetup> {
    let value = 1_u32.checked_shl(doublings);
    value.and_then(|value| Cube::new(value, owner)).ok_or(InvalidSetup::CubeValue)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use game::Game;

    use super::*;
    use crate::{Board, Event, Session, Stage};

    const XGID: &str = "XGID=-b----E-C--AeD---bAdb---A-:0:0:1:52:0:0:3:0:10";
    const GNU_ID: &str = "sGfwATDgc+RBIA:cIkKAAAAAAAA";

    #[test]
    fn both_ids_name_the_same_position() {
        let setup: Setup = XGID.parse().unwrap();
        assert_eq!(gnu_id(&setup.0), GNU_ID);
        assert_eq!(GNU_ID.parse(), Ok(setup));
        assert_eq!(position_id(&Board::START), "4HPwATDgc/ABMA");
    }

    #[test]
    fn ids_are_found_in_what_programs_copy() {
        for text in [
            &format!("  {XGID}\r\n\r\nX:Player 1   O:Player 2\r\nScore is X:0 O:0."),
            &format!("\"{XGID}\"."),
            &XGID.replace("XGID=", "xgid= "),
            &XGID.replace("XGID=", ""),
            " GNU Backgammon  Position ID: sGfwATDgc+RBIA\n  Match ID   : cIkKAAAAAAAA\n +13-14-15-+",
            "GNUBGID sGfwATDgc+RBIA cIkKAAAAAAAA",
            "cIkKAAAAAAAA:sGfwATDgc+RBIA",
            "Match Information: congratulating the championship, sGfwATDgc+RBIA:cIkKAAAAAAAA?",
            "https://example.org/a/position/sGfwATDgc%2BRBIA%3AcIkKAAAAAAAA/view",
            &format!("https://example.org/?a=1&xgid={}&b=2", XGID[5..].replace(':', "%3A")),
            &format!("At 1:2:3:4:5:6 I had <b>XGID:{}</b>, and lost.", &XGID[5..]),
            &format!("[it](https://example.org/{})", &XGID[5..]),
        ] {
            assert_eq!(text.parse::<Setup>(), GNU_ID.parse(), "{text}");
        }
    }

    #[test]
    fn a_word_after_a_position_id_is_no_match_id() {
        for text in ["4HPwATDgc/ABMA from the championship", "4HPwATDgc/ABMA: what now?"] {
            assert_eq!(text.parse::<Setup>(), "4HPwATDgc/ABMA".parse(), "{text}");
        }
    }

    #[test]
    fn an_ogid_names_the_side_that_acted_last() {
        let board = "0ccjjj:166pp";
        let same = |ogid: &str, xgid: &str| {
            let xgid = format!("XGID=b-----C------B-----b----aA:{xgid}:10");
            assert_eq!(format!("see {board}:{ogid}.").parse(), Ok(xgid.parse::<Setup>().unwrap()));
        };
        same("N0N:31:B:R:1:2:5:12", "0:0:1:31:1:2:0:5");
        same("B1N::W:C:0:0:0", "1:-1:-1:00:0:0:0:0");
        same("N0O::W:D:0:0:7", "0:0:1:D:0:0:0:7");
        same("N0N:43:W:R:4:2:5C:9", "0:0:-1:43:4:2:1:5");
        same("N0N", "0:0:1:00:0:0:0:0");
        assert_eq!(format!("{board}:N0N:31:X").parse::<Setup>(), Err(InvalidId::OgidField(5)));
    }

    #[test]
    fn an_impossible_position_names_the_cause() {
        let error = |from, to| XGID.replace(from, to).parse::<Setup>().unwrap_err();
        assert_eq!(error("E-C", "F-C"), InvalidBoard::TooMany(16).into());
        assert_eq!(error("E-C", "EC"), InvalidId::BoardLength(25));
        assert_eq!(error("E-C", "E?C"), InvalidId::Letter('?'));
        assert_eq!(error("A-:", "Aa:"), InvalidId::WrongBar);
        assert_eq!(error(":52:", ":72:"), InvalidDice.into());
        assert_eq!(error("-:0:0:", "-:1:0:"), InvalidSetup::CubeOwner.into());
        assert_eq!(error("-:0:0:", "-:99:1:"), InvalidSetup::CubeValue.into());
        assert_eq!(error(":0:0:3:0:", ":5:0:0:5:"), InvalidSetup::MatchOver.into());
        assert_eq!(error(":0:0:3:0:", ":0:0:1:5:"), InvalidSetup::Crawford.into());
        assert_eq!(error(":3:0:10", ""), InvalidId::Fields(7));
        assert_eq!("/////////////w".parse::<Setup>(), Err(InvalidId::Overfull));
        assert_eq!("sGfwATDgc+RBIA:cIkK".parse::<Setup>(), Err(InvalidId::MatchId));
        assert_eq!("hello".parse::<Setup>(), Err(InvalidId::Unknown));
    }

    #[test]
    fn every_position_of_a_match_survives_both_ids_and_damage_never_panics() {
        let mut rng = Rng::with_seed(1);
        let mut session = Session::start(&Setup::match_to(25).unwrap());
        while !session.status().is_over() {
            let event = match session.stage() {
                Stage::Move(dice) => {
                    let goal = rng.choice(session.board().plays(dice)).unwrap();
                    Event::Play(session.turn().unwrap().reaching(&goal).unwrap().play())
                }
                Stage::Doubled => Event::Take,
                _ if rng.u8(..60) == 0 && session.after(&Event::Double).is_ok() => Event::Double,
                _ => Event::Roll(session.roll(&mut rng)),
            };
            session = session.after(&event).unwrap();
            for id in [xgid(&session), gnu_id(&session)]
                .into_iter()
                .filter(|_| !session.is_between_games())
            {
                let parts = |at: &Session| (*at.board(), at.mover(), at.stage(), *at.stakes());
                assert_eq!(parts(&id.parse::<Setup>().unwrap().0), parts(&session), "{id}");
                let mut damaged = id;
                let place = rng.usize(..damaged.len());
                damaged.replace_range(place..=place, &rng.alphanumeric().to_string());
                if let Ok(setup) = damaged.parse::<Setup>() {
                    assert!(xgid(&setup.0).parse::<Setup>().is_ok(), "{damaged}");
                }
            }
        }
    }
}
