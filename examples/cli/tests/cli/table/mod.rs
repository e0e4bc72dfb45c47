//! `colony serve` and `colony connect`, as processes.

mod connect;
#[cfg(unix)]
mod durable;
mod keeping;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use colony_room::protocol::Request;
use colony_server::{Connection, ConnectionError};
use serde_json::Value;

use crate::run::Folder;

/// A server's process. Dropping it kills it without warning.
struct Served {
    child: Child,
    address: String,
}

impl Served {
    fn start(folder: &Folder) -> Served {
        Served::of(folder.command("serve --port 0 --data data", &[]))
    }

    fn of(mut command: Command) -> Served {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("it prints its address").to_owned();
        Served { child, address }
    }

    fn guest(&self, token: Option<&str>) -> Connection {
        Connection::open(&self.address, "Ada", token).unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn ask(connection: &mut Connection, request: Value) -> Result<Value, ConnectionError> {
    connection.ask(&serde_json::from_value::<Request>(request).unwrap())
}

/// The newest view, waiting for one if none has come.
fn latest_view(connection: &mut Connection) -> Result<Value, ConnectionError> {
    let mut view = Value::Null;
    while view.is_null() || connection.has_news() {
        let news = connection.news()?;
        if news["type"] == "view" {
            view = news;
        }
    }
    Ok(view)
}
