//! What a connection has still to be sent of a room's chat.

use protocol::{CHAT_LINES, Line, Me, Message, Relation, Room, Utterance};

use super::transport::{Transport, Version};
use crate::app::App;
use crate::cache::{Chat, Waker, Watch};
use crate::failure::Result;
use std::sync::Arc;

pub struct ChatSubscription {
    room: Room,
    lines: Watch<Chat>,
    sent: Option<Arc<Chat>>,
}

impl ChatSubscription {
    pub fn of(app: &App, room: Room, waker: &Waker) -> Self {
        Self { room, lines: app.cache.chats.topic(room).watch(waker), sent: None }
    }

    pub async fn catch_up(&mut self, app: &App, me: &Me, transport: &mut Transport) -> Result<()> {
        if !self.lines.is_due() {
            return Ok(());
        }
        let (room, current) = (self.room, self.lines.take(&app.db).await?);
        let sent = self.sent.as_ref().map(|sent| sent.0.as_slice());
        let is_welcome = |line: &&Line| {
            !matches!(line.utterance, Utterance::Said(_))
                || me.relation_to(line.author.id) != Some(Relation::Blocked)
        };
        let lines = current.0.iter().filter(is_welcome);
        if transport.version() == Version::One
            || sent.is_some_and(|sent| only_grew(sent, &current.0))
        {
            // Lines from several processes may commit out of order, so no id marks what is sent.
            let is_new =
                |line: &&Line| sent.unwrap_or_default().iter().all(|sent| sent.id != line.id);
            let lines: Vec<_> = lines.filter(is_new).cloned().collect();
            if sent.is_none() || !lines.is_empty() {
                transport.queue(Message::Chat { room, lines });
            }
        } else {
            transport.queue(Message::WholeChat { room, lines: lines.cloned().collect() });
        }
        self.sent = Some(current);
        Ok(())
    }
}

/// Whether `current` is `sent` with lines added, less the oldest if those have no room any more.
fn only_grew(sent: &[Line], current: &[Line]) -> bool {
    let is_full = current.len() == CHAT_LINES;
    let scrolled_out = |line: &&Line| is_full && line.id < current[0].id;
    current.starts_with(&sent[sent.iter().take_while(scrolled_out).count()..])
}
