//! The `colony` command.

mod commands;
mod players;
mod uai_player;

use std::process::ExitCode;

use colony_table::App;
use commands::{bench, selfplay, train, uai};

fn main() -> ExitCode {
    App::new("colony")
        .with_version(env!("CARGO_PKG_VERSION"))
        .with(players::colony())
        .with(colony_lines::listing())
        .with(colony_expansion::listing())
        .with(colony_settlers::listing())
        .with_command("uai", "Be an Ataxx engine for a GUI or a tournament manager", uai::run)
        .with_command("bench", "Run a fixed search, and print its nodes and speed", bench::run)
        .with_command("selfplay", "Make games of Colony to train on", selfplay::run)
        .with_command("train", "Fit the master's evaluation to games of self-play", train::run)
        .run()
}
