use colony_rules::pgn::{PgnError, PgnReader};
use colony_rules::{Game, Match, Meta, Reason, Seats};

use crate::raid::{Raid, TABLES, played};

fn read(text: &str) -> Vec<Result<(Match<Raid>, Meta), PgnError>> {
    let games = PgnReader::new(text.as_bytes()).map(|pgn| {
        let pgn = pgn?;
        let replay: Match<Raid> = pgn.replay()?;
        let meta = pgn.meta(replay.game());
        Ok((replay, meta))
    });
    games.collect()
}

fn round_trip(game: &Match<Raid>, meta: &Meta) -> Meta {
    let text = game.pgn(meta);
    let [Ok((replay, meta))] = &read(&text)[..] else { panic!("{text}{:?}", read(&text)) };
    assert_eq!(replay.record(), game.record(), "{text}");
    meta.clone()
}

fn tagged(tags: &[(&str, &str)]) -> Meta {
    let mut meta = Meta::default();
    meta.tags = tags.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    meta
}

#[test]
fn every_kind_of_end_reads_back_at_every_table() {
    let none = Meta::default();
    for (seed, (seats, teams)) in (0..24).zip(TABLES.into_iter().cycle()) {
        assert_eq!(round_trip(&played(seats, teams, seed, usize::MAX), &none), none);
        let open = played(seats, teams, seed, seed as usize % 5);
        assert_eq!(round_trip(&open, &none), none);
        let mut drawn = open.clone();
        drawn.agree_draw().unwrap();
        assert_eq!(round_trip(&drawn, &none), none);
        for seat in Seats::all(open.game().seats()).iter() {
            for reason in [Reason::Resignation, Reason::Forfeit, Reason::Time] {
                let mut conceded = open.clone();
                conceded.concede(seat, reason).unwrap();
                assert_eq!(round_trip(&conceded, &tagged(&[("termination", "on time")])), none);
            }
        }
    }
}

#[test]
fn odd_text_in_a_tag_stays_text() {
    let game = played(2, 2, 1, 9);
    let texts =
        ["", " ", "\"]", "a\\", "\\\"", "”] [Seed \"3\"]", "{ ; % (", "Zoë 象\u{85}", "1-0"];
    for text in texts {
        let mut meta = tagged(&[("Event", text), ("Note", text)]);
        meta.players = vec![text.into(), "B".into()];
        assert_eq!(round_trip(&game, &meta), meta);
    }
    assert_eq!(round_trip(&game, &tagged(&[("A", "1\r\n2\0")])), tagged(&[("A", "1  2 ")]));
}

#[test]
fn odd_names_lose_no_value_and_forge_no_tag() {
    let meta = tagged(&[("a b", "1"), ("a_b", "2"), ("", "3"), ("Event", "4"), ("event", "5")]);
    let expected =
        tagged(&[("a_b", "1"), ("a_b_", "2"), ("_", "3"), ("Event", "4"), ("event_", "5")]);
    assert_eq!(round_trip(&played(2, 2, 1, 9), &meta), expected);
    let forged = tagged(&[("result", "1-0"), ("Seed", "9"), ("GAMESETUP", "{}"), ("Black", "X")]);
    assert_eq!(round_trip(&played(2, 2, 0, 9), &forged), Meta::default());
}

#[test]
fn a_bad_game_is_reported_and_its_neighbours_are_read() {
    let game = played(2, 2, 1, usize::MAX);
    let good = game.pgn(&Meta::default());
    let faults = [
        (good.replacen("%1:", "%7:", 1), "is illegal"),
        (good.replace(&game.result_text(), "1/2-1/2"), "the moves lead to"),
        (good.replacen(&game.result_text(), "1", 1), "the Result tag says 1,"),
        (good.replace("01\"]", "02\"]"), "not the one that the seed deals"),
        (good.replace("\"raid\"", "\"go\""), "a game of `go`"),
        (good.replace("[Game ", "[Game").replace("\"raid\"", "raid"), "not a tag"),
        (good.replacen(" %1:", " { %1:", 1), "unclosed comment"),
        (good.replacen(" 2. ", " ( 2. ", 1), "unclosed variation"),
    ];
    for (bad, cause) in faults {
        let games = read(&format!("{good}{bad}{good}"));
        let [Ok(_), Err(error), Ok(_)] = &games[..] else { panic!("{bad}{games:?}") };
        assert!(error.reason().contains(cause), "{error}");
        assert!(error.game_number() == 2 && error.line() > good.lines().count(), "{error}");
    }
}

#[test]
fn line_endings_a_bom_and_annotations_change_nothing() {
    let game = played(3, 3, 4, usize::MAX);
    let text = game.pgn(&Meta::default());
    let annotated = text.replace(" 2. ", "!? $3 {a\nnote} (2. 0 (1)) ; aside\n2.");
    assert_ne!(annotated, text);
    for variant in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), annotated] {
        let games = read(&format!("\u{feff}{variant}"));
        assert_eq!((games.len(), games[0].as_ref().unwrap().0.record()), (1, game.record()));
    }
}

#[test]
fn a_chosen_setup_reads_back_and_says_so() {
    let chosen = Match::new(played(2, 2, 1, 0).game().clone(), 2);
    assert_eq!(round_trip(&chosen, &Meta::default()), Meta::default());
    let unmarked = chosen.pgn(&Meta::default()).replace("[SeedDealt \"0\"]\n", "");
    assert!(read(&unmarked)[0].as_ref().unwrap_err().reason().contains("that the seed deals"));
}
