//! `colony train`: fits weights to games of self-play.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};
use colony_ai::LineChart;
use colony_ai::colony::learn::{Games, Loss, Trainer, Training};
use colony_boards::Board;
use colony_table::command::{
    GameFlags, Progress, check_writable, output, write_file, write_picture,
};

#[derive(clap::Args)]
pub struct Args {
    /// Files from `colony selfplay`
    #[arg(required = true, value_name = "GAMES")]
    files: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from these weights, or `built-in`, and keep their width; --rate 0.001 suits that
    #[arg(long, value_name = "FILE", conflicts_with = "hidden")]
    weights: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = Training::default().epochs)]
    epochs: u32,
    /// About how wide the hidden layer is, up to 256
    #[arg(long, value_name = "N", default_value_t = Training::default().hidden)]
    hidden: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = Training::default().rate)]
    rate: f32,
    /// The share of each position's target that is the next one's; at 1, all are the game's result
    #[arg(long, value_name = "SHARE", default_value_t = Training::default().lambda)]
    lambda: f32,
    /// Draw the loss in each epoch, as SVG or PNG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Result<()> {
    let game = super::chosen_game(&args.game)?;
    [&args.out].into_iter().chain(&args.plot).try_for_each(|path| check_writable(path))?;
    let start =
        args.weights.as_deref().map(|path| super::named_weights(path, &game)).transpose()?;
    let mut games = Games::new(game.board());
    for path in &args.files {
        let cannot_read = || format!("cannot read {}", path.display());
        let file = File::open(path).with_context(cannot_read)?;
        let bytes = read_games(file, game.board()).with_context(cannot_read)?;
        let found = games.add(&bytes).with_context(cannot_read)?;
        if found.whole_bytes < bytes.len() {
            let (path, spare) = (path.display(), bytes.len() - found.whole_bytes);
            output::note(format_args!(
                "warning: the last {spare} bytes of {path} are no whole game, and are left out"
            ));
        }
    }

    let mut settings = Training::default();
    (settings.epochs, settings.hidden, settings.rate) = (args.epochs, args.hidden, args.rate);
    (settings.lambda, settings.seed) = (args.lambda, args.game.seed());
    let mut trainer = Trainer::new(&games, settings)?;
    if let Some(weights) = start {
        trainer = trainer.with_weights(&weights)?;
    }
    output::line_if_read(format_args!(
        "{} positions\nepoch  training  held out",
        games.positions()
    ))?;
    let bar = Progress::new(args.epochs.into(), "epochs");
    let mut losses = Vec::new();
    for (epoch, loss) in (1..).zip(trainer.by_ref()) {
        bar.print(format_args!("{epoch:5}  {:8.5}  {:8.5}", loss.training, loss.held_out))?;
        losses.push(loss);
        bar.advance();
    }
    drop(bar);

    write_file(&args.out, trainer.weights().to_bytes())?;
    args.plot.iter().try_for_each(|path| write_picture(path, &plot(&losses).svg()))
}

/// Reads a file of games, which may have any size. A long file of something else is refused at once.
pub fn read_games(mut file: impl Read, board: &Board) -> Result<Vec<u8>> {
    const HEAD_BYTES: u64 = 4096;
    let mut bytes = Vec::new();
    if file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)? as u64 == HEAD_BYTES {
        Games::new(board).add(&bytes)?;
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn plot(losses: &[Loss]) -> LineChart {
    let line = |value: fn(&Loss) -> f64| (1..).map(f64::from).zip(losses.iter().map(value));
    LineChart::new("Mean squared error of the predicted result", "epoch")
        .with_line("training", line(|loss| loss.training))
        .with_line("held out", line(|loss| loss.held_out))
}
