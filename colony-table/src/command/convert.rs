//! `convert`: records to PGN and back.

use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use colony_rules::Meta;

use super::stored::{self, Format, Stored};
use super::writing::{self, Earlier, Staged};
use super::{output, progress};
use crate::App;

#[derive(clap::Args)]
pub struct Args {
    /// Records or PGN; `-` is standard input
    #[arg(required = true)]
    from: Vec<PathBuf>,
    /// A .pgn or .jsonl file for all games, or .json: several games go to NAME-1.json and so on
    to: PathBuf,
    /// The game of a PGN that names none, by default the first of {games}
    #[arg(long)]
    game: Option<String>,
    /// Convert the good games even if others are refused
    #[arg(long)]
    skip_bad: bool,
    /// Replace existing files without keeping a copy
    #[arg(long)]
    force: bool,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let to = args.to.display();
    let format = Format::of(&args.to).with_context(|| {
        format!("{to} must end in .json, .jsonl or .pgn, which says its format")
    })?;
    // The games wait here until all are known to be good, with their numbers and lengths beside.
    let mut waiting = writing::scratch_beside(&args.to)?;
    let mut singles = Vec::new();
    let (mut good, mut bad) = (0, 0);
    let mut from_pgn = false;
    let spinner = progress::spinner("converting");
    for path in &args.from {
        let before = good + bad;
        for (number, game) in (1..).zip(stored::read_all(path)?) {
            from_pgn |= matches!(game, Ok(Stored::Pgn(_)));
            match game.and_then(|game| convert(app, args, game, format)) {
                Ok(text) => {
                    let written = waiting.write_all(text.as_bytes());
                    written.with_context(|| writing::cannot_write(&args.to))?;
                    singles
                        .extend((format == Format::Json).then_some((number + before, text.len())));
                }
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
    waiting.rewind()?;
    if format == Format::Json && total > 1 {
        return write_numbered(args, &mut waiting, &singles, total);
    }
    write(args, &args.to, &mut waiting)?;
    output::note(format_args!("Wrote {good} game{} to {to}", if good == 1 { "" } else { "s" }));
    Ok(())
}

fn convert(app: &App, args: &Args, game: Stored, format: Format) -> Result<String> {
    let (play, mut meta) = game.replay(app, args.game.as_deref())?;
    let text = format.write(&*play, &meta)?;
    meta.players.clear();
    meta.tags.clear();
    if format == Format::Pgn && meta != Meta::default() {
        output::note("PGN has no place for the keys of `meta` other than `players` and `tags`");
    }
    Ok(text)
}

/// Each file bears its game's place among all that were read.
fn write_numbered(
    args: &Args,
    texts: &mut dyn Read,
    games: &[(usize, usize)],
    total: usize,
) -> Result<()> {
    let paths: Vec<_> =
        games.iter().map(|(number, _)| numbered(&args.to, *number, total)).collect();
    for (path, &(_, length)) in paths.iter().zip(games) {
        write(args, path, &mut texts.take(length as u64))?;
    }
    let (first, last) = (paths[0].display(), paths[paths.len() - 1].display());
    output::note(format_args!("Wrote {} games, one a file: {first} to {last}", games.len()));
    Ok(())
}

fn write(args: &Args, path: &Path, contents: &mut dyn Read) -> Result<()> {
    let earlier = if args.force { Earlier::Discard } else { Earlier::Keep };
    Staged::new(path, contents)?.commit(earlier)?.iter().for_each(output::note);
    Ok(())
}

fn numbered(path: &Path, number: usize, total: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.json", width = total.to_string().len()));
    path.with_file_name(name)
}
