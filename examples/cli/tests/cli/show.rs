//! `colony show` and `colony games`.

use resvg::tiny_skia::Pixmap;

use crate::run::{Folder, colony, joined};

const RING: &str =
    "name = \"<ring> & co\"\ngrid = \"square\"\nmask = \"\"\"\n1 . .\n. # .\n. . 2\n\"\"\"\n";

#[test]
fn text_has_the_board_with_its_axes() {
    let shown = colony("show --game lines --board three --moves", &["b2 a1"]).ok().out;
    assert!(shown.contains(" 3 . . .\n 2 . x .\n 1 o . .\n   a b c\n"), "{shown}");
    assert!(shown.contains("Seat 1 to move"), "{shown}");
    let shown = colony("show --game lines --moves 2", &[]).ok().out;
    assert!(shown.contains(" . x . . . . .\n 1 2 3 4 5 6 7\n"), "{shown}");
}

#[test]
fn every_listed_board_is_shown_and_its_moves_can_be_played() {
    let games = colony("games --json", &[]).ok().json();
    assert_eq!(games.as_object().unwrap().len(), 4);
    for (game, about) in games.as_object().unwrap() {
        for board in about["boards"].as_array().unwrap() {
            let show = format!("show --game {game} --board {}", board["name"].as_str().unwrap());
            let start = colony(&show, &["--json"]).ok().json();
            assert_eq!(start["result"], "*");
            let first = start["moves"][0].as_str().unwrap();
            let next = colony(&show, &["--json", "--moves", first]).ok().json();
            assert_ne!(next["position"], start["position"], "{show}");
            assert!(colony(&show, &[]).ok().out.contains(first));
        }
    }
}

#[test]
fn a_position_brings_itself_back() {
    for game in ["colony", "lines", "expansion"] {
        let show = format!("show --json --game {game}");
        let first = colony(&show, &["--seed", "5"]).ok().json()["moves"][0].clone();
        let next = colony(&show, &["--seed", "5", "--moves", first.as_str().unwrap()]).ok().json();
        let again = colony(&show, &["--position", next["position"].as_str().unwrap()]).ok().json();
        assert_eq!((&again["position"], &again["moves"]), (&next["position"], &next["moves"]));
    }
}

#[test]
fn a_fen_of_seven_rows_needs_no_board_and_may_start_with_a_gap() {
    let fen = "-x4o/7/7/7/7/7/o5x x 0 1";
    assert_eq!(colony("show --json --position", &[fen]).ok().json()["position"], fen);
}

#[test]
fn the_seed_deals_the_board() {
    for game in ["expansion", "settlers"] {
        let shown = |seed| colony(&format!("show --game {game} --seed {seed}"), &[]).ok().out;
        assert_eq!(shown(1), shown(1));
        assert_ne!(shown(1), shown(2));
    }
}

#[test]
fn a_board_file_is_read_however_it_was_saved() {
    let windows = format!("\u{feff}{}", RING.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 6] = [
        RING.into(),
        windows.clone().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(RING, u16::to_le_bytes),
        [b"# caf\xe9\n", RING.as_bytes()].concat(),
    ];
    for bytes in forms {
        let folder = Folder::new();
        folder.write("ring.toml", bytes);
        let shown = folder.run("show --json --board ring.toml").ok().json();
        assert_eq!(shown["position"], "x2/1-1/2o x 0 1");
    }
}

#[test]
fn names_stay_text_in_a_picture() {
    let folder = Folder::new();
    folder.write("ring.toml", RING);
    folder.run("show --board ring.toml --svg ring.svg --png ring.png").ok();
    assert!(folder.read("ring.svg").contains(">Colony: &lt;ring&gt; &amp; co</text>"));
}

#[test]
fn a_png_has_its_title_without_any_system_font() {
    /// The title's rows of pixels.
    const TITLE_HEIGHT: usize = 90;
    let folder = Folder::new();
    for game in ["colony", "lines", "expansion", "settlers"] {
        // Plain ASCII is drawn with the built-in font alone.
        folder.run(&format!("show --game {game} --rule seats=2 --png it.png --svg it.svg")).ok();
        assert!(folder.read("it.svg").is_ascii());
        let picture = Pixmap::load_png(folder.path("it.png")).unwrap();
        let title = &picture.pixels()[..TITLE_HEIGHT * picture.width() as usize];
        assert!(title.iter().filter(|pixel| pixel.red() > 200).count() > 500, "{game}");
    }
}

#[test]
fn a_saved_game_is_shown_at_any_ply() {
    let folder = Folder::new();
    folder.write("game.pgn", "1. b6 a2 2. g2 *");
    let position = |words: &str| folder.run(words).ok().json()["position"].clone();
    assert_eq!(
        position("show --json game.pgn --ply 1"),
        position("show --json --board ataxx --moves b6")
    );
    folder.run("show game.pgn --ply 4").fails(1, &["only 3 plies"]);
}

#[test]
fn a_seat_sees_its_own_hand_only() {
    let shown = colony("show --game settlers --seat 2", &[]).ok().out;
    assert!(shown.contains("Seat 2 holds") && !shown.contains("Seat 1 holds"), "{shown}");
    assert_eq!(joined(&colony("show --json --game settlers --seat 2", &[]).json()["moves"]), "");
    assert!(!colony("show --game settlers", &[]).ok().out.contains("holds"));
}
