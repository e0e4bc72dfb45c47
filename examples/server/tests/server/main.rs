//! The server, reached over loopback.

mod database;
mod http;
mod sockets;

use colony_room::protocol::Request;
use colony_server::{Config, Connection, ConnectionError, Server};
use serde_json::Value;
use tempfile::TempDir;

struct Running {
    server: Server,
    _data: TempDir,
}

impl Running {
    fn start(change: impl FnOnce(&mut Config)) -> Running {
        let data = TempDir::new().unwrap();
        let mut config = Config::new(data.path());
        change(&mut config);
        Running { server: Server::start(config).unwrap(), _data: data }
    }

    fn address(&self) -> String {
        format!("127.0.0.1:{}", self.server.port())
    }

    fn guest(&self, name: &str) -> Connection {
        Connection::open(&self.address(), name, None).unwrap()
    }
}

fn ask(connection: &mut Connection, request: Value) -> Result<Value, ConnectionError> {
    connection.ask(&serde_json::from_value::<Request>(request).unwrap())
}
