//! Each line is a message to a table, after one character that picks the client or lets time pass.
//! A request gets one reply, nothing faults, and a restart loses no move.

#![no_main]

use colony_room::protocol::{Incoming, Request};
use colony_room::{ClientId, Effect, Input, Limits, MemoryStorage, Table};
use colony_rules::Seed;
use serde_json::{Value, json};

const CLIENTS: usize = 3;
/// Bots could play each other for ever.
const MOST_SEARCHES: usize = 6;

struct Bench {
    table: Table<MemoryStorage>,
    now: u64,
    searches: usize,
    /// The last message of each type that each client got.
    seen: [Value; CLIENTS],
}

impl Bench {
    fn new(storage: MemoryStorage, now: u64) -> Bench {
        let mut draws = now..;
        let entropy = move || Seed::from(draws.next().unwrap());
        let table = Table::new(storage, entropy, Limits::default());
        let mut bench = Bench { table, now, searches: 0, seen: Default::default() };
        for index in 0..CLIENTS {
            let client = ClientId(index as u64);
            bench.table.handle(now, Input::Connected { client, source: index.to_string() });
            bench.send(index, r#"{"type": "hello", "protocol": 1}"#);
        }
        bench
    }

    /// Returns the replies that carry an id.
    fn send(&mut self, client: usize, text: &str) -> Vec<Value> {
        self.table.handle(self.now, Input::Message(ClientId(client as u64), Incoming::parse(text)));
        let mut replies = Vec::new();
        loop {
            let effects = self.table.flush(self.now);
            if effects.is_empty() {
                return replies;
            }
            for effect in effects {
                match effect {
                    Effect::Send(to, text) => {
                        let message: Value = text.parse().unwrap();
                        assert!(message["type"] != "refused" || message["code"] != "internal");
                        replies.extend(message.get("id").filter(|id| !id.is_null()).cloned());
                        let kind = message["type"].as_str().unwrap().to_owned();
                        self.seen[to.0 as usize][kind] = message;
                    }
                    Effect::Work(job) => {
                        self.searches += usize::from(job.is_search());
                        if !job.is_search() || self.searches <= MOST_SEARCHES {
                            self.table.handle(self.now, Input::Done(job.run(&|| true)));
                        }
                    }
                }
            }
        }
    }

    /// Fills in what no fuzzer could guess.
    fn complete(&self, client: usize, text: &str) -> String {
        let view = &self.seen[client]["view"];
        text.replace("$CODE", &self.seen[0]["room"]["code"].to_string())
            .replace("$AT", &view["revision"].to_string())
            .replace("$MOVE", &view["frame"]["moves"][0]["text"].to_string())
            .replace("$RECORD", &view["record"].to_string())
    }

    /// What a newcomer is shown of the first client's room.
    fn watched(storage: &MemoryStorage, now: u64, code: &Value) -> Value {
        let mut bench = Bench::new(storage.clone(), now);
        bench.searches = MOST_SEARCHES;
        bench.send(0, &json!({"type": "join", "code": code, "watch": true}).to_string());
        bench.seen[0]["view"]["frame"].take()
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bench = Bench::new(MemoryStorage::new(), 1);
    for line in text.lines() {
        let Some((head, message)) = line.split_at_checked(1) else { continue };
        bench.now += if head == "w" { 30_000 } else { 100 };
        let client = head.parse().unwrap_or(0) % CLIENTS;
        let mut message = bench.complete(client, message);
        let request = serde_json::from_str::<Request>(&message);
        if let Ok(request) = &request {
            let mut json = json!(request);
            assert_eq!(&serde_json::from_value::<Request>(json.clone()).unwrap(), request);
            json["id"] = 7.into();
            message = json.to_string();
        }
        let replies = bench.send(client, &message);
        if request.is_ok() && bench.searches <= MOST_SEARCHES {
            assert_eq!(replies, [7]);
        }
    }

    let (code, frame) =
        (bench.seen[0]["room"]["code"].take(), bench.seen[0]["view"]["frame"].take());
    let stored = Bench::watched(bench.table.storage_mut(), bench.now + 1, &code);
    // The first client may have left, and the room been closed or played on without it.
    if bench.send(0, r#"{"type": "chat", "text": "x", "id": 1}"#).len() == 1
        && bench.seen[0]["chat"]["date"] == bench.now
        && bench.seen[0]["view"]["frame"].is_null()
    {
        assert_eq!((&stored["ply"], &stored["outcome"]), (&frame["ply"], &frame["outcome"]));
    }
});
