use battleship::Power;
use serde::{Deserialize, Serialize};

use crate::{
    Illegal, InvalidTerms, MAX_CONTACTS, MAX_OPEN_GAMES, MAX_OWNED, MAX_PUBLISHED, Reason, Refusal,
    price,
};

/// Exactly why the server refuses, so that a page can word it in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    // Games
    #[error("There is no such game.")]
    NoSuchGame,
    #[error("You are only watching this game.")]
    OnlyWatching,
    #[error("Your opponent has not joined yet.")]
    OpponentNotJoined,
    #[error("The game is over.")]
    GameOver,
    #[error("The game has moved on.")]
    GameMovedOn,
    #[error("This game is too long to go on.")]
    GameTooLong,
    #[error("That belongs to another game.")]
    OtherGame,
    #[error("There is no move that can be taken back.")]
    NothingToTakeBack,
    #[error("That offer no longer stands.")]
    OfferGone,
    #[error("You have asked already.")]
    AskedAlready,
    #[error("A rematch follows a finished game.")]
    RematchTooEarly,
    #[error("The rematch has begun.")]
    RematchBegun,
    #[error("Both sides have moved, so the game can no longer be called off.")]
    GameBegun,
    #[error("A draw can be agreed once both sides have moved.")]
    DrawTooEarly,
    #[error("This move would start the clocks, so it must wait until your opponent is here.")]
    OpponentNotHere,
    #[error("Your opponent has started another game.")]
    OpponentBusy,
    #[error("A player may have {MAX_OPEN_GAMES} offers waiting. Withdraw one.")]
    TooManyOffers,
    #[error("That game needs a newer version of the page or program. Reload or update it.")]
    NewerGame,
    #[error("A player may have {MAX_OPEN_GAMES} games open at once. Finish or call off one.")]
    TooManyGames,
    #[error(transparent)]
    Rules(#[from] Illegal),
    #[error(transparent)]
    Terms(#[from] InvalidTerms),

    // People
    #[error("There is no such player.")]
    NoSuchPlayer,
    #[error("You cannot challenge yourself.")]
    ChallengingYourself,
    #[error("That player is not online.")]
    NotOnline,
    #[error("You cannot challenge that player.")]
    CannotChallenge,
    #[error("That player has too many challenges.")]
    TooManyChallenges,
    #[error("That challenge no longer stands.")]
    ChallengeGone,
    #[error("That is you.")]
    ThatIsYou,
    #[error("A player can have {MAX_CONTACTS} contacts.")]
    TooManyContacts,
    #[error("An administrator has muted you.")]
    Muted,
    #[error("Only the two players can chat here.")]
    OnlyPlayersChat,
    #[error("Only an administrator can do that.")]
    OnlyAdministrators,

    // The shop
    #[error("A {} costs {} points, and you have {points}.", .power.name(), price(*.power))]
    TooFewPoints { power: Power, points: u32 },
    #[error("You can own {MAX_OWNED} of each power-up.")]
    TooManyPowerUps,

    // Accounts
    #[error("An account keeps its name.")]
    AccountKeepsName,
    #[error("That name is taken.")]
    NameTaken,
    #[error("That email already has an account. Log in instead.")]
    EmailTaken,
    #[error("Log out before you register another account.")]
    LogOutFirst,
    #[error("Log in first.")]
    LogInFirst,
    #[error("The email or the password is wrong.")]
    WrongEmailOrPassword,
    #[error("The password is wrong.")]
    WrongPassword,
    #[error("The email or the recovery code is wrong.")]
    WrongEmailOrCode,

    // Laser levels
    #[error("That level is not on this server.")]
    NoSuchLevel,
    #[error("That is no solution: {0}.")]
    Unsolved(laser::Unsolved),
    #[error("Give the level a name first.")]
    LevelUnnamed,
    #[error("That puzzle is one of the built-in levels.")]
    LevelBuiltIn,
    #[error("That level has no solution.")]
    LevelUnsolvable,
    #[error("That level is too open for the server to check. Lock or place a piece.")]
    LevelTooOpen,
    #[error("That puzzle is published already.")]
    LevelPublished,
    #[error("At most {MAX_PUBLISHED} levels can be published.")]
    TooManyLevels,

    // Connections and rates
    #[error("This request does not come from Parlour's own page.")]
    ForeignOrigin,
    #[error("Too many connections come from your address.")]
    TooManyConnections,
    #[error("Parlour is open in too many tabs. Close one.")]
    TooManyTabs,
    #[error("Your address is connecting too often.")]
    ConnectingTooOften,
    #[error("Too many new guests come from your address.")]
    TooManyGuests,
    #[error("Too many requests come from your address.")]
    TooManyRequests,
    #[error("You are sending too fast.")]
    SendingTooFast,
    #[error("You are writing too fast. Wait a moment.")]
    WritingTooFast,
    #[error("You are doing that too often. Wait a moment.")]
    TooOften,
    #[error("Too many attempts from your address. Wait a minute.")]
    TooManyForms,
    #[error("Too many attempts. Wait a minute.")]
    TooManyGuesses,
    #[error("The server is busy. Try again shortly.")]
    Busy,
    #[error("The server cannot use its database just now. Try again shortly.")]
    DatabaseUnavailable,

    /// One that a later version has added. The refusal's text says what it is.
    #[serde(other)]
    #[error("The server has refused that.")]
    Unknown,
}

impl Cause {
    pub fn reason(&self) -> Reason {
        match self {
            Self::Unknown
            | Self::OnlyWatching
            | Self::CannotChallenge
            | Self::Muted
            | Self::OnlyPlayersChat
            | Self::OnlyAdministrators
            | Self::AccountKeepsName
            | Self::LogOutFirst
            | Self::LogInFirst
            | Self::WrongEmailOrPassword
            | Self::WrongPassword
            | Self::WrongEmailOrCode
            | Self::ForeignOrigin => Reason::Forbidden,
            Self::NoSuchGame | Self::NoSuchPlayer | Self::ChallengeGone | Self::NoSuchLevel => {
                Reason::NotFound
            }
            Self::OpponentNotJoined
            | Self::GameOver
            | Self::OtherGame
            | Self::NothingToTakeBack
            | Self::OfferGone
            | Self::RematchTooEarly
            | Self::RematchBegun
            | Self::GameBegun
            | Self::DrawTooEarly
            | Self::OpponentNotHere
            | Self::OpponentBusy
            | Self::NewerGame
            | Self::Rules(_)
            | Self::Terms(_)
            | Self::ChallengingYourself
            | Self::NotOnline
            | Self::ThatIsYou
            | Self::TooFewPoints { .. }
            | Self::NameTaken
            | Self::EmailTaken
            | Self::Unsolved(_)
            | Self::LevelUnnamed
            | Self::LevelBuiltIn
            | Self::LevelUnsolvable
            | Self::LevelPublished => Reason::Invalid,
            Self::GameMovedOn => Reason::Stale,
            Self::GameTooLong
            | Self::AskedAlready
            | Self::TooManyGames
            | Self::TooManyOffers
            | Self::TooManyChallenges
            | Self::TooManyContacts
            | Self::TooManyPowerUps
            | Self::LevelTooOpen
            | Self::TooManyLevels
            | Self::TooManyConnections
            | Self::TooManyTabs
            | Self::ConnectingTooOften
            | Self::TooManyGuests
            | Self::TooManyRequests
            | Self::SendingTooFast
            | Self::WritingTooFast
            | Self::TooOften
            | Self::TooManyForms
            | Self::TooManyGuesses
            | Self::Busy => Reason::Limit,
            Self::DatabaseUnavailable => Reason::Unavailable,
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { reason: cause.reason(), text: cause.to_string(), cause: Some(cause) }
    }
}

#[cfg(test)]
mod tests {
    use backgammon::{Hop, IllegalMove};
    use battleship::{Class, Misplaced};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_cause_travels_beside_its_reason_and_text() {
        let taken = Illegal::Reversi(reversi::Refusal::Taken("d4".parse().unwrap()));
        for (cause, sent) in [
            (
                Cause::NameTaken,
                json!({"reason": "invalid", "text": "That name is taken.", "cause": "name_taken"}),
            ),
            (
                Cause::Rules(taken),
                json!({
                    "reason": "invalid",
                    "text": "d4 is already taken.",
                    "cause": {"rules": {"reversi": {"taken": "d4"}}},
                }),
            ),
            (
                Cause::TooFewPoints { power: Power::Bomb, points: 7 },
                json!({
                    "reason": "invalid",
                    "text": "A bomb costs 20 points, and you have 7.",
                    "cause": {"too_few_points": {"power": "bomb", "points": 7}},
                }),
            ),
        ] {
            assert_eq!(json!(Refusal::from(cause)), sent);
            assert_eq!(Refusal::deserialize(sent).unwrap(), cause.into());
        }
    }

    #[test]
    fn nested_causes_survive_being_sent() {
        let unfinished = IllegalMove::Unfinished(Hop { from: 8, to: 5, die: 3, hit: true });
        let overlap = Misplaced::Overlap(Class::Carrier, Class::Cruiser);
        for cause in [
            Cause::Rules(Illegal::Backgammon(unfinished.into())),
            Cause::Rules(Illegal::Battleship(overlap.into())),
            Cause::Rules(Illegal::TicTacToe(tictactoe::Refusal::NotYourTurn)),
            Cause::Terms(tictactoe::InvalidSetup::Line { size: 4 }.into()),
            Cause::Unsolved(laser::Unsolved::Miscounted { lit: 1, wanted: 2 }),
        ] {
            assert_eq!(Cause::deserialize(json!(cause)).unwrap(), cause);
        }
    }

    #[test]
    fn a_refusal_without_a_cause_has_no_such_field() {
        let (refusal, sent) =
            (Reason::Malformed.because("No."), json!({"reason": "malformed", "text": "No."}));
        assert_eq!(json!(refusal), sent);
        assert_eq!(Refusal::deserialize(sent).unwrap(), refusal);
    }
}
