//! `show`: a position as text, JSON or a picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use colony_rules::{Match, Meta, Seat};
use serde_json::json;

use super::flags::{self, GameFlags};
use super::{output, reading, write_file};
use crate::App;
use crate::listing::{Listable, Listing};
use crate::pictures::diagram::Diagram;
use crate::play::{Live, Play};

const LINE_WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// A record or a PGN of one game, to show in place of a new game
    #[arg(conflicts_with_all = flags::SETUP)]
    file: Option<PathBuf>,
    /// Show the file's game after this many moves, not at its end
    #[arg(long, value_name = "N", requires = "file")]
    ply: Option<usize>,
    /// Show what this seat sees, its secrets included
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Write a picture as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write a picture as PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let (mut play, meta) = match &args.file {
        Some(path) => args.game.open(app, path)?,
        None => (args.game.set_up(app, None, args.game.seed())?, Meta::default()),
    };
    if let Some(ply) = args.ply.filter(|&ply| ply != play.plies()) {
        ensure!(ply < play.plies(), "--ply {ply}: the game has only {} plies", play.plies());
        play.rewind(ply);
    }
    let play = &*args.game.play_moves(app, play)?;
    let viewer = args.seat.map(|number| seat(number, play.seats())).transpose()?;
    let mut diagram = Diagram::new(play, viewer, &meta.players);

    let wants_picture = args.svg.is_some() || args.png.is_some();
    if wants_picture {
        let last = play
            .log(viewer, 0)
            .into_iter()
            .rfind(|entry| entry.seat.is_some() && entry.mv.is_some());
        diagram = diagram.with_last(last.and_then(|entry| entry.gesture).as_ref());
        let svg = diagram.svg(app.tools_of(play).picture(play, viewer));
        write_both(&svg, args.svg.as_deref(), args.png.as_deref())?;
    }
    let moves = legal_moves(play, viewer);
    if args.json {
        output::json(&json!({
            "game": play.traits().id,
            "position": play.position(viewer),
            "moves": moves,
            "result": play.result_text(),
            "to_move": play.status().acting(),
            "plies": play.plies(),
            "scores": Vec::from_iter(diagram.scene.panels.iter().map(|panel| panel.score)),
        }))?;
    } else if !wants_picture {
        output::line(diagram.text())?;
        if play.traits().has_positions && !play.traits().has_secrets {
            output::line(format_args!("Position: {}", play.position(viewer)))?;
        }
        if !moves.is_empty() {
            let list = format!("Moves ({}): {}", moves.len(), output::move_list(&moves));
            output::line(output::wrap(&list, LINE_WIDTH).join("\n"))?;
        }
    }
    Ok(())
}

/// What a spectator sees of a match, as `show` prints it.
pub fn view_text<G: Listable>(listing: &Arc<Listing<G>>, played: &Match<G>) -> String {
    Diagram::new(&Live::new(listing, played.clone()), None, &[]).text()
}

/// Writes a picture as [`write_file`] does: as PNG if the file's name ends in `.png`, and as SVG
/// otherwise.
///
/// # Errors
/// If it cannot be rendered or written.
pub fn write_picture(path: &Path, svg: &str) -> Result<()> {
    let is_png = reading::ending(path) == "png";
    write_both(svg, (!is_png).then_some(path), is_png.then_some(path))
}

/// Writes a picture where `--svg` and `--png` ask for it.
pub fn write_both(picture: &str, svg: Option<&Path>, png: Option<&Path>) -> Result<()> {
    svg.map(|path| write_file(path, picture)).transpose()?;
    let Some(path) = png else { return Ok(()) };
    #[cfg(feature = "pictures")]
    return write_file(path, crate::pictures::png::from_svg(picture)?);
    #[cfg(not(feature = "pictures"))]
    anyhow::bail!(
        "cannot write {}: this program was built without the feature `pictures`",
        path.display()
    )
}

fn seat(number: usize, seats: usize) -> Result<Seat> {
    let seat = Seat::from_number(number).filter(|seat| seat.index() < seats);
    seat.with_context(|| format!("there is no seat {number}: choose from 1 to {seats}"))
}

fn legal_moves(play: &dyn Play, viewer: Option<Seat>) -> Vec<String> {
    // The moves that a seat has tell what it holds.
    let is_shown =
        |&seat: &Seat| !play.traits().has_secrets || viewer.is_none_or(|own| own == seat);
    let seats = play.status().acting().iter().filter(is_shown);
    seats.flat_map(|seat| play.frame(Some(seat)).moves).map(|legal| legal.text).collect()
}
