//! PGN as people save it, and as other programs need it.

use colony_rules::colony::Colony;
use colony_rules::pgn::PgnReader;
use colony_rules::{Match, Meta, PositionText, Record, Snapshots};

/// Each game's moves, or the reason for its refusal.
fn read(text: impl AsRef<[u8]>) -> Vec<Result<String, String>> {
    let games = PgnReader::new(text.as_ref()).map(|game| {
        let game = game?;
        let played = game.replay::<Colony>()?;
        let again = PgnReader::new(game.to_string().as_bytes()).next().unwrap()?;
        assert_eq!(again.replay::<Colony>()?.record(), played.record());
        Ok::<_, colony_rules::pgn::PgnError>(played.played_text().join(" "))
    });
    games.map(|game| game.map_err(|error| error.to_string())).collect()
}

/// `expected` has each game's moves, or `!` and part of the reason for its refusal.
fn assert_reads(text: impl AsRef<[u8]>, expected: &[&str]) {
    let games = read(&text);
    let fits = |(game, expected): (&Result<String, String>, &&str)| match expected.strip_prefix('!')
    {
        Some(cause) => game.as_ref().is_err_and(|error| error.contains(cause)),
        None => game.as_deref() == Ok(expected),
    };
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(
        games.len() == expected.len() && games.iter().zip(expected).all(fits),
        "{text}\n{games:?}"
    );
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/colony/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn meta(text: impl AsRef<[u8]>) -> Meta {
    PgnReader::new(text.as_ref()).next().unwrap().unwrap().meta(&Colony::preset("ataxx").unwrap())
}

#[test]
fn typed_games_give_their_answers() {
    for row in String::from_utf8(file("pgn.tsv")).unwrap().lines() {
        let (input, answer) = row.split_once('\t').unwrap();
        let input = input.replace("\\n", "\n").replace("\\u{feff}", "\u{feff}");
        match answer.strip_prefix("error: ") {
            Some(cause) if cause.contains("d4") => assert_reads(input, &["!ply 2, d4", "f1 f7"]),
            Some(cause) => assert_reads(input, &[&format!("!{cause}")]),
            None => assert_reads(input, &Vec::from_iter(answer.split(" | "))),
        }
    }
}

#[test]
fn saved_files_give_their_answers() {
    assert_reads(file("cut-off.pgn"), &["!cut short"]);
    assert_reads(file("fen-cr.pgn"), &["b6"]);
    for name in ["ctrl-z", "tag-backslash", "tag-blank", "tag-in-comment", "tag-two-lines"] {
        assert_reads(file(&format!("{name}.pgn")), &["b6 a2"]);
    }
    assert_reads(file("number-no-dot.pgn"), &["b6 a2 g2"]);
    assert_reads(file("zero-width.pgn"), &["b6 a2 g2"]);
    assert_eq!(meta(file("tag-backslash.pgn")).tags["Site"], r"C:\games\");
    assert_eq!(meta(file("tag-blank.pgn")).tags["Black_Title"], "none");
    assert_eq!(meta(r#"[Site "C:\"] [Black "Ann"] *"#).players, ["Ann", "?"]);
    assert_reads("[\nEvent\n\"Cup\"\n]\n1. a7\u{200b}c5 *", &["a7c5"]);
}

#[cfg(feature = "decode")]
#[test]
fn a_stream_and_a_whole_file_are_decoded_alike() {
    use colony_rules::input::{decode, decode_stream};

    let text = decode(&file("cp1252.pgn")).into_owned();
    let marked = format!("\u{feff}{text}");
    let mut forms = vec![file("cp1252.pgn")];
    for text in [&text, &marked] {
        forms.push(text.as_bytes().to_vec());
        forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for bytes in forms {
        assert_eq!(decode(&bytes), text);
        let game = PgnReader::new(decode_stream(&bytes[..]).unwrap()).next().unwrap().unwrap();
        assert_eq!((game.tag("Black"), game.tag("White")), (Some("Šimon “Ace”"), Some("René")));
    }
}

#[test]
fn a_damaged_game_is_one_refusal_and_the_next_is_read() {
    let next = "\n\n[Event \"b\"]\n\n1. f1 {fine} f7 *\n";
    for (damaged, cause) in [
        ("[Event \"a\"]\nSite \"x\"]\n[Round \"1\"]\n\n1. b6 *", "not a tag"),
        ("[Event \"a\"]\n[Site \"x\n[Round \"1\"]\n\n1. b6 *", "not a tag"),
        ("[Event \"a\"]\n[Site \"x", "not a tag"),
        ("[Event \"a\"]\nsome words\n[Round \"1\"]\n\n1. b6 *", "among the moves"),
        ("[Event \"a\"]\n\n1. b6 a2\n[Round \"1\"]\n2. g2 *", "among the moves"),
        ("[Event \"a\"]\n\n1. b6 [%clk 0:01] a2\n2. g2 *", "not a tag"),
        ("[Event \"a\"]\n\n1. b6 a2 1-0 2. g2 *", "after its result"),
        ("1. b6 a2 1-0 2. g2 *", "after its result"),
        ("[Event \"a\"]\n\n1. b6 a2 * g2 *", "after its result"),
        ("[Event \"a\"]\n\n1. b6 a2 1. f1 f7 *", "start again"),
        ("[Event \"a\"]\n\n1. b6 ) a2 * 1. f1 *", "stray"),
        ("[Event \"a\"]\n\n1. b6 {oops a2 *", "unclosed comment"),
        ("[Event \"a\"]\n\n7. b6 a2 *", "beginning is missing"),
        ("[Event \"a\"]\n\n1. b6 7 a2 *", "ply 2, 7, is illegal"),
        ("[Event \"a\"]\n\n1. b6 a2 2 *", "ply 3, 2, is illegal"),
    ] {
        assert_reads(format!("{damaged}{next}"), &[&format!("!{cause}"), "f1 f7"]);
    }
    assert_reads(format!("[Event \"a\"]\n\n1. b6 1-0 1-0{next}"), &["b6", "f1 f7"]);
}

#[test]
fn a_decided_game_that_is_cut_anywhere_in_its_moves_is_refused() {
    let text = "[Result \"1-0\"]\n\n1. b7 g7e6 2. g1e3 {good} a2 1-0";
    assert_reads(text, &["b7 g7e6 g1e3 a2"]);
    for end in text.find('\n').unwrap()..text.len() {
        assert_reads(&text[..end], &["!"]);
    }
    let ended = "[Result \"1-0\"]\n[FEN \"x1o4/7/7/7/7/7/7 x\"]\n\n1. b7";
    assert_reads(ended, &["b7"]);
}

#[test]
fn a_game_is_written_with_the_seven_tags_and_its_moves_on_one_line() {
    let fen = "x5o/7/7/7/7/7/o5x o 0 15";
    let mut played = Match::new(Colony::preset("ataxx").unwrap().starting_at(fen).unwrap(), 0);
    for mv in ["a1a3", "a7a5", "g7g5", "a5a7"]
        .into_iter()
        .chain(["g5g7", "a7a5", "g7g5", "a5a7"].repeat(5))
    {
        played.play_text(mv).unwrap();
    }
    let text = played.pgn(&Meta::default());
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
                [Black \"?\"]\n[Result \"*\"]\n[Game \"colony\"]\n[SetUp \"1\"]\n";
    assert!(text.starts_with(&format!("{tags}[FEN \"{fen}\"]\n\n15... a1a3 16. a7a5 ")), "{text}");
    assert_eq!(text.trim_end().lines().count(), 12);
    assert_eq!(meta(&text), Meta::default());
}

#[test]
fn more_values_than_a_board_can_have_are_refused_unread() {
    let game = Colony::preset("ataxx").unwrap();
    let edges = format!(r#""graph":{{"edges":[{}[]]}},"grid":"#, "[],".repeat(1 << 19));
    let played = Match::new(game.clone(), 0);
    let record: Record = played.record().to_string().replace("\"grid\":", &edges).parse().unwrap();
    let snapshot = game.save_state(played.state()).replace("\"grid\":", &edges);
    for error in [record.verify::<Colony>().err(), Colony::load_state(&snapshot).err()] {
        assert_eq!(error.unwrap().to_string(), "setup: it holds more than 1048576 values");
    }
}
