//! An acknowledged move is never lost.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use colony_room::catalog::GameId;
use colony_room::protocol::Cause;
use colony_room::with_game;
use colony_rules::{Record, Rng, Seed};
use colony_server::{Connection, ConnectionError};
use serde_json::{Value, json};

use super::{Served, ask, latest_view};
use crate::run::Folder;

/// Plays one game after another against a bot, and remembers each acknowledgement.
struct Player {
    game: GameId,
    token: String,
    rng: Rng,
    room: Option<String>,
    /// By room: each move, and how many came before it.
    acknowledged: BTreeMap<String, Vec<(usize, String)>>,
}

impl Player {
    fn new(game: GameId, served: &Served) -> Player {
        let token = served.guest(None).token().to_owned();
        let rng = Seed::from(game as u64).rng();
        Player { game, token, rng, room: None, acknowledged: BTreeMap::new() }
    }

    /// Plays until something goes wrong.
    fn play(&mut self, address: &str, moved: impl Fn()) -> Result<(), ConnectionError> {
        let mut connection = Connection::open(address, "Ada", Some(&self.token))?;
        if let Some(code) = &self.room {
            ask(&mut connection, json!({"type": "join", "code": code}))?;
        }
        loop {
            let Some(code) = self.room.clone() else {
                let rules = match self.game {
                    GameId::Settlers => json!([["cap", "12"], ["offers", "0"]]),
                    _ => json!([]),
                };
                let wish = json!({"type": "create", "game": self.game, "choice": {"rules": rules},
                                  "seats": ["me", "random"]});
                self.room = ask(&mut connection, wish)?["code"].as_str().map(str::to_owned);
                continue;
            };
            let view = latest_view(&mut connection)?;
            if !view["frame"]["outcome"].is_null() {
                self.room = None;
            }
            // When both must discard, the bot goes first, so that this move's place is known.
            let is_alone = view["frame"]["acting"] == json!([1]);
            let moves = view["frame"]["moves"].as_array().unwrap();
            let Some(mv) = self.rng.choose(moves).filter(|_| is_alone) else { continue };
            ask(
                &mut connection,
                json!({"type": "move", "at": view["revision"], "move": mv["text"]}),
            )?;
            let ply = view["frame"]["ply"].as_u64().unwrap() as usize;
            let text = mv["text"].as_str().unwrap().to_owned();
            self.acknowledged.entry(code).or_default().push((ply, text));
            moved();
        }
    }

    /// Ends and verifies each stored game, finds each acknowledged move, and counts both.
    fn check(&self, served: &Served) -> [usize; 2] {
        // A connection for each request keeps clear of the limit on their rate.
        let guest = || served.guest(Some(&self.token));
        let history =
            |offset| ask(&mut guest(), json!({"type": "history", "offset": offset})).unwrap();
        for room in history(0)["unfinished"].as_array().unwrap() {
            let mut connection = guest();
            ask(&mut connection, json!({"type": "join", "code": room["code"]})).unwrap();
            // Refused if the bot's move has just ended the game.
            let _ = ask(&mut connection, json!({"type": "resign"}));
        }
        assert_eq!(history(0)["unfinished"], json!([]));
        let mut stored = BTreeMap::new();
        while history(0)["total"] != stored.len() {
            for game in history(stored.len())["games"].as_array().unwrap() {
                let source = json!({"record": game["record"]});
                let file = ask(
                    &mut guest(),
                    json!({"type": "export", "source": source, "format": "json"}),
                );
                let record: Record = file.unwrap()["text"].as_str().unwrap().parse().unwrap();
                let moves = with_game!(self.game, G => record.verify::<G>().unwrap().played_text());
                assert!(stored.insert(record.meta().tags["Event"].clone(), moves).is_none());
            }
        }
        for (code, moves) in &self.acknowledged {
            for (ply, text) in moves {
                assert_eq!(stored[&format!("Room {code}")].get(*ply), Some(text), "room {code}");
            }
        }
        [stored.len(), self.acknowledged.values().map(Vec::len).sum()]
    }
}

fn kill_under_play(kills: usize) {
    const LONGEST_LIFE_US: usize = 60_000;
    let (folder, mut rng) = (Folder::new(), Seed::from(9).rng());
    let mut players = {
        let served = Served::start(&folder);
        GameId::ALL.map(|game| Player::new(game, &served))
    };
    for _ in 0..kills {
        let served = Served::start(&folder);
        let (address, (moved, moves)) = (served.address.clone(), mpsc::channel());
        thread::scope(|scope| {
            for player in &mut players {
                let (address, moved) = (&address, moved.clone());
                scope.spawn(move || {
                    let end = player.play(address, || moved.send(()).unwrap());
                    assert!(matches!(end, Err(ConnectionError::Lost(_))), "{end:?}");
                });
            }
            drop(moved);
            moves.recv().unwrap();
            thread::sleep(Duration::from_micros(rng.below(LONGEST_LIFE_US) as u64));
            drop(served);
        });
    }
    let served = Served::start(&folder);
    let counts = players.map(|player| player.check(&served));
    println!("{kills} kills; stored games and acknowledged moves: {counts:?}");
    assert!(counts.iter().map(|[_, moves]| moves).sum::<usize>() >= kills);
}

#[test]
fn a_few_kills_lose_nothing() {
    kill_under_play(5);
}

#[test]
#[ignore = "slow; .ci/full runs it"]
fn a_hundred_kills_lose_nothing() {
    kill_under_play(100);
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_a_refusal_and_loses_nothing() {
    // The system refuses to let any file of this process grow beyond 200 blocks.
    let folder = Folder::new();
    let mut limited = Command::new("sh");
    let script = r#"trap "" XFSZ; ulimit -f 200; exec "$0" serve --port 0 --data "$1""#;
    limited.args(["-c", script, env!("CARGO_BIN_EXE_colony")]).arg(folder.path("data"));
    limited.stderr(Stdio::null());
    let served = Served::of(limited);

    let mut ada = served.guest(None);
    let wish = json!({"type": "create", "game": "colony", "seats": ["me", "me"]});
    let code = ask(&mut ada, wish).unwrap()["code"].clone();
    let mut acknowledged: Vec<Value> = Vec::new();
    let refusal = loop {
        let view = latest_view(&mut ada).unwrap();
        let mv = &view["frame"]["moves"][0]["text"];
        match ask(&mut ada, json!({"type": "move", "at": view["revision"], "move": mv})) {
            Ok(_) => acknowledged.push(mv.clone()),
            Err(ConnectionError::Refused(refusal)) => break refusal,
            Err(lost) => panic!("{lost}"),
        }
    };
    assert_eq!(refusal.code, Cause::Storage, "{refusal}");
    assert!(!acknowledged.is_empty());
    assert_eq!(latest_view(&mut ada).unwrap()["frame"]["ply"], acknowledged.len());

    drop(served);
    let served = Served::start(&folder);
    let mut ada = served.guest(Some(ada.token()));
    ask(&mut ada, json!({"type": "join", "code": code})).unwrap();
    let view = latest_view(&mut ada).unwrap();
    let log = view["log"].as_array().unwrap().iter().filter_map(|entry| entry.get("move"));
    assert_eq!(Vec::from_iter(log.cloned()), acknowledged);
}
