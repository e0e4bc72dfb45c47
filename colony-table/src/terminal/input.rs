//! Keys and clicks.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::pointer::{Direction, Target};
use super::screen::Targets;
use super::ui::{Dialog, Ui};
use crate::command::play::{Command, Parting};
use crate::scene::Step;

const SHORTCUTS: [char; 3] = ['u', 's', 'q'];
const MAX_TYPED: usize = 200;

/// The lines by which a view as text scrolls.
const PAGE: u16 = 6;

/// Whether the shortcuts need Ctrl, because a typed move may start with one of them. Only where all
/// moves are made of cells' names can that be ruled out.
pub fn needs_control(ui: &Ui<'_>) -> bool {
    let scene = &ui.diagram.scene;
    let Some(board) =
        scene.board.as_ref().filter(|_| scene.kinds.is_empty() && scene.piles.is_empty())
    else {
        return true;
    };
    let moves = ui.picker.moves.iter().map(|legal| &*legal.text);
    let mut names = board.cells().map(|cell| board.cell_name(cell)).chain(moves);
    names.any(|name| name.to_lowercase().starts_with(SHORTCUTS))
}

pub fn handle(ui: &mut Ui<'_>, targets: &Targets, event: &Event) {
    ui.text_scroll = ui.text_scroll.min(targets.hidden_lines);
    match *event {
        Event::Key(key) if key.kind == KeyEventKind::Release => {}
        Event::Key(key) if key.code == KeyCode::Char('c') && has_control(key) => {
            ui.parting = Some(Parting::Sudden);
        }
        Event::Key(_) if ui.awaited().is_some() => ui.hand_over(),
        Event::Key(key) => match ui.dialog.take() {
            Some(Dialog::SaveFirst) => answer_save_first(ui, key),
            Some(Dialog::Help) => {}
            None => press_key(ui, key),
        },
        Event::Mouse(mouse) if ui.dialog.is_none() && ui.awaited().is_none() => {
            use_mouse(ui, targets, mouse)
        }
        _ => {}
    }
}

fn has_control(key: KeyEvent) -> bool {
    // AltGr, which some keyboards need for plain characters, arrives as Ctrl and Alt.
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

fn answer_save_first(ui: &mut Ui<'_>, key: KeyEvent) {
    match key.code {
        KeyCode::Char('y' | 'Y') | KeyCode::Enter => ui.report(|ui| {
            ui.session.save(None)?;
            ui.obey(Command::Quit)
        }),
        KeyCode::Char('n' | 'N') => ui.parting = Some(Parting::Willing),
        _ => {}
    }
}

fn press_key(ui: &mut Ui<'_>, key: KeyEvent) {
    if let Some(command) = shortcut(ui, key) {
        return ui.report(|ui| ui.obey(command));
    }
    match key.code {
        KeyCode::Left => ui.pointer.step(Direction::Left),
        KeyCode::Right => ui.pointer.step(Direction::Right),
        KeyCode::Up => ui.pointer.step(Direction::Up),
        KeyCode::Down => ui.pointer.step(Direction::Down),
        KeyCode::Home => leap(ui, Direction::Left),
        KeyCode::End => leap(ui, Direction::Right),
        KeyCode::PageUp => leap(ui, Direction::Up),
        KeyCode::PageDown => leap(ui, Direction::Down),
        KeyCode::Tab => ui.pointer.cycle(true),
        KeyCode::BackTab => ui.pointer.cycle(false),
        KeyCode::Enter | KeyCode::Char(' ') if ui.typed.is_empty() => ui.report(Ui::press),
        KeyCode::Enter => {
            let typed = std::mem::take(&mut ui.typed);
            if let Some(command) = Command::read(&typed, &ui.picker.moves) {
                ui.report(|ui| ui.obey(command));
            }
        }
        KeyCode::Backspace => drop(ui.typed.pop()),
        KeyCode::Esc => {
            ui.typed.clear();
            ui.put_down();
        }
        KeyCode::Char(letter) if !has_control(key) && ui.typed.len() < MAX_TYPED => {
            ui.typed.push(letter);
        }
        _ => {}
    }
}

fn shortcut(ui: &Ui<'_>, key: KeyEvent) -> Option<Command> {
    let is_first = ui.typed.is_empty();
    let is_active = has_control(key) || is_first && !needs_control(ui);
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

/// Crosses a large board, or a long text.
fn leap(ui: &mut Ui<'_>, direction: Direction) {
    ui.pointer.leap(direction);
    match direction {
        Direction::Up => ui.text_scroll = ui.text_scroll.saturating_sub(PAGE),
        Direction::Down => ui.text_scroll = ui.text_scroll.saturating_add(PAGE),
        Direction::Left | Direction::Right => {}
    }
}

fn use_mouse(ui: &mut Ui<'_>, targets: &Targets, mouse: MouseEvent) {
    let in_hand =
        ui.pointer.cursor.map(Step::Cell).filter(|step| ui.picker.taken.last() == Some(step));
    match (mouse.kind, targets.at((mouse.column, mouse.row))) {
        (MouseEventKind::Down(MouseButton::Left), Some(target)) => ui.report(|ui| ui.click(target)),
        // The end of a drag from the piece in hand.
        (MouseEventKind::Up(MouseButton::Left), Some(Target::Step(step @ Step::Cell(_))))
            if in_hand.is_some_and(|held| held != step) =>
        {
            ui.report(|ui| ui.click(Target::Step(step)));
        }
        (MouseEventKind::Down(_), _) => ui.put_down(),
        (MouseEventKind::Moved, Some(target)) => {
            let meant = ui.meant(target);
            if ui.pointer.items.contains(&meant) {
                ui.pointer.point_at(meant);
            }
        }
        (MouseEventKind::ScrollUp, _) => leap(ui, Direction::Up),
        (MouseEventKind::ScrollDown, _) => leap(ui, Direction::Down),
        _ => {}
    }
}
