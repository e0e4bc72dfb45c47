//! Laying out the screen for any size of terminal and board.

use colony_boards::Cell;
use colony_room::catalog::{Playable, Scene};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::app::{App, Dialog};
use super::board::{self, Zoom};
use super::colours::{colour, ink};
use super::panel;
use crate::draw::axes::cells_and_holes;
use crate::draw::caption::wrap;
use crate::draw::grid::{CharGrid, Place};
use crate::draw::style::{INK, MUTED};
use crate::output::printable;

/// The least and the most columns for the seats and the log, the gap included.
const SIDE_WIDTHS: (u16, u16) = (20, 28);
const SIDE_GAP: u16 = 2;
const SWATCH_WIDTH: u16 = 4;
const MAX_MESSAGE_LINES: usize = 4;
const DIALOG_WIDTH: u16 = 76;

/// Where the things that can be clicked were last drawn.
#[derive(Default)]
pub struct Targets {
    cells: Vec<(Place, Cell)>,
    pitch: (i32, i32),
    board_area: Rect,
    swatches: Vec<Rect>,
    /// How far a board that does not fit is moved left and up.
    pub scroll: Place,
}

impl Targets {
    pub fn cell_at(&self, (x, y): (u16, u16)) -> Option<Cell> {
        let (columns, rows) = self.pitch;
        let offsets = self.cells.iter().map(|&((cell_x, cell_y), cell)| {
            ((cell_y - i32::from(y)).abs(), (cell_x - i32::from(x)).abs(), cell)
        });
        let nearest =
            offsets.filter(|&(down, across, _)| down <= rows / 2 && across <= columns / 2);
        let cell = nearest.min_by_key(|&(down, across, _)| down + across).map(|(.., cell)| cell);
        cell.filter(|_| self.board_area.contains((x, y).into()))
    }

    pub fn paint_at(&self, at: (u16, u16)) -> Option<usize> {
        self.swatches.iter().position(|swatch| swatch.contains(at.into()))
    }
}

pub fn draw<G: Playable>(frame: &mut Frame<'_>, app: &App<'_, G>, scroll: Place) -> Targets {
    let width = usize::from(frame.area().width).saturating_sub(1);
    let message = wrap(&printable(&app.message), width);
    let heights = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length((!app.scene.palette.is_empty()).into()),
        Constraint::Length(1),
        Constraint::Length(1),
    ];
    let [heading, body, palette, notice, keys] = Layout::vertical(heights).areas(frame.area());
    frame.render_widget(panel::heading(app), heading);
    frame.render_widget(panel::keys(app), keys);
    let mut targets = draw_body(frame, app, body, scroll);
    targets.swatches = draw_palette(frame, app, palette);

    // A long message covers the foot of the board, which then need not move.
    let above = (message.len().clamp(1, MAX_MESSAGE_LINES) as u16 - 1).min(body.height);
    let notice = Rect { y: notice.y - above, height: notice.height + above, ..notice };
    frame.render_widget(Clear, notice);
    let lines = message.iter().map(|line| Line::from(format!(" {line}")));
    frame.render_widget(Paragraph::new(Vec::from_iter(lines)), notice);
    match app.dialog {
        Some(Dialog::Help) => draw_dialog(frame, " How to play ", &panel::help::<G>()),
        Some(Dialog::SaveFirst) => {
            draw_dialog(frame, " Quit ", "Save the game first?  y yes, n no, Esc go on playing");
        }
        None => {}
    }
    targets
}

fn draw_body<G: Playable>(
    frame: &mut Frame<'_>,
    app: &App<'_, G>,
    body: Rect,
    scroll: Place,
) -> Targets {
    let (grid, zoom) = largest_fit(&app.scene, body);
    let spare = i32::from(body.width) - grid.width;
    let area = if spare >= SIDE_WIDTHS.0.into() {
        let side = (spare as u16).min(SIDE_WIDTHS.1);
        let widths = [(spare as u16 - side) / 2, grid.width as u16, SIDE_GAP, side - SIDE_GAP];
        let [_, area, _, side] = Layout::horizontal(widths).areas(body);
        let lines = panel::side(app, side.width.into(), side.height.into());
        frame.render_widget(Paragraph::new(lines), side);
        area
    } else {
        let [area, strip] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(body);
        frame.render_widget(panel::strip(app), strip);
        area
    };

    let focus = grid.centre(app.pointer.aim(&app.scene));
    let scroll = (
        follow(scroll.0, focus.0, grid.width, area.width.into(), zoom.pitch.0),
        follow(scroll.1, focus.1, grid.height, area.height.into(), zoom.pitch.1),
    );
    let origin = (i32::from(area.x) - scroll.0, i32::from(area.y) - scroll.1);
    board::draw(frame.buffer_mut(), area, origin, (&grid, zoom), app);
    let on_screen = |cell| ((grid.centre(cell).0 + origin.0, grid.centre(cell).1 + origin.1), cell);
    let cells = cells_and_holes(&app.scene.board).map(on_screen).collect();
    Targets { cells, pitch: zoom.pitch, board_area: area, swatches: Vec::new(), scroll }
}

/// The largest drawing that leaves room for the seats, or else the smallest.
fn largest_fit(scene: &Scene, body: Rect) -> (CharGrid, &'static Zoom) {
    let (width, height) = (i32::from(body.width), i32::from(body.height));
    let fits = |grid: &CharGrid| {
        let with_side = grid.width + i32::from(SIDE_WIDTHS.0) <= width && grid.height <= height;
        with_side || grid.width <= width && grid.height < height
    };
    let zooms = board::zooms(scene);
    let laid_out = |zoom: &'static Zoom| (CharGrid::new(scene, zoom.pitch), zoom);
    let largest = zooms.iter().map(laid_out).find(|(grid, _)| fits(grid));
    largest.unwrap_or_else(|| laid_out(&zooms[zooms.len() - 1]))
}

/// Along one axis: centres a board that fits, and scrolls any other just enough to keep `focus` two
/// cells inside the window.
fn follow(scroll: i32, focus: i32, length: i32, window: i32, pitch: i32) -> i32 {
    if length <= window {
        return (length - window) / 2;
    }
    let margin = (2 * pitch).min((window - 1) / 2);
    scroll.max(focus + margin + 1 - window).min(focus - margin).clamp(0, length - window)
}

fn draw_palette<G: Playable>(frame: &mut Frame<'_>, app: &App<'_, G>, row: Rect) -> Vec<Rect> {
    let (palette, legal) = (&app.scene.palette, app.pointer.paints());
    let mut spans = vec![Span::from(" ")];
    let mut swatches = Vec::new();
    for (index, paint) in palette.iter().enumerate() {
        let filled = ink(INK).bg(colour(paint.rgb));
        spans.push(match paint.mark {
            mark if app.pointer.paint == Some(index) => {
                Span::styled(format!("[{mark}]"), filled.bold())
            }
            mark if legal.contains(&index) => Span::styled(format!(" {mark} "), filled),
            _ => Span::styled(" - ", ink(MUTED)),
        });
        spans.push(" ".into());
        let x = row.x + 1 + index as u16 * SWATCH_WIDTH;
        swatches.push(Rect { x, width: SWATCH_WIDTH - 1, ..row });
    }
    if let Some(index) = app.pointer.paint {
        spans.push(format!(" {} gains {}", palette[index].name, app.gains().len()).into());
    }
    frame.render_widget(Line::from(spans), row);
    swatches
}

fn draw_dialog(frame: &mut Frame<'_>, title: &str, text: &str) {
    /// The border and the padding, on both sides together.
    const FRAME: (u16, u16) = (4, 2);
    let screen = frame.area();
    let room = usize::from(screen.width.min(DIALOG_WIDTH).saturating_sub(FRAME.0));
    let fitted = |line: &str| {
        if line.chars().count() <= room { vec![line.into()] } else { wrap(line, room) }
    };
    let lines: Vec<Line<'_>> = text.lines().flat_map(fitted).map(Line::from).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let width = (widest + FRAME.0).min(screen.width);
    let height = (lines.len() as u16 + FRAME.1).min(screen.height);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    let block = Block::bordered().border_type(BorderType::Rounded).title(title);
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).block(block.padding(Padding::horizontal(1))), area);
}
