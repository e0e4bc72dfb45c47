use std::collections::HashSet;

use colony_boards::{Board, BoardError, BoardSpec, Cell, GraphSpec, Point};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
};

use crate::{assert_joined_names_split, assert_round_trips, every_cell, names, refusal, seeded};

pub const MILL: &str = r#"
[graph]
cells = ["Hub", "n", "e", "s", "w"]
holes = ["w"]
edges = [["hub", "n"], ["hub", "e"], ["hub", "s"], ["w", "hub"], ["hub", "w"]]
lines = [["n", "hub", "s"], ["w", "hub", "e"]]
start = [["n"], ["s"]]
positions = { hub = [0, 0], n = [0, 1], e = [1, 0], s = [0, -1], w = [-1, 0] }
"#;

pub fn graph(
    count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Result<Board, BoardError> {
    let name = |index| format!("n{index}");
    let mut spec = GraphSpec::default();
    spec.cells = (0..count).map(name).collect();
    spec.edges = edges.into_iter().map(|(a, b)| vec![name(a), name(b)]).collect();
    BoardSpec::from(spec).try_into()
}

#[test]
fn a_graph_has_what_its_file_lists() {
    let board: Board = MILL.parse().unwrap();
    let hub = Cell::new(0);
    assert_eq!((board.grid(), board.layers(), board.rows().len()), (None, 1, 1));
    assert_eq!(names(&board, board.neighbours(hub)), "n e s w");
    assert_eq!(board.point(hub), Point { x: 1, y: 1, layer: 0 });
    assert_eq!(names(&board, board.start().unwrap().cells(1)), "s");
    let lines: Vec<_> = board.lines().iter().map(|line| names(&board, line)).collect();
    assert_eq!(lines, ["n Hub s", "e Hub"]);
    // The lines rule out 16 of the star's 24 automorphisms.
    assert_eq!(board.symmetries().len(), 8);
    assert_eq!(board.symmetries().iter().filter(|s| board.keeps_holes(s)).count(), 2);
    assert_round_trips(&board);
}

#[test]
fn a_name_is_not_cut_inside_its_number() {
    let board = graph(12, []).unwrap();
    assert_joined_names_split(&board);
    assert_eq!(board.split_cell("n12").unwrap_err().to_string(), "the board has no cell `n12`");
}

#[test]
fn a_refused_graph_names_cause_and_place() {
    for (cells, rest, expected) in [
        ("", "", "graph.cells: a board has 1 to 4096 cells, not 0"),
        ("'a', '1'", "", "graph.cells: cell 2: `1` must be a letter"),
        ("'a-b'", "", "graph.cells: cell 1: `a-b` must be a letter"),
        ("'Pass'", "", "graph.cells: cell 1: `Pass` means a pass"),
        ("'nu', 'll'", "", "graph.cells: `nu` followed by `ll` means a pass"),
        ("'a', 'A'", "", "graph.cells: cell 2: `A` is listed twice"),
        ("'n', 'e', 'ne'", "", "graph.cells: `ne` can be mistaken for `n` followed by `e`"),
        ("'a'", "holes = ['b']", "graph.holes: the board has no cell `b`"),
        ("'a'", "edges = [['a', 'a']]", "graph.edges: edge 1: `a` is used twice"),
        ("'a'", "edges = [['a']]", "graph.edges: edge 1: an edge joins 2 cells, not 1"),
        ("'a'", "lines = [['a']]", "graph.lines: line 1: a line has at least 2 cells"),
        ("'a'", "start = [['b']]", "graph.start: seat 1: the board has no cell `b`"),
        ("'a', 'b'", "positions.a = [0, 0]", "graph.positions: `b` needs a position"),
        ("'a', 'b'", "positions = { a = [0, 0], b = [0, 0] }", "are both at [0, 0]"),
        ("'a', 'b'", "positions = { a = [-2147483648, 0], b = [2147483647, 0] }", "10000 apart"),
    ] {
        let message = refusal(&format!("[graph]\ncells = [{cells}]\n{rest}"));
        assert!(message.contains(expected), "{cells} {rest} gave {message}");
    }
}

#[test]
fn the_petersen_graph_has_120_symmetries() {
    let edges = (0..5).flat_map(|i| [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]);
    assert_eq!(graph(10, edges).unwrap().symmetries().len(), 120);
}

/// In sorted order.
fn permutations(cells: &[Cell]) -> Vec<Vec<Cell>> {
    if cells.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |&first: &Cell| {
        let others: Vec<_> = cells.iter().copied().filter(|&cell| cell != first).collect();
        permutations(&others).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    cells.iter().flat_map(starting_with).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_graphs_match_brute_force(count in 1..=6usize, pairs in vec((0..6usize, 0..6usize), 0..16)) {
        let edges: Vec<_> = pairs.into_iter().filter(|&(a, b)| a != b && a.max(b) < count).collect();
        let board = graph(count, edges.clone()).unwrap();
        let joined = |a: Cell, b: Cell| {
            edges.contains(&(a.index(), b.index())) || edges.contains(&(b.index(), a.index()))
        };
        let mut expected = permutations(&every_cell(&board));
        expected.retain(|image| edges.iter().all(|&(a, b)| joined(image[a], image[b])));
        assert_eq!(Vec::from_iter(board.symmetries().iter().map(|s| s.as_slice())), expected);

        let points: HashSet<_> = board.cells().map(|cell| board.point(cell)).collect();
        assert_eq!(points.len(), count);
        assert_round_trips(&board);
    }

    #[test]
    fn accepted_names_can_be_joined(cells in btree_set("[abc][abc1_]{0,2}", 1..6)) {
        let mut spec = GraphSpec::default();
        spec.cells = cells.into_iter().collect();
        match Board::try_from(BoardSpec::from(spec)) {
            Ok(board) => assert_joined_names_split(&board),
            Err(error) => assert!(error.to_string().contains("can be mistaken for")),
        }
    }
}
