use std::sync::atomic::{AtomicBool, Ordering};

use protocol::Lobby;

use crate::chat::Chat;
use crate::db::News;
use crate::games::Seats;
use crate::people::Private;
use crate::referee::Match;
use crate::topic::Topics;

/// Everything that this process has in memory, and where news reaches it.
#[derive(Default)]
pub struct Hub {
    pub matches: Topics<Match>,
    pub seats: Topics<Seats>,
    pub chats: Topics<Chat>,
    pub players: Topics<Private>,
    pub lobby: Topics<Lobby>,
    lobby_has_news: AtomicBool,
}

impl Hub {
    pub fn deliver(&self, news: News) {
        match news {
            News::Entries(game) => self.matches.outdate(game),
            News::Seats(game) => self.seats.outdate(game),
            News::Chat(room) => self.chats.outdate(room),
            News::Player(player) => self.players.outdate(player),
            News::Lobby => self.lobby_has_news.store(true, Ordering::Release),
            News::Heartbeat => {}
            News::Missed => {
                self.matches.outdate_all();
                self.seats.outdate_all();
                self.chats.outdate_all();
                self.players.outdate_all();
                self.lobby.outdate_all();
            }
        }
    }

    /// Everybody's comings and goings change the lobby, so its news is gathered up.
    pub fn release_lobby_news(&self) {
        if self.lobby_has_news.swap(false, Ordering::AcqRel) {
            self.lobby.outdate(());
        }
    }

    pub fn prune(&self) {
        self.matches.prune();
        self.seats.prune();
        self.chats.prune();
        self.players.prune();
    }
}
