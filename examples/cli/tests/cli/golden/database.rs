//! The table's database.

use std::fs;

use colony_room::protocol::Incoming;
use colony_room::{ClientId, Effect, Input, Limits, Table};
use colony_rules::Seed;
use colony_server::Database;
use serde_json::{Value, json};

use super::{check, record_facts};
use crate::run::Folder;

/// Sends one request, and gives the last message of each type that follows.
fn ask(table: &mut Table<Database>, now: u64, request: Value) -> Value {
    table.handle(now, Input::Message(ClientId(1), Incoming::parse(&request.to_string())));
    let mut messages = json!({});
    loop {
        let effects = table.flush(now);
        if effects.is_empty() {
            return messages;
        }
        for effect in effects {
            match effect {
                Effect::Work(job) => table.handle(now, Input::Done(job.run(&|| false))),
                Effect::Send(_, text) => {
                    let message: Value = text.parse().unwrap();
                    let kind = message["type"].as_str().unwrap().to_owned();
                    messages[kind] = message;
                }
            }
        }
    }
}

#[test]
fn the_tables_database() {
    check(".sqlite", |path, stated| {
        let folder = Folder::new();
        folder.write("table.sqlite", fs::read(path).unwrap());
        let database = Database::open(&folder.path("")).unwrap();
        let mut table = Table::new(database, Seed::default, Limits::default());
        // The day on which it was written: a room is cleared away after a year.
        let (now, token) = (stated["now"].as_u64().unwrap(), &stated["token"]);
        table.handle(now, Input::Connected { client: ClientId(1), source: String::new() });
        let mut ask = |request| ask(&mut table, now, request);
        ask(json!({"type": "hello", "protocol": 1, "token": token}));

        let history = ask(json!({"type": "history"}))["history"].take();
        let finished = Value::from_iter(history["games"].as_array().unwrap().iter().map(|game| {
            let source = json!({"record": game["record"]});
            let file = ask(json!({"type": "export", "source": source, "format": "json"}));
            json!([game["verdict"], record_facts(file["file"]["text"].as_str().unwrap())])
        }));
        let rooms =
            Value::from_iter(history["unfinished"].as_array().unwrap().iter().map(|room| {
                let seen = ask(json!({"type": "join", "code": room["code"]}));
                let (view, said) = (&seen["view"], &seen["room"]["chat"][0]["text"]);
                json!([
                    room["code"],
                    room["game"],
                    room["players"],
                    view["viewer"],
                    view["frame"]["ply"],
                    said
                ])
            }));
        json!({"now": now, "token": token, "experience": history["experience"], "finished": finished, "rooms": rooms})
    });
}
