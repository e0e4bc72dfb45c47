//! Small files that were once misread, each with its right answer.

use std::path::Path;

use serde_json::Value;

use crate::run::Folder;

/// A folder with one of our cases, or of the PGN reader's, under its own name.
fn with(name: &str) -> Folder {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let places = ["tests/cli/cases", "../../colony-rules/tests/colony/cases"];
    let bytes = places.iter().find_map(|place| std::fs::read(here.join(place).join(name)).ok());
    let folder = Folder::new();
    folder.write(name, bytes.expect(name));
    folder
}

#[test]
fn pgn_as_people_save_it_is_one_game() {
    for (name, plies) in [
        ("fen-cr", 1),
        ("ctrl-z", 2),
        ("tag-backslash", 2),
        ("tag-blank", 2),
        ("tag-in-comment", 2),
        ("tag-two-lines", 2),
        ("number-no-dot", 3),
        ("zero-width", 3),
    ] {
        let name = format!("{name}.pgn");
        let games = with(&name).moves_of(&name);
        assert_eq!(
            Vec::from_iter(games.iter().map(|moves| moves.split(' ').count())),
            [plies],
            "{name}"
        );
    }
}

#[test]
fn a_pgn_that_was_cut_off_is_refused() {
    with("cut-off.pgn").run("verify cut-off.pgn").fails(1, &["cut"]);
}

#[test]
fn windows_1252_keeps_its_letters() {
    let folder = with("cp1252.pgn");
    folder.run("convert cp1252.pgn game.json").ok();
    let record: Value = folder.read("game.json").parse().unwrap();
    assert_eq!(record["meta"]["players"][0], "Šimon “Ace”");
}

/// The distinct openings of a book, as the moves of four games that end at once.
fn openings(flags: &str, name: &str) -> (Vec<String>, String) {
    let folder = with(name);
    let words =
        "match --player random --player random --games 4 --max-plies 1 --json --pgn out.pgn";
    let report = folder.run(&format!("{words} {flags} --openings {name}")).ok().json();
    let mut moves = folder.moves_of("out.pgn");
    moves.sort();
    moves.dedup();
    moves.truncate(report["distinct_openings"].as_u64().unwrap() as usize);
    (moves, folder.read("out.pgn"))
}

#[test]
fn openings_are_read_as_pgn_as_epd_and_joined() {
    assert_eq!(openings("--board ataxx", "book.pgn").0, ["b6 a2 g2", "f1 f7"]);
    let (lines, _) = openings("--game lines --board five", "gomoku-joined.txt");
    assert_eq!(lines, ["h8 h9 i7", "h8 i9 h9 g7"]);
    let (lines, pgn) = openings("--board ataxx", "book-opcodes.epd");
    assert_eq!((lines.len(), pgn.matches("x5o/7/7/7/7/7/o5x x 4 3").count()), (1, 4));
}

#[test]
fn moves_may_be_joined_where_the_game_allows() {
    let shown =
        |flags: &str| Folder::new().run(&format!("show --json --game lines {flags}")).ok().out;
    assert_eq!(shown("--moves 4453"), shown("--moves 4~4~5~3"));
    assert_eq!(shown("--board five --moves h8i9h9"), shown("--board five --moves h8~i9~h9"));
}

/// What the engine answers to a file, whose end also ends a search.
fn best_moves(name: &str) -> Vec<String> {
    let folder = with(name);
    let said = folder.run_with("uai", &[], &folder.read(name)).ok().out;
    assert!(!said.contains("error"), "{said}");
    said.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

#[test]
fn the_engine_follows_bare_moves_searchmoves_and_ponder() {
    let [reply] = &best_moves("incremental-moves.uai")[..] else { panic!() };
    Folder::new().run(&format!("show --board ataxx --moves b6~{reply}")).ok();
    assert_eq!(best_moves("searchmoves.uai"), ["a7c5"]);
    assert_eq!(best_moves("ponder.uai").len(), 1);
}
