//! `verify`: replays records and PGN.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::output::{self, printable};
use super::progress;
use super::stored::{self, Stored};
use crate::App;

#[derive(clap::Args)]
pub struct Args {
    /// Records or PGN; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game of a PGN that names none, by default the first of {games}
    #[arg(long)]
    game: Option<String>,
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
    /// Whether the setup is the one that the seed deals, and not one that somebody chose.
    dealt: Option<bool>,
    error: Option<String>,
}

#[derive(Default)]
struct Tally {
    good: usize,
    bad: usize,
    unread_files: usize,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let mut tally = Tally::default();
    // Games are printed as they are read, so that a file of any length needs little memory.
    // The exit status speaks for every game, so a closed pipe does not stop the work.
    if args.json {
        output::text_if_read(r#"{"games":["#)?;
    }
    for path in &args.files {
        verify_file(app, args, path, &mut tally)?;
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

fn verify_file(app: &App, args: &Args, path: &Path, tally: &mut Tally) -> Result<()> {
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
        let found = game.and_then(|game| check(app, args, game));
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

fn check(app: &App, args: &Args, game: Stored) -> Result<Finding> {
    let (play, _) = game.replay(app, args.game.as_deref())?;
    Ok(Finding {
        ok: true,
        game: Some(play.traits().id),
        moves: app.tools_of(&*play).played_text(&*play),
        result: play.result_text(),
        ending: play.status().outcome().map(|outcome| outcome.to_string()),
        dealt: Some(app.tools_of(&*play).follows_seed(&*play)),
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
            dealt: None,
            error,
        }
    }

    fn summary(&self) -> String {
        let Some(game) = self.game else { return "refused".into() };
        let ending = self.ending.as_deref().unwrap_or("unfinished");
        let chosen =
            if self.dealt == Some(false) { "; the layout was chosen, not dealt" } else { "" };
        format!("ok, {game}, {} plies, {} ({ending}){chosen}", self.moves.len(), self.result)
    }
}
