//! `colony show`: a position as text, JSON or a picture.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use colony_room::catalog::{Gesture, Playable};
use colony_room::with_game;
use colony_rules::{Entry, Match, Meta, Seat, Viewer};
use serde_json::json;

use crate::draw::caption::{self, Caption};
use crate::draw::{svg, text};
use crate::flags::{self, GameFlags};
use crate::stored::{self, Stored};
use crate::{files, output, png};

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

pub fn run(args: &Args) -> Result<()> {
    let stored = args.file.as_deref().map(stored::read_one).transpose()?;
    let id = stored.as_ref().map_or(Ok(args.game.id()), |game| game.id(args.game.id()))?;
    with_game!(id, G => show::<G>(args, stored.as_ref()))
}

fn show<G: Playable>(args: &Args, stored: Option<&Stored>) -> Result<()> {
    let (mut played, meta) = match stored {
        Some(game) => game.replay::<G>()?,
        None => (args.game.choice::<G>(None)?.start(args.game.seed())?, Meta::default()),
    };
    if let Some(ply) = args.ply.filter(|&ply| ply != played.plies()) {
        ensure!(ply < played.plies(), "--ply {ply}: the game has only {} plies", played.plies());
        played.rewind(ply);
    }
    args.game.play_moves(&mut played)?;

    let game = played.game();
    let viewer = viewer(args.seat, game.seats())?;
    let view = played.view(viewer);
    let scene = game.scene(&view);
    let acting = played.status().acting();
    // The moves that a seat has tell what it holds.
    let shown = |&seat: &Seat| !G::SECRETS || args.seat.is_none() || viewer == seat.into();
    let legal = acting.iter().filter(shown).flat_map(|seat| played.moves(seat));
    let moves: Vec<_> = legal.map(|mv| game.move_text(played.state(), &mv)).collect();

    let wants_picture = args.svg.is_some() || args.png.is_some();
    if wants_picture {
        let caption = Caption::new(&played, &scene, &meta.players);
        let picture = svg::picture(&scene, &caption, last_gesture(&played));
        if let Some(path) = &args.svg {
            files::write(path, &picture)?;
        }
        if let Some(path) = &args.png {
            files::write(path, png::from_svg(&picture)?)?;
        }
    }
    if args.json {
        output::json(&json!({
            "game": G::ID,
            "position": game.position(&view),
            "moves": moves,
            "result": played.result_text(),
            "to_move": acting,
            "plies": played.plies(),
            "scores": Vec::from_iter(scene.panels.iter().map(|panel| panel.score)),
        }))?;
    } else if !wants_picture {
        output::line(text::view(&played, viewer, &meta.players))?;
        if !G::SECRETS {
            output::line(format_args!("Position: {}", game.position(&view)))?;
        }
        if !moves.is_empty() {
            let list = format!("Moves ({}): {}", moves.len(), moves.join(" "));
            output::line(caption::wrap(&list, LINE_WIDTH).join("\n"))?;
        }
    }
    Ok(())
}

fn viewer(number: Option<usize>, seats: usize) -> Result<Viewer> {
    let Some(number) = number else { return Ok(Viewer::Spectator) };
    let seat = Seat::from_number(number).filter(|seat| seat.index() < seats);
    Ok(seat.with_context(|| format!("there is no seat {number}: choose from 1 to {seats}"))?.into())
}

fn last_gesture<G: Playable>(played: &Match<G>) -> Option<Gesture> {
    let game = played.game();
    let gestures =
        played.map_entries(|before, mv| game.gestures(&game.view(before, Viewer::Spectator), mv));
    gestures.iter().rev().find_map(Entry::played)?.1.first().copied()
}
