use protocol::{CHAT_LINES, Line, LineId, Room, Utterance};
use sqlx::FromRow;

use super::topic::Load;
use crate::db::{Db, Json, PersonRow, rows};
use crate::failure::Result;

/// The last lines of a room, oldest first.
#[derive(Default)]
pub struct Chat(pub Vec<Line>);

#[derive(FromRow)]
struct LineRow {
    line: i64,
    utterance: Json<Utterance>,
    #[sqlx(flatten)]
    author: PersonRow,
}

impl Load for Chat {
    type Key = Room;

    async fn load(db: &Db, room: Room, _: Option<&Self>) -> Result<Self> {
        let newest = rows!(
            "SELECT chat.id AS line, utterance, author AS id, name, role FROM chat
             JOIN players ON players.id = author WHERE room = $1 ORDER BY chat.id DESC LIMIT $2",
            room_id(room),
            CHAT_LINES as i64,
        );
        let line = |LineRow { line, utterance, author }| Line {
            id: LineId(line),
            author: author.into(),
            utterance: utterance.0,
        };
        Ok(Self(newest.fetch_all(db.read()).await?.into_iter().rev().map(line).collect()))
    }
}

/// For the column `chat.room`.
pub fn room_id(room: Room) -> i64 {
    match room {
        Room::Lobby => 0,
        Room::Game(game) => game.0,
    }
}
