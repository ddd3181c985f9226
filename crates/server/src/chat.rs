use protocol::{Cause, ChatText, Me, Room, Utterance};

use crate::app::App;

use crate::failure::{Result, require};

pub async fn say(app: &App, me: &Me, room: Room, text: &ChatText) -> Result<()> {
    require(!me.muted, Cause::Muted)?;
    if let Room::Game(game) = room {
        let seat = app.cache.matches.topic(game).get(&app.db).await?.seat_of(me.id);
        require(seat.is_some(), Cause::OnlyPlayersChat)?;
    }
    app.limits.chat.spend(&me.id)?;
    let mut change = app.db.begin().await?;
    change.write_chat(&[(room, me.id, Utterance::Said(text.to_string()))]).await?;
    change.commit().await
}
