use colony_boards::{Board, Cell, Start, Symmetry};

use crate::{assert_round_trips, names};

fn all() -> impl Iterator<Item = Board> {
    Board::presets().map(|name| Board::preset(name).unwrap())
}

#[test]
fn presets_have_their_names_sizes_and_seat_counts() {
    let expected: [(&str, usize, &[usize]); 10] = [
        ("hex58", 58, &[2, 6, 3]),
        ("hex61", 61, &[2, 4, 6, 3]),
        ("ataxx", 49, &[2, 4]),
        ("ataxx-cross", 44, &[2, 4]),
        ("ataxx-diamond", 45, &[2, 4]),
        ("ataxx-posts", 45, &[2, 4]),
        ("hex91", 91, &[3, 4, 6, 2]),
        ("square81", 81, &[4, 2]),
        ("hex127", 127, &[6, 5, 4, 3, 2]),
        ("stack50", 50, &[2, 4]),
    ];
    assert!(Board::presets().eq(expected.map(|(name, ..)| name)));
    for (board, (name, cells, seats)) in all().zip(expected) {
        assert_eq!((board.name(), board.cells().count()), (Some(name), cells));
        assert_eq!(Vec::from_iter(board.starts().iter().map(Start::seats)), seats);
    }
}

#[test]
fn ataxx_has_x_on_a7_and_g1() {
    let board = Board::preset(" Ataxx").unwrap();
    let start = board.start().unwrap();
    assert_eq!(names(&board, start.cells(0)), "g1 a7");
    assert_eq!(names(&board, start.cells(1)), "a1 g7");
    assert_eq!(board.parse_cell("a1"), Ok(Cell::new(0)));
    assert_eq!(names(&board, &board.rows()[0]), "a7 b7 c7 d7 e7 f7 g7");
}

#[test]
fn hex58_has_straight_files_and_three_holes() {
    let board = Board::preset("hex58").unwrap();
    assert_eq!(names(&board, &Vec::from_iter(board.holes())), "e4 d5 f6");
    assert_eq!(names(&board, &board.rows()[0]), "e9 f9 g9 h9 i9");
    assert_eq!(names(&board, &board.rows()[8]), "a1 b1 c1 d1 e1");
    assert_eq!(names(&board, board.start().unwrap().cells(0)), "a1 i5 e9");
}

/// Where a symmetry takes each seat, if it takes seats to seats.
fn seat_images(start: &Start, symmetry: &Symmetry) -> Option<Vec<usize>> {
    let image_of = |seat| {
        let mut cells: Vec<_> = start.cells(seat).iter().map(|&c| symmetry.apply(c)).collect();
        cells.sort();
        (0..start.seats()).find(|&other| start.cells(other) == cells)
    };
    (0..start.seats()).map(image_of).collect()
}

#[test]
fn all_seats_stand_alike_but_in_two_starts() {
    let mut uneven = Vec::new();
    for board in all() {
        for start in board.starts() {
            let fair = board.symmetries().iter().filter(|s| board.keeps_holes(s));
            let reached: Vec<_> = fair.filter_map(|s| Some(seat_images(start, s)?[0])).collect();
            if !(0..start.seats()).all(|seat| reached.contains(&seat)) {
                uneven.push(format!("{} {}", board.name().unwrap(), start.seats()));
            }
        }
    }
    assert_eq!(uneven, ["hex58 2", "hex127 5"]);
}

#[test]
fn presets_survive_toml_and_json() {
    all().for_each(|board| assert_round_trips(&board));
}

#[test]
fn an_unknown_preset_lists_the_known_ones() {
    let message = Board::preset("hex59").unwrap_err().to_string();
    assert!(message.contains("`hex59`"));
    assert!(Board::presets().all(|name| message.contains(name)));
}

#[test]
fn fingerprints_are_pinned_and_ignore_holes() {
    let of = |name| Board::preset(name).unwrap().fingerprint();
    assert_eq!([of("ataxx"), of("ataxx-cross")], [0x5fe1_caf1_28ba_8f47; 2]);
    assert_eq!([of("hex58"), of("hex61")], [0x306d_28c6_ba1b_940f; 2]);
    let pair: Board = "[graph]\ncells = ['a', 'b']\nedges = [['a', 'b']]".parse().unwrap();
    assert_eq!(pair.fingerprint(), 0x7b16_d5db_ecac_8ce4);
}

#[test]
fn with_holes_replaces_holes_and_trims_starts() {
    let (open, gapped) = (Board::preset("hex61").unwrap(), Board::preset("hex58").unwrap());
    assert_eq!(gapped.with_holes(gapped.holes()), gapped);
    assert!(gapped.with_holes([]).cells().eq(open.cells()));

    let clipped = open.with_holes([Cell::new(0)]);
    assert_eq!(clipped.name(), None);
    assert_eq!(names(&clipped, clipped.start().unwrap().cells(0)), "i5 e9");
    assert_eq!(clipped.start_named("THREE"), clipped.start_for(3));
    assert_eq!(clipped.start_for(3).unwrap().cells(1).len(), 1);
    assert_eq!(clipped.start_for(6), None);
    assert!(!clipped.is_playable(Cell::new(0)) && !clipped.is_playable(Cell::new(61)));
    assert_round_trips(&clipped);
}
