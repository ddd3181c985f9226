use protocol::{Cause, ChatText, Me, PlayerId, Room, Utterance};

use crate::app::App;
use crate::cache::room_id;
use crate::db::{Change, News, json, sql};
use crate::failure::{Result, require};
use crate::id;

pub async fn say(app: &App, me: &Me, room: Room, text: &ChatText) -> Result<()> {
    require(!me.muted, Cause::Muted)?;
    if let Room::Game(game) = room {
        let seat = app.cache.matches.topic(game).get(&app.db).await?.seat_of(me.id);
        require(seat.is_some(), Cause::OnlyPlayersChat)?;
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
    sql!(text, id::fresh(), room_id(room), author.0, json(utterance))
        .execute(&mut **change)
        .await?;
    change.announce([News::Chat(room)]);
    Ok(())
}
