//! What earlier releases stored opens whole. Each folder of `golden` has files, and in `facts.json` what
//! they hold. Neither is ever rewritten.

mod database;
mod learned;

use std::fs;
use std::path::{Path, PathBuf};

use colony_ai::Evaluator;
use colony_ai::arena::Results;
use colony_ai::colony::learn::Games;
use colony_ai::colony::{Learned, Weights};
use colony_boards::{Board, Cell};
use colony_room::catalog::{GameId, Playable};
use colony_room::with_game;
use colony_rules::colony::Colony;
use colony_rules::pgn::PgnReader;
use colony_rules::{Game, Match, Meta, PositionText, Record, Rng, Seat, Seed, Snapshots};
use serde_json::{Value, json};

use crate::run::colony;

/// Asserts that `read` finds the stated facts in each file with this ending. It is given those
/// facts, for the questions among them.
fn check(ending: &str, read: impl Fn(&Path, &Value) -> Value) {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let mut checked = 0;
    for release in files(&golden).filter(|path| path.is_dir()) {
        let facts: Value = text(&release.join("facts.json")).parse().unwrap();
        for path in files(&release).filter(|path| path.to_str().unwrap().ends_with(ending)) {
            let stated = &facts[path.file_name().unwrap().to_str().unwrap()];
            assert_eq!(read(&path, stated), *stated, "{}", path.display());
            checked += 1;
        }
    }
    assert_ne!(checked, 0);
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn game_facts<G: Playable>(played: &Match<G>, meta: &Meta) -> Value {
    json!({
        "moves": played.played_text().join(" "),
        "entries": played.entries().len(),
        "result": played.result_text(),
        "players": meta.players,
        "tags": meta.tags,
    })
}

fn record_facts(text: &str) -> Value {
    let record: Record = text.parse().unwrap();
    let id: GameId = record.game_id().parse().unwrap();
    with_game!(id, G => game_facts(&record.verify::<G>().unwrap(), record.meta()))
}

/// The game on which the weights and the training games were made.
fn pond(beside: &Path) -> Colony {
    Colony::new(text(&beside.with_file_name("pond.toml")).parse().unwrap()).unwrap()
}

#[test]
fn records() {
    check(".record.json", |path, _| record_facts(&text(path)));
}

#[test]
fn pgn() {
    check(".pgn", |path, _| {
        let text = text(path);
        let games = PgnReader::new(text.as_bytes()).map(Result::unwrap).map(|pgn| {
            with_game!(pgn.game_id().unwrap().parse::<GameId>().unwrap(), G => {
                let played = pgn.replay::<G>().unwrap();
                game_facts(&played, &pgn.meta(played.game()))
            })
        });
        games.collect()
    });
}

#[test]
fn snapshots() {
    fn facts<G: Playable + Snapshots>(text: &str) -> Value {
        let (game, state) = G::load_state(text).unwrap();
        let mut moves =
            Vec::from_iter(game.legal_moves(&state).iter().map(|mv| game.move_text(&state, mv)));
        moves.sort();
        let panels = game.scene(&game.view(&state, Seat::FIRST.into())).panels;
        let scores = Vec::from_iter(panels.iter().map(|panel| panel.score));
        json!({"moves": moves.join(" "), "scores": scores, "state": game.snapshot(&state)})
    }
    check(".snapshot.json", |path, _| {
        let id: GameId =
            serde_json::from_value(text(path).parse::<Value>().unwrap()["game"].take()).unwrap();
        with_game!(id, G => facts::<G>(&text(path)))
    });
}

/// Each cell's terrain with its data and its dearest edge, and the regions.
fn map_facts(board: &Board) -> Value {
    let data = board.terrain_data::<Value>().unwrap();
    let cells = board.cells().map(|cell| {
        let weights = board.neighbours(cell).iter().map(|&to| board.weight(cell, to));
        json!([board.terrain(cell).unwrap().name(), data[cell], weights.max()])
    });
    let regions = board.regions().map(|(name, cells)| json!([name, cells]));
    json!({"cells": Value::from_iter(cells), "regions": Value::from_iter(regions)})
}

#[test]
fn boards() {
    check(".toml", |path, _| {
        let board: Board = text(path).parse().unwrap();
        let names = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().map(|&cell| board.cell_name(cell))).join(" ")
        };
        let starts = board.starts().iter().map(|start| {
            json!([
                start.name(),
                Vec::from_iter((0..start.seats()).map(|at| names(start.cells(at))))
            ])
        });
        let links =
            board.cells().map(|cell| names(&[cell]) + ": " + &names(board.neighbours(cell)));
        let mut facts = json!({
            "fingerprint": format!("{:016x}", board.fingerprint()),
            "holes": names(&Vec::from_iter(board.holes())),
            "neighbours": Vec::from_iter(links).join(", "),
            "starts": Value::from_iter(starts),
        });
        if !board.terrains().is_empty() {
            facts["map"] = map_facts(&board);
        }
        facts
    });
}

#[test]
fn weights() {
    check(".weights", |path, stated| {
        let (game, bytes) = (pond(path), fs::read(path).unwrap());
        let mut learned = Learned::new(&game, &Weights::from_bytes(&bytes).unwrap()).unwrap();
        let scores = stated.as_object().unwrap().keys().map(|fen| {
            let position = game.starting_at(fen).unwrap().start();
            (fen, learned.evaluate(&game, &position, Seat::FIRST).estimate())
        });
        scores.collect()
    });
}

#[test]
fn training_games() {
    check(".games", |path, _| {
        let mut games = Games::new(pond(path).board());
        let found = games.add(&fs::read(path).unwrap()).unwrap();
        json!({"numbers": found.numbers, "positions": games.positions()})
    });
}

#[test]
fn match_results() {
    check(".shard.json", |path, _| {
        let report = colony("match --json --merge", &[path.to_str().unwrap()]).ok().json();
        let players = report["players"].as_array().unwrap().iter();
        players.map(|one| json!([one["name"], one["wins"], one["draws"], one["losses"]])).collect()
    });
}

#[test]
fn random_numbers() {
    check(".seed", |path, _| {
        let seed: Seed = text(path).parse().unwrap();
        let (mut rng, mut items) = (Rng::new(&seed, 5), Vec::from_iter(0..10));
        let words = [(); 3].map(|()| format!("{:016x}", rng.next_u64()));
        let below = [1, 6, 1_000, 4_000_000_000].map(|bound| rng.below(bound));
        rng.shuffle(&mut items);
        let derived = ["deal", "chance", "bot"].map(|purpose| seed.derive(purpose, 1));
        json!({"words": words, "below": below, "shuffled": items, "fraction": rng.fraction(), "derived": derived})
    });
}

#[test]
fn records_of_a_chosen_layout() {
    check(".chosen.json", |path, _| {
        let record: Record = text(path).parse().unwrap();
        let played = record.verify::<colony_expansion::Expansion>().unwrap();
        json!({"dealt": played.is_dealt(), "game": game_facts(&played, record.meta())})
    });
}

#[test]
fn records_of_a_repetition() {
    check(".chess.json", |path, _| {
        let played = text(path).parse::<Record>().unwrap().verify::<colony_chess::Chess>().unwrap();
        json!({"moves": played.played_text().join(" "), "reason": played.outcome().unwrap().reason()})
    });
}

#[test]
fn the_state_of_a_match() {
    check(".state.json", |path, _| {
        let stored = text(path).parse::<Value>().unwrap()["results"].take();
        let results: Results = serde_json::from_value(stored).unwrap();
        let payoffs = results.players().into_iter().map(|one| one.payoff().unwrap().value());
        json!({"pentanomial": results.pentanomial(), "payoffs": Vec::from_iter(payoffs)})
    });
}
