//! A scene as plain text.

use std::collections::BTreeMap;

use colony_boards::{Cell, Grid};
use colony_room::catalog::{Playable, Scene};
use colony_rules::{Match, Seat, Viewer};

use super::axes::{cells_and_holes, extent};
use super::caption::{self, Caption};
use super::grid::{CharGrid, Place};
use super::style;

/// Hex boards wider than this, in half cells, are drawn tight.
const WIDE_HEX: i32 = 32;
/// A graph with more cells than this is listed and not drawn.
const LARGE_GRAPH: usize = 100;

/// What a viewer sees of a match: the board, the seats and the status.
pub fn view<G: Playable>(played: &Match<G>, viewer: Viewer, players: &[String]) -> String {
    let view = played.view(viewer);
    if let Some(text) = played.game().own_text(&view) {
        return text.trim_end().to_owned();
    }
    let scene = played.game().scene(&view);
    page(&scene, &Caption::new(played, &scene, players))
}

fn page(scene: &Scene, caption: &Caption) -> String {
    let mut lines = vec![caption.title.clone(), String::new(), board(scene)];
    for seat in caption.seats() {
        let mark = seat_mark(scene, seat);
        lines.push(format!("{mark}  {}", caption.headline(scene, seat)));
        lines.extend(caption::notes(scene, seat).iter().map(|note| format!("     {note}")));
    }
    lines.extend(scene.notes.iter().cloned());
    lines.push(caption.status.clone());
    lines.join("\n")
}

fn board(scene: &Scene) -> String {
    let board = &scene.board;
    let pitch = match board.grid() {
        None if board.len() > LARGE_GRAPH => return adjacency(scene),
        Some(Grid::Hex) if extent(board).0 <= WIDE_HEX => (4, 1),
        _ => (2, 1),
    };
    let grid = CharGrid::new(scene, pitch);
    let mut sheet = Sheet::default();
    for &place in &grid.links {
        sheet.write(place, "·");
    }
    for (place, text) in &grid.labels {
        sheet.write(*place, text);
    }
    for cell in cells_and_holes(board) {
        let (x, y) = grid.centre(cell);
        match board.grid() {
            Some(_) => sheet.write((x, y), &mark(scene, cell).to_string()),
            None => sheet.write((x - 1, y), &format!("({})", mark(scene, cell))),
        }
    }
    sheet.into_text()
}

fn adjacency(scene: &Scene) -> String {
    let board = &scene.board;
    let line = |cell: Cell| {
        let others: Vec<_> = board.neighbours(cell).iter().map(|&to| board.cell_name(to)).collect();
        format!("{} {}: {}\n", mark(scene, cell), board.cell_name(cell), others.join(" "))
    };
    cells_and_holes(board).map(line).collect()
}

fn mark(scene: &Scene, cell: Cell) -> char {
    let spot = scene.spot(cell);
    match (spot.owner, scene.paint(cell)) {
        _ if scene.board.is_hole(cell) => '#',
        (Some(seat), _) if spot.marked => seat_mark(scene, seat).to_ascii_uppercase(),
        (Some(seat), _) => seat_mark(scene, seat),
        (None, Some(paint)) => paint.mark,
        (None, None) => '.',
    }
}

/// Among coloured tiles, a letter would read as a colour.
fn seat_mark(scene: &Scene, seat: Seat) -> char {
    if scene.palette.is_empty() { style::seat(seat).letter } else { style::seat(seat).shape }
}

/// Characters by row and column. Later ones cover earlier ones.
#[derive(Default)]
struct Sheet(BTreeMap<i32, BTreeMap<i32, char>>);

impl Sheet {
    fn write(&mut self, (x, y): Place, text: &str) {
        self.0.entry(y).or_default().extend((x..).zip(text.chars()));
    }

    fn into_text(self) -> String {
        let left = self.0.values().filter_map(|row| row.keys().next()).min().copied().unwrap_or(0);
        let mut text = String::new();
        let mut previous = None;
        for (y, row) in self.0 {
            let skipped = previous.replace(y).map_or(0, |above| y - above - 1);
            text += &"\n".repeat(skipped as usize);
            let right = row.keys().last().copied().unwrap_or(left);
            text.extend((left - 1..=right).map(|x| row.get(&x).unwrap_or(&' ')));
            text.push('\n');
        }
        text
    }
}
