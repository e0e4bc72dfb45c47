//! Colony at the table. Its rules are in `colony-rules`, and its bots in `colony-ai`.

pub mod bench;

mod bots;

use colony_boards::{Board, Grid};
use colony_rules::colony::{Colony, Move, MoveKind, Options, Position, Setup, Simd};
use colony_rules::{Game, Recordable, Seats, SetupError};
use colony_table::{Choice, Gesture, Listing, Scene};

pub use bots::{master, master_info, master_or_rated};

const DEFAULT_BOARD: &str = "hex58";
const ATAXX_BOARD: &str = "ataxx";
/// The score of the master at which the odds of winning are e to 1.
const SCORE_SCALE: u16 = 400;

/// Colony, for an application's list of games.
#[inline]
pub fn listing() -> Listing<Colony> {
    // Inlined, the code for files is compiled with the application, which optimises it less.
    with_bots_and_scene().with_pgn()
}

fn with_bots_and_scene() -> Listing<Colony> {
    let listing = Listing::<Colony>::from_choice("Colony", setup)
        .with_summary(
            "Copy a piece to a cell next to it, or jump it two cells. Every enemy piece next to the \
             target becomes yours. Most pieces wins.",
        )
        .with_notation("A copy is its target, as in b6. A jump is its source and target, as in a7c5.")
        .with_seats(2..=6)
        .with_rule("start", "One of the board's named starts")
        .with_rule("teams", "Seats that play together, such as 1+3/2+4")
        .with_switch("fill", "on: the last side that can move gets the empty cells")
        .with_rule("cap", "Plies after which the pieces are counted, or off")
        .with_rule("clock", "Plies without a copy after which it is a draw, or off")
        .with_scene(scene)
        .with_web(colony_table::folder!("$CARGO_MANIFEST_DIR/web"))
        .with_gestures(gestures)
        .with_positions()
        .with_learning()
        .with_score_scale(SCORE_SCALE)
        .with_simd(limit_simd)
        .with_turn_at_end(Position::turn);
    Board::presets().fold(bots::add_to(listing), |all, name| all.with_board(name, describe(name)))
}

fn setup(choice: &Choice) -> Result<Setup, SetupError> {
    let names = Vec::from_iter(Board::presets());
    let board =
        choice.find_board(default_board(choice), &names, |name| Board::preset(name).ok())?;
    let mut options = Options::default();
    options.seats = choice.seats;
    for (name, value) in &choice.rules {
        options.set(name, value)?;
    }
    Ok(Colony::with_options(board, options)?.setup())
}

fn scene(game: &Colony, position: &Position) -> Scene {
    let mut scene = Scene::of(game.board());
    for cell in game.board().cells() {
        scene[cell].owner = game.owner(position, cell);
    }
    for seat in Seats::all(game.seats()).iter() {
        // Under `fill`, the score can be more than the pieces.
        let score = Some(game.score(position, seat) as i64);
        let panel = scene.panel(seat);
        if game.team(seat).len() == 1 {
            panel.score = score;
        } else {
            panel.score = Some(game.pieces(position, seat) as i64);
            panel.team_score = score;
        }
    }
    scene
}

fn gestures(game: &Colony, position: &Position, mv: &Move) -> Vec<Gesture> {
    match mv.kind() {
        MoveKind::Copy { to } => {
            let board = game.board();
            let near = board.neighbours(to).iter().copied();
            let two_way = near.filter(|&from| board.weight(from, to).is_some());
            let one_way = board.one_way_edges().filter(|edge| edge.1 == to).map(|edge| edge.0);
            let parents = two_way.chain(one_way);
            let own = parents.filter(|&from| game.owner(position, from) == Some(position.turn()));
            let shifts = own.map(|from| Gesture::shift(from, to));
            [Gesture::place(to)].into_iter().chain(shifts).collect()
        }
        MoveKind::Jump { from, to } => vec![Gesture::shift(from, to)],
        MoveKind::Pass => Vec::new(),
    }
}

fn limit_simd(game: &Colony, level: &str) -> Result<Colony, SetupError> {
    let most = Simd::detect();
    match Simd::available().find(|simd| simd.to_string() == level) {
        Some(simd) => Ok(game.clone().with_simd(simd)),
        None => Err(SetupError::new(format!("this processor has {most} at most, not {level}"))),
    }
}

/// A FEN that comes without a board is one of Ataxx, if it has about that many rows.
fn default_board(choice: &Choice) -> &'static str {
    let rows = |name| Board::preset(name).map_or(0, |board| board.rows().len());
    let given = choice.position.iter().flat_map(|text| text.split_whitespace());
    let counts = given.map(|word| word.split_terminator('/').count());
    match counts.max() {
        Some(count) if count.abs_diff(rows(ATAXX_BOARD)) <= 1 => ATAXX_BOARD,
        _ => DEFAULT_BOARD,
    }
}

fn describe(name: &str) -> String {
    let board = Board::preset(name).expect("the presets are valid");
    let shape = if board.grid() == Some(Grid::Hex) { "hexagons" } else { "squares" };
    let mut text = format!("{} {shape}", board.cells().count());
    if board.holes().next().is_some() {
        text += &format!(" and {} holes", board.holes().count());
    }
    if board.layers() > 1 {
        text += &format!(" in {} layers", board.layers());
    }
    let starts = board.starts().iter().map(|start| match start.name() {
        Some(name) => format!("{} (start={name})", start.seats()),
        None => start.seats().to_string(),
    });
    format!("{text}; seats: {}", Vec::from_iter(starts).join(", "))
}
