//! `colony uai`: the protocol by which Ataxx engines talk to their hosts.

mod engine;
mod parse;
mod search;

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result};
use colony_table::PlayerSpec;
use colony_table::command::{GameFlags, output};

use self::engine::Engine;
use self::parse::Command;

/// Room for the moves of any game.
const MAX_LINE_BYTES: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The bot that answers
    #[arg(long, value_name = "BOT", default_value = "master")]
    player: PlayerSpec,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Result<()> {
    let game = super::chosen_game(&args.game.or_board("ataxx"))?;
    let mut engine = Engine::new(game, args.player.clone())?;
    let served = serve(&mut engine, io::stdin().lock());
    engine.stop().and(served)
}

fn serve(engine: &mut Engine, mut input: impl BufRead) -> Result<()> {
    let mut line = Vec::new();
    loop {
        line.clear();
        input
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .context("cannot read standard input")?;
        if line.is_empty() {
            return Ok(());
        }
        if line.len() as u64 == MAX_LINE_BYTES && line.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
            engine.forget_position();
            complain(format_args!("a line may have {MAX_LINE_BYTES} bytes at most"))?;
            continue;
        }
        for text in String::from_utf8_lossy(&line).split('\r') {
            match Command::parse(text) {
                Command::Quit => return Ok(()),
                command => match engine.obey(command) {
                    Err(error) if !error.is::<output::ClosedPipe>() => {
                        complain(format_args!("{error:#}"))?
                    }
                    obeyed => obeyed?,
                },
            }
        }
    }
}

/// The protocol has no errors, only remarks.
fn complain(cause: impl std::fmt::Display) -> Result<()> {
    output::line(format_args!(
        "info string error: {}",
        output::printable(&cause.to_string()).replace('\n', " ")
    ))
}
