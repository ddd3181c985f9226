use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use protocol::{
    Answer, Envelope, Farewell, GameId, GameView, Line, Lobby, Me, Message, OwnGame, Refusal,
    Request,
};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite};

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

    pub fn take_cookie(&mut self, set_cookie: &str) {
        self.cookie = set_cookie.split(';').next().map(str::to_owned);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the server said goodbye: {0:?}")]
pub struct Dismissed(pub Farewell);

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
        Ok(Self { socket, last_id: 0, identity, me, lobby, view, chat, own_games, transcript })
    }

    pub async fn send_raw(&mut self, message: impl Into<tungstenite::Message>) -> Result<()> {
        Ok(timeout(PATIENCE, self.socket.send(message.into())).await??)
    }

    /// Returns the number that the reply will have.
    pub async fn send(&mut self, request: Request) -> Result<u32> {
        self.last_id += 1;
        self.send_raw(serde_json::to_string(&Envelope { id: self.last_id, request })?).await?;
        Ok(self.last_id)
    }

    /// Takes in one message, and returns it if it is a reply. Safe to cancel.
    pub async fn hear(&mut self) -> Result<Option<(Option<u32>, Result<Answer, Refusal>)>> {
        let (message, text) = receive(&mut self.socket).await?;
        if let Some(transcript) = &mut self.transcript {
            transcript.push(text.to_string());
        }
        match message {
            Message::Done { id, answer } => return Ok(Some((Some(id), Ok(answer)))),
            Message::Refused { id, refusal } => return Ok(Some((id, Err(refusal)))),
            Message::Me(me) => self.me = me,
            Message::Lobby(lobby) => self.lobby = Some(lobby),
            Message::Game(view) => self.view = Some(*view),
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
