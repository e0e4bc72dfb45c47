//! Records and snapshots from outside.

use colony_rules::{Game, Record, Recordable, Seed, Snapshots, Viewer, Views};
use colony_settlers::{Settlers, Setup};
use serde_json::{Value, from_value, json, to_value};

use crate::scene::options;
use crate::self_play::mixed_game;

#[test]
fn a_forged_roll_draw_theft_or_island_is_refused() {
    let record = to_value(mixed_game(2, |_, _| {}).record()).unwrap();
    let verify =
        |record: Value| from_value::<Record>(record).unwrap().verify::<Settlers>().map(drop);
    verify(record.clone()).unwrap();
    for (kind, field, values) in [
        ("dice", "faces", [json!([1, 1]), json!([1, 2])]),
        ("draw", "card", [json!("knight"), json!("victory")]),
        ("theft", "resource", [json!("ore"), json!("wool")]),
    ] {
        let mut forged = record.clone();
        let entries = forged["entries"].as_array_mut().unwrap();
        let index = entries.iter().position(|entry| entry["result"]["type"] == kind).unwrap();
        let result = &mut entries[index]["result"][field];
        *result = values.into_iter().find(|value| value != result).unwrap();
        assert!(verify(forged).unwrap_err().to_string().contains(&format!("entry {index}")));
    }
    let mut forged = record;
    forged["setup"]["deal"]["harbours"].as_array_mut().unwrap().rotate_left(1);
    assert!(verify(forged).is_err());
}

#[test]
fn a_setup_that_no_shuffle_gives_is_refused() {
    let setup = to_value(options(4).start(1).unwrap().game().setup()).unwrap();
    for (place, value, reason) in [
        ("/revision", json!(2), "revision 2"),
        ("/seats", json!(1), "2 to 6 seats, not 1"),
        ("/cap", json!(0), "at least one turn"),
        ("/deal", Value::Null, "not been dealt"),
        ("/deal/tiles", json!([]), "the terrains"),
        ("/deal/tiles/0/number", json!(7), "the numbers"),
        ("/deal/harbours", json!(["ore"]), "the harbours"),
    ] {
        let mut edited = setup.clone();
        *edited.pointer_mut(place).unwrap() = value;
        let error = Settlers::from_setup(from_value::<Setup>(edited).unwrap()).unwrap_err();
        assert!(error.reason().contains(reason), "{error}");
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

#[test]
fn an_edited_snapshot_is_refused_or_else_can_be_played_on() {
    let (mut rng, mut phases) = (Seed::from(1).rng(), Vec::new());
    let (mut accepted, mut refused) = (0, 0);
    mixed_game(7, |played, _| {
        let game = played.game();
        let mut snapshot = to_value(game.snapshot(played.state())).unwrap();
        phases.push(snapshot["phase"].clone());
        if rng.below(2) == 0 {
            snapshot["phase"] = rng.choose(&phases).unwrap().clone();
        } else {
            let mut numbers = numbers(&mut snapshot);
            let index = rng.below(numbers.len());
            *numbers[index] = json!([0, 1, 2, 5, 19, 31, 100, 200][rng.below(8)]);
        }
        let Some(mut state) =
            from_value(snapshot).ok().and_then(|snapshot| game.restore(snapshot).ok())
        else {
            return refused += 1;
        };
        accepted += 1;
        game.view_text(&game.view(&state, Viewer::Spectator));
        for _ in 0..30 {
            let mut chances = colony_rules::Chances::new();
            game.chances(&state, &mut chances);
            let moves = game.legal_moves(&state);
            let Some(mv) = chances.draw(&mut rng).or(rng.choose(&moves)) else {
                return assert!(game.status(&state).is_over());
            };
            state = game.apply(&state, mv).unwrap();
        }
    });
    assert!(accepted > 50 && refused > 50, "{accepted} accepted, {refused} refused");
}
