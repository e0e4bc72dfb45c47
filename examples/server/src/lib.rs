//! The server of version 1.0, for its four games. It is frozen, and superseded by
//! [`colony_table::server`], which serves any game and which it wraps.

use std::net::SocketAddr;

use colony_room::protocol::{Refusal, Request};
use colony_table::server;
pub use colony_table::server::{Config, Database, ServerError};
use serde_json::Value;

/// A running server. It wraps [`server::Server`], which describes the methods.
pub struct Server(server::Server);

#[expect(missing_docs, reason = "the wrapped type has them")]
impl Server {
    pub fn start(config: Config) -> Result<Server, ServerError> {
        server::Server::start(colony_room::catalog::games(), config).map(Server)
    }

    pub fn port(&self) -> u16 {
        self.0.port()
    }

    pub fn shared_addresses(&self) -> Vec<SocketAddr> {
        self.0.shared_addresses()
    }

    pub fn wait(self) -> Result<(), ServerError> {
        self.0.wait()
    }
}

/// Why a request has no reply.
#[derive(Debug, thiserror::Error)]
pub enum ConnectionError {
    /// The table cannot be reached, or has gone.
    #[error("{0}")]
    Lost(String),
    /// The table said no.
    #[error(transparent)]
    Refused(Refusal),
}

/// A blocking client of the protocol. It wraps [`server::Connection`], which describes the methods.
pub struct Connection(server::Connection);

#[expect(missing_docs, reason = "the wrapped type has them")]
impl Connection {
    pub fn open(
        address: &str,
        name: &str,
        token: Option<&str>,
    ) -> Result<Connection, ConnectionError> {
        server::Connection::open(address, name, token).map(Connection).map_err(convert)
    }

    pub fn token(&self) -> &str {
        self.0.token()
    }

    pub fn ask(&mut self, request: &Request) -> Result<Value, ConnectionError> {
        self.0.ask(request).map_err(convert)
    }

    pub fn news(&mut self) -> Result<Value, ConnectionError> {
        self.0.news().map_err(convert)
    }

    pub fn has_news(&self) -> bool {
        self.0.has_news()
    }
}

fn convert(error: server::ConnectionError) -> ConnectionError {
    match error {
        server::ConnectionError::Refused(refusal) => ConnectionError::Refused(refusal.into()),
        lost => ConnectionError::Lost(lost.to_string()),
    }
}
