//! A table with a clock that the test moves, and clients that keep all that they are sent.

use colony_room::protocol::Incoming;
use colony_room::{
    ClientId, Effect, Input, Job, Limits, MemoryStorage, Storage, StorageError, Table, Write,
};
use colony_rules::{Record, Rng, Seed};
use serde_json::{Value, json};

/// A client's place in [`Bench::clients`].
pub type Client = usize;

#[derive(Clone, Default)]
pub struct Disk {
    pub data: MemoryStorage,
    pub is_full: bool,
    pub commits: usize,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Storage::get(&self.data, key)
    }

    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.data.scan(prefix)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        if self.is_full {
            return Err(StorageError("the disk is full".into()));
        }
        self.commits += 1;
        self.data.commit(writes)
    }
}

#[derive(Default)]
pub struct Seen {
    pub texts: Vec<String>,
    pub token: Value,
    pub room: Value,
    pub view: Value,
    replies: Vec<Value>,
}

pub struct Bench {
    pub table: Table<Disk>,
    pub now: u64,
    pub clients: Vec<Seen>,
    /// While this is set, jobs wait in `held` and are not run.
    pub holds_jobs: bool,
    pub held: Vec<Job>,
    limits: Limits,
    seed: u64,
    last_id: u64,
}

fn table(disk: Disk, seed: u64, limits: Limits) -> Table<Disk> {
    let mut draws = 0..;
    let entropy = move || Seed::from(seed).derive("entropy", draws.next().unwrap());
    Table::new(disk, entropy, limits)
}

impl Bench {
    /// A table on which no client is too fast.
    pub fn new(seed: u64) -> Bench {
        let mut limits = Limits::default();
        limits.request_burst = 1_000_000;
        Bench::with_limits(seed, limits)
    }

    pub fn with_limits(seed: u64, limits: Limits) -> Bench {
        let table = table(Disk::default(), seed, limits.clone());
        let (clients, held) = (Vec::new(), Vec::new());
        Bench { table, now: 1_000_000, clients, holds_jobs: false, held, limits, seed, last_id: 0 }
    }

    pub fn disk(&mut self) -> &mut Disk {
        self.table.storage_mut()
    }

    /// Loses all that is not stored, connections included.
    pub fn crash(&mut self) {
        self.seed += 1000;
        self.table = table(self.disk().clone(), self.seed, self.limits.clone());
    }

    pub fn connect(&mut self, source: &str) -> Client {
        let client = ClientId(self.clients.len() as u64);
        self.clients.push(Seen::default());
        self.table.handle(self.now, Input::Connected { client, source: source.into() });
        self.clients.len() - 1
    }

    pub fn guest(&mut self, name: &str) -> Client {
        self.greeted(name, Value::Null)
    }

    /// A new connection of the same player, in the same room.
    pub fn rejoin(&mut self, old: Client, name: &str) -> Client {
        self.disconnect(old);
        let new = self.greeted(name, self.clients[old].token.clone());
        self.join(new, old);
        new
    }

    pub fn greeted(&mut self, name: &str, token: Value) -> Client {
        let client = self.connect(name);
        let hello = json!({"type": "hello", "protocol": 1, "name": name, "token": token});
        self.clients[client].token = self.ok(client, hello)["token"].clone();
        client
    }

    pub fn disconnect(&mut self, client: Client) {
        self.table.handle(self.now, Input::Disconnected(ClientId(client as u64)));
        self.flush();
    }

    /// A new player in a new room.
    pub fn host(&mut self, mut wish: Value) -> Client {
        let host = self.guest("Ada");
        wish["type"] = "create".into();
        self.ok(host, wish);
        host
    }

    /// A new player in the room of `host`.
    pub fn joiner(&mut self, name: &str, host: Client) -> Client {
        let client = self.guest(name);
        self.join(client, host);
        client
    }

    /// Two people at one game.
    pub fn pair(&mut self, mut wish: Value) -> (Client, Client) {
        wish["seats"] = json!(["me", "open"]);
        let host = self.host(wish);
        (host, self.joiner("Ben", host))
    }

    pub fn join(&mut self, client: Client, host: Client) {
        self.ok(client, json!({"type": "join", "code": self.room(host)["code"]}));
    }

    pub fn room(&self, client: Client) -> &Value {
        &self.clients[client].room
    }

    pub fn view(&self, client: Client) -> &Value {
        &self.clients[client].view
    }

    pub fn frame(&self, client: Client) -> &Value {
        &self.view(client)["frame"]
    }

    pub fn is_over(&self, client: Client) -> bool {
        !self.frame(client)["outcome"].is_null()
    }

    /// Hands over a message without a flush.
    pub fn send_text(&mut self, client: Client, text: &str) {
        let message = Input::Message(ClientId(client as u64), Incoming::parse(text));
        self.table.handle(self.now, message);
    }

    pub fn send(&mut self, client: Client, mut request: Value) -> u64 {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        self.send_text(client, &request.to_string());
        self.last_id
    }

    pub fn reply(&mut self, client: Client, id: u64) -> Value {
        self.flush();
        let replies = &mut self.clients[client].replies;
        let found: Vec<_> = replies.extract_if(.., |reply| reply["id"] == id).collect();
        assert_eq!(found.len(), 1, "a request gets exactly one reply");
        found.into_iter().next().unwrap()
    }

    #[track_caller]
    pub fn ok(&mut self, client: Client, request: Value) -> Value {
        let id = self.send(client, request);
        let reply = self.reply(client, id);
        assert_ne!(reply["type"], "refused", "{reply}");
        reply
    }

    /// Expects a refusal with this code that stores nothing, and gives its message.
    #[track_caller]
    pub fn refused(&mut self, client: Client, request: Value, code: &str) -> String {
        let commits = self.disk().commits;
        let id = self.send(client, request);
        let reply = self.reply(client, id);
        assert_eq!((&reply["type"], &reply["code"]), (&json!("refused"), &json!(code)), "{reply}");
        assert_eq!(self.disk().commits, commits);
        reply["message"].as_str().unwrap().to_owned()
    }

    pub fn proposal(&self, client: Client, mv: impl Into<Value>) -> Value {
        json!({"type": "move", "at": self.view(client)["revision"], "move": mv.into()})
    }

    #[track_caller]
    pub fn play(&mut self, client: Client, mv: impl Into<Value>) {
        self.ok(client, self.proposal(client, mv));
    }

    pub fn moves(&self, client: Client) -> &[Value] {
        self.frame(client)["moves"].as_array().unwrap()
    }

    /// Makes one random move for whichever of these clients can, lifting a shield if need be.
    pub fn step(&mut self, clients: &[Client], rng: &mut Rng) {
        for &client in clients {
            if let Some(seat) = self.view(client)["shield"].as_u64() {
                self.ok(client, json!({"type": "uncover", "seat": seat}));
            }
            if let Some(mv) = rng.choose(self.moves(client)) {
                return self.play(client, mv["text"].clone());
            }
        }
        panic!("nobody can move in {}", self.view(clients[0]));
    }

    pub fn play_out(&mut self, clients: &[Client]) {
        let mut rng = Seed::from(self.seed).rng();
        while !self.is_over(clients[0]) {
            self.step(clients, &mut rng);
        }
    }

    /// The record of the game that has just ended.
    pub fn record(&mut self, client: Client) -> Record {
        let source = json!({"record": self.view(client)["record"]});
        let file = self.ok(client, json!({"type": "export", "source": source, "format": "json"}));
        file["text"].as_str().unwrap().parse().unwrap()
    }

    /// Lets time pass, waking the table only when it asks.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        while let Some(wake) = self.table.next_wake().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.flush();
        }
        self.now = end;
    }

    pub fn flush(&mut self) {
        loop {
            let effects = self.table.flush(self.now);
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                match effect {
                    Effect::Send(client, text) => self.clients[client.0 as usize].note(text),
                    Effect::Work(job) if self.holds_jobs => self.held.push(job),
                    Effect::Work(job) => {
                        self.table.handle(self.now, Input::Done(job.run(&|| false)))
                    }
                }
            }
        }
    }

    pub fn last_message(&self, client: Client) -> Value {
        self.clients[client].texts.last().unwrap().parse().unwrap()
    }
}

impl Seen {
    fn note(&mut self, text: String) {
        let message: Value = text.parse().unwrap();
        self.texts.push(text);
        match message["type"].as_str().unwrap() {
            "room" => self.room = message,
            "view" => self.view = message,
            _ => self.replies.push(message),
        }
    }
}
