//! The presets, the options and the reasons for a refusal.

use colony_boards::Board;
use colony_rules::colony::{Colony, Options, PlyLimit};
use colony_rules::conformance::Conformance;
use colony_rules::{Game, Match, PositionText, Seat};

fn game(board: Board, rules: &[(&str, &str)]) -> Colony {
    let mut options = Options::default();
    rules.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    Colony::with_options(board, options).unwrap()
}

fn preset(name: &str, rules: &[(&str, &str)]) -> Colony {
    game(Board::preset(name).unwrap(), rules)
}

fn conforms(game: Colony) {
    let kit = Conformance::new(game.clone()).with_games(1).views().records().snapshots();
    kit.notation().position_text().pgn().check().unwrap_or_else(|why| panic!("{game:?}: {why}"));
}

#[test]
fn every_start_of_every_preset_conforms() {
    for name in Board::presets() {
        let board = Board::preset(name).unwrap();
        for start in board.starts() {
            let mut options = Options::default();
            (options.start, options.cap) = (start.name().map(String::from), PlyLimit::Plies(40));
            conforms(Colony::with_options(board.clone(), options).unwrap());
        }
    }
}

#[test]
fn whole_games_conform() {
    conforms(preset("ataxx-cross", &[]));
    conforms(preset("hex58", &[("fill", "on")]));
    conforms(preset("square81", &[("seats", "4"), ("teams", "1+3/2+4"), ("cap", "200")]));
}

#[test]
fn the_cap_grows_with_the_board_and_ataxx_has_the_clock() {
    for (name, plies) in [("hex58", 400), ("hex127", 794), ("ataxx", 100), ("ataxx-posts", 100)] {
        let game = preset(name, &[]);
        assert_eq!(game.plies_to_cap(&game.start()), Some(plies), "{name}");
    }
    let endless = preset("hex58", &[("cap", "off")]);
    assert_eq!(endless.plies_to_cap(&endless.start()), None);
}

#[test]
fn fill_gives_the_empty_cells_to_the_side_that_can_still_move() {
    let walled_in = "oo--3/oo--3/----3/----3/7/7/6x x";
    let result = |fill| {
        let game = preset("ataxx", &[("fill", fill)]).starting_at(walled_in).unwrap();
        (game.score(&game.start(), Seat::FIRST), Match::new(game, 0).result_text())
    };
    assert_eq!(result("on"), (33, "1-0".into()));
    assert_eq!(result("off"), (1, "*".into()));
}

#[test]
fn an_illegal_move_gives_its_reason_and_changes_nothing() {
    let mut played = Match::new(Colony::from_fen("x5o/1-5/7/7/7/7/o5x x").unwrap(), 0);
    for (text, reason) in [
        ("d4", "no piece of seat 1 is next to d4"),
        ("b6", "b6 is a hole"),
        ("a7", "a7 is occupied"),
        ("a7d7", "d7 is at distance 3 from a7"),
        ("a1c1", "the piece on a1 is seat 2's"),
        ("d4d6", "there is no piece on d4"),
        ("0000", "cannot pass"),
    ] {
        let refusal = played.play_text(text).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
    assert_eq!((played.plies(), played.state()), (0, &played.game().start()));
}

#[test]
fn the_largest_board_plays() {
    let mask =
        format!("1{}\n{}{}2", ".".repeat(63), (".".repeat(64) + "\n").repeat(62), ".".repeat(63));
    let board = format!("grid = 'square'\nmask = '''\n{mask}\n'''").parse().unwrap();
    let game = game(board, &[("cap", "30")]);
    assert_eq!((game.board().len(), game.perft(&game.start(), 2)), (4096, 64));
    conforms(game);
}

#[test]
fn the_payoff_is_the_final_lead_over_the_best_rival_side() {
    let game = preset("square81", &[("seats", "4"), ("teams", "1+3"), ("cap", "30")]);
    let mut played = Match::new(game.clone(), 0);
    while let Some(seat) = played.turn() {
        assert_eq!(game.payoff(played.state(), seat), None);
        let moves = played.moves(seat);
        played.play(moves[played.plies() * 7 % moves.len()]).unwrap();
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|seat| game.pieces(played.state(), Seat::new(seat)) as f64);
    let leads = [a + c - b.max(d), b - d.max(a + c), a + c - b.max(d), d - b.max(a + c)];
    assert_eq!([0, 1, 2, 3].map(|seat| played.payoff(Seat::new(seat)).unwrap()), leads);
}

#[test]
fn ataxx_with_other_gaps_keeps_its_clock() {
    let open = Board::preset("ataxx").unwrap();
    let gapped = open.with_holes([open.parse_cell("d4").unwrap()]);
    let from_fen = Colony::from_fen("x5o/7/7/3-3/7/7/o5x").unwrap();
    for board in [gapped.with_holes(gapped.cells().skip(1).take(1)), from_fen.board().clone()] {
        let game = Colony::new(board).unwrap();
        assert_eq!(game.plies_to_cap(&game.start()), Some(100));
    }
    assert_eq!(Colony::new(gapped).unwrap(), from_fen);
}

#[test]
fn a_board_with_every_key_conforms() {
    for names in ["numbers", "from-top"] {
        let edge = if names == "numbers" { "['1', '2']" } else { "['a1', 'b1']" };
        let file = format!(
            "grid = 'square'\nwrap = 'both'\nnames = '{names}'\nedges.one_way = [{edge}]
            regions.gate = {edge}\nterrain.wood = {{ letter = 'f', data.cost = 0.1 }}
            mask = '''\n1 . . f .\n. . # . .\n. f 2 . .\n. . . . .'''"
        );
        conforms(Colony::new(file.parse().unwrap()).unwrap());
    }
}
