//! The lines of text around the board.

use colony_room::catalog::Playable;
use colony_rules::{Seat, Seats, Verdict, Viewer};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::app::App;
use super::colours::ink;
use super::input;
use crate::commands::play::command;
use crate::draw::caption::{self, Caption};
use crate::draw::style::{self, MUTED};
use crate::output::printable;

/// The title, and whose turn it is.
pub fn heading<G: Playable>(app: &App<'_, G>) -> Line<'static> {
    let played = app.table.played();
    let caption = Caption::new(played, &app.scene, app.table.players());
    let status = match (played.turn(), app.table.human_turn()) {
        (Some(seat), Some(_)) if app.table.humans().len() == 1 => {
            vec![mark(seat), "Your move".bold()]
        }
        (Some(seat), None) => {
            vec![mark(seat), format!("{} is thinking…", player(app, seat)).into()]
        }
        (Some(seat), _) => vec![mark(seat), caption.status.bold()],
        (None, _) => vec![verdict(app).bold(), caption.status.into()],
    };
    // On a board that scrolls, the axes may be out of sight.
    let has_cursor = !app.pointer.is_idle() && app.pointer.paint.is_none();
    let cell = app.scene.board.cell_name(app.pointer.aim(&app.scene));
    let cursor = if has_cursor { format!("   [{cell}]") } else { String::new() };
    let title = Span::styled(format!("{cursor}   {}", caption.title), ink(MUTED));
    Line::from([vec![" ".into()], status, vec![title]].concat())
}

/// What the end means for the one person who plays.
fn verdict<G: Playable>(app: &App<'_, G>) -> &'static str {
    match (app.table.played().outcome(), app.table.viewer()) {
        (Some(outcome), Viewer::Seat(seat)) => match outcome.verdict(seat) {
            Verdict::Win => "You win! ",
            Verdict::Draw => "A draw. ",
            Verdict::Loss => "You lose. ",
        },
        _ => "",
    }
}

/// The seats, and below them as much of the log as fits.
pub fn side<G: Playable>(app: &App<'_, G>, width: usize, height: usize) -> Vec<Line<'static>> {
    /// The columns of a seat's line that are not its player's name.
    const AROUND_NAME: usize = 10;
    let mut lines = vec![Line::default()];
    for seat in seats(app) {
        let (name, room) = (player(app, seat), width.saturating_sub(AROUND_NAME));
        let text = Span::from(format!("{seat} {name:room$.room$}{:>5}", score(app, seat)));
        let is_turn = app.table.played().turn() == Some(seat);
        lines.push(vec![mark(seat), if is_turn { text.bold() } else { text }].into());
        let notes = caption::notes(&app.scene, seat).iter();
        lines.extend(notes.map(|note| Line::styled(format!("    {note}"), ink(MUTED))));
    }
    lines.extend(app.scene.notes.iter().map(|note| Line::styled(note.clone(), ink(MUTED))));
    lines.push(Line::default());
    let told = app.table.told();
    let recent = &told[told.len().saturating_sub(height.saturating_sub(lines.len()))..];
    lines.extend(recent.iter().map(|told| match told.seat {
        // The mark says who it was.
        Some(seat) => {
            let deed = told.text.trim_start_matches(&format!("Seat {seat} ")).trim_end_matches('.');
            Line::from(vec![mark(seat), deed.to_owned().into()])
        }
        None => told.text.clone().into(),
    }));
    lines
}

/// The seats on one line, where there is no room at the side.
pub fn strip<G: Playable>(app: &App<'_, G>) -> Line<'static> {
    let seat = |seat| {
        [" ".into(), mark(seat), format!("{} {} ", player(app, seat), score(app, seat)).into()]
    };
    seats(app).flat_map(seat).collect()
}

/// What is being typed, or else the keys.
pub fn keys<G: Playable>(app: &App<'_, G>) -> Line<'static> {
    if !app.typed.is_empty() {
        return Line::from(vec![" > ".bold(), app.typed.clone().into(), " ".reversed()]);
    }
    let control = if input::needs_control(&app.scene) { "^" } else { "" };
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

pub fn help<G: Playable>() -> String {
    let about = G::about();
    format!(
        "{}\n\n\
         Click, or use the arrows or Tab and then Enter. Esc puts a piece down.\n\
         Page Up, Page Down, Home and End cross a large board.\n\
         + a new piece can go here     ○ the piece in hand can jump here\n\
         [ ] the cursor    {{ }} the piece in hand    ( ) the last move\n\n\
         Or type a move and Enter. {}\n\n\
         After a colon: {}\n\
         Ctrl-C saves the game and leaves.",
        about.summary,
        about.notation,
        command::NAMES
    )
}

fn seats<G: Playable>(app: &App<'_, G>) -> impl Iterator<Item = Seat> + use<G> {
    Seats::all(app.table.played().game().seats()).iter()
}

/// A seat's shape in its colour.
fn mark(seat: Seat) -> Span<'static> {
    let style = style::seat(seat);
    Span::styled(format!("{} ", style.shape), ink(style.rgb))
}

fn player<G: Playable>(app: &App<'_, G>, seat: Seat) -> String {
    printable(&app.table.players()[seat.index()]).replace('\n', " ")
}

fn score<G: Playable>(app: &App<'_, G>, seat: Seat) -> String {
    let score = app.scene.panels.get(seat.index()).and_then(|panel| panel.score);
    score.map(|score| score.to_string()).unwrap_or_default()
}
