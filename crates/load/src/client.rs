use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use futures_util::{SinkExt, StreamExt};
use protocol::{
    Answer, Envelope, Farewell, GameId, GameView, Gap, Line, Lobby, Me, Message, OwnGame, Refusal,
    Request,
};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite};

use crate::Endpoints;

/// For anything that a client waits for.
const PATIENCE: Duration = Duration::from_secs(60);

/// One person's browser.
#[derive(Clone, Debug)]
pub struct Identity {
    /// As `name=value`.
    pub cookie: Option<String>,
    /// Only ever written in `X-Forwarded-For`, so that each client has the limits of a real one.
    pub address: Ipv4Addr,
    pub version: u32,
}

impl Identity {
    pub fn stranger() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(Ipv4Addr::new(198, 18, 0, 1).to_bits());
        let address = NEXT.fetch_add(1, Ordering::Relaxed).into();
        Self { cookie: None, address, version: protocol::VERSION }
    }

    /// A stranger who speaks the page's version of the protocol.
    pub fn page() -> Self {
        Self { version: protocol::LATEST_VERSION, ..Self::stranger() }
    }

    pub fn take_cookie(&mut self, set_cookie: &str) {
        self.cookie = set_cookie.split(';').next().map(str::to_owned);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the server said goodbye: {0:?}")]
pub struct Dismissed(pub Farewell);

/// With the number of its request.
pub type Reply = (Option<u32>, Result<Answer, Refusal>);

/// A connection, and the latest of everything that has been pushed on it.
pub struct Client {
    socket: WebSocketStream<TcpStream>,
    last_id: u32,
    pub identity: Identity,
    pub me: Me,
    pub lobby: Option<Lobby>,
    pub view: Option<GameView>,
    pub chat: Vec<Line>,
    pub own_games: HashMap<GameId, OwnGame>,
    /// Every message as it was sent, once this is set.
    pub transcript: Option<Vec<String>>,
    /// Of all messages, without their frames.
    pub received_bytes: u64,
    /// The line has broken, or has stopped making sense.
    pub is_lost: bool,
}

impl Client {
    pub async fn connect(server: SocketAddr, mut identity: Identity) -> Result<Self> {
        let url = format!("ws://{server}/api/socket?version={}", identity.version);
        let mut request = url.into_client_request()?;
        let headers = request.headers_mut();
        headers.insert("origin", format!("http://{server}").parse()?);
        headers.insert("x-forwarded-for", identity.address.to_string().parse()?);
        if let Some(cookie) = &identity.cookie {
            headers.insert("cookie", cookie.parse()?);
        }
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, response) =
            client_async_with_config(request, stream, Some(config)).await?;
        if let Some(cookie) = response.headers().get("set-cookie") {
            identity.take_cookie(cookie.to_str()?);
        }
        let (Message::Me(me), _) = receive(&mut socket).await? else { bail!("no greeting") };
        let (lobby, view, chat, own_games, transcript) = Default::default();
        Ok(Self {
            socket,
            last_id: 0,
            identity,
            me,
            lobby,
            view,
            chat,
            own_games,
            transcript,
            received_bytes: 0,
            is_lost: false,
        })
    }

    /// Tries until it is through, with the pauses that a page makes.
    pub async fn reconnect(
        &mut self,
        endpoints: &Endpoints,
        number: usize,
        is_playing: bool,
        rng: &mut Rng,
    ) {
        for failures in 0.. {
            let delay_ms = protocol::reconnect_delay_ms(failures, is_playing, rng.u32(..));
            sleep(Duration::from_millis(delay_ms.into())).await;
            if let Ok(server) = endpoints.pick(number)
                && let Ok(client) = Self::connect(server, self.identity.clone()).await
            {
                return *self = Self { received_bytes: self.received_bytes, ..client };
            }
        }
    }

    pub async fn send_raw(&mut self, message: impl Into<tungstenite::Message>) -> Result<()> {
        let sent = timeout(PATIENCE, self.socket.send(message.into())).await;
        self.is_lost |= !matches!(sent, Ok(Ok(())));
        Ok(sent??)
    }

    /// Returns the number that the reply will have.
    pub async fn send(&mut self, request: Request) -> Result<u32> {
        self.last_id += 1;
        self.send_raw(serde_json::to_string(&Envelope { id: self.last_id, request })?).await?;
        Ok(self.last_id)
    }

    /// Takes in one message, and returns it if it is a reply. Safe to cancel.
    pub async fn hear(&mut self) -> Result<Option<Reply>> {
        let heard = receive(&mut self.socket)
            .await
            .and_then(|(message, text)| self.take_in(message, &text));
        self.is_lost |= heard.is_err();
        heard
    }

    fn take_in(&mut self, message: Message, text: &str) -> Result<Option<Reply>> {
        self.received_bytes += text.len() as u64;
        if let Some(transcript) = &mut self.transcript {
            transcript.push(text.to_string());
        }
        match message {
            Message::Done { id, answer } => return Ok(Some((Some(id), Ok(answer)))),
            Message::Refused { id, refusal } => return Ok(Some((id, Err(refusal)))),
            Message::Me(me) => self.me = me,
            Message::Lobby(lobby) => self.lobby = Some(lobby),
            Message::Game(view) => self.view = Some(*view),
            Message::Change(change) => self.view.as_mut().ok_or(Gap)?.apply(*change, 0)?,
            Message::LobbyChange(change) => {
                self.lobby = Some(self.lobby.as_ref().ok_or(Gap)?.after(change)?)
            }
            Message::Chat { lines, .. } => self.chat.extend(lines),
            Message::WholeChat { lines, .. } => self.chat = lines,
            Message::OwnGame(game) => drop(self.own_games.insert(game.id, game)),
            Message::AccountDeleted | Message::Pulse | Message::Goodbye(_) => {}
        }
        Ok(None)
    }

    pub async fn reply(&mut self, to: Option<u32>) -> Result<Result<Answer, Refusal>> {
        loop {
            if let Some((_, reply)) = self.hear().await?.filter(|(id, _)| *id == to) {
                return Ok(reply);
            }
        }
    }

    /// The outer error is the connection's.
    pub async fn ask(&mut self, request: Request) -> Result<Result<Answer, Refusal>> {
        let id = self.send(request).await?;
        self.reply(Some(id)).await
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Result<()> {
        let wait = async {
            while !holds(self) {
                self.hear().await?;
            }
            Ok(())
        };
        timeout(PATIENCE, wait).await.context("what was awaited did not happen")?
    }
}

async fn receive(
    socket: &mut WebSocketStream<TcpStream>,
) -> Result<(Message, tungstenite::Utf8Bytes)> {
    loop {
        let frame =
            timeout(PATIENCE, socket.next()).await?.context("the connection has closed")??;
        if let tungstenite::Message::Text(text) = frame {
            return match serde_json::from_str(&text)? {
                Message::Goodbye(farewell) => Err(Dismissed(farewell).into()),
                message => Ok((message, text)),
            };
        }
    }
}
