//! A table for one browser, to be compiled to WebAssembly.
//!
//! The module has one function, from a JSON call to a JSON reply: [`Module::call`]. A page runs two
//! instances in Web Workers. One keeps the table. The other does its searches, so that the table
//! answers while a bot thinks, and can end the thinking by ending that worker.

#[cfg(target_arch = "wasm32")]
mod abi;
mod parity;
mod shell;
#[cfg(test)]
mod tests;

use std::error::Error;

use colony_room::catalog::GameId;
use colony_room::{Job, MemoryStorage, bench};
use colony_rules::Seed;
use colony_rules::colony::Simd;
use serde::Deserialize;
use serde_json::{Value, json};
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
        game: GameId,
        seed: Seed,
        players: Vec<String>,
    },
}

/// One instance.
pub struct Module {
    clock: fn() -> u64,
    shell: Option<Shell>,
}

impl Module {
    /// An instance without a table. `clock` gives milliseconds since 1970.
    pub fn new(clock: fn() -> u64) -> Module {
        Module { clock, shell: None }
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
        let (clock, now) = (self.clock, (self.clock)());
        Ok(match serde_json::from_slice(call)? {
            Call::Open { stored, entropy } => {
                self.shell = Some(Shell::open(stored, entropy, now));
                Value::Null
            }
            Call::Table(event) => {
                json!(self.shell.as_mut().ok_or("no table is open")?.handle(now, event))
            }
            Call::Search(question) => {
                Job::answer(&question, &|| clock() >= now + LONGEST_SEARCH_MS).into()
            }
            Call::Bench => bench::nodes(bench::DEPTH, Simd::detect()).into(),
            Call::Record { game, seed, players } => parity::record(game, seed, &players)?.into(),
        })
    }
}
