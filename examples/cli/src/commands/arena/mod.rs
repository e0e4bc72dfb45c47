//! `colony match`: bots against each other, with ratings.

mod archive;
mod args;
mod report;
mod setup;
mod shards;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use colony_ai::arena::{GameResult, Results};
use colony_room::catalog::Playable;
use colony_room::with_game;

use self::archive::Archive;
pub use self::args::Args;
use crate::files::AtomicFile;
use crate::{output, players, png, progress};

/// The figures beside the progress bar take a pass over all games, so they are made this rarely.
const PROGRESS_EVERY: Duration = Duration::from_millis(500);

pub fn run(args: &Args) -> Result<()> {
    // A bad path is refused now, not after the match.
    args.chart.as_deref().map(AtomicFile::create).transpose()?;
    let results = if args.merge.is_empty() {
        with_game!(args.game.id(), G => play::<G>(args))
    } else {
        shards::merge(&args.merge)
    }?;
    let charted = args.chart.as_ref().map(|path| png::save_picture(path, &results.svg()));
    if args.shard.is_some() {
        shards::print(&results)?;
    } else if args.json {
        report::warn(&results);
        output::json(&report::json(&results))?;
    } else {
        output::line(output::printable(&report::text(&results)))?;
    }
    charted.unwrap_or(Ok(()))
}

fn play<G: Playable>(args: &Args) -> Result<Results> {
    let arena = setup::arena::<G>(args)?;
    let games = arena.planned_games()?;
    let names: Vec<String> = args.players.iter().map(players::name).collect();
    let mut archive = Archive::open(args, &names)?;
    let bar = progress::bar(games as u64, "games");
    let mut shown = Instant::now();
    let mut saved = Ok(());
    let results = arena.run_with(|game, played, so_far| {
        bar.inc(1);
        if let Some(line) = forfeit_line(game, &names) {
            bar.suspend(|| output::note(line));
        }
        if !bar.is_hidden() && shown.elapsed() >= PROGRESS_EVERY {
            bar.set_message(report::brief(so_far));
            shown = Instant::now();
        }
        saved = archive.save(game, played);
        if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    saved.map(|()| results)
}

fn forfeit_line(game: &GameResult, names: &[String]) -> Option<String> {
    let forfeit = game.forfeit()?;
    let name = &names[game.players()[forfeit.seat().index()]];
    Some(format!("game {}: {name} forfeits: {}", game.index() + 1, forfeit.reason()))
}
