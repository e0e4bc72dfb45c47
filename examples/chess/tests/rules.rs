//! The rules and the notations.

use colony_chess::Chess;
use colony_rules::conformance::Conformance;
use colony_rules::pgn::PgnReader;
use colony_rules::{Game, Match, Notation, PositionText, Reason};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

fn played(fen: &str, moves: &str) -> Match<Chess> {
    let mut played = Match::new(Chess::from_fen(fen).unwrap(), 0);
    moves.split_whitespace().for_each(|text| played.play_text(text).unwrap());
    played
}

fn ending(fen: &str, moves: &str) -> Option<(String, Reason)> {
    let played = played(fen, moves);
    played.outcome().map(|outcome| (played.result_text(), outcome.reason()))
}

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, count) in [("startpos", 4, 197_281), (KIWIPETE, 3, 97_862)] {
        let game = Chess::from_fen(fen).unwrap();
        assert_eq!(game.perft(&game.start(), depth), count);
    }
}

#[test]
fn the_game_conforms() {
    for fen in ["startpos", KIWIPETE] {
        let kit = Conformance::new(Chess::from_fen(fen).unwrap()).with_games(1);
        kit.notation().position_text().records().pgn().views().check().unwrap();
    }
}

#[test]
fn each_kind_of_draw_ends_the_game() {
    let draw = |reason| Some(("1/2-1/2".to_owned(), reason));
    assert_eq!(ending("startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), None);
    assert_eq!(ending("startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), draw(Reason::Repetition));
    assert_eq!(ending("7k/8/5K2/6Q1/8/8/8/8 w - -", "Qg6"), draw(Reason::Rules));
    assert_eq!(ending("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2"), draw(Reason::Cap));
    assert_eq!(
        ending("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8"),
        Some(("1-0".into(), Reason::Rules))
    );
}

#[test]
fn a_double_step_makes_another_position_only_if_it_can_be_taken() {
    let shuffle = "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
    assert!(ending("4k3/8/8/8/8/8/4P3/4K3 w - -", shuffle).is_some());
    assert!(ending("4k3/8/8/8/3p4/8/4P3/4K3 w - -", shuffle).is_none());
}

#[test]
fn moves_are_read_as_people_write_them() {
    let game = Chess::from_fen("4k3/1P6/8/3pP3/8/2p5/1P1B4/R3K1NR w KQ d6").unwrap();
    let san = |text| {
        let mv = game.parse_move(&game.start(), text).ok()?;
        game.check(&game.start(), &mv).is_ok().then(|| game.move_text(&game.start(), &mv))
    };
    let spellings = [
        ("O-O-O", &["0-0-0", "o-o-o", "e1c1"][..]),
        ("Nf3", &[" nf3 ", "Ng1-f3", "G1F3", "Nf3!?"]),
        ("b8=Q+", &["b8Q", "b8=q", "b7b8q", "b7-b8=Q+"]),
        ("exd6", &["exd6 e.p.", "e5d6"]),
        ("bxc3", &["bxc3"]),
        ("Bxc3", &["Bxc3"]),
    ];
    for (expected, texts) in spellings {
        texts.iter().for_each(|&text| assert_eq!(san(text).as_deref(), Some(expected), "{text}"));
    }
    for text in ["", "O-O", "Ka1", "e1a1", "b8", "g1f3k", "g1f3qq", "é4é4"] {
        assert_eq!(san(text), None, "{text}");
    }
}

#[test]
fn a_wrong_fen_is_refused_with_its_cause() {
    let causes = [
        ("4k3/8/8/8/8/8/8/4K3", "it needs 4 to 6 fields, and has 1"),
        ("4k3/8/4K3 w - -", "the board needs 8 ranks"),
        ("8/8/8/8/8/8/8/Kk6 w - -", "the kings touch"),
        ("4k3/8/8/8/8/8/8/3K3R w K -", "a king that has moved may not castle"),
        ("4k3/8/8/8/8/8/8/4K3 x - -", "the side to move is invalid"),
    ];
    for (fen, cause) in causes {
        let error = Chess::default().starting_at(fen).unwrap_err();
        assert!(error.reason().ends_with(cause), "{error}");
    }
}

#[test]
fn a_pgn_of_another_variant_is_refused() {
    let replay = |text: &str| PgnReader::new(text.as_bytes()).next().unwrap()?.replay::<Chess>();
    assert_eq!(replay("[Variant \"Standard\"]\n1. e4 e5 *").unwrap().plies(), 2);
    assert!(replay("[Variant \"Atomic\"]\n1. e4 e5 *").is_err());
}
