//! `colony verify`: replays records and PGN.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use colony_room::catalog::{GameId, Playable};
use colony_room::with_game;
use serde::Serialize;

use crate::output::{self, printable};
use crate::progress;
use crate::stored::{self, Stored};

#[derive(clap::Args)]
pub struct Args {
    /// Records or PGN; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game of a PGN that names none
    #[arg(long, default_value_t)]
    game: GameId,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What became of one game.
#[derive(Serialize)]
struct Finding {
    ok: bool,
    game: Option<&'static str>,
    moves: Vec<String>,
    result: String,
    /// How the game ended, in words.
    ending: Option<String>,
    error: Option<String>,
}

#[derive(Default)]
struct Tally {
    good: usize,
    bad: usize,
    unread_files: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let mut tally = Tally::default();
    // Games are printed as they are read, so that a file of any length needs little memory.
    // The exit status speaks for every game, so a closed pipe does not stop the work.
    if args.json {
        output::text_if_read(r#"{"games":["#)?;
    }
    for path in &args.files {
        verify_file(args, path, &mut tally)?;
    }
    let Tally { good, bad, unread_files } = tally;
    if args.json {
        output::text_if_read(format_args!("],\"ok\":{}}}\n", bad + unread_files == 0))?;
    } else if good + bad > 1 {
        output::text_if_read(format_args!("{good} of {} games verified\n", good + bad))?;
    }
    ensure!(bad == 0, "{bad} of {} games refused", good + bad);
    ensure!(unread_files == 0, "{unread_files} of {} files refused", args.files.len());
    Ok(())
}

fn verify_file(args: &Args, path: &Path, tally: &mut Tally) -> Result<()> {
    let name = path.display();
    let games = stored::read_all(path).and_then(|games| {
        let mut games = games.peekable();
        ensure!(games.peek().is_some(), "{name} holds no game");
        Ok(games)
    });
    let games = match games {
        Ok(games) => games,
        Err(error) => {
            output::note(format_args!("{error:#}"));
            tally.unread_files += 1;
            return Ok(());
        }
    };
    let spinner = progress::spinner("verifying");
    for (number, game) in (1..).zip(games) {
        let found = game.and_then(|game| with_game!(game.id(args.game)?, G => check::<G>(&game)));
        let finding = found.unwrap_or_else(|error| Finding::refused(&error));
        if let Some(error) = &finding.error {
            spinner.suspend(|| output::note(format_args!("{name}: {error}")));
        }
        let text = if args.json {
            let comma = if tally.good + tally.bad == 0 { "" } else { "," };
            format!("{comma}{}", serde_json::to_string(&finding)?)
        } else {
            printable(&format!("{name}: game {number}: {}\n", finding.summary()))
        };
        progress::print_beside(&spinner, || output::text_if_read(&text))?;
        *(if finding.ok { &mut tally.good } else { &mut tally.bad }) += 1;
        spinner.set_message(format!("{number} games"));
    }
    Ok(())
}

fn check<G: Playable>(game: &Stored) -> Result<Finding> {
    let (played, _) = game.replay::<G>()?;
    Ok(Finding {
        ok: true,
        game: Some(G::ID),
        moves: played.played_text(),
        result: played.result_text(),
        ending: played.outcome().map(|outcome| outcome.to_string()),
        error: None,
    })
}

impl Finding {
    fn refused(error: &anyhow::Error) -> Finding {
        let error = Some(format!("{error:#}"));
        Finding {
            ok: false,
            game: None,
            moves: Vec::new(),
            result: "*".into(),
            ending: None,
            error,
        }
    }

    fn summary(&self) -> String {
        let Some(game) = self.game else { return "refused".into() };
        let ending = self.ending.as_deref().unwrap_or("unfinished");
        format!("ok, {game}, {} plies, {} ({ending})", self.moves.len(), self.result)
    }
}
