//! The lines of text around the board.

use colony_rules::{Seat, Verdict};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::colours::{colour, ink};
use super::input;
use super::ui::Ui;
use crate::command::output::{one_line, wrap};
use crate::command::play::COMMAND_NAMES;
use crate::pictures::diagram::style::{LIGHT_TILE, MUTED, is_dark};
use crate::scene::Step;

/// The title, and whose turn it is.
pub fn heading(ui: &Ui<'_>) -> Line<'static> {
    let diagram = &ui.diagram;
    let status = match (ui.session.turn(), ui.person_to_move()) {
        (Some(seat), Some(_)) if ui.session.humans().len() == 1 => {
            vec![mark(ui, seat), " Your move".bold()]
        }
        (Some(seat), None) => {
            vec![mark(ui, seat), format!(" {} is thinking…", player(ui, seat)).into()]
        }
        (Some(seat), _) => vec![mark(ui, seat), format!(" Seat {seat} to move").bold()],
        (None, _) => vec![verdict(ui).bold(), diagram.status.clone().into()],
    };
    // On a board that scrolls, the axes may be out of sight.
    let aim = ui.pointer.aim(&diagram.scene).filter(|_| ui.pointer.is_on_board());
    let cursor = aim.map(|cell| format!("   [{}]", ui.name(&Step::Cell(cell)))).unwrap_or_default();
    let title = Span::styled(format!("{cursor}   {}", diagram.title), ink(MUTED));
    Line::from([vec![" ".into()], status, vec![title]].concat())
}

/// What the end means for the one person who plays.
fn verdict(ui: &Ui<'_>) -> &'static str {
    match (ui.session.play().status().outcome(), ui.session.viewer()) {
        (Some(outcome), Some(seat)) => match outcome.verdict(seat) {
            Verdict::Win => "You win! ",
            Verdict::Draw => "A draw. ",
            Verdict::Loss => "You lose. ",
        },
        _ => "",
    }
}

/// The seats, and below them as much of the log as fits.
pub fn side(ui: &Ui<'_>, width: usize, height: usize) -> Vec<Line<'static>> {
    /// The columns of a seat's line that are not its player's name.
    const AROUND_NAME: usize = 9;
    let diagram = &ui.diagram;
    let muted = |text: String| Line::styled(text, ink(MUTED));
    let notes_fit =
        diagram.seats().map(|seat| 1 + diagram.notes(seat).len()).sum::<usize>() < height;
    let digits = diagram.styles.len().to_string().len();
    let mut lines = vec![Line::default()];
    for seat in diagram.seats() {
        let (name, room) = (player(ui, seat), width.saturating_sub(AROUND_NAME + digits));
        let number = seat.to_string();
        let text =
            Span::from(format!(" {number:>digits$} {name:room$.room$}{:>5}", score(ui, seat)));
        let is_turn = ui.session.turn() == Some(seat);
        lines.push(vec![mark(ui, seat), if is_turn { text.bold() } else { text }].into());
        let notes = diagram.notes(seat).into_iter().filter(|_| notes_fit);
        lines.extend(notes.map(|note| muted(format!("    {}", one_line(&note)))));
    }
    let notes = diagram.scene.notes.iter().cloned().chain(diagram.board_notes());
    lines.extend(notes.flat_map(|note| wrap(&one_line(&note), width)).map(muted));
    lines.push(Line::default());

    let room = height.saturating_sub(lines.len());
    let worded = ui.session.told().iter().rev().filter(|told| !told.text.is_empty());
    let mut log = Vec::new();
    for told in Vec::from_iter(worded.take(room)).into_iter().rev() {
        // The mark says who it was.
        let who = told.seat.map(|seat| format!("Seat {seat} ")).unwrap_or_default();
        let deed =
            one_line(told.text.strip_prefix(&who).unwrap_or(&told.text).trim_end_matches('.'));
        let mut lead = told.seat.map(|seat| mark(ui, seat));
        for part in wrap(&deed, width.saturating_sub(2)) {
            log.push(Line::from(vec![
                lead.take().unwrap_or(" ".into()),
                format!(" {part}").into(),
            ]));
        }
    }
    lines.extend(log.drain(log.len().saturating_sub(room)..));
    lines
}

/// The seats on one line, where there is no room at the side. Names go first if it is too long.
pub fn strip(ui: &Ui<'_>, width: usize) -> Line<'static> {
    let line = |is_named: bool| {
        let seat = |seat| {
            let name = if is_named { format!(" {}", player(ui, seat)) } else { String::new() };
            [" ".into(), mark(ui, seat), format!("{name} {} ", score(ui, seat)).into()]
        };
        Line::from_iter(ui.diagram.seats().flat_map(seat))
    };
    Some(line(true)).filter(|named| named.width() <= width).unwrap_or_else(|| line(false))
}

/// What is being typed, or else the keys.
pub fn keys(ui: &Ui<'_>) -> Line<'static> {
    if !ui.typed.is_empty() {
        return Line::from(vec![" > ".bold(), ui.typed.clone().into(), " ".reversed()]);
    }
    let control = if input::needs_control(ui) { "^" } else { "" };
    let keys = [
        ("?".to_owned(), "help"),
        (format!("{control}q"), "quit"),
        (format!("{control}u"), "undo"),
        ("!".to_owned(), "hint"),
        (format!("{control}s"), "save"),
        ("←↑↓→ Enter".to_owned(), "or click, or type a move"),
    ];
    let spans =
        |(key, action)| [format!(" {key} ").bold(), Span::styled(format!("{action} "), ink(MUTED))];
    keys.into_iter().flat_map(spans).collect()
}

pub fn help(ui: &Ui<'_>) -> String {
    let (about, scene) = (ui.session.about(), &ui.diagram.scene);
    let mut text = format!(
        "{}\n\nClick, or use the arrows or Tab and then Enter. Esc undoes what you picked.\n",
        about.summary
    );
    if scene.board.is_some() {
        text += "Page Up, Page Down, Home and End cross a large board.\n\
                 + a new piece can go here     ○ or > < the piece in hand can go here\n\
                 [ ] the cursor    { } the piece in hand    ( ) the last move\n";
    }
    if !scene.piles.is_empty() {
        text += "^ the card that Enter picks    * a card that is picked or stands out\n";
    }
    if scene.text.is_some() {
        text += "Page Up and Page Down scroll the text.\n";
    }
    let notation = about.notation;
    text += &format!("\nOr type a move and Enter. {notation}\n\nAfter a colon: {COMMAND_NAMES}\n");
    text.trim_start().to_owned() + "Ctrl-C saves the game and leaves."
}

/// A seat's symbol in its colour.
pub fn mark(ui: &Ui<'_>, seat: Seat) -> Span<'static> {
    let rgb = ui.diagram.style(seat).rgb;
    let style = if is_dark(rgb) { ink(rgb).bg(colour(LIGHT_TILE)) } else { ink(rgb) };
    Span::styled(ui.diagram.symbol(seat).to_string(), style)
}

pub fn player(ui: &Ui<'_>, seat: Seat) -> String {
    one_line(&ui.session.players()[seat.index()])
}

fn score(ui: &Ui<'_>, seat: Seat) -> String {
    ui.diagram.score(seat).map(|score| score.to_string()).unwrap_or_default()
}
