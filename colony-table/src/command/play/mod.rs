//! `play`: a game in the terminal.

mod command;
mod log;
mod plain;
mod saving;
mod session;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use colony_rules::Meta;

pub use self::command::{COMMAND_NAMES, Command};
pub use self::saving::Saver;
pub use self::session::{Legal, Session, SharedBot};
use super::flags::{self, GameFlags};
use super::{players, signals};
use crate::App;
use crate::listing::PlayerSpec;
use crate::play::Play;

const USUAL_OPPONENT: &str = "level1";

#[derive(clap::Args)]
pub struct Args {
    /// Who takes the next seat: human, or a bot of `{app} games` such as level2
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
pub enum Parting {
    /// The game ended, or the player chose to leave.
    Willing,
    /// Ctrl-C, a signal or a broken terminal: nobody could be asked whether to save.
    Sudden,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let (play, mut meta) = match &args.resume {
        Some(path) => args.game.open(app, path)?,
        None => {
            let given = Some(args.players.len()).filter(|&count| count > 0);
            let flags = players::with_their_board(app, &args.game, &args.players)?;
            (flags.set_up(app, given, flags.seed_or_random()?)?, Meta::default())
        }
    };
    let play = args.game.play_moves(app, play)?;
    let players = seat_players(app, args, &*play, &mut meta)?;
    let saver = Saver::new(&*play, args.record.as_deref(), args.resume.as_deref())?;
    let mut session = Session::new(app, play, meta, &players, saver)?;

    signals::watch_terminal();
    let parting = if args.plain { plain::run(&mut session) } else { best_form(app, &mut session) };
    session.leave(app, *parting.as_ref().unwrap_or(&Parting::Sudden))?;
    parting?;
    ensure!(session.refused_lines == 0, "refused lines of input: {}", session.refused_lines);
    Ok(())
}

/// Plays on the whole screen, if there is one and somebody to look at it.
#[cfg(feature = "terminal")]
fn best_form(app: &App, session: &mut Session) -> Result<Parting> {
    use std::io::{self, IsTerminal};

    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    // A game that needs a picture of its own has more than its scene shows.
    let is_drawable = || app.tools_of(session.play()).picture(session.play(), None).is_none();
    if has_screen && !session.humans().is_empty() && is_drawable() {
        crate::terminal::run(session)
    } else {
        plain::run(session)
    }
}

#[cfg(not(feature = "terminal"))]
fn best_form(_: &App, session: &mut Session) -> Result<Parting> {
    plain::run(session)
}

/// The players of `--player`, or else of the saved game, or else a person against bots.
fn seat_players(
    app: &App,
    args: &Args,
    play: &dyn Play,
    meta: &mut Meta,
) -> Result<Vec<PlayerSpec>> {
    let seats = play.seats();
    if args.players.is_empty() && meta.players.len() == seats {
        return meta.players.iter().map(|name| saved_player(app, play, name)).collect();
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
fn saved_player(app: &App, play: &dyn Play, name: &str) -> Result<PlayerSpec> {
    let parsed = name.parse::<PlayerSpec>();
    let is_local =
        |spec| app.games.iter().any(|game| players::local(game.traits(), spec).is_some());
    match &parsed {
        Ok(spec) if is_local(spec) => bail!(
            "the saved game names `{name}`, and a file may not start a program or open \
             another file: give --player for each seat"
        ),
        Ok(spec) if play.traits().about.bot(spec.name()).is_some() => {
            Ok(spec.without(players::CLOCK))
        }
        _ => Ok(PlayerSpec::named("human")),
    }
}
