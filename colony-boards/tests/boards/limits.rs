use colony_boards::{Board, BoardSpec, Cell, Grid, MAX_CELLS};

use crate::{assert_round_trips, board, graphs::graph, refusal};

fn mask_refusal(grid: Grid, mask: String) -> String {
    Board::try_from(BoardSpec::new(grid, mask)).unwrap_err().to_string()
}

#[test]
fn the_largest_board_works() {
    let board = Board::rectangle(Grid::Square, 64, 64).unwrap();
    assert_eq!(board.distance(Cell::new(0), Cell::new(MAX_CELLS - 1)), Some(63));
    assert_eq!(board.ring(Cell::new(0), usize::MAX), []);
    assert_eq!(board.symmetries().len(), 8);
    assert_round_trips(&board);
}

#[test]
fn a_rectangle_of_no_or_too_many_cells_is_refused() {
    for (columns, rows) in [(0, 5), (4097, 1), (usize::MAX, 2)] {
        let message = Board::rectangle(Grid::Hex, columns, rows).unwrap_err().to_string();
        assert!(message.contains("1 to 4096 cells"));
    }
}

#[test]
fn giant_masks_are_refused() {
    let message = mask_refusal(Grid::Square, format!("{}\n", ".".repeat(1000)).repeat(1000));
    assert_eq!(message, "mask, row 5, column 97: a board has 4096 cells at most");
    let sparse = format!(".{}.\n{}.", " ".repeat(3999), "_\n".repeat(1999));
    assert!(mask_refusal(Grid::Hex, sparse).contains("spread over more than"));
    assert!(mask_refusal(Grid::Square, "_".repeat(3 << 20)).contains("too long"));
    assert!(refusal(&" ".repeat(9 << 20)).contains("8 MiB"));
}

#[test]
fn a_sparse_mask_within_the_limit_round_trips() {
    assert_round_trips(&board(
        Grid::Hex,
        &format!(".{}.\n{}.", " ".repeat(999), "_\n".repeat(999)),
    ));
}

#[test]
fn messages_stay_short() {
    let message = mask_refusal(Grid::Square, "x".repeat(1000));
    assert_eq!(message.lines().count(), 101);
    assert!(message.ends_with("and 900 more"));
    assert!(refusal(&format!("{} = 1", "k".repeat(10_000))).len() < 400);
    assert!(refusal(&format!("mask = {}", "[".repeat(10_000))).len() < 400);
}

#[test]
fn dense_graphs_are_refused_or_keep_only_the_identity() {
    let complete = |count| graph(count, (0..count).flat_map(|a| (0..a).map(move |b| (a, b))));
    assert!(complete(363).unwrap_err().to_string().contains("65536 edges at most"));
    let cycle = graph(MAX_CELLS, (0..MAX_CELLS).map(|a| (a, (a + 1) % MAX_CELLS)));
    for board in [complete(7), complete(362), cycle, graph(MAX_CELLS, [])] {
        let board = board.unwrap();
        assert_eq!(board.symmetries().len(), 1);
        assert!(board.cells().eq(board.symmetries()[0].as_slice().iter().copied()));
    }
    let path = graph(MAX_CELLS, (1..MAX_CELLS).map(|a| (a - 1, a)));
    assert_eq!(path.unwrap().symmetries().len(), 2);
}

#[test]
fn more_keys_or_lists_than_a_board_can_have_are_refused_unparsed() {
    for text in ["a.b.c.d = 1\n".repeat(25_001), format!("layers = [{}]", "[],".repeat(400_000))] {
        assert!(refusal(&text).contains("no board needs"));
    }
    let notes = "# a.b.c = [{\n\n".repeat(60_000);
    let board: Board =
        format!("{notes}grid = 'square' # one\nmask = '''\n.\n#\n'''").parse().unwrap();
    assert_eq!(board.holes().count(), 1);
    assert!(refusal(&format!("{notes}mask = 7")).contains("line 120001, column 8"));
}
