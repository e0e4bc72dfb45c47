//! A program's connection to a table.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::Duration;

use crate::protocol::{Refusal, Request, VERSION};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio_tungstenite::tungstenite::client::client_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, WebSocket};

/// A table pings more often than this.
const PATIENCE: Duration = Duration::from_secs(60);

/// Why a request has no reply.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConnectionError {
    /// The table cannot be reached, or has gone.
    #[error("{0}")]
    Lost(String),
    /// The table said no.
    #[error(transparent)]
    Refused(Refusal),
}

/// A blocking client of the protocol.
pub struct Connection {
    socket: WebSocket<TcpStream>,
    news: VecDeque<Value>,
    last_id: u64,
    token: String,
}

impl Connection {
    /// Connects to `host:port` and says hello, as a new player or as the one with this token.
    ///
    /// # Errors
    /// If no table answers there, or it refuses the greeting.
    pub fn open(
        address: &str,
        name: &str,
        token: Option<&str>,
    ) -> Result<Connection, ConnectionError> {
        let stream = TcpStream::connect(address).map_err(lost)?;
        stream.set_nodelay(true).and(stream.set_read_timeout(Some(PATIENCE))).map_err(lost)?;
        // A long game's replay is larger than the library's limit.
        let config = WebSocketConfig::default().max_message_size(None);
        let (socket, _) =
            client_with_config(format!("ws://{address}/ws"), stream, Some(config)).map_err(lost)?;
        let mut opened =
            Connection { socket, news: VecDeque::new(), last_id: 0, token: String::new() };
        let (name, token) = (Some(name.to_owned()), token.map(str::to_owned));
        let welcome = opened.ask(&Request::Hello { protocol: VERSION, name, token })?;
        opened.token = String::deserialize(&welcome["token"]).map_err(lost)?;
        Ok(opened)
    }

    /// The secret that gets this player's seats back.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// Sends a request, in any form that is written as the protocol's JSON, and waits for its reply. What arrives meanwhile is kept as [`news`](Self::news).
    ///
    /// # Errors
    /// If the request is refused, or the connection lost.
    pub fn ask(&mut self, request: &impl Serialize) -> Result<Value, ConnectionError> {
        self.last_id += 1;
        let mut json = serde_json::to_value(request).map_err(lost)?;
        json["id"] = self.last_id.into();
        self.socket.send(json.to_string().into()).map_err(lost)?;
        loop {
            let message = self.read()?;
            if message["id"] != self.last_id {
                self.news.push_back(message);
            } else if message["type"] == "refused" {
                return Err(
                    Refusal::deserialize(message).map_or_else(lost, ConnectionError::Refused)
                );
            } else {
                return Ok(message);
            }
        }
    }

    /// Waits for the next message that is no reply.
    ///
    /// # Errors
    /// If the connection is lost.
    pub fn news(&mut self) -> Result<Value, ConnectionError> {
        self.news.pop_front().map_or_else(|| self.read(), Ok)
    }

    /// Tells the table that this side is alive. A table drops a connection that neither asks nor
    /// waits for news for a minute, so call this every few seconds during other work.
    ///
    /// # Errors
    /// If the connection is lost.
    pub fn keep_alive(&mut self) -> Result<(), ConnectionError> {
        self.ask(&Request::Ping {}).map(drop)
    }

    /// Whether [`news`](Self::news) has arrived already.
    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    fn read(&mut self) -> Result<Value, ConnectionError> {
        loop {
            if let Message::Text(text) = self.socket.read().map_err(lost)? {
                return serde_json::from_str(&text).map_err(lost);
            }
        }
    }
}

fn lost(cause: impl ToString) -> ConnectionError {
    ConnectionError::Lost(cause.to_string())
}
