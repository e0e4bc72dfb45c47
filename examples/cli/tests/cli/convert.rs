//! `colony convert`.

use crate::run::Folder;

const TWO_GAMES: &str = "[Event \"first\"]\n[Black \"Ann\"]\n\n1. b6 a2 *\n\n1. f1 f7 0-1\n";

#[test]
fn a_record_of_any_game_comes_back_from_pgn_unchanged() {
    for game in ["colony", "lines", "expansion", "settlers --rule cap=30"] {
        let folder = Folder::new();
        let play = "play --seed 9 --player random --player random --record first.json";
        folder.run(&format!("{play} --game {game}")).ok();
        folder.run("convert first.json game.pgn").ok();
        folder.run("convert game.pgn second.json").ok();
        assert_eq!(folder.read("first.json"), folder.read("second.json"), "{game}");
    }
}

#[test]
fn several_games_get_a_file_each_and_join_again() {
    let folder = Folder::new();
    folder.write("two.pgn", TWO_GAMES);
    folder.run("convert two.pgn game.json").fails(0, &["game-1.json to game-2.json"]);
    assert_eq!(folder.names(), ["game-1.json", "game-2.json", "two.pgn"]);
    folder.run("convert game-1.json game-2.json all.jsonl").ok();
    folder.run("convert all.jsonl all.pgn").ok();
    assert_eq!(folder.moves_of("all.pgn"), ["b6 a2", "f1 f7"]);
    for kept in ["[Event \"first\"]", "[Black \"Ann\"]", "f7 0-1"] {
        assert!(folder.read("all.pgn").contains(kept), "{kept}");
    }
}

#[test]
fn a_bad_game_stops_everything_unless_it_may_be_skipped() {
    let folder = Folder::new();
    folder.write("in.pgn", format!("1. d4 *\n\n{TWO_GAMES}"));
    folder.write("out.pgn", "precious");
    folder.run("convert in.pgn out.pgn").fails(1, &["game 1", "d4", "--skip-bad"]);
    assert_eq!(folder.read("out.pgn"), "precious");
    assert_eq!(folder.names(), ["in.pgn", "out.pgn"]);
    folder.run("convert in.pgn out.pgn --skip-bad").ok();
    assert_eq!(folder.moves_of("out.pgn"), ["b6 a2", "f1 f7"]);
}

#[test]
fn a_replaced_file_is_kept_unless_forced() {
    let folder = Folder::new();
    folder.write("in.pgn", TWO_GAMES);
    folder.write("out.jsonl", "precious");
    folder.run("convert in.pgn out.jsonl").fails(0, &["out.jsonl.~1~"]);
    assert_eq!(folder.read("out.jsonl.~1~"), "precious");
    folder.run("convert in.pgn out.jsonl --force").ok();
    assert_eq!(folder.names(), ["in.pgn", "out.jsonl", "out.jsonl.~1~"]);
}
