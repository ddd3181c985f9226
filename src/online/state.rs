//! What the server has told this tab.

use std::rc::Rc;

use protocol::{Farewell, GameView, Line, Lobby, Me, Message, Room};
use yew::Reducible;

use crate::browser::Millis;
use crate::text::Worded;

const MAX_CHAT_LINES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum LinkState {
    #[default]
    Connecting,
    Up,
    /// With the server's reason, if it gave one.
    Lost(Option<String>),
    Outdated,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerState {
    pub link: LinkState,
    /// Store while the link is down, like all below, so that the page does not go blank.
    pub me: Option<Rc<Me>>,
    pub lobby: Option<Rc<Lobby>>,
    pub game: Option<Snapshot>,
    chat: Option<(Room, Rc<Vec<Line>>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub view: Rc<GameView>,
    /// The view's clocks count down from here.
    pub received: Millis,
    /// False until a new connection has confirmed it.
    pub current: bool,
}

pub enum SocketEvent {
    Message(Message, Millis),
    Lost(Option<Farewell>),
    /// The cookie has changed, so whoever comes next is somebody else.
    Reset,
    /// The socket was closed on purpose, and is being opened again.
    Paused,
}

impl ServerState {
    pub fn chat(&self, room: Room) -> Rc<Vec<Line>> {
        self.chat.clone().filter(|(of, _)| *of == room).map(|(_, lines)| lines).unwrap_or_default()
    }

    fn receive(&mut self, message: Message, received: Millis) {
        match message {
            Message::Me(me) => (self.link, self.me) = (LinkState::Up, Some(me.into())),
            Message::Lobby(lobby) => self.lobby = Some(lobby.into()),
            Message::Game(view) => {
                // After a reconnection to another process, its first view may be a moment behind.
                let is_newer =
                    |old: &Snapshot| old.view.id == view.id && old.view.number > view.number;
                if !self.game.as_ref().is_some_and(is_newer) {
                    self.game = Some(Snapshot { view: Rc::from(view), received, current: true });
                }
            }
            Message::Chat { room, lines: new } => {
                let mut lines = Rc::unwrap_or_clone(self.chat(room));
                lines.retain(|old| new.iter().all(|line| line.id != old.id));
                lines.extend(new);
                lines.drain(..lines.len().saturating_sub(MAX_CHAT_LINES));
                self.chat = Some((room, lines.into()));
            }
            Message::Done { .. }
            | Message::Refused { .. }
            | Message::Pulse
            | Message::Goodbye(_) => {}
        }
    }
}

impl Reducible for ServerState {
    type Action = SocketEvent;

    fn reduce(self: Rc<Self>, event: SocketEvent) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match event {
            SocketEvent::Message(message, received) => state.receive(message, received),
            SocketEvent::Reset | SocketEvent::Lost(Some(Farewell::SignedOut)) => {
                state = Self::default()
            }
            SocketEvent::Paused => state.link = LinkState::Connecting,
            SocketEvent::Lost(farewell) => {
                state.game.iter_mut().for_each(|game| game.current = false);
                state.link = match farewell {
                    Some(Farewell::Outdated) => LinkState::Outdated,
                    Some(Farewell::Refused(refusal)) => LinkState::Lost(Some(refusal.words())),
                    _ => LinkState::Lost(None),
                };
            }
        }
        state.into()
    }
}

#[cfg(test)]
mod tests {
    use protocol::{LineId, Person, PlayerId, Utterance};

    use super::*;

    fn chat(room: Room, ids: &[i64]) -> SocketEvent {
        let author = Person { id: PlayerId(1), name: "Ada".into(), guest: true };
        let line =
            |&id| Line { id: LineId(id), author: author.clone(), utterance: Utterance::Joined };
        SocketEvent::Message(Message::Chat { room, lines: ids.iter().map(line).collect() }, 0)
    }

    fn lobby_lines_after<const N: usize>(event: [SocketEvent; N]) -> Vec<i64> {
        let state = event.into_iter().fold(Rc::default(), ServerState::reduce);
        state.chat(Room::Lobby).iter().map(|line| line.id.0).collect()
    }

    #[test]
    fn lines_that_come_again_after_a_reconnection_are_shown_once() {
        let event =
            [chat(Room::Lobby, &[1, 2]), SocketEvent::Lost(None), chat(Room::Lobby, &[2, 3])];
        assert_eq!(lobby_lines_after(event), [1, 2, 3]);
    }

    #[test]
    fn nothing_of_one_room_or_player_is_left_for_the_next() {
        let game = Room::Game(protocol::GameId(1));
        assert_eq!(lobby_lines_after([chat(game, &[1]), chat(Room::Lobby, &[2])]), [2]);
        assert!(lobby_lines_after([chat(Room::Lobby, &[1]), SocketEvent::Reset]).is_empty());
    }
}
