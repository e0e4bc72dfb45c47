//! Every row of the tables in `cases/`: faults that other Ataxx programs have had.

use crate::run::{Folder, colony, joined};

const SHOW: &str = "show --json --board ataxx --position";
/// Deeper counts take too long without optimisation. `cargo test --release -- --ignored` has them.
const QUICK_NODES: u64 = 6_000_000;

/// For each cause that a table names, what our message must say.
const CAUSES: [(&str, &[&str]); 18] = [
    ("row 7 has 6 cells", &["row 7 has 6 cells"]),
    ("row 6 has 8 cells", &["row 6 has 8 cells"]),
    ("6 rows, expected 7", &["6 rows, expected 7"]),
    ("digit 0 in row 7", &["digit 0 in row 7"]),
    ("bad side to move", &["bad side to move"]),
    ("full-move counter out of range", &["full-move counter", "out of range"]),
    ("empty FEN", &["FEN is empty"]),
    ("source equals target", &["source", "target"]),
    ("distance 3", &["distance", "3"]),
    ("file h is off the board", &["file h is off the board"]),
    ("rank 0 is off the board", &["rank 0 is off the board"]),
    ("not a square", &["not a square"]),
    ("pass while a move exists", &["pass", "move"]),
    ("game 1 ply 2 d4 is illegal", &["game 1", "ply 2", "d4", "illegal"]),
    ("unclosed comment", &["unclosed comment"]),
    ("variation before any move", &["variation before any move"]),
    ("the game is over", &["the game is over"]),
    ("no piece on d4", &["no piece on d4"]),
];

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// The phrases of the refusal, if the answer is one.
fn refusal(answer: &str) -> Option<&'static [&'static str]> {
    let cause = answer.strip_prefix("error: ")?;
    Some(CAUSES.iter().find(|(start, _)| cause.starts_with(start)).expect(cause).1)
}

/// The input, the answer and the position of each row of one kind.
fn inputs(kind: &str) -> Vec<(String, &'static str, &'static str)> {
    let escapes = [(r"\n", "\n"), (r"\r", "\r"), (r"\t", "\t"), (r"\u{feff}", "\u{feff}")];
    let unescape = |text: &str| {
        escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
    };
    let all = rows(include_str!("cases/inputs.tsv")).into_iter().filter(|row| row[0] == kind);
    let found: Vec<_> = all.map(|row| (unescape(row[1]), row[2], row[3])).collect();
    assert!(!found.is_empty());
    found
}

#[test]
fn positions() {
    for (fen, answer, _) in inputs("fen") {
        let ran = colony(SHOW, &[&fen]);
        match refusal(answer) {
            Some(phrases) => assert_eq!(ran.fails(1, phrases).out, ""),
            None => assert_eq!(ran.ok().json()["position"], answer, "{fen:?}"),
        }
    }
}

#[test]
fn moves() {
    for (typed, answer, fen) in inputs("move") {
        let ran = colony(SHOW, &[fen, "--moves", &typed]);
        if let Some(phrases) = refusal(answer) {
            ran.fails(1, phrases);
            continue;
        }
        assert_eq!(ran.ok().out, colony(SHOW, &[fen, "--moves", answer]).ok().out, "{typed:?}");
        let folder = Folder::new();
        folder.write("one.pgn", format!("[FEN \"{fen}\"]\n\n{typed} *\n"));
        assert_eq!(folder.moves_of("one.pgn"), [answer]);
    }
}

#[test]
fn pgn() {
    for (text, answer, _) in inputs("pgn") {
        let folder = Folder::new();
        folder.write("games.pgn", &text);
        let Some(phrases) = refusal(answer) else {
            assert_eq!(folder.moves_of("games.pgn").join(" | "), answer, "{text:?}");
            continue;
        };
        let report = folder.run("verify --json games.pgn").fails(1, phrases).json();
        assert_eq!(report["games"][0]["ok"], false);
        if let Some((_, second)) = answer.split_once("game 2 still reads as ") {
            assert_eq!(joined(&report["games"][1]["moves"]), second.trim_end_matches(')'));
        }
    }
}

#[test]
fn endings() {
    for row in rows(include_str!("cases/ataxx-endings.tsv")) {
        let shown = colony(SHOW, &[row[0]]).ok().json();
        assert_eq!(shown["moves"].as_array().unwrap().len().to_string(), row[1], "{row:?}");
        assert_eq!(shown["result"], row[2], "{row:?}");
        let counted = colony("perft --json --depth 1 --board ataxx --position", &[row[0]]);
        assert_eq!(counted.ok().json()["nodes"].to_string(), row[1], "{row:?}");
    }
}

#[test]
fn transitions() {
    for row in rows(include_str!("cases/ataxx-transitions.tsv")) {
        let ran = colony(SHOW, &[row[0], "--moves", row[1]]);
        match refusal(row[2]) {
            Some(phrases) => drop(ran.fails(1, phrases)),
            None => assert_eq!(ran.ok().json()["result"], row[2], "{row:?}"),
        }
    }
}

fn perft_up_to(most: u64) {
    for row in rows(include_str!("cases/perft.tsv")) {
        let counts = ["1"].into_iter().chain(row[2].split(','));
        let counts = counts.map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in counts.enumerate().filter(|&(_, count)| count <= most) {
            let words =
                format!("perft --json --game {} --board {} --depth {depth}", row[0], row[1]);
            let report = colony(&words, &[]).ok().json();
            assert_eq!(report["nodes"], count, "{words}");
            assert!(report["seconds"].is_f64());
        }
    }
}

#[test]
fn perft() {
    perft_up_to(QUICK_NODES);
}

#[test]
#[ignore = "slow without optimisation"]
fn perft_to_full_depth() {
    perft_up_to(u64::MAX);
}
