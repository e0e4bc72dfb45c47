//! `colony selfplay`: makes games to train on.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, ensure};
use colony_ai::arena::Shard;
use colony_ai::colony::learn::{Games, SelfPlay};
use colony_rules::colony::Colony;
use colony_table::command::{GameFlags, Progress, append_whole, output};

#[derive(clap::Args)]
pub struct Args {
    /// The file of games; if it is there, the run goes on where it stopped
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games the whole run has
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    games: u64,
    /// The nodes searched for each move
    #[arg(long, value_name = "N", default_value = "2000")]
    nodes: NonZero<u64>,
    /// Play with these weights, or `built-in`, and not the hand-made evaluation
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The share of games that get random gaps, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    gaps: f64,
    /// Play only part I of N of the games
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Games at a time; by default, one for each core
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Result<()> {
    let game = super::chosen_game(&args.game)?;
    let self_play = configure(args, &game)?;
    let path = args.out.display();
    let (file, done) = resume(&args.out, &game, &self_play.header())
        .with_context(|| format!("cannot use {path}"))?;

    let is_due = |number: &u64| {
        args.shard.is_none_or(|shard| number % shard.count() as u64 + 1 == shard.number() as u64)
            && !done.contains(number)
    };
    let due = (0..args.games).filter(is_due);
    let bar = Progress::new(due.clone().count() as u64, "games");
    let (due, file) = (Mutex::new(due), Mutex::new(file));
    let work = || -> Result<()> {
        while let Some(number) = due.lock().ok().and_then(|mut due| due.next()) {
            let bytes = self_play.play(number);
            let file = file.lock().map_err(|_| anyhow!("another thread failed"))?;
            append_whole(&file, &bytes).with_context(|| format!("cannot write {path}"))?;
            bar.advance();
        }
        Ok(())
    };
    let threads =
        args.threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    std::thread::scope(|scope| {
        let others = Vec::from_iter(
            (1..threads).flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, work)),
        );
        work()?;
        others
            .into_iter()
            .try_for_each(|other| other.join().map_err(|_| anyhow!("a thread failed"))?)
    })?;
    let added = bar.done();
    drop(bar);
    output::line(format_args!("{added} new games in {path}, which had {}", done.len()))
}

fn configure(args: &Args, game: &Colony) -> Result<SelfPlay> {
    ensure!((0.0..=1.0).contains(&args.gaps), "--gaps must be from 0 to 1, not {}", args.gaps);
    let self_play = SelfPlay::new(game.clone(), args.game.seed())?
        .with_nodes(args.nodes.get())
        .with_gaps(args.gaps);
    match &args.weights {
        Some(path) => Ok(self_play.with_weights(super::named_weights(path, game)?)?),
        None => Ok(self_play),
    }
}

/// Opens the file after its last whole game, and returns the numbers of the games in it.
fn resume(path: &Path, game: &Colony, header: &[u8]) -> Result<(File, BTreeSet<u64>)> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
        anyhow::bail!("another run is writing it: give each shard a file of its own");
    }
    let bytes = super::train::read_games(&file, game.board())?;
    if let Some(missing) = header.strip_prefix(&bytes[..]) {
        append_whole(&file, missing)?;
        return Ok((file, BTreeSet::new()));
    }
    let found = Games::new(game.board()).add(&bytes)?;
    ensure!(
        bytes.starts_with(header),
        "its games were made with other settings: give those again, or a new file"
    );
    file.set_len(found.whole_bytes as u64)?;
    file.seek(SeekFrom::End(0))?;
    Ok((file, found.numbers.into_iter().collect()))
}
