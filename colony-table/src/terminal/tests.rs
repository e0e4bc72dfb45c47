//! The screen, driven by keys and clicks on a terminal in memory.

use colony_boards::Board;
use colony_rules::Meta;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::pointer::Target;
use super::screen::{self, Targets};
use super::toy::Toy;
use super::ui::{Dialog, Ui};
use super::{Session, input};
use crate::command::play::Saver;
use crate::{App, BotInfo, PlayerSpec, Step};

const USUAL_SIZE: (u16, u16) = (80, 24);
const CARDS: &str = "J♠ Q♠+K♠ Stock";

type Open = Toy<true>;

fn people<const OPEN: bool>(toy: &Toy<OPEN>, has_scene: bool) -> Session {
    let adviser = BotInfo::new("adviser", "Any move");
    let app = App::new("toy")
        .with(Toy::<OPEN>::listing(has_scene).with_bot(adviser, |_, _| Ok(colony_ai::Random)));
    let play = app
        .games
        .find("toy")
        .unwrap()
        .start_from_setup(&crate::json::to_value(toy), 1.into())
        .unwrap();
    let players = vec![PlayerSpec::named("human"); toy.seats];
    let meta = Meta::default().with_players(players.iter().map(PlayerSpec::to_string));
    let saver = Saver::new(&*play, None, None).unwrap();
    Session::new(&app, play, meta, &players, saver).unwrap()
}

fn render(ui: &Ui<'_>, (width, height): (u16, u16)) -> (String, Targets) {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut targets = Targets::default();
    terminal.draw(|frame| targets = screen::draw(frame, ui, (0, 0))).unwrap();
    (terminal.backend().to_string(), targets)
}

fn shown(ui: &Ui<'_>) -> String {
    render(ui, USUAL_SIZE).0
}

fn press(ui: &mut Ui<'_>, keys: impl IntoIterator<Item = KeyCode>) {
    for key in keys {
        input::handle(ui, &Targets::default(), &Event::Key(key.into()));
        while ui.advance().unwrap() {}
    }
}

fn type_in(ui: &mut Ui<'_>, text: &str) {
    press(ui, text.chars().map(|c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }));
}

/// Clicks on cells, cards, piles, choices and listed moves, by their names.
fn click(ui: &mut Ui<'_>, names: &str) {
    for name in names.split(' ') {
        let targets = render(ui, USUAL_SIZE).1;
        let is_named = |target| match target {
            Target::Step(step) => ui.name(&step) == name,
            Target::Move(index) => ui.picker.moves[index].text == name,
        };
        let mut places = (0..USUAL_SIZE.0).flat_map(|x| (0..USUAL_SIZE.1).map(move |y| (x, y)));
        let (column, row) =
            places.find(|&place| targets.at(place).is_some_and(is_named)).expect(name);
        let kind = MouseEventKind::Down(MouseButton::Left);
        input::handle(
            ui,
            &targets,
            &Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
        );
    }
}

fn played(ui: &Ui<'_>) -> String {
    let moves = ui.session.play().history().into_iter();
    Vec::from_iter(moves.map(|(seat, mv)| ui.session.play().show_move(seat, &mv).unwrap().text))
        .join(" ")
}

#[test]
fn clicks_keys_and_typing_make_moves_and_undo_takes_them_back() {
    let mut session = people(&Open::new(Some(7), "b2 a1-c3 a1-c1 a1-a3"), true);
    let ui = &mut Ui::new(&mut session);
    click(ui, "c3");
    assert!(ui.message.contains("To reach c3"));
    click(ui, "a1");
    assert_eq!(shown(ui).matches('○').count(), 3);
    click(ui, "c3 d4");
    assert!(ui.message.contains("d4"));
    type_in(ui, "b2\n");
    press(ui, [KeyCode::Left, KeyCode::Down].repeat(3));
    press(ui, [KeyCode::Enter]);
    assert_eq!(ui.picker.taken, [Step::Cell(colony_boards::Cell::new(0))]);
    press(ui, [KeyCode::Tab, KeyCode::Enter]);
    assert_eq!(played(ui), "a1-c3 b2 a1-c1");
    type_in(ui, "uuq");
    assert_eq!(played(ui), "a1-c3");
    assert!(ui.dialog == Some(Dialog::SaveFirst) && ui.parting.is_none());
}

#[test]
fn a_click_anywhere_in_a_column_drops_a_stone() {
    let mut session = people(&Open { has_gravity: true, ..Open::new(Some(6), "a2 c1 d1") }, true);
    let ui = &mut Ui::new(&mut session);
    click(ui, "a6 c6");
    press(ui, [KeyCode::Right, KeyCode::Enter]);
    assert_eq!(played(ui), "a2 c1 d1");
}

#[test]
fn the_arrows_choose_among_the_legal_colours() {
    let mut session = people(&Open::new(Some(6), "0 2 3"), true);
    let ui = &mut Ui::new(&mut session);
    press(ui, [KeyCode::Right, KeyCode::Enter]);
    assert_eq!(played(ui), "2");
}

#[test]
fn a_forced_pass_is_announced() {
    let mut session = people(&Open::new(Some(3), "a2 pass"), true);
    let ui = &mut Ui::new(&mut session);
    type_in(ui, "a2\n");
    assert_eq!(played(ui), "a2 pass");
    assert!(shown(ui).contains("Seat 2 must pass."));
}

#[test]
fn a_choice_a_shared_gesture_and_an_early_stop_are_offered_as_buttons() {
    let moves = "a1-a3-=queen a1-a3-=rook a1-b2 a1-b2! a1-c1 a1-c1-c3 castle";
    let mut session = people(&Open::new(Some(3), moves), true);
    let ui = &mut Ui::new(&mut session);
    click(ui, "a1 a3");
    assert!(shown(ui).contains("[Q queen]") && played(ui).is_empty());
    press(ui, [KeyCode::Right, KeyCode::Enter]);
    click(ui, "a1 b2 a1-b2! a1 c1 a1-c1 a1 c1 c3 castle");
    assert_eq!(played(ui), "a1-a3-=rook a1-b2! a1-c1 a1-c1-c3 castle");
}

#[test]
fn a_hint_leaves_any_move_to_enter() {
    for moves in ["b2", "a1-b2", "a1-a3-=queen", "a1-b2 a1-b2!", "castle", "0", "Q♠+K♠"] {
        let mut session = people(&Open::new(Some(3), moves), true);
        let ui = &mut Ui::new(&mut session);
        type_in(ui, "!");
        while !ui.message.starts_with("Hint") {
            ui.advance().unwrap();
        }
        let hint = ui.message.clone();
        type_in(ui, "\n");
        assert_eq!(hint, format!("Hint: {}. Enter plays it.", played(ui)));
    }
}

#[test]
fn cards_are_picked_in_any_order_and_no_other_person_sees_them() {
    let mut session = people(&Toy::<false>::new(None, CARDS), true);
    let ui = &mut Ui::new(&mut session);
    for picks in ["K♠ Q♠ K♠ K♠ Q♠+K♠", "J♠", "Stock"] {
        assert!(shown(ui).contains("Pass the keyboard") && !shown(ui).contains("^ "));
        assert!(ui.diagram.viewer.is_none() && ui.picker.moves.is_empty());
        type_in(ui, " ");
        assert_eq!(shown(ui).matches('♠').count(), 3);
        click(ui, picks);
    }
    type_in(ui, " :undo\n");
    assert_eq!(played(ui), "Q♠+K♠ J♠ Stock");
    assert!(ui.message.contains("cannot be taken back"));
}

#[test]
fn a_game_without_a_scene_shows_its_view_and_lists_its_moves() {
    let many = Vec::from_iter((0..300).map(|number| format!("move{number}"))).join(" ");
    let mut session = people(&Open::new(None, &format!("u q {many}")), false);
    let ui = &mut Ui::new(&mut session);
    assert!(shown(ui).contains("(0, None)"));
    click(ui, "move3");
    press(ui, [KeyCode::Left]);
    assert!(shown(ui).contains("[move299]"));
    type_in(ui, "\nq\nu\n:u\n");
    assert_eq!(played(ui), "move3 move299 q");
}

#[test]
fn the_cursor_stays_in_sight_on_the_largest_board() {
    let mut session = people(&Open::new(Some(64), "bl64 s1"), true);
    let ui = &mut Ui::new(&mut session);
    for key in [KeyCode::Up, KeyCode::Right] {
        press(ui, [key; 64]);
        assert!(shown(ui).contains("[·]") || shown(ui).contains("[+]"));
    }
    // Here `s` starts the name of a cell, so it is no shortcut.
    type_in(ui, "\ns1\n");
    assert_eq!(played(ui), "bl64 s1");
}

#[test]
fn a_large_board_of_colours_scrolls_too() {
    let mut session = people(&Open::new(Some(64), "0 1"), true);
    let ui = &mut Ui::new(&mut session);
    let before = render(ui, USUAL_SIZE).1.scroll;
    press(ui, [KeyCode::PageUp, KeyCode::End].repeat(10));
    let after = render(ui, USUAL_SIZE).1.scroll;
    assert!(after.0 > before.0 && after.1 < before.1, "{before:?} {after:?}");
}

#[test]
fn no_window_is_too_small_and_sixteen_seats_fit_the_usual_one() {
    let on = |name| Open { board: Board::preset(name).ok(), ..Open::new(None, "wait") };
    let toys = [
        on("hex58"),
        on("hex127"),
        on("stack50"),
        Open::new(Some(8), "0"),
        Open::new(Some(8), CARDS),
    ];
    let toys = toys.into_iter().chain([Open::new(None, CARDS)]).map(|toy| (toy, true));
    for (toy, has_scene) in toys.chain([(Open::new(None, "wait"), false)]) {
        let mut session = people(&Open { seats: 16, ..toy }, has_scene);
        let mut ui = Ui::new(&mut session);
        assert!(shown(&ui).contains("j 16 ") || shown(&ui).contains(" i   j "), "{}", shown(&ui));
        for dialog in [None, Some(Dialog::Help)] {
            ui.dialog = dialog;
            for size in [(1, 1), (2, 40), (90, 2), (7, 5), (30, 12), (250, 70)] {
                assert_eq!(render(&ui, size).0.lines().count(), usize::from(size.1));
            }
        }
    }
}
