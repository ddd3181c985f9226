use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{self, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use protocol::{Farewell, MAX_MESSAGE_BYTES, Message, Reason, Terms};
use tokio::time::timeout;

use crate::db::json;

/// A client that takes longer than this to make room for a message has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);

/// The connection is over. There may be something to say first.
pub struct Close(pub Option<Farewell>);

/// Of the protocol.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    One,
    Two,
}

impl Version {
    pub fn has(self, terms: Terms) -> bool {
        self != Self::One || terms.is_in_version_1()
    }
}

pub enum Received {
    Text(Utf8Bytes),
    Binary,
    KeepAlive,
}

/// A socket that speaks in [`Message`]s, and sends those of one turn of its loop together.
pub struct Transport {
    socket: WebSocket,
    version: Version,
    outbox: Vec<ws::Message>,
}

impl Transport {
    pub fn new(socket: WebSocket, version: Version) -> Self {
        Self { socket, version, outbox: Vec::new() }
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn queue(&mut self, message: Message) {
        self.queue_encoded(self.encode(message));
    }

    /// Empty if this client's version has no form for it.
    pub fn encode(&self, message: Message) -> Utf8Bytes {
        let message = match self.version {
            Version::One => message.for_version_1(),
            Version::Two => Some(message),
        };
        message.map(|message| json(&message).into()).unwrap_or_default()
    }

    pub fn queue_encoded(&mut self, text: Utf8Bytes) {
        self.outbox.extend((!text.is_empty()).then_some(ws::Message::Text(text)));
    }

    /// A browser answers a ping by itself, but only the pulse reaches its page.
    pub fn queue_pulse(&mut self) {
        self.outbox.push(ws::Message::Ping(Bytes::new()));
        self.queue(Message::Pulse);
    }

    pub async fn flush(&mut self) -> Result<(), Close> {
        if self.outbox.is_empty() {
            return Ok(());
        }
        let send = async {
            for message in self.outbox.drain(..) {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(WRITE_TIMEOUT, send).await.ok().and_then(Result::ok).ok_or(Close(None))
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Received, Close> {
        match self.socket.recv().await {
            Some(Ok(ws::Message::Text(text))) => Ok(Received::Text(text)),
            Some(Ok(ws::Message::Binary(_))) => Ok(Received::Binary),
            Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => Ok(Received::KeepAlive),
            Some(Ok(ws::Message::Close(_))) | None => Err(Close(None)),
            Some(Err(_)) => {
                let rule = format!("A message is text of at most {MAX_MESSAGE_BYTES} bytes.");
                Err(Close(Some(Farewell::Refused(Reason::Limit.because(rule)))))
            }
        }
    }

    pub async fn close(mut self, farewell: Option<Farewell>) {
        if let Some(farewell) = farewell {
            self.queue(Message::Goodbye(farewell));
        }
        if self.flush().await.is_ok() {
            let _ = timeout(Duration::from_secs(1), self.socket.close()).await;
        }
    }
}
