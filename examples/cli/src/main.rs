//! The `colony` command.

mod commands;
mod draw;
mod files;
mod flags;
mod limits;
mod output;
mod players;
mod png;
mod progress;
mod remote;
mod stored;
mod uai_player;

use std::process::ExitCode;

use clap::Parser;

/// Play, draw, count, solve and verify board games, and match their bots.
#[derive(Parser)]
#[command(name = "colony", version)]
#[command(after_help = "Exit status: 0 done, 1 input refused, 2 wrong usage.")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as in `colony show | head -1`.
        Err(error) if error.is::<output::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
