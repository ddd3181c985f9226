//! What this process has read from the database, for as long as somebody watches it.

mod chat;
mod game;
mod lobby;
mod player;
mod seats;
mod sign_in;
mod signal;
mod topic;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use chat::Chat;
pub use lobby::NumberedLobby;
pub use player::Private;
pub use seats::Seats;
use sign_in::CookieOwner;
use signal::Signal;
pub use signal::{Listener, Waker};
use topic::Topics;
pub use topic::{Locked, Watch};

use crate::db::News;
use crate::referee::Match;

/// Everything that this process has in memory, and where news reaches it.
#[derive(Default)]
pub struct Cache {
    pub matches: Topics<Match>,
    pub seats: Topics<Seats>,
    pub chats: Topics<Chat>,
    pub players: Topics<Private>,
    pub lobby: Topics<NumberedLobby>,
    pub cookies: Topics<CookieOwner>,
    /// Sent whenever an account is deleted.
    pub deletions: Arc<Signal>,
    lobby_has_news: AtomicBool,
}

impl Cache {
    pub fn deliver(&self, news: News) {
        match news {
            News::Entries(game) => self.matches.outdate(game),
            News::Seats(game) => self.seats.outdate(game),
            News::Chat(room) => self.chats.outdate(room),
            News::Player(player) => self.players.outdate(player),
            News::Lobby => self.lobby_has_news.store(true, Ordering::Release),
            News::AccountDeleted => self.deletions.send(),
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

    /// Every arrival and departure changes the lobby, so it is read again only once a heartbeat.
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
        self.cookies.prune();
    }
}
