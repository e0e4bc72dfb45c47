//! Terrain, regions, wrap, edges and naming schemes: known boards, and each way to get them wrong.

use colony_boards::{Board, BoardSpec, Cell, Direction, Grid, Naming, Wrap};
use serde::Deserialize;

use crate::{assert_round_trips, every_cell, names, refusal};

const SQUARE: &str = "grid = 'square'\nmask = '''\n. . .\n. # .\n. . .'''\n";
const GRAPH: &str = "graph.cells = ['a', 'b', 'c']\n";

fn read(file: &str) -> Board {
    let board = file.parse().unwrap();
    assert_round_trips(&board);
    board
}

fn rectangle(grid: Grid, columns: usize, rows: usize, edit: impl Fn(&mut BoardSpec)) -> Board {
    let mut spec = Board::rectangle(grid, columns, rows).unwrap().to_spec();
    edit(&mut spec);
    read(&spec.to_string())
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ground {
    cost: u8,
    #[serde(default)]
    cover: f32,
}

#[test]
fn terrain_has_a_legend_and_typed_data() {
    let board = read(
        "grid = 'hex'\nmask = '1 f # F'\n[terrain]
        grass = { letter = '.', data = { cost = 1 } }
        wood = { letter = 'f', color = '#4A8', data = { cost = 2, cover = 0.1 } }
        jungle = { letter = 'F', colour = '#01a0ff', data = { cost = 4, cover = 1 } }",
    );
    let kinds = every_cell(&board).into_iter().map(|cell| Some(board.terrain(cell)?.name()));
    assert!(kinds.eq([Some("grass"), Some("wood"), None, Some("jungle")]));
    let colours = board.terrains().iter().map(|kind| kind.colour());
    assert!(colours.eq([None, Some([1, 0xa0, 0xff]), Some([0x44, 0xaa, 0x88])]));
    let ground = board.terrain_data::<Ground>().unwrap();
    assert_eq!(ground[Cell::new(1)], Ground { cost: 2, cover: 0.1 });
    assert_eq!((ground[Cell::new(3)].cover, ground.get(Cell::new(2))), (1.0, None));
    assert_eq!(board.with_holes([]).terrain(Cell::new(2)).unwrap().name(), "grass");
}

#[test]
fn data_that_does_not_fit_the_type_names_its_terrain() {
    let board =
        read("grid = 'hex'\nmask = '. f'\nterrain.wood = { letter = 'f', data.cost = 300 }");
    assert_eq!(
        board.terrain_data::<Ground>().unwrap_err().to_string(),
        "terrain.wood.data: invalid value: integer `300`, expected u8 in `cost`\n\
         terrain: a1 has no terrain (missing field `cost`): add one with the letter `.`"
    );
}

#[test]
fn hex_has_named_sides_and_ranks_from_the_top() {
    let board = read(
        "grid = 'hex'\nnames = 'From top'\nmask = '''\n. . .\n . . .\n  . . .'''
        regions = { north = ['a1-c1'], south = ['C3 - A3'], west = ['a1', 'a2', 'a3'] }",
    );
    assert_eq!(names(&board, &board.rows().concat()), "a1 b1 c1 a2 b2 c2 a3 b3 c3");
    let region = |name| board.region(name).unwrap();
    assert_eq!(names(&board, &Vec::from_iter(region("south") & region("west"))), "a3");
    let stones = ["b1", "b2", "a3"].map(|name| board.parse_cell(name).unwrap());
    assert!(!board.flood(region("north"), &stones.iter().collect()).is_disjoint(region("south")));
    assert_eq!(board.symmetries().len(), 1);
}

#[test]
fn go_skips_the_file_i() {
    let board = rectangle(Grid::Square4, 27, 19, |spec| spec.names = Naming::Go);
    let column = |name| board.point(board.parse_cell(name).unwrap()).x;
    assert_eq!(["H1", "J1", "K10", "T19", "z1", "aa1"].map(column), [7, 8, 9, 18, 24, 25]);
    let message = "there is no file i: the files of this board skip the letter i";
    assert_eq!(board.parse_cell("I5").unwrap_err().to_string(), message);
    assert_eq!(board.fingerprint(), Board::rectangle(Grid::Square4, 27, 19).unwrap().fingerprint());
}

#[test]
fn draughts_numbers_its_dark_squares() {
    let rows = "_ . _ .\n. _ . _\n".repeat(3);
    let board = read(&format!(
        "grid = 'square'\nnames = 'numbers'\nmask = '''{rows}'''\nregions.x = ['2-4']"
    ));
    assert_eq!(names(&board, &board.rows()[0]), "1 2");
    assert_eq!(names(&board, board.neighbours(board.parse_cell("01").unwrap())), "3 4");
    assert_eq!(names(&board, &Vec::from_iter(board.region("x").unwrap())), "3 4 2");
    assert_eq!(board.split_cell("12x7"), Ok((Cell::new(1), "x7")));
    for (text, message) in [("13", "the board has no cell `13`"), ("a1", "`a1` is not a square")] {
        assert_eq!(board.parse_cell(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_wrapped_board_has_translations_while_they_are_few() {
    let count = |grid, columns, rows, wrap| {
        rectangle(grid, columns, rows, |spec| spec.wrap = Some(wrap)).symmetries().len()
    };
    assert_eq!(count(Grid::Square, 8, 8, Wrap::Both), 8 * 64);
    assert_eq!(count(Grid::Square, 8, 8, Wrap::X), 4 * 8);
    assert_eq!(count(Grid::Square4, 5, 3, Wrap::Both), 4 * 15);
    assert_eq!(count(Grid::Hex, 5, 4, Wrap::Both), 4 * 20);
    assert_eq!(count(Grid::Square, 12, 12, Wrap::Both), 8);
    let rhombus = read("grid = 'hex'\nwrap = 'both'\nmask = '''\n. . .\n . . .\n  . . .'''");
    assert_eq!((rhombus.symmetries().len(), rhombus.mesh()), (12 * 9, None));
}

#[test]
fn each_key_but_names_changes_the_fingerprint_and_keeps_the_symmetries_that_fit() {
    let plain = "grid = 'square'\nmask = '''\n. . .\n. . .\n. . .'''\n";
    let files = [
        (plain.to_owned(), 8),
        (format!("{plain}wrap = 'x'"), 12),
        (format!("{plain}wrap = 'y'"), 12),
        (format!("{plain}edges.one_way = [['b1', 'b2']]"), 2),
        (format!("{plain}edges.one_way = [['b2', 'b1']]"), 2),
        (format!("{plain}edges.weights = [['a1', 'b1', 2]]"), 1),
        (format!("{plain}regions.middle = ['a2-c2']"), 4),
        (format!("{}terrain.f.letter = 'f'", plain.replacen('.', "f", 1)), 2),
    ];
    let mut prints = std::collections::BTreeSet::new();
    for (file, symmetries) in files {
        let board = read(&file);
        assert_eq!(board.symmetries().len(), symmetries, "{file}");
        assert!(prints.insert(board.fingerprint()), "{file}");
        assert_eq!(board.resized(Some(4), None).is_ok(), file == plain);
    }
}

#[test]
fn keys_that_change_nothing_are_not_written() {
    let board = read(&format!(
        "{SQUARE}names = 'chess'\nregions = {{}}\nedges.weights = [['a1', 'b1', 1]]"
    ));
    let json = serde_json::to_string(&board).unwrap();
    assert_eq!(json, r#"{"grid":"square","mask":". . .\n. # .\n. . .\n"}"#);
}

#[test]
fn a_graph_has_sight_along_its_lines_and_no_directions() {
    let board = read(
        "[graph]\ncells = ['a', 'b', 'c', 'd']\nlines = [['a', 'b', 'c']]
        [edges]\none_way = [['d', 'a']]\nweights = [['a', 'b', 2], ['b', 'c', 3], ['c', 'b', 1]]",
    );
    let [a, b, c, d] = [0, 1, 2, 3].map(Cell::new);
    let cost = |from, to| board.path(from, to, |_, _| Some(1)).map(|path| path.cost());
    assert_eq!([cost(d, c), cost(c, a), cost(a, d)], [Some(6), Some(3), None]);
    assert_eq!(board.path(a, c, |_, _| Some(u32::MAX / 4)), None);
    assert!(board.line_of_sight(c, a, |cell| cell != b) && board.line_of_sight(a, d, |_| true));
    assert!(!board.line_of_sight(a, c, |cell| cell == b) && !board.line_of_sight(b, d, |_| false));
    assert_eq!(board.step(a, Direction::East), None);
}

#[test]
fn a_fault_is_refused_with_its_place() {
    let on_square = [
        ("wrap = 'z'", "line 6, column 8: `z` is not a way to wrap: use x, y or both"),
        ("names = 'shogi'", "line 6, column 9: `shogi` is not a way to name cells"),
        ("terrain.a = {}", "terrain.a: it needs a `letter` for the mask"),
        ("terrain.a.letter = '#'", "terrain.a: `#` cannot be its letter"),
        ("terrain.a.letter = '7'", "terrain.a: `7` cannot be its letter"),
        ("terrain.a.letter = 'ab'", "line 6, column 20: invalid value"),
        ("terrain.a.letter = 'f'\nterrain.b.letter = 'f'", "terrain.b: `a` has the letter `f` too"),
        ("terrain.A.letter = 'f'\nterrain.a.letter = 'g'", "terrain.a: another terrain has this"),
        ("terrain.a = { letter = 'f', colour = 'red' }", "terrain.a: `red` is not a colour"),
        ("terrain.a = { letter = 'f', cost = 2 }", "line 6, column 29: unknown field `cost`"),
        ("terrain.a = { letter = 'f', cells = ['a1'] }", "terrain.a: `cells` is for a graph"),
        ("terrain.a = { letter = 'f', data.x = [nan] }", "terrain.a.data: NaN is not finite"),
        ("terrain.a = { letter = 'f', data.x = 2020-01-01 }", "terrain.a.data: a record cannot"),
        ("terrain.a = { letter = 'f', data.x = 0x20000000000001 }", "terrain.a.data: 900719925"),
        ("terrain.a = { letter = 'f', data.x = [[[[[[[[1]]]]]]]] }", "terrain.a.data: it may be"),
        ("regions.r = ['a1', 'd1']", "regions.r: file d is off the board"),
        ("regions.r = ['a1-a9']", "regions.r: rank 9 is off the board"),
        ("regions.r = ['b2']", "regions.r: b2 is a hole"),
        ("regions.r = ['a1 b1']", "regions.r: `a1 b1` is not a square"),
        ("regions.' ' = []", "regions. : a name cannot be empty"),
        ("edges.one_way = [['a1', 'c1']]", "edges.one_way: edge 1: a1 and c1 do not touch"),
        ("edges.one_way = [['a1', 'b1', 'c1']]", "edges.one_way: edge 1: an edge joins 2 cells"),
        ("edges.one_way = [['a1', 'b1'], ['b1', 'a1']]", "edges.one_way: edge 2: the way back"),
        ("edges.weights = [['a1', 'b1', 0]]", "edges.weights: edge 1: a weight is 1 to 1000000"),
        ("edges.weights = [['a1', 'b1', 1.5]]", "line 6, column 31: invalid type"),
        ("edges.weights = [['a1', 'b1', 2, 3]]", "line 6, column 18: expected two cells and a"),
        ("edges.weights = [['a1', 'b1', 2], ['a1', 'b1', 3]]", "edges.weights: edge 2: it already"),
    ];
    let on_graph = [
        ("wrap = 'x'", "wrap: a graph has no sides"),
        ("names = 'go'", "names: a graph lists its own names"),
        (
            "terrain.x.cells = ['a']\nterrain.y.cells = ['a']",
            "terrain.y: a has another terrain too",
        ),
        ("edges.weights = [['a', 'z', 2]]", "edges.weights: edge 1: the board has no cell `z`"),
    ];
    let whole = [
        ("grid = 'hex'\nwrap = 'x'\nmask = '. .'", "wrap: left and right can touch with 3 columns"),
        ("grid = 'hex'\nwrap = 'y'\nmask = '''. .\n . .\n. .'''", "wrap: the top of this hex mask"),
        ("grid = 'hex'\nmask = 'f g'\nterrain.a.letter = 'f'", "mask, row 1, column 3: unexpected"),
    ];
    for (front, cases) in [(SQUARE, &on_square[..]), (GRAPH, &on_graph), ("", &whole)] {
        for (keys, start) in cases {
            let message = refusal(&format!("{front}{keys}"));
            assert!(message.starts_with(start) && !message.contains('\n'), "{keys}: {message}");
        }
    }
}

#[test]
fn the_new_keys_have_limits() {
    let refused = |edit: &dyn Fn(&mut BoardSpec)| {
        let mut spec = Board::rectangle(Grid::Square, 64, 64).unwrap().to_spec();
        edit(&mut spec);
        Board::try_from(spec).err().map(|error| error.to_string())
    };
    let whole =
        |count: usize| (0..count).map(|name| (name.to_string(), vec!["a1-bl64".to_owned()]));
    assert_eq!(refused(&|spec| spec.regions.extend(whole(16))), None);
    let members = "regions: all regions together have 65536 cells at most";
    assert_eq!(refused(&|spec| spec.regions.extend(whole(17))).unwrap(), members);
    let regions = "regions: a board has 1024 regions at most";
    assert_eq!(refused(&|spec| spec.regions.extend(whole(1025))).unwrap(), regions);
    let large =
        format!("{SQUARE}terrain.a = {{ letter = 'f', data.x = '{}' }}", "x".repeat(1 << 14));
    assert_eq!(refusal(&large), "terrain.a.data: it may take 16 KiB at most");
}
