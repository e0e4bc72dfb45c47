//! The subcommands. Each module has its flags in `Args`, and a function `run`.

mod perft;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the move sequences of a given length
    Perft(perft::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Perft(args) => perft::run(&args),
        }
    }
}
