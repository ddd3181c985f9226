//! Positions as XGID and GNU ID, and sessions as `.mat`.
//!
//! The first seat is XG's bottom player and GNU Backgammon's player 1.

mod gnu;
mod mat;
mod xg;

use std::str::FromStr;

pub use gnu::{board_from_position_id, gnu_id, position_id};
pub use mat::mat;
pub use xg::xgid;

use crate::{InvalidBoard, InvalidDice, InvalidSetup, Setup};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidId {
    #[error("this is neither an XGID nor a GNU ID, whose two parts have 14 and 12 characters")]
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
    #[error(transparent)]
    Dice(#[from] InvalidDice),
    #[error(transparent)]
    Board(#[from] InvalidBoard),
    #[error(transparent)]
    Setup(#[from] InvalidSetup),
}

/// Reads an XGID or a GNU ID, alone or among the labels and diagrams that programs copy with it.
impl FromStr for Setup {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        if let Some(start) = text.to_ascii_uppercase().find("XGID=") {
            return xg::parse(
                text[start + "XGID=".len()..].split_whitespace().next().unwrap_or(""),
            );
        }
        if let Some(bare) = text.split_whitespace().find(|word| word.matches(':').count() > 4) {
            return xg::parse(bare);
        }
        let words =
            text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"+/".contains(letter));
        let mut words = words.filter(|word| word.len() > "Backgammon".len());
        let position = words.next().ok_or(InvalidId::Unknown)?;
        // A match ID that was cut short is an error, not a reason to assume a money game.
        let attached = text.split_once(position).and_then(|(_, rest)| rest.strip_prefix(':'));
        let rest = words.next().or(attached);
        match rest {
            Some(second) if (position.len(), second.len()) == (12, 14) => {
                gnu::parse(second, Some(position))
            }
            _ => gnu::parse(position, rest),
        }
    }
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
        ] {
            assert_eq!(text.parse::<Setup>(), GNU_ID.parse(), "{text}");
        }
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
