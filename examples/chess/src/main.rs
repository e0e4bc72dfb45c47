//! The command, terminal game, server and page of chess.

mod pieces;

use std::process::ExitCode;
use std::sync::LazyLock;

use colony_boards::Cell;
use colony_chess::cozy_chess::{BitBoard, Board, Color, Square};
use colony_chess::{Chess, Classical, Move};
use colony_table::{App, BotInfo, Gesture, Listing, Scene, SeatStyle, Step};

const WHITE: SeatStyle = SeatStyle::new("White", [0xf4, 0xf0, 0xe6], 'w');
const BLACK: SeatStyle = SeatStyle::new("Black", [0x2b, 0x2e, 0x38], 'b');

/// Its cells are numbered as the squares of cozy-chess are: along each rank, from a1.
static GRID: LazyLock<colony_boards::Board> = LazyLock::new(|| {
    let mask = "........\n".repeat(8);
    format!("grid = 'square'\nmask = '''\n{mask}'''").parse().expect("the text is a board")
});

fn main() -> ExitCode {
    App::new("chess").with(listing()).run()
}

fn listing() -> Listing<Chess> {
    Listing::<Chess>::new("Chess")
        .with_summary("Attack your rival's king so that it cannot escape.")
        .with_notation("A move is written in algebraic notation, as in e4, Nf3, O-O or e8=Q.")
        .with_seat_styles([WHITE, BLACK])
        .with_scene(scene)
        .with_gestures(|_, _, &mv| [gesture(mv)])
        .with_evaluator(Classical)
        .with_bot(BotInfo::searching("master", "The strongest"), |_, _| Ok(colony_chess::bot()))
        .with_positions()
        .with_turn_at_end(|board| Chess::seat(board.side_to_move()))
        .with_pgn()
}

fn cell(square: Square) -> Cell {
    Cell::new(square as usize)
}

fn scene(_: &Chess, board: &Board) -> Scene {
    let mut scene = Scene::of(&GRID);
    scene.kinds = pieces::KINDS.into();
    scene.opposite = Chess::seat(Color::Black).into();
    for square in Square::ALL {
        let spot = &mut scene[cell(square)];
        spot.shaded = BitBoard::DARK_SQUARES.has(square);
        spot.owner = board.color_on(square).map(Chess::seat);
        spot.kind = board.piece_on(square).map(|piece| piece as usize);
    }
    scene[cell(board.king(board.side_to_move()))].marked = !board.checkers().is_empty();
    scene
}

fn gesture(mv: Move) -> Gesture {
    let shift = Gesture::shift(cell(mv.from()), cell(mv.to()));
    match mv.promotion() {
        Some(piece) => shift.then(Step::Choice(pieces::KINDS[piece as usize].name().into())),
        None => shift,
    }
}

#[test]
fn it_sits_well_at_the_table() {
    colony_table::conformance::check(listing()).unwrap();
    assert!(Square::ALL.iter().all(|&square| GRID.cell_name(cell(square)) == square.to_string()));
}
