//! Tells a connection whose turn it is in each of its player's games, wherever it is looking.

use std::collections::BTreeMap;

use protocol::{GameId, Me, Message};

use super::transport::Transport;
use crate::app::App;
use crate::cache::{Waker, Watch};
use crate::failure::Result;
use crate::games;
use crate::referee::Match;

#[derive(Default)]
pub struct OwnGames(BTreeMap<GameId, Watch<Match>>);

impl OwnGames {
    pub async fn catch_up(
        &mut self,
        app: &App,
        me: &Me,
        waker: &Waker,
        transport: &mut Transport,
    ) -> Result<()> {
        self.0.retain(|id, _| me.games.iter().any(|game| game.id == *id));
        for id in me.games.iter().map(|game| game.id) {
            let game = self.0.entry(id).or_insert_with(|| app.cache.matches.topic(id).watch(waker));
            if game.is_due()
                && let Some(own) = games::own_game(app, &*game.take(&app.db).await?, me.id)
            {
                transport.queue(Message::OwnGame(own));
            }
        }
        Ok(())
    }
}
