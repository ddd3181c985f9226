use battleship::{Fleet, Power};
use serde::{Deserialize, Serialize};

use crate::{Act, ChatText, GameId, LevelId, Name, PlayerId, Ranking, Room, Terms, Wish};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    /// Comes back with the reply.
    pub id: u32,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Chooses what the server pushes. To look at a game with an open seat is to take it.
    /// To look at a game that waits for the player is to arrive at it.
    Look(Place),
    /// Only a guest's name can change.
    Rename(Name),
    Say {
        room: Room,
        text: ChatText,
    },

    /// Opens a game for whoever gets its link.
    Invite(Terms),
    /// Plays whoever waits for the same terms, or waits. In Battleship the fleet may come along.
    Seek {
        terms: Terms,
        fleet: Option<Fleet>,
    },
    /// Withdraws all of the player's seeks.
    StopSeeking,
    WithdrawSeek(Terms),
    Challenge {
        player: PlayerId,
        terms: Terms,
    },
    /// The terms are repeated, so that the challenger cannot change them unseen.
    Accept {
        player: PlayerId,
        terms: Terms,
    },
    /// Turns down a challenge from this player, or withdraws one to them.
    Decline(PlayerId),
    Act {
        game: GameId,
        act: Act,
    },

    Relate {
        player: PlayerId,
        wish: Wish,
    },
    Mute {
        player: PlayerId,
        muted: bool,
    },
    Buy(Power),
    Ranking {
        ranking: Ranking,
        page: u32,
    },
    Profile(PlayerId),
    PastGames {
        player: PlayerId,
        page: u32,
    },

    Levels,
    /// A guest's board is checked and answered, but only an account's is counted.
    Solve {
        puzzle: String,
        board: laser::Board,
    },
    Solvers {
        puzzle: String,
        page: u32,
    },
    Publish {
        level: laser::Level,
        replaces: Option<LevelId>,
    },
    Withdraw(LevelId),
    /// How to reach whoever runs the server.
    Operator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Lobby,
    Game(GameId),
    Elsewhere,
}
