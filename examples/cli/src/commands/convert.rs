//! `colony convert`: records to PGN and back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use colony_room::catalog::{GameId, Playable};
use colony_room::with_game;
use colony_rules::Meta;

use crate::files::{self, AtomicFile};
use crate::stored::{self, Format, Stored};
use crate::{output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Records or PGN; `-` is standard input
    #[arg(required = true)]
    from: Vec<PathBuf>,
    /// A .pgn or .jsonl file for all games, or .json: several games go to NAME-1.json and so on
    to: PathBuf,
    /// The game of a PGN that names none
    #[arg(long, default_value_t)]
    game: GameId,
    /// Convert the good games even if others are refused
    #[arg(long)]
    skip_bad: bool,
    /// Replace existing files without keeping a copy
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let to = args.to.display();
    let format = Format::of(&args.to).with_context(|| {
        format!("{to} must end in .json, .jsonl or .pgn, which says its format")
    })?;
    let mut joined = AtomicFile::create(&args.to)?;
    // A file for each game waits in memory, as there may be more of them than can be open at once.
    let mut singles = Vec::new();
    let (mut good, mut bad) = (0, 0);
    let mut from_pgn = false;
    let spinner = progress::spinner("converting");
    for path in &args.from {
        let before = good + bad;
        for (number, game) in (1..).zip(stored::read_all(path)?) {
            from_pgn |= matches!(game, Ok(Stored::Pgn(_)));
            let text = game
                .and_then(|game| with_game!(game.id(args.game)?, G => convert::<G>(&game, format)));
            match text {
                Ok(text) if format == Format::Json => singles.push((number + before, text)),
                Ok(text) => joined.append(text)?,
                Err(error) => {
                    spinner.suspend(|| output::note(format_args!("{}: {error:#}", path.display())));
                    bad += 1;
                    continue;
                }
            }
            good += 1;
            spinner.set_message(format!("{good} games"));
        }
        ensure!(good + bad > before, "{} holds no game", path.display());
    }
    spinner.finish_and_clear();
    let total = good + bad;
    ensure!(good > 0, "every game was refused, so nothing was written");
    ensure!(
        bad == 0 || args.skip_bad,
        "{bad} of {total} games refused, so nothing was written; --skip-bad converts the others"
    );

    if from_pgn {
        output::note("Moves, results and tags are kept; any comments and variations are not");
    }
    if format == Format::Json && total > 1 {
        return write_numbered(args, &singles, total);
    }
    for (_, text) in &singles {
        joined.append(text)?;
    }
    back_up(args, &args.to, singles.first().map(|(_, text)| text.as_str()))?;
    joined.commit()?;
    output::note(format_args!("Wrote {good} game{} to {to}", if good == 1 { "" } else { "s" }));
    Ok(())
}

fn convert<G: Playable>(game: &Stored, format: Format) -> Result<String> {
    let (played, meta) = game.replay::<G>()?;
    let mut known = Meta::default();
    (known.players, known.tags) = (meta.players.clone(), meta.tags.clone());
    if format == Format::Pgn && known != meta {
        output::note("PGN has no place for the keys of `meta` other than `players` and `tags`");
    }
    format.write(&played, &meta)
}

/// Each file bears its game's place among all that were read.
fn write_numbered(args: &Args, games: &[(usize, String)], total: usize) -> Result<()> {
    let paths: Vec<_> =
        games.iter().map(|(number, _)| numbered(&args.to, *number, total)).collect();
    for (path, (_, text)) in paths.iter().zip(games) {
        back_up(args, path, Some(text))?;
        files::write(path, text)?;
    }
    let (first, last) = (paths[0].display(), paths[paths.len() - 1].display());
    output::note(format_args!("Wrote {} games, one a file: {first} to {last}", games.len()));
    Ok(())
}

fn back_up(args: &Args, path: &Path, contents: Option<&str>) -> Result<()> {
    if !args.force {
        files::back_up(path, contents)?.into_iter().for_each(output::note);
    }
    Ok(())
}

fn numbered(path: &Path, number: usize, total: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.json", width = total.to_string().len()));
    path.with_file_name(name)
}
