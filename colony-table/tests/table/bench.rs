//! Rooms with a clock that the test moves, and clients that keep all that they are sent.

use colony_rules::{Record, Seed};
use colony_table::Games;
use colony_table::rooms::{ClientId, Effect, Incoming, Input, Limits, MemoryStorage, Rooms};
use serde_json::{Value, json};

/// A client's place in [`Bench::heard`].
pub type Client = usize;

pub struct Bench {
    pub rooms: Rooms<MemoryStorage>,
    pub heard: Vec<Vec<Value>>,
    now: u64,
}

impl Bench {
    pub fn new() -> Bench {
        Bench::of(crate::toys::games())
    }

    pub fn of(games: Games) -> Bench {
        let mut limits = Limits::default();
        limits.request_burst = 1_000_000;
        let mut draws = 0..;
        let entropy = move || Seed::from(1).derive("entropy", draws.next().unwrap());
        let rooms = Rooms::new(games, MemoryStorage::default(), entropy, limits);
        Bench { rooms, heard: Vec::new(), now: 1_000_000 }
    }

    pub fn guest(&mut self, name: &str) -> Client {
        self.greet(json!(name), Value::Null)
    }

    /// The people at a new game, the first of whom is its host.
    pub fn table<const N: usize>(&mut self, names: [&str; N], mut wish: Value) -> [Client; N] {
        let clients = names.map(|name| self.guest(name));
        wish["type"] = "create".into();
        self.ok(clients[0], wish);
        clients[1..].iter().for_each(|&client| self.join(client, clients[0]));
        clients
    }

    pub fn join(&mut self, client: Client, other: Client) {
        self.ok(client, json!({"type": "join", "code": self.room(other)["code"]}));
    }

    pub fn disconnect(&mut self, client: Client) {
        self.rooms.handle(self.now, Input::Disconnected(ClientId(client as u64)));
        self.wait(0);
    }

    /// A new connection of the same player, in the same room.
    pub fn rejoin(&mut self, old: Client) -> Client {
        let welcome = self.last(old, "welcome").clone();
        let new = self.greet(welcome["name"].clone(), welcome["token"].clone());
        self.join(new, old);
        new
    }

    pub fn ask(&mut self, client: Client, mut request: Value) -> Value {
        let id = self.heard[client].len();
        request["id"] = id.into();
        let incoming = Incoming::parse(&request.to_string());
        self.rooms.handle(self.now, Input::Message(ClientId(client as u64), incoming));
        self.wait(0);
        self.heard[client].iter().rfind(|message| message["id"] == id).unwrap().clone()
    }

    #[track_caller]
    pub fn ok(&mut self, client: Client, request: Value) -> Value {
        let reply = self.ask(client, request);
        assert_ne!(reply["type"], "refused", "{reply}");
        reply
    }

    #[track_caller]
    pub fn refused(&mut self, client: Client, request: Value, code: &str) {
        let reply = self.ask(client, request);
        assert_eq!((&reply["type"], &reply["code"]), (&json!("refused"), &json!(code)), "{reply}");
    }

    pub fn proposal(&self, client: Client, mv: &str) -> Value {
        json!({"type": "move", "at": self.view(client)["revision"], "move": mv})
    }

    #[track_caller]
    pub fn play(&mut self, client: Client, mv: &str) {
        self.ok(client, self.proposal(client, mv));
    }

    /// Makes these clients' first listed moves until none of them has one.
    pub fn play_out(&mut self, clients: &[Client]) {
        let next = |bench: &Bench, client: Client| {
            Some((client, bench.view(client)["frame"]["moves"][0]["text"].as_str()?.to_owned()))
        };
        while let Some((client, mv)) = clients.iter().find_map(|&client| next(self, client)) {
            self.play(client, &mv);
        }
    }

    /// Moves the clock on, and does all that is then due.
    pub fn wait(&mut self, ms: u64) {
        self.now += ms;
        loop {
            let effects = self.rooms.flush(self.now);
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                match effect {
                    Effect::Send(to, text) => self.heard[to.0 as usize].push(text.parse().unwrap()),
                    Effect::Work(job) => {
                        self.rooms.handle(self.now, Input::Done(job.run(&|| false)))
                    }
                    Effect::SendLong(to, text) => {
                        self.heard[to.0 as usize].push(text.collect::<String>().parse().unwrap())
                    }
                }
            }
        }
    }

    pub fn last(&self, client: Client, kind: &str) -> &Value {
        self.heard[client].iter().rfind(|message| message["type"] == kind).unwrap()
    }

    pub fn room(&self, client: Client) -> &Value {
        self.last(client, "room")
    }

    pub fn view(&self, client: Client) -> &Value {
        self.last(client, "view")
    }

    pub fn history(&mut self, client: Client) -> Value {
        self.ok(client, json!({"type": "history"}))
    }

    /// The record of the game that has just ended.
    pub fn record(&mut self, client: Client) -> Record {
        let source = json!({"record": self.view(client)["record"]});
        let file = self.ok(client, json!({"type": "export", "source": source, "format": "json"}));
        file["text"].as_str().unwrap().parse().unwrap()
    }

    fn greet(&mut self, name: Value, token: Value) -> Client {
        let client = self.heard.len();
        self.heard.push(Vec::new());
        let connected =
            Input::Connected { client: ClientId(client as u64), source: name.to_string() };
        self.rooms.handle(self.now, connected);
        self.ok(client, json!({"type": "hello", "protocol": 1, "name": name, "token": token}));
        client
    }
}

pub fn give(seat: usize, player: &str) -> Value {
    json!({"type": "seat", "seat": seat, "player": player})
}
