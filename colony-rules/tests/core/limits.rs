use colony_rules::pgn::PgnReader;
use colony_rules::{Record, RecordError, Snapshots};

use crate::raid::{Raid, played};

#[test]
fn a_record_or_a_snapshot_is_read_up_to_its_limit() {
    let mut text = played(1, 1, 7, 3).record().to_string();
    text += &" ".repeat(Record::MAX_BYTES - text.len());
    text.parse::<Record>().unwrap();
    text.push(' ');
    assert!(matches!(text.parse::<Record>(), Err(RecordError::TooLarge(_))));
    assert!(matches!(Raid::load_state(&text), Err(RecordError::TooLarge(_))));
}

#[test]
fn a_record_has_no_more_tags_than_a_pgn() {
    let mut record = played(1, 1, 7, 3).record();
    record.meta_mut().tags = (0..1_000).map(|tag| (tag.to_string(), String::new())).collect();
    assert_eq!(record.to_string().parse(), Ok(record.clone()));
    record.meta_mut().tags.insert("more".into(), String::new());
    assert!(matches!(record.to_string().parse::<Record>(), Err(RecordError::TooLarge(_))));
}

#[test]
fn a_number_in_a_record_keeps_its_last_digit() {
    let text = played(1, 1, 7, 3).record().to_string();
    let text = text.replace(r#""meta": {}"#, r#""meta": {"odds":0.20956584262398778}"#);
    assert!(text.parse::<Record>().unwrap().to_string().contains("0.20956584262398778"));
}

#[test]
fn too_large_a_game_is_refused_and_the_next_is_read() {
    let long_moves = format!("{}\n", "a".repeat(Record::MAX_BYTES / 2)).repeat(3);
    for (moves, reason) in [("a ".repeat(200_001), "200000 moves"), (long_moves, "16 MiB")] {
        let text = moves + " * b *";
        let games = Vec::from_iter(PgnReader::new(text.as_bytes()));
        let [Err(refusal), Ok(next)] = &games[..] else { panic!("{reason}") };
        assert!(refusal.reason().contains(reason) && next.moves().eq(["b"]), "{refusal}");
    }
}

#[test]
fn the_games_of_one_line_are_not_all_held_at_once() {
    let line = "*".repeat(100_000);
    let mut reader = PgnReader::new(line.as_bytes());
    let first = allocation_counter::measure(|| assert!(reader.next().is_some()));
    assert!(first.bytes_max < 2 * line.len() as u64, "{first:?}");
    assert_eq!(reader.count(), line.len() - 1);
}

#[test]
fn tiny_objects_take_memory_in_line_with_their_text() {
    let junk = format!("[{}0]", r#"{"":0},"#.repeat(20_000));
    let game = played(2, 2, 7, 0);
    let record = game.record().to_string();
    let snapshot = game.game().save_state(game.state());
    let in_move = format!(r#""entries": [{{"type": "move", "seat": 1, "move": {junk}}}"#);
    for text in [
        record.replace(r#""setup": {"#, &format!(r#""setup": {{"a": {junk},"#)),
        record.replace(r#""entries": ["#, &format!(r#""entries": [{}"#, &junk[1..junk.len() - 1])),
        record.replace(r#""entries": ["#, &in_move),
        record.replace(r#""meta": {"#, &format!(r#""meta": {{"a": {junk}"#)),
    ] {
        let used = allocation_counter::measure(|| {
            let record: Record = text.parse().unwrap();
            assert_eq!(record.verify::<Raid>().is_ok(), record.meta() != &Default::default());
            record.checked_line().unwrap();
        });
        assert!(text.len() > junk.len() && used.bytes_max < 8 * text.len() as u64, "{used:?}");
    }
    let text = snapshot.replace(r#""wounds":["#, &format!(r#""wounds":[{junk},"#));
    let used = allocation_counter::measure(|| assert!(Raid::load_state(&text).is_err()));
    assert!(used.bytes_max < 8 * text.len() as u64, "{used:?}");
}
