//! `colony play`: a game in the terminal.

mod command;
mod log;
mod plain;
mod saving;
mod table;
mod tui;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail, ensure};
use colony_room::catalog::{Playable, PlayerSpec};
use colony_room::with_game;
use colony_rules::{Match, Meta};
use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use crate::flags::{self, GameFlags};
use crate::players;
use crate::stored::{self, Stored};
use saving::Saver;
use table::Table;

const USUAL_OPPONENT: &str = "level1";

#[derive(clap::Args)]
pub struct Args {
    /// Who takes the next seat: human, a bot such as level2, or uai:cmd=PATH
    /// [default: a human, then level1]
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    /// Save the game to this file as it goes: as PGN if its name ends in .pgn
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with a saved game, and save to the same file unless --record names another
    #[arg(long, value_name = "FILE", conflicts_with_all = flags::SETUP)]
    resume: Option<PathBuf>,
    /// Print the board as text and read typed moves, even in a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    game: GameFlags,
}

/// Why the playing stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parting {
    /// The game ended, or the player chose to leave.
    Willing,
    /// Ctrl-C, a signal or a broken terminal: nobody could be asked whether to save.
    Sudden,
}

pub fn run(args: &Args) -> Result<()> {
    let stored = args.resume.as_deref().map(stored::read_one).transpose()?;
    let id = stored.as_ref().map_or(Ok(args.game.id()), |game| game.id(args.game.id()))?;
    with_game!(id, G => play::<G>(args, stored.as_ref()))
}

fn play<G: Playable>(args: &Args, stored: Option<&Stored>) -> Result<()> {
    let given = Some(args.players.len()).filter(|&count| count > 0);
    let (mut played, mut meta): (Match<G>, _) = match stored {
        Some(game) => game.replay()?,
        None => {
            let flags = players::with_their_board(&args.game, &args.players);
            (flags.choice::<G>(given)?.start(flags.seed_or_random()?)?, Meta::default())
        }
    };
    args.game.play_moves(&mut played)?;
    let players = seat_players(args, played.game(), &mut meta)?;
    let saver = Saver::new(args.record.as_deref(), args.resume.as_deref())?;
    let mut table = Table::new(played, meta, &players, saver)?;

    let interrupted = catch_signals()?;
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let parting = if has_screen && !args.plain && !G::SECRETS && !table.humans().is_empty() {
        tui::run(&mut table, &interrupted)
    } else {
        plain::run(&mut table, &interrupted)
    };
    table.leave(*parting.as_ref().unwrap_or(&Parting::Sudden))?;
    parting?;
    ensure!(table.refused_lines == 0, "refused lines of input: {}", table.refused_lines);
    Ok(())
}

/// The players of `--player`, or else of the saved game, or else a person against bots.
fn seat_players<G: Playable>(args: &Args, game: &G, meta: &mut Meta) -> Result<Vec<PlayerSpec>> {
    let seats = game.seats();
    if args.players.is_empty() && meta.players.len() == seats {
        return meta.players.iter().map(|name| saved_player::<G>(name)).collect();
    }
    let mut players = args.players.clone();
    if players.is_empty() {
        players = vec![PlayerSpec::named(USUAL_OPPONENT); seats];
        players[0] = PlayerSpec::named("human");
    }
    ensure!(players.len() == seats, "this game has {seats} seats: give --player {seats} times");
    meta.players = players.iter().map(PlayerSpec::to_string).collect();
    Ok(players)
}

/// A name that is no bot's is a person's.
fn saved_player<G: Playable>(name: &str) -> Result<PlayerSpec> {
    match name.parse::<PlayerSpec>() {
        Ok(spec) if spec.name() == "uai" => bail!(
            "the saved game names the engine `{name}`, and a file may not start a program: \
             give --player for each seat"
        ),
        Ok(spec) if G::about().bot(spec.name()).is_some() => Ok(spec),
        _ => Ok(PlayerSpec::named("human")),
    }
}

/// A flag that a signal sets in place of ending the process, so that the game can be saved.
fn catch_signals() -> Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    // A second Ctrl-C ends a bot that does not stop. It is registered first, to see the flag unset.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
    Ok(interrupted)
}
