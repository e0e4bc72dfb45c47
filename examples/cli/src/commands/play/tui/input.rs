//! Keys and clicks.

use colony_room::catalog::{Playable, Scene};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::app::{App, Dialog};
use super::pointer::Direction;
use super::screen::Targets;
use crate::commands::play::Parting;
use crate::commands::play::command::Command;

const SHORTCUTS: [char; 3] = ['u', 's', 'q'];
const MAX_TYPED: usize = 200;

/// Whether the shortcuts need Ctrl, because on this board a cell's name starts with one of them.
pub fn needs_control(scene: &Scene) -> bool {
    let names = scene.board.cells().map(|cell| scene.board.cell_name(cell));
    names.into_iter().any(|name| name.to_lowercase().starts_with(SHORTCUTS))
}

pub fn handle<G: Playable>(app: &mut App<'_, G>, targets: &Targets, event: &Event) {
    match *event {
        Event::Key(key) if key.kind == KeyEventKind::Release => {}
        Event::Key(key) if key.code == KeyCode::Char('c') && has_control(key) => {
            app.parting = Some(Parting::Sudden);
        }
        Event::Key(key) => match app.dialog.take() {
            Some(Dialog::SaveFirst) => answer_save_first(app, key),
            Some(Dialog::Help) => {}
            None => press_key(app, key),
        },
        Event::Mouse(mouse) if app.dialog.is_none() => use_mouse(app, targets, mouse),
        _ => {}
    }
}

fn has_control(key: KeyEvent) -> bool {
    // AltGr, which some keyboards need for plain characters, arrives as Ctrl and Alt.
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

fn answer_save_first<G: Playable>(app: &mut App<'_, G>, key: KeyEvent) {
    match key.code {
        KeyCode::Char('y' | 'Y') | KeyCode::Enter => app.report(|app| {
            app.table.save(None)?;
            app.obey(Command::Quit)
        }),
        KeyCode::Char('n' | 'N') => app.parting = Some(Parting::Willing),
        _ => {}
    }
}

fn press_key<G: Playable>(app: &mut App<'_, G>, key: KeyEvent) {
    if let Some(command) = shortcut(app, key) {
        return app.report(|app| app.obey(command));
    }
    let board = &app.scene.board;
    match key.code {
        KeyCode::Left => app.pointer.step(board, Direction::Left),
        KeyCode::Right => app.pointer.step(board, Direction::Right),
        KeyCode::Up => app.pointer.step(board, Direction::Up),
        KeyCode::Down => app.pointer.step(board, Direction::Down),
        KeyCode::Home => app.pointer.leap(board, Direction::Left),
        KeyCode::End => app.pointer.leap(board, Direction::Right),
        KeyCode::PageUp => app.pointer.leap(board, Direction::Up),
        KeyCode::PageDown => app.pointer.leap(board, Direction::Down),
        KeyCode::Tab => app.pointer.cycle(board, true),
        KeyCode::BackTab => app.pointer.cycle(board, false),
        KeyCode::Enter | KeyCode::Char(' ') if app.typed.is_empty() => app.report(App::press),
        KeyCode::Enter => {
            let typed = std::mem::take(&mut app.typed);
            if let Some(command) = Command::read(typed.trim_start_matches(':')) {
                app.report(|app| app.obey(command));
            }
        }
        KeyCode::Backspace => drop(app.typed.pop()),
        KeyCode::Esc => (app.typed, app.pointer.picked) = (String::new(), None),
        KeyCode::Char(letter) if !has_control(key) && app.typed.len() < MAX_TYPED => {
            app.typed.push(letter);
        }
        _ => {}
    }
}

fn shortcut<G: Playable>(app: &App<'_, G>, key: KeyEvent) -> Option<Command> {
    let is_first = app.typed.is_empty();
    let is_active = has_control(key) || is_first && !needs_control(&app.scene);
    match key.code {
        KeyCode::F(1) => Some(Command::Help),
        KeyCode::Char('?') if is_first => Some(Command::Help),
        KeyCode::Char('!') if is_first => Some(Command::Hint),
        KeyCode::Char('z') if has_control(key) => Some(Command::Undo),
        KeyCode::Char('u') if is_active => Some(Command::Undo),
        KeyCode::Char('s') if is_active => Some(Command::Save(None)),
        KeyCode::Char('q') if is_active => Some(Command::Quit),
        _ => None,
    }
}

fn use_mouse<G: Playable>(app: &mut App<'_, G>, targets: &Targets, mouse: MouseEvent) {
    let at = (mouse.column, mouse.row);
    let (cell, paint) = (targets.cell_at(at), targets.paint_at(at));
    match (mouse.kind, cell, paint) {
        (MouseEventKind::Down(MouseButton::Left), Some(cell), _) => {
            app.report(|app| app.click_cell(cell));
        }
        (MouseEventKind::Down(MouseButton::Left), _, Some(paint)) => {
            app.report(|app| app.click_paint(paint));
        }
        // The end of a drag from the piece in hand.
        (MouseEventKind::Up(MouseButton::Left), Some(cell), _)
            if app.pointer.picked == Some(app.pointer.cursor) && cell != app.pointer.cursor =>
        {
            app.report(|app| app.click_cell(cell));
        }
        (MouseEventKind::Down(_), ..) => app.pointer.picked = None,
        (MouseEventKind::Moved, ..) => {
            let paint = paint.or(cell.and_then(|cell| app.scene.spot(cell).paint));
            if paint.is_some_and(|paint| app.pointer.paints().contains(&paint)) {
                app.pointer.paint = paint;
            }
        }
        (MouseEventKind::ScrollUp, ..) => app.pointer.leap(&app.scene.board, Direction::Up),
        (MouseEventKind::ScrollDown, ..) => app.pointer.leap(&app.scene.board, Direction::Down),
        _ => {}
    }
}
