//! What the server has told this tab.

use std::collections::BTreeMap;
use std::rc::Rc;

use protocol::{
    CHAT_LINES, Farewell, GameId, GameView, Gap, Line, Lobby, Me, Message, OwnGame, Pairing, Room,
    Turn,
};
use yew::Reducible;

use crate::browser::Millis;
use crate::text::Worded;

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
    /// The server has not answered for a while.
    pub is_slow: bool,
    /// Kept while the link is down, like all below, so that the page does not go blank.
    pub me: Option<Rc<Me>>,
    pub lobby: Option<Rc<Lobby>>,
    pub game: Option<Snapshot>,
    /// Counts the accounts that have been deleted, after each of which a list is asked for again.
    pub deletions: u32,
    /// Counts the changes that did not fit, after each of which the whole is asked for again.
    pub gaps: u32,
    /// With the time that each came.
    own_games: Rc<BTreeMap<GameId, (OwnGame, Millis)>>,
    chat: Option<(Room, Rc<Vec<Line>>)>,
}

/// One of the player's open or running games.
pub struct Unfinished<'a> {
    pub pairing: &'a Pairing,
    pub own: OwnGame,
    /// With days a move: when the player on turn runs out of time.
    pub deadline: Option<Millis>,
}

impl Unfinished<'_> {
    pub fn needs_me(&self) -> bool {
        matches!(self.own.turn, Turn::Mine | Turn::AwaitsMe)
    }

    pub fn is_live_and_running(&self) -> bool {
        self.pairing.terms.is_live() && self.own.turn != Turn::Nobodys
    }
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
    Slow(bool),
    Lost(Option<Farewell>),
    /// The cookie has changed, so whoever comes next is somebody else.
    Reset,
    /// The socket was closed on purpose, and is being opened again.
    Paused,
}

impl ServerState {
    /// Those on turn first, and of those the most urgent.
    pub fn unfinished(&self) -> Vec<Unfinished<'_>> {
        let pairings = self.me.iter().flat_map(|me| &me.games);
        let mut games: Vec<_> = pairings
            .filter_map(|pairing| {
                let &(own, received) = self.own_games.get(&pairing.id)?;
                Some(Unfinished {
                    pairing,
                    own,
                    deadline: own.clock_ms.map(|left| received + left),
                })
            })
            .collect();
        games.sort_by_key(|game| (game.own.turn, game.deadline));
        games
    }

    pub fn chat(&self, room: Room) -> Rc<Vec<Line>> {
        self.chat.clone().filter(|(of, _)| *of == room).map(|(_, lines)| lines).unwrap_or_default()
    }

    fn receive(&mut self, message: Message, received: Millis) {
        match message {
            Message::Me(me) => {
                let is_unfinished = |id: &GameId| me.games.iter().any(|game| game.id == *id);
                Rc::make_mut(&mut self.own_games).retain(|id, _| is_unfinished(id));
                (self.link, self.me) = (LinkState::Up, Some(me.into()));
            }
            Message::OwnGame(game) => {
                Rc::make_mut(&mut self.own_games).insert(game.id, (game, received));
            }
            Message::AccountDeleted => self.deletions += 1,
            Message::WholeChat { room, lines } => self.chat = Some((room, lines.into())),
            Message::Lobby(lobby) => self.lobby = Some(lobby.into()),
            Message::Game(view) => {
                self.game = Some(Snapshot { view: Rc::from(view), received, current: true })
            }
            Message::LobbyChange(change) => {
                match self.lobby.as_ref().map(|old| old.after(change)) {
                    Some(Ok(lobby)) => self.lobby = Some(lobby.into()),
                    _ => self.gaps += 1,
                }
            }
            Message::Change(change) => {
                let applied = self.game.as_mut().ok_or(Gap).and_then(|game| {
                    let elapsed =
                        received.saturating_sub(std::mem::replace(&mut game.received, received));
                    Rc::make_mut(&mut game.view).apply(*change, elapsed)
                });
                self.gaps += u32::from(applied.is_err());
            }
            Message::Chat { room, lines: new } => {
                let mut lines = Rc::unwrap_or_clone(self.chat(room));

                lines.extend(new);
                lines.drain(..lines.len().saturating_sub(CHAT_LINES));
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
            SocketEvent::Slow(is_slow) => state.is_slow = is_slow,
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

    fn lines(ids: &[i64]) -> Vec<Line> {
        let author = Person { id: PlayerId(1), name: "Ada".into(), guest: true };
        let line =
            |&id| Line { id: LineId(id), author: author.clone(), utterance: Utterance::Joined };
        ids.iter().map(line).collect()
    }

    fn chat(room: Room, ids: &[i64]) -> SocketEvent {
        SocketEvent::Message(Message::Chat { room, lines: lines(ids) }, 0)
    }

    fn lobby_lines_after<const N: usize>(event: [SocketEvent; N]) -> Vec<i64> {
        let state = event.into_iter().fold(Rc::default(), ServerState::reduce);
        state.chat(Room::Lobby).iter().map(|line| line.id.0).collect()
    }

    #[test]
    fn a_whole_chat_takes_the_place_of_the_lines_so_far() {
        let whole = SocketEvent::Message(
            Message::WholeChat { room: Room::Lobby, lines: lines(&[2, 3]) },
            0,
        );
        let events = [chat(Room::Lobby, &[1, 2]), whole, chat(Room::Lobby, &[4])];
        assert_eq!(lobby_lines_after(events), [2, 3, 4]);
    }

    #[test]
    fn nothing_of_one_room_or_player_is_left_for_the_next() {
        let game = Room::Game(protocol::GameId(1));
        assert_eq!(lobby_lines_after([chat(game, &[1]), chat(Room::Lobby, &[2])]), [2]);
        assert!(lobby_lines_after([chat(Room::Lobby, &[1]), SocketEvent::Reset]).is_empty());
    }
}
