//! The subcommands. Each module has its flags in `Args`, and a function `run`.

mod analyse;
mod arena;
mod bench;
mod connect;
mod convert;
mod games;
mod perft;
mod play;
mod selfplay;
mod serve;
mod show;
mod solve;
mod train;
mod uai;
mod verify;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    Play(play::Args),
    /// Show a position as text, JSON or a picture
    Show(show::Args),
    /// List the games with their boards, rules and bots
    Games(games::Args),
    /// Replay records or PGN, and check every move and result
    Verify(verify::Args),
    /// Turn records into PGN, or PGN into records
    Convert(convert::Args),
    /// Find the exact value of a position
    Solve(solve::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Play bots against each other, and rate them
    Match(Box<arena::Args>),
    /// Show the top lines of a position, or the mistakes of a game
    Analyse(analyse::Args),
    /// Be an Ataxx engine for a GUI or a tournament manager
    Uai(uai::Args),
    /// Run a fixed search, and print its nodes and speed
    Bench(bench::Args),
    /// Make games of Colony to train on
    Selfplay(selfplay::Args),
    /// Fit the master's evaluation to games of self-play
    Train(train::Args),
    /// Run the table: play in a browser, alone or over the local network
    Serve(serve::Args),
    /// Seat a bot at a remote table
    Connect(connect::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Play(args) => play::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Games(args) => games::run(&args),
            Command::Verify(args) => verify::run(&args),
            Command::Convert(args) => convert::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Perft(args) => perft::run(&args),
            Command::Match(args) => arena::run(&args),
            Command::Analyse(args) => analyse::run(&args),
            Command::Uai(args) => uai::run(&args),
            Command::Bench(args) => bench::run(&args),
            Command::Selfplay(args) => selfplay::run(&args),
            Command::Train(args) => train::run(&args),
            Command::Serve(args) => serve::run(args),
            Command::Connect(args) => connect::run(&args),
        }
    }
}
