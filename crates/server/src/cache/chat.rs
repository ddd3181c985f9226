use protocol::{CHAT_LINES, Line, LineId, Room, Utterance};
use sqlx::FromRow;

use super::topic::{Load, Wanted};
use crate::db::{Db, Json, PersonRow, room_id};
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

    async fn load(db: &Db, wanted: Vec<Wanted<Self>>) -> Result<Vec<Result<Self>>> {
        let text = format!(
            "SELECT owner, chat.id AS line, utterance, author AS id, name, role
            FROM {{given}} CROSS JOIN chat CROSS JOIN players
            WHERE room = owner AND players.id = author AND chat.id > COALESCE(
                (SELECT id FROM chat WHERE room = owner ORDER BY id DESC LIMIT 1 OFFSET {CHAT_LINES}), 0
            ) ORDER BY chat.id"
        );
        let rooms = || wanted.iter().map(|(room, _)| room_id(*room));
        let mut lines = db
            .for_rows(&text, "owner BIGINT", rooms().map(|room| [room]))
            .fetch_grouped(db.read())
            .await?;
        let line = |LineRow { line, utterance, author }| Line {
            id: LineId(line),
            author: author.into(),
            utterance: utterance.0,
        };
        Ok(rooms()
            .map(|room| Ok(Self(lines.take(room)?.into_iter().map(line).collect())))
            .collect())
    }
}
