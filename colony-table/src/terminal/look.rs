//! How each cell is shown: what is on it, and what the player could do there.

use colony_boards::{Board, Cell, Grid};

use super::colours;
use super::ui::Ui;
use crate::pictures::diagram::axes::cells_and_holes;
use crate::pictures::diagram::style::{ACCENT, INK, MUTED, PAPER, Rgb, blend, contrast, is_dark};
use crate::pictures::diagram::{Diagram, cell_of};
use crate::scene::SeatShape;

pub struct Look {
    pub tile: Option<Rgb>,
    /// A disc on the tile.
    pub piece: Option<Rgb>,
    pub mark: String,
    pub mark_colour: Rgb,
    /// To the left and right of the mark.
    pub brackets: Option<[char; 2]>,
}

/// By the cells' indices.
pub fn of_cells(ui: &Ui<'_>, board: &Board) -> Vec<Look> {
    let diagram = &ui.diagram;
    let is_chequered = diagram.scene.spots.iter().any(|spot| spot.shaded);
    let plain = |cell| plain_look(diagram, board, cell, is_chequered);
    let mut looks = Vec::from_iter(cells_and_holes(board).map(plain));
    if let Some((to, earlier)) = diagram.last_cells.split_last() {
        earlier.iter().for_each(|from| looks[from.index()].brackets = Some(['‹', '›']));
        looks[to.index()].brackets = Some(['(', ')']);
    }
    mark_targets(ui, board, &mut looks);
    for cell in ui.gains() {
        looks[cell.index()].mark = "+".into();
        looks[cell.index()].mark_colour = INK;
    }
    for cell in ui.picker.taken.iter().filter_map(cell_of) {
        let look = &mut looks[cell.index()];
        look.piece = look.piece.map(|piece| blend(piece, contrast(look.mark_colour), 0.5));
        look.brackets = Some(['{', '}']);
    }
    if let Some(cell) = ui.pointer.aim(&diagram.scene).filter(|_| ui.pointer.is_on_board()) {
        let look = &mut looks[cell.index()];
        look.brackets = Some(['[', ']']);
        look.tile = Some(ACCENT);
        if look.piece.is_none() {
            look.mark_colour = INK;
        }
    }
    looks
}

fn mark_targets(ui: &Ui<'_>, board: &Board, looks: &mut [Look]) {
    let Some(mover) = ui.person_to_move().map(|seat| ui.diagram.style(seat).rgb) else { return };
    let places = ui.picker.places();
    let is_free = |cell: Cell| ui.diagram.scene[cell].owner.is_none();
    // Where every free cell is a target, marking them all would only add noise.
    if board.cells().all(|cell| !is_free(cell) || places.contains(&cell))
        && ui.picker.taken.is_empty()
    {
        return;
    }
    let targets = if ui.picker.taken.is_empty() { places.clone() } else { ui.picker.next_cells() };
    for cell in targets {
        let look = &mut looks[cell.index()];
        if is_free(cell) {
            let is_on_dark = look.tile.is_none_or(is_dark);
            look.mark = if places.contains(&cell) { "+" } else { "○" }.into();
            look.mark_colour = if is_on_dark { blend(mover, PAPER, 0.3) } else { INK };
            look.tile = look.tile.map(|tile| match is_on_dark {
                true => blend(tile, mover, 0.18),
                false => blend(tile, ACCENT, 0.4),
            });
        } else {
            look.tile = look.tile.map(|tile| blend(tile, ACCENT, 0.4));
            look.brackets = Some(['>', '<']);
        }
    }
}

fn plain_look(diagram: &Diagram, board: &Board, cell: Cell, is_chequered: bool) -> Look {
    let (spot, point) = (&diagram.scene[cell], board.point(cell));
    // Neighbours touch, so they differ in shade.
    let shade = match board.grid() {
        Some(Grid::Hex) => point.x % 3,
        Some(_) if !is_chequered => (point.x + point.y) % 2 * 2,
        _ => 0,
    };
    let paint = diagram.paint(cell);
    let tile =
        paint.map_or(blend(diagram.tile(cell), PAPER, shade as f32 * 0.045), |paint| paint.rgb);
    let flat = |tile, mark: String, mark_colour| Look {
        tile,
        piece: None,
        mark,
        mark_colour,
        brackets: None,
    };
    match (spot.owner, diagram.kind(cell), paint) {
        _ if board.is_hole(cell) => {
            flat(None, if colours::are_on() { " " } else { "#" }.into(), MUTED)
        }
        (Some(seat), None, Some(_)) => {
            flat(Some(blend(tile, INK, 0.55)), diagram.symbol(seat).into(), PAPER)
        }
        (Some(seat), kind, _) => {
            let style = diagram.style(seat);
            let mark = match kind {
                Some(kind) if colours::are_on() => kind.letter.into(),
                Some(_) => diagram.piece_text(seat, spot.kind),
                None if colours::are_on() && style.shape == SeatShape::Plain => " ".into(),
                None => diagram.symbol(seat).into(),
            };
            Look {
                tile: Some(if spot.marked { ACCENT } else { tile }),
                piece: Some(style.rgb),
                mark,
                mark_colour: contrast(style.rgb),
                brackets: spot.marked.then_some(['*', '*']),
            }
        }
        (None, kind, _) => {
            let mark = spot.number.map(|number| number.to_string());
            let letter = kind.map(|kind| kind.letter).or(paint.map(|paint| paint.mark));
            let colour = if is_dark(tile) { MUTED } else { blend(tile, INK, 0.45) };
            let mark =
                mark.or(letter.map(String::from)).or_else(|| diagram.ground_mark(board, cell));
            flat(Some(tile), mark.unwrap_or("·".into()), colour)
        }
    }
}
