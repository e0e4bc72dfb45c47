//! Laying out the screen for any size of terminal and board.

use colony_boards::{Board, Cell};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::board::{self, Zoom};
use super::buttons::Buttons;
use super::cards::Cards;
use super::panel;
use super::pointer::Target;
use super::ui::{Dialog, Ui};
use crate::command::output::{fit_lines, printable, wrap};
use crate::pictures::diagram::axes::cells_and_holes;
use crate::pictures::diagram::grid::{CharGrid, Place};
use crate::scene::{self, Step};

/// The least and the most columns for the seats and the log, the gap included.
const SIDE_WIDTHS: (u16, u16) = (20, 28);
const SIDE_GAP: u16 = 2;
/// The columns that cards or text get before the side does: enough for 13 cards in a row.
const CARDS_WIDTH: u16 = 54;
const MAX_MESSAGE_LINES: usize = 4;
const DIALOG_WIDTH: u16 = 80;

/// Where the things that can be clicked were last drawn.
#[derive(Default)]
pub struct Targets {
    cells: Vec<(Place, Cell)>,
    pitch: (i32, i32),
    board_area: Rect,
    items: Vec<(Rect, Target)>,
    /// How far a board that does not fit is moved left and up.
    pub scroll: Place,
    /// How many lines of a view as text do not fit.
    pub hidden_lines: u16,
}

impl Targets {
    pub fn at(&self, (x, y): (u16, u16)) -> Option<Target> {
        if let Some((_, item)) = self.items.iter().find(|(area, _)| area.contains((x, y).into())) {
            return Some(item.clone());
        }
        let (columns, rows) = self.pitch;
        let offsets = self.cells.iter().map(|&((cell_x, cell_y), cell)| {
            ((cell_y - i32::from(y)).abs(), (cell_x - i32::from(x)).abs(), cell)
        });
        let nearest =
            offsets.filter(|&(down, across, _)| down <= rows / 2 && across <= columns / 2);
        let (.., cell) = nearest.min_by_key(|&(down, across, _)| down + across)?;
        self.board_area.contains((x, y).into()).then_some(Target::Step(Step::Cell(cell)))
    }
}

pub fn draw(frame: &mut Frame<'_>, ui: &Ui<'_>, scroll: Place) -> Targets {
    let (screen, scene) = (frame.area(), &ui.diagram.scene);
    let message = wrap(&printable(&ui.message), usize::from(screen.width).saturating_sub(1));
    let buttons = Buttons::new(ui, screen.width);
    // A row is kept for buttons that come and go, so that the board does not jump.
    let kept = !scene.palette.is_empty() || !scene.kinds.is_empty() || !scene.piles.is_empty();
    let rows = buttons.rows.min(screen.height / 3).max(kept.into());
    let line = Constraint::Length(1);
    let heights = [line, Constraint::Fill(1), Constraint::Length(rows), line, line];
    let [heading, body, foot, notice, keys] = Layout::vertical(heights).areas(screen);
    frame.render_widget(panel::heading(ui), heading);
    frame.render_widget(panel::keys(ui), keys);
    let mut targets = draw_body(frame, ui, body, scroll);
    targets.items.extend(buttons.draw(frame, ui, foot));

    // A long message covers the foot of the board, which then need not move.
    let above = (message.len().clamp(1, MAX_MESSAGE_LINES) as u16 - 1).min(body.height);
    let notice = Rect { y: notice.y - above, height: notice.height + above, ..notice };
    frame.render_widget(Clear, notice);
    let lines = message.iter().map(|line| Line::from(format!(" {line}")));
    frame.render_widget(Paragraph::new(Vec::from_iter(lines)), notice);
    match (ui.awaited(), ui.dialog) {
        (Some(seat), _) => {
            let text = format!("Pass the keyboard to seat {seat}, who then presses any key.");
            draw_dialog(frame, " Next player ", &text);
        }
        (_, Some(Dialog::Help)) => draw_dialog(frame, " How to play ", &panel::help(ui)),
        (_, Some(Dialog::SaveFirst)) => {
            draw_dialog(frame, " Quit ", "Save the game first?  y yes, n no, Esc go on playing");
        }
        (None, None) => {}
    }
    targets
}

/// The board or the text, the cards below it, and the seats beside them.
fn draw_body(frame: &mut Frame<'_>, ui: &Ui<'_>, body: Rect, scroll: Place) -> Targets {
    let scene = &ui.diagram.scene;
    let cards_width =
        CARDS_WIDTH.max(body.width.saturating_sub(SIDE_WIDTHS.1).min(2 * CARDS_WIDTH));
    let cards_rows = Cards::new(ui, cards_width.min(body.width)).rows();
    let cards_rows =
        if scene.board.is_some() { cards_rows.min(body.height / 2) } else { cards_rows };
    let room = Rect { height: body.height.saturating_sub(cards_rows), ..body };
    let laid_out = scene.board.as_ref().map(|board| (board, largest_fit(ui, board, room)));
    let width = match &laid_out {
        Some((_, (grid, _))) if scene.piles.is_empty() => grid.width,
        Some((_, (grid, _))) => grid.width.max(CARDS_WIDTH.into()),
        None => cards_width.into(),
    };
    let area = draw_seats(frame, ui, body, width);

    let cards = Cards::new(ui, area.width);
    let (above, below) = (Constraint::Fill(1), Constraint::Length(cards_rows));
    let [upper, lower] = Layout::vertical([above, below]).areas(area);
    let mut targets = match (laid_out, &scene.text) {
        (Some((board, (grid, zoom))), _) => {
            draw_board(frame, ui, board, (&grid, zoom), upper, scroll)
        }
        (None, Some(text)) => draw_text(frame, text, upper, ui.text_scroll),
        (None, None) => {
            return Targets { items: cards.draw(frame, ui, area), ..Targets::default() };
        }
    };
    targets.items = cards.draw(frame, ui, lower);
    targets
}

/// Draws the seats beside something this wide, or else below it, and gives the area that is left.
fn draw_seats(frame: &mut Frame<'_>, ui: &Ui<'_>, body: Rect, width: i32) -> Rect {
    let spare = i32::from(body.width) - width;
    if spare < SIDE_WIDTHS.0.into() {
        let [area, strip] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(body);
        frame.render_widget(panel::strip(ui, strip.width.into()), strip);
        return area;
    }
    let side = (spare as u16).min(SIDE_WIDTHS.1);
    let widths = [(spare as u16 - side) / 2, width as u16, SIDE_GAP, side - SIDE_GAP];
    let [_, area, _, side] = Layout::horizontal(widths).areas(body);
    let lines = panel::side(ui, side.width.into(), side.height.into());
    frame.render_widget(Paragraph::new(lines), side);
    area
}

fn draw_text(frame: &mut Frame<'_>, text: &str, area: Rect, scroll: u16) -> Targets {
    let lines = fit_lines(&printable(text), usize::from(area.width).saturating_sub(1));
    let lines = Vec::from_iter(
        [Line::default()].into_iter().chain(lines.iter().map(|line| format!(" {line}").into())),
    );
    let hidden_lines = u16::try_from(lines.len()).unwrap_or(u16::MAX).saturating_sub(area.height);
    frame.render_widget(Paragraph::new(lines).scroll((scroll.min(hidden_lines), 0)), area);
    Targets { hidden_lines, ..Targets::default() }
}

fn draw_board(
    frame: &mut Frame<'_>,
    ui: &Ui<'_>,
    board: &Board,
    (grid, zoom): (&CharGrid, &Zoom),
    area: Rect,
    scroll: Place,
) -> Targets {
    let focus = ui.pointer.aim(&ui.diagram.scene).map(|cell| grid.centre(cell)).unwrap_or_default();
    let scroll = (
        follow(scroll.0, focus.0, grid.width, area.width.into(), zoom.pitch.0),
        follow(scroll.1, focus.1, grid.height, area.height.into(), zoom.pitch.1),
    );
    let origin = (i32::from(area.x) - scroll.0, i32::from(area.y) - scroll.1);
    board::draw(frame.buffer_mut(), area, origin, (grid, zoom), ui, board);
    let on_screen = |cell| ((grid.centre(cell).0 + origin.0, grid.centre(cell).1 + origin.1), cell);
    let cells = cells_and_holes(board).map(on_screen).collect();
    Targets { cells, pitch: zoom.pitch, board_area: area, scroll, ..Targets::default() }
}

/// The largest drawing that leaves room for the seats, or else the smallest.
fn largest_fit(ui: &Ui<'_>, board: &Board, body: Rect) -> (CharGrid, &'static Zoom) {
    let (width, height) = (i32::from(body.width), i32::from(body.height));
    let fits = |grid: &CharGrid| {
        let with_side = grid.width + i32::from(SIDE_WIDTHS.0) <= width && grid.height <= height;
        with_side || grid.width <= width && grid.height < height
    };
    let zooms = board::zooms(scene::Layout::of(board).shape, !ui.diagram.scene.kinds.is_empty());
    let laid_out = |zoom: &'static Zoom| (CharGrid::new(&ui.diagram, board, zoom.pitch), zoom);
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

fn draw_dialog(frame: &mut Frame<'_>, title: &str, text: &str) {
    /// The border and the padding, on both sides together.
    const FRAME: (u16, u16) = (4, 2);
    let screen = frame.area();
    let room = usize::from(screen.width.min(DIALOG_WIDTH).saturating_sub(FRAME.0));
    let lines = Vec::from_iter(fit_lines(text, room).into_iter().map(Line::from));
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let width = (widest + FRAME.0).min(screen.width);
    let height = (lines.len() as u16 + FRAME.1).min(screen.height);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    let block = Block::bordered().border_type(BorderType::Rounded).title(title);
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).block(block.padding(Padding::horizontal(1))), area);
}
