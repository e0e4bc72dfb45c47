//! The screen, driven by keys and clicks on a terminal in memory.

use colony_room::catalog::types::{Colony, Expansion, Lines};
use colony_room::catalog::{BoardChoice, Choice, Playable, PlayerSpec};
use colony_rules::{Meta, Seat};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::app::{App, Dialog};
use super::screen::{self, Targets};
use super::{Table, input};
use crate::commands::play::saving::Saver;

const USUAL_SIZE: (u16, u16) = (80, 24);

fn on(board: &str) -> Choice {
    Choice { board: Some(BoardChoice::Preset(board.into())), ..Choice::default() }
}

fn people<G: Playable>(choice: &Choice) -> Table<G> {
    let played = choice.start::<G>(1.into()).unwrap();
    let players = vec![PlayerSpec::named("human"); played.game().seats()];
    let mut meta = Meta::default();
    meta.players = players.iter().map(PlayerSpec::to_string).collect();
    Table::new(played, meta, &players, Saver::new(None, None).unwrap()).unwrap()
}

fn render<G: Playable>(app: &App<'_, G>, (width, height): (u16, u16)) -> (String, Targets) {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut targets = Targets::default();
    terminal.draw(|frame| targets = screen::draw(frame, app, (0, 0))).unwrap();
    (terminal.backend().to_string(), targets)
}

fn press<G: Playable>(app: &mut App<'_, G>, keys: impl IntoIterator<Item = KeyCode>) {
    for key in keys {
        input::handle(app, &Targets::default(), &Event::Key(key.into()));
        while app.advance().unwrap() {}
    }
}

fn type_in<G: Playable>(app: &mut App<'_, G>, text: &str) {
    press(app, text.chars().map(|c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }));
}

fn click<G: Playable>(app: &mut App<'_, G>, name: &str) {
    let (cell, (_, targets)) = (app.scene.board.parse_cell(name).ok(), render(app, USUAL_SIZE));
    let mut places = (0..USUAL_SIZE.0).flat_map(|x| (0..USUAL_SIZE.1).map(move |y| (x, y)));
    let (column, row) = places.find(|&place| targets.cell_at(place) == cell).unwrap();
    let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
    input::handle(app, &targets, &Event::Mouse(MouseEvent { kind, column, row, modifiers }));
}

fn played<G: Playable>(app: &App<'_, G>) -> String {
    app.table.played().played_text().join(" ")
}

#[test]
fn clicks_keys_and_typing_make_moves_and_undo_takes_them_back() {
    let mut table = people::<Colony>(&on("ataxx"));
    let app = &mut App::new(&mut table);
    click(app, "a7");
    assert_eq!(render(app, USUAL_SIZE).0.matches('○').count(), 5);
    click(app, "c5");
    click(app, "d4");
    assert!(app.message.contains("d4"));
    type_in(app, "a2\n");
    press(app, [KeyCode::Up, KeyCode::Left, KeyCode::Enter]);
    assert_eq!(app.pointer.picked, app.scene.board.parse_cell("c5").ok());
    press(app, [KeyCode::Down, KeyCode::Enter]);
    assert_eq!(played(app), "a7c5 a2 c4");
    type_in(app, "uuq");
    assert_eq!(played(app), "a7c5");
    assert!(app.dialog == Some(Dialog::SaveFirst) && app.parting.is_none());
}

#[test]
fn a_click_anywhere_in_a_column_drops_a_stone() {
    let mut table = people::<Lines>(&on("four"));
    let app = &mut App::new(&mut table);
    click(app, "c6");
    click(app, "c1");
    press(app, [KeyCode::Right, KeyCode::Enter]);
    assert_eq!(played(app), "3 3 4");
}

#[test]
fn the_arrows_choose_among_the_legal_colours() {
    let mut table = people::<Expansion>(&Choice::default());
    let legal = table.legal_text(Seat::FIRST);
    let app = &mut App::new(&mut table);
    press(app, [KeyCode::Right, KeyCode::Enter]);
    assert_eq!(legal.split(' ').nth(1), Some(&*played(app)));
}

#[test]
fn a_forced_pass_is_announced() {
    let position = Some("xxxxxxx/-------/-------/7/7/7/o6 o 0 1".into());
    let mut table = people::<Colony>(&Choice { position, ..Choice::default() });
    let app = &mut App::new(&mut table);
    type_in(app, "a2\n");
    assert_eq!(played(app), "a2 0000");
    assert!(render(app, USUAL_SIZE).0.contains("Seat 1 must pass."));
}

#[test]
fn the_cursor_stays_in_sight_on_the_largest_board() {
    let rules =
        [("width", "64"), ("height", "64")].map(|(name, value)| (name.into(), value.into()));
    let mut table = people::<Lines>(&Choice { rules: rules.into(), ..on("five") });
    let app = &mut App::new(&mut table);
    for key in [KeyCode::Up, KeyCode::Right] {
        press(app, [key; 40]);
        assert!(render(app, USUAL_SIZE).0.contains("[·]"));
    }
    // Here `s` starts the name of a cell, so it is no shortcut.
    type_in(app, "\ns1\n");
    assert_eq!(played(app), "bl64 s1");
}

#[test]
fn a_large_board_of_colours_scrolls_too() {
    let rules = vec![("size".into(), "64".into())];
    let mut table = people::<Expansion>(&Choice { rules, ..Choice::default() });
    let app = &mut App::new(&mut table);
    let before = render(app, USUAL_SIZE).1.scroll;
    press(app, [KeyCode::PageUp, KeyCode::End].repeat(10));
    let after = render(app, USUAL_SIZE).1.scroll;
    assert!(after.0 > before.0 && after.1 < before.1, "{before:?} {after:?}");
}

#[test]
fn no_window_is_too_small() {
    fn shrink<G: Playable>(choice: &Choice) {
        let mut table = people::<G>(choice);
        let mut app = App::new(&mut table);
        for dialog in [None, Some(Dialog::Help)] {
            app.dialog = dialog;
            for size in [(1, 1), (2, 40), (90, 2), (7, 5), (30, 12), (250, 70)] {
                assert_eq!(render(&app, size).0.lines().count(), usize::from(size.1));
            }
        }
    }
    for board in ["hex58", "hex127", "stack50"] {
        shrink::<Colony>(&on(board));
    }
    shrink::<Lines>(&on("four"));
    shrink::<Expansion>(&Choice::default());
}
