//! Lines at the table.

use colony_boards::Board;
use colony_rules::{Recordable, SetupError};
use colony_table::{BoardChoice, BotInfo, Choice, Gesture, Listing, PlayerSpec, Scene};

use crate::{Lines, MAX_SEATS, Options, Position, Setup, Tactics, bots};

const BOARDS: [(&str, &str); 3] = [
    (DEFAULT_BOARD, "Four in a row: 7 columns, 6 rows, gravity"),
    ("three", "Three in a row on 3×3"),
    ("five", "Five in a row on 15×15"),
];
const DEFAULT_BOARD: &str = "four";

/// Lines, for an application's list of games.
#[inline]
pub fn listing() -> Listing<Lines> {
    // Inlined, the code for files is compiled with the application, which optimises it less.
    with_bots_and_scene().with_pgn()
}

fn with_bots_and_scene() -> Listing<Lines> {
    let [level1, level2, level3] = BotInfo::levels();
    let listing = Listing::<Lines>::from_choice("Lines", setup)
        .with_summary("Take turns to place a stone. The first to get enough in a row wins.")
        .with_notation("A move is a cell, as in b2, or under gravity the number of a column.")
        .with_seats(2..=MAX_SEATS)
        .with_rule("k", "How many stones in a row win")
        .with_switch("gravity", "on: a stone falls down its column")
        .with_switch("exact", "on: a line of more than k does not win")
        .with_rule("width", "The number of columns")
        .with_rule("height", "The number of rows")
        .with_bot(level1.with_options(&PlayerSpec::DIALS), |_, spec| {
            Ok(bots::level1_with(spec.dials(bots::LEVEL1_DIALS, 1)?))
        })
        .with_bot(level2, |_, _| Ok(bots::level2()))
        .with_bot(level3, |_, _| Ok(bots::level3()))
        .with_bot(BotInfo::searching("master", "The strongest"), |_, _| Ok(bots::master()))
        .with_scene(scene)
        .with_web(colony_table::folder!("$CARGO_MANIFEST_DIR/web"))
        .with_gestures(|_, _, &cell| [Gesture::place(cell)])
        .with_positions()
        .with_learning()
        .with_solver_hints(Tactics)
        .with_turn_at_end(Position::turn);
    BOARDS.into_iter().fold(listing, |all, (name, description)| all.with_board(name, description))
}

fn setup(choice: &Choice) -> Result<Setup, SetupError> {
    let board = choice.find_board(DEFAULT_BOARD, &BOARDS.map(|(name, _)| name), |name| {
        Lines::preset(name).map(|game| game.board().clone()).or(Board::preset(name)).ok()
    })?;
    let preset = match &choice.board {
        None => Lines::preset(DEFAULT_BOARD).ok(),
        Some(BoardChoice::Preset(name)) => Lines::preset(name).ok(),
        Some(_) => None,
    };
    let mut options = preset.map_or_else(Options::default, |game| game.options());
    options.seats = choice.seats.unwrap_or(options.seats);
    for (name, value) in &choice.rules {
        options.set(name, value)?;
    }
    Ok(Lines::with_options(board, options)?.setup())
}

fn scene(game: &Lines, position: &Position) -> Scene {
    let mut scene = Scene::of(game.board());
    for cell in game.board().cells() {
        scene[cell].owner = game.owner(position, cell);
    }
    for cell in game.winning_cells(position) {
        scene[cell].marked = true;
    }
    let options = game.options();
    if options.gravity {
        scene.columns = game.columns().to_vec();
    }
    scene.notes.extend(options.k.map(|k| format!("{k} in a row wins")));
    scene
}
