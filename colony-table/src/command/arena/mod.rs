//! `match`: bots against each other, with ratings.

mod archive;
mod args;
mod pgn_file;
mod plan;
mod records;
mod report;
mod shards;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use colony_ai::arena::{GameResult, Results};
use indicatif::ProgressBar;

use self::archive::Archive;
pub use self::args::Args;
use self::plan::Entrant;
pub use self::plan::{Openings, Plan};
use super::{check_writable, limits, output, players, progress, reading, signals, write_picture};
use crate::App;
use crate::play::Play;

/// The figures beside the progress bar take a pass over all games, so they are made this rarely.
const PROGRESS_EVERY: Duration = Duration::from_millis(500);
/// A player that has not made a move in this many games never will.
const SILENT_GAMES: usize = 20;

/// Follows a match.
pub trait Watch {
    /// The settings are good, and the match has this many games.
    fn start(&mut self, games: usize);
    /// A game has ended. `played` copies it, for those who need it.
    fn game(
        &mut self,
        game: &GameResult,
        played: &dyn Fn() -> Box<dyn Play>,
        so_far: &Results,
    ) -> ControlFlow<()>;
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    // A bad path is refused now, not after the match.
    args.check_outputs()?;
    [&args.chart, &args.pgn, &args.state]
        .into_iter()
        .flatten()
        .try_for_each(|path| check_writable(path))?;
    // What was played is reported even if it could not be saved.
    let (results, saved) = if args.merge.is_empty() {
        play(app, args)?
    } else {
        (shards::merge(app, &args.merge)?, Ok(()))
    };
    let charted = args.chart.iter().try_for_each(|path| write_picture(path, &results.svg()));
    if args.shard.is_some() || args.json {
        report::warn(&results);
    }
    if args.shard.is_some() {
        shards::print(&results)?;
    } else if args.json {
        output::line_if_read(report::json(&results))?;
    } else {
        output::line_if_read(output::printable(&report::text(&results)))?;
    }
    saved.and(charted)?;
    if args.merge.is_empty() && !results.is_finished() {
        let advice = match args.state {
            Some(_) => "run it again to go on",
            None => "with --state FILE, a match can go on later",
        };
        bail!(
            "interrupted after {} of {} games: {advice}",
            results.games().len(),
            results.planned_games()
        );
    }
    Ok(())
}

fn play(app: &App, args: &Args) -> Result<(Results, Result<()>)> {
    let seats = (!args.round_robin).then_some(args.players.len());
    let flags = players::with_their_board(app, &args.game, &args.players)?;
    let start = &*flags.play_moves(app, flags.set_up(app, seats, flags.seed())?)?;
    ensure!(!start.status().is_over(), "the game is already over in that position");
    let entrants = args.players.iter().map(|spec| Entrant::new(app, start, spec));
    let entrants = entrants.collect::<Result<Vec<_>>>()?;
    let book = args
        .openings
        .as_ref()
        .map(|path| reading::read_text(path, limits::OPENINGS_MIB))
        .transpose()?;

    let mut plan = Plan::new(app, args, start, &entrants, book.as_deref());
    plan.so_far =
        args.state.as_ref().map(|path| shards::read_state(app, path)).transpose()?.flatten();
    let done = plan.so_far.as_ref().map_or(0, |results| results.games().len());
    let mut watcher = Watcher {
        archive: Archive::new(app, start, &plan)?,
        players: &entrants,
        bar: ProgressBar::hidden().with_position(done as u64),
        shown: Instant::now(),
        saved: Ok(()),
    };
    let results = app.tools_of(start).run_match(start, plan, &mut watcher)?;
    watcher.bar.finish_and_clear();
    if let Some(cause) = silent_player(&results) {
        bail!(cause);
    }
    let saved = watcher.saved.and_then(|()| watcher.archive.flush(&results));
    Ok((results, saved))
}

struct Watcher<'a> {
    archive: Archive<'a>,
    players: &'a [Entrant],
    bar: ProgressBar,
    shown: Instant,
    saved: Result<()>,
}

impl Watch for Watcher<'_> {
    fn start(&mut self, games: usize) {
        let done = self.bar.position();
        if done > 0 {
            output::note(format_args!("Going on after {done} of {games} games"));
        }
        self.bar = progress::bar(games as u64, "games").with_position(done);
        signals::watch();
    }

    fn game(
        &mut self,
        game: &GameResult,
        played: &dyn Fn() -> Box<dyn Play>,
        so_far: &Results,
    ) -> ControlFlow<()> {
        self.bar.inc(1);
        if let Some(forfeit) = game.forfeit() {
            let name = &self.players[game.players()[forfeit.seat().index()]].name;
            let line = format!("game {}: {name} forfeits: {}", game.index() + 1, forfeit.reason());
            self.bar.suspend(|| output::note(line));
        }
        if !self.bar.is_hidden() && self.shown.elapsed() >= PROGRESS_EVERY {
            self.bar.set_message(report::brief(so_far));
            self.shown = Instant::now();
        }
        self.saved = self.archive.save(game, played, so_far);
        let is_futile = so_far.games().len() == SILENT_GAMES && silent_player(so_far).is_some();
        if self.saved.is_err() || is_futile {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Why the results say nothing, if a player has forfeited every game of a decided test, or each of
/// many games at its first move.
fn silent_player(results: &Results) -> Option<String> {
    let is_decided = results.sprt().is_some_and(|test| test.accepted().is_some());
    let players = results.players();
    let (index, silent) = players.iter().enumerate().find(|(_, player)| {
        let games = player.games();
        let never_moved = games >= SILENT_GAMES && player.moves() <= games as u64;
        player.forfeits() == games && (is_decided || never_moved)
    })?;
    let mut forfeits = results.games().iter().filter_map(|game| {
        game.forfeit().filter(|forfeit| game.players()[forfeit.seat().index()] == index)
    });
    Some(format!(
        "{} forfeited all {} games: {}",
        silent.name(),
        silent.games(),
        forfeits.next()?.reason()
    ))
}
