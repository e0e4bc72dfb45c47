//! A table for one browser, as the WebAssembly module of a static site.
//!
//! An application needs none of this: built for `wasm32`, its `App::run` installs a [`Module`].
//!
//! The module has one function, from a JSON call to a JSON reply: [`Module::call`]. A page runs two
//! instances in Web Workers. One keeps the table. The other does its searches, so that the table
//! answers while a bot thinks, and can end the thinking by ending that worker.

#[cfg(target_arch = "wasm32")]
mod abi;
mod shell;

use std::error::Error;

use colony_rules::{Meta, Seed};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::play::Question;
use crate::rooms::{Job, MemoryStorage};
use crate::{Choice, Games};
use shell::{Event, Shell};

/// After this long a search answers with the best that it has.
const LONGEST_SEARCH_MS: u64 = 5000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Call {
    /// Starts the table with what the browser has stored.
    Open {
        stored: MemoryStorage,
        entropy: Seed,
    },
    Table(Event),
    Search(String),
    Bench,
    Record {
        game: String,
        seed: Seed,
        players: Vec<String>,
    },
}

/// One instance.
///
/// ```
/// use colony_table::Games;
/// use colony_table::wasm::Module;
///
/// let mut module = Module::new(Games::default(), || 0).with_bench(|| 42);
/// assert_eq!(module.call(br#""bench""#), r#"{"ok":42}"#);
/// assert_eq!(module.call(br#"{"table": "wake"}"#), r#"{"error":"no table is open"}"#);
/// ```
pub struct Module {
    games: Games,
    clock: fn() -> u64,
    bench: Option<fn() -> u64>,
    shell: Option<Shell>,
}

impl Module {
    /// An instance without a table. `clock` gives milliseconds since 1970.
    pub fn new(games: Games, clock: fn() -> u64) -> Module {
        Module { games, clock, bench: None, shell: None }
    }

    /// Answers the call `"bench"` with this count, to compare with that of the native program.
    #[must_use]
    pub fn with_bench(self, nodes: fn() -> u64) -> Module {
        Module { bench: Some(nodes), ..self }
    }

    /// Answers `{"ok": …}` or `{"error": "…"}`. `docs/website.md` lists the calls.
    pub fn call(&mut self, call: &[u8]) -> String {
        let reply = match self.answer(call) {
            Ok(value) => json!({"ok": value}),
            Err(error) => json!({"error": error.to_string()}),
        };
        reply.to_string()
    }

    fn answer(&mut self, call: &[u8]) -> Result<Value, Box<dyn Error>> {
        let clock = self.clock;
        let now = clock();
        Ok(match serde_json::from_slice(call)? {
            Call::Open { stored, entropy } => {
                self.shell = Some(Shell::open(self.games.clone(), stored, entropy, now));
                Value::Null
            }
            Call::Table(event) => {
                json!(self.shell.as_mut().ok_or("no table is open")?.handle(now, event))
            }
            Call::Search(question) => {
                Job::answer(&question, &self.games, &|| clock() >= now + LONGEST_SEARCH_MS).into()
            }
            Call::Bench => self.bench.ok_or("this application has no bench")?().into(),
            Call::Record { game, seed, players } => self.record(&game, seed, &players)?.into(),
        })
    }

    /// A game between bots, to compare with the one that `play` makes of the same seed.
    fn record(&self, game: &str, seed: Seed, players: &[String]) -> Result<String, Box<dyn Error>> {
        let choice = Choice { seats: Some(players.len()), ..Choice::default() };
        let mut play = self.games.find(game)?.start(&choice, seed)?;
        let bots = players.iter().map(|name| play.player(&name.parse()?));
        let mut bots: Vec<_> = bots.collect::<Result<_, _>>()?;
        while let Some(seat) = play.status().acting().first() {
            let report = bots[seat.index()].search(&*play, &Question::new(seat, &|| false))?;
            play.play(seat, &report.into_best())?;
        }
        Ok(play.record(&Meta::default()).to_string())
    }
}
