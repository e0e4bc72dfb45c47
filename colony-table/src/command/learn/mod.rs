//! `learn`: from a game's rules to weights, and the player that uses them.

mod any_learner;
mod meter;

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use colony_ai::arena::Shard;
use colony_ai::learn::{Features, LearnErrorKind, Learned, Learner, Progress, Weights};

use self::any_learner::AnyLearner;
use self::meter::Meter;
use super::writing::{self, Earlier, Staged};
use super::{GameFlags, output, read_file, write_file};
use crate::App;
use crate::listing::PlayerSpec;
use crate::listing::learning::{MakeBot, Start};

const MEGABYTE: usize = 1_000_000;
const MOST_MINUTES: f64 = 1_000_000.0;

/// Runs the subcommand for one game.
pub type Learn<G> = Box<dyn Fn(Start<G>, &Args) -> Result<()> + Send + Sync>;

#[derive(clap::Args)]
pub struct Args {
    /// The weights, for --player learned:weights=FILE. Run again, it goes on from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How long this run takes, such as 10 or 0.5
    #[arg(long, value_name = "M", value_parser = parse_minutes, required_unless_present = "rounds")]
    minutes: Option<Duration>,
    /// End this run after so many rounds; without --minutes, one seed gives one result
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory to use
    #[arg(long, value_name = "MB", default_value_t = 1_000)]
    memory: usize,
    /// Where to draw the strength over time, as SVG [default: FILE.svg]
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    plot: Option<PathBuf>,
    /// Only play part I of N of the self-play with FILE, and write it to FILE.I-of-N.games
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// First take in the games that shards wrote
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "shard")]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let play = args.game.start(app)?;
    ensure!(play.plies() == 0, "self-play starts before any move: give --position, not --moves");
    app.tools_of(&*play).learn(&*play, args.game.position.is_none() && play.is_dealt(), args)
}

/// The bot behind `learned:weights=FILE`.
pub fn player<G: Features>(game: &G, spec: &PlayerSpec, make: MakeBot<G>) -> Result<Learned<G>> {
    spec.allow_only(&["weights", "nodes", "depth", "ms", "name"])?;
    let path = spec.option("weights").context("give the file, as in learned:weights=FILE")?;
    make(game, &read_weights(path.as_ref())?).with_context(|| path.to_owned())
}

pub fn with_learner<G: Features + 'static>(learner: Learner<G>, args: &Args) -> Result<()> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let mut learner = learner
        .with_seed(args.game.seed())
        .with_threads(args.threads.map_or_else(cores, usize::from))
        .with_memory(args.memory.saturating_mul(MEGABYTE));
    if let Some(time) = args.minutes {
        learner = learner.with_time(time);
    }
    if let Some(rounds) = args.rounds {
        learner = learner.with_rounds(rounds);
    }
    // Whatever else is in the file is refused here, before anything is written.
    if is_filled(&args.out) {
        let weights = read_weights(&args.out)?;
        learner = learner.with_weights(weights).with_context(|| name(&args.out))?;
    }
    match args.shard {
        Some(shard) => play_shard(&learner, shard, args),
        None => train(Box::new(learner), args),
    }
}

fn train(mut learner: Box<dyn AnyLearner>, args: &Args) -> Result<()> {
    let checkpoint = args.beside("checkpoint");
    let plot = args.plot.clone().unwrap_or_else(|| args.beside("svg"));
    let files = [&checkpoint, &args.out, &plot];
    files.iter().try_for_each(|path| writing::check_writable(path))?;
    let [own, weights, chart] = files.map(|path| std::path::absolute(path).ok());
    ensure!(chart != own && chart != weights, "the chart needs a file of its own");
    if is_filled(&checkpoint) {
        learner = learner.resume(&args.read(&checkpoint)?).with_context(|| name(&checkpoint))?;
        output::note(format_args!("Going on after round {}", learner.round_count()));
    }
    for path in &args.merge {
        let games = learner.merge(&args.read(path)?).with_context(|| name(path))?;
        output::note(format_args!("{}: {games} new games", path.display()));
    }
    // What differs from this run's start is not its own, and is set aside. From here on all is.
    let save = |learner: &dyn AnyLearner, earlier: Earlier| {
        replace(&checkpoint, &learner.checkpoint(), Earlier::Discard)?;
        replace(&args.out, &learner.weights().to_bytes(), earlier)?;
        replace(&plot, learner.chart().svg().as_bytes(), earlier)
    };
    let mut meter = Meter::new(args);
    let mut is_begun = false;
    learner.run_with(&mut |progress, learner| {
        let (stage, done) = match progress {
            _ if !std::mem::replace(&mut is_begun, true) => {
                return meter.check(save(learner, Earlier::Keep));
            }
            Progress::Playing(done) => ("self-play", done),
            Progress::Fitting(done) => ("fitting", done),
            Progress::Matching(done) => ("match", done),
            Progress::Finished(round) => {
                return meter.end_round(save(learner, Earlier::Discard), round);
            }
            _ => return Continue(()),
        };
        meter.show(format!("round {}: {stage} {:.0}%", learner.round_count() + 1, 100.0 * done));
        Continue(())
    })?;
    meter.finish()?;
    output::line_if_read(format_args!(
        "Play it with --player learned:weights={}",
        args.out.display()
    ))
}

fn play_shard(learner: &dyn AnyLearner, shard: Shard, args: &Args) -> Result<()> {
    let path = args.beside(&format!("{}-of-{}.games", shard.number(), shard.count()));
    writing::check_writable(&path)?;
    let earlier = is_filled(&path).then(|| args.read(&path)).transpose()?;
    let mut meter = Meter::new(args);
    let mut play = |earlier: Option<&[u8]>, mut is_own: bool| {
        learner.play_shard(shard, earlier, &mut |file, games| {
            let saved = match std::mem::replace(&mut is_own, true) {
                true => replace(&path, file, Earlier::Discard),
                false => write_file(&path, file),
            };
            meter.end_round(saved, format_args!("{}: {games} games", path.display()))
        })
    };
    match play(earlier.as_deref(), true) {
        // These games were played with older weights, and may not have been merged yet.
        Err(error) if error.kind() == LearnErrorKind::WrongGame => play(None, false)?,
        played => played.with_context(|| name(&path))?,
    }
    meter.finish()
}

impl Args {
    /// `--out` with one more ending.
    fn beside(&self, ending: &str) -> PathBuf {
        let mut path = self.out.clone().into_os_string();
        path.push(format!(".{ending}"));
        path.into()
    }

    /// A checkpoint or a shard, which takes as much memory again once it is read.
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        read_file(path, (self.memory / 2).min(usize::MAX >> 20))
    }
}

fn replace(path: &Path, mut contents: &[u8], earlier: Earlier) -> Result<()> {
    Staged::new(path, &mut contents)?.commit(earlier)?.iter().for_each(output::note);
    Ok(())
}

fn read_weights(path: &Path) -> Result<Weights> {
    Weights::from_bytes(&read_file(path, Weights::MAX_BYTES >> 20)?).with_context(|| name(path))
}

fn is_filled(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

fn name(path: &Path) -> String {
    path.display().to_string()
}

fn parse_minutes(text: &str) -> Result<Duration> {
    match text.trim().parse::<f64>() {
        Ok(minutes) if minutes > 0.0 && minutes <= MOST_MINUTES => {
            Ok(Duration::from_secs_f64(60.0 * minutes))
        }
        _ => bail!("give a number of minutes above 0 and up to a million, such as 10 or 0.5"),
    }
}
