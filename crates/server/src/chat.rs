use protocol::{ChatText, Line, LineId, Me, PlayerId, Reason, Room, Utterance};

use crate::app::App;
use crate::db::{Change, Db, News, from_json, json, rows, sql};
use crate::failure::{Result, require};
use crate::id;
use crate::people::person;
use crate::topic::Subject;

const LINES_SHOWN: i64 = 60;

/// The last lines of a room, oldest first.
#[derive(Default)]
pub struct Chat(pub Vec<Line>);

impl Subject for Chat {
    type Key = Room;

    async fn load(db: &Db, room: Room, _: Option<&Self>) -> Result<Self> {
        let newest = rows!(
            "SELECT chat.id, utterance, author, name, role FROM chat
             JOIN players ON players.id = author WHERE room = $1 ORDER BY chat.id DESC LIMIT $2",
            key(room),
            LINES_SHOWN,
        );
        let line = |(id, utterance, author, name, role): (i64, String, i64, String, String)| {
            let (author, utterance) = (person(author, name, &role), from_json(&utterance)?);
            Ok(Line { id: LineId(id), author, utterance })
        };
        let newest = newest.fetch_all(db.read()).await?;
        newest.into_iter().rev().map(line).collect::<Result<_>>().map(Self)
    }
}

pub async fn say(app: &App, me: &Me, room: Room, text: &ChatText) -> Result<()> {
    require(!me.muted, Reason::Forbidden, "An administrator has muted you.")?;
    if let Room::Game(game) = room {
        let seat = app.hub.matches.topic(game).get(&app.db).await?.seat_of(me.id);
        require(seat.is_some(), Reason::Forbidden, "Only the two players can chat here.")?;
    }
    app.limits.chat.spend(&me.id)?;
    let mut change = app.db.begin().await?;
    write(&mut change, room, me.id, &Utterance::Said(text.to_string())).await?;
    change.commit().await
}

pub async fn write(
    change: &mut Change<'_>,
    room: Room,
    author: PlayerId,
    utterance: &Utterance,
) -> Result<()> {
    let text = "INSERT INTO chat VALUES ($1, $2, $3, $4)";
    sql!(text, id::fresh(), key(room), author.0, json(utterance)).execute(&mut **change).await?;
    change.announce([News::Chat(room)]);
    Ok(())
}

fn key(room: Room) -> i64 {
    match room {
        Room::Lobby => 0,
        Room::Game(game) => game.0,
    }
}
