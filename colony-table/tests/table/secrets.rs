//! A stranger's game leaks nothing, although it says nothing of its secrets.

use serde_json::{Value, json};

use crate::bench::{Bench, Client, give};
use crate::toys::Race;

/// The number that a client's last view shows it.
fn card(bench: &Bench, client: Client) -> Option<String> {
    let text = bench.view(client)["frame"]["scene"]["text"].as_str().unwrap();
    text.split(|c: char| !c.is_ascii_digit()).find(|word| word.len() == 3).map(str::to_owned)
}

/// Whether a number stands in any text or setup that a client was sent.
fn was_told(bench: &Bench, client: Client, card: &str) -> bool {
    bench.heard[client].iter().any(|message| {
        let told = json!([message["frame"], message["log"], message["stage"]["setup"]]).to_string();
        told.split(|c: char| !c.is_ascii_digit()).any(|word| word == card)
    })
}

#[test]
fn neither_a_rival_nor_a_spectator_is_sent_a_hand() {
    for game in ["drawn", "dealt"] {
        let mut bench = Bench::new();
        let wish = json!({"game": game, "seats": ["me", "open"]});
        let [ada, ben, cy] = bench.table(["Ada", "Ben", "Cy"], wish);
        let menu = bench.ok(ada, json!({"type": "menu"}));
        let mut listed = menu["games"].as_array().unwrap().iter();
        assert!(listed.any(|it| it["id"] == game && it["secrets"] == true));
        bench.play(ada, "1");
        let [first, second] = [ada, ben].map(|client| card(&bench, client).unwrap());
        assert_ne!(first, second);
        assert!(was_told(&bench, ada, &first) && was_told(&bench, ben, &second));
        for (client, card) in [(ada, &second), (ben, &first), (cy, &first), (cy, &second)] {
            assert!(!was_told(&bench, client, card), "{game}");
        }
    }
}

#[test]
fn the_host_cannot_read_the_deal_by_changing_seats() {
    for game in ["drawn", "dealt"] {
        let mut bench = Bench::new();
        let [ada] = bench.table(["Ada"], json!({"game": game, "seats": ["me", "open"]}));
        assert_eq!(card(&bench, ada), None, "no hand is shown while a seat is open");
        bench.ok(ada, give(1, "open"));
        bench.ok(ada, give(2, "me"));
        assert_eq!(card(&bench, ada), None);

        let ben = bench.guest("Ben");
        bench.join(ben, ada);
        assert!(card(&bench, ada).is_some());
        for (seat, player) in [(1, "me"), (1, "open"), (1, "random"), (2, "open")] {
            bench.refused(ada, give(seat, player), "not_allowed");
        }
        assert!(!was_told(&bench, ada, &card(&bench, ben).unwrap()));
    }
}

#[test]
fn a_match_repeats_the_deal_but_never_the_dice() {
    let mut bench = Bench::new();
    let wish = json!({"game": "race", "seats": ["me", "me"], "games": 2, "pace_ms": 1});
    let [ada] = bench.table(["Ada"], wish);
    let mut play = || {
        bench.wait(5);
        bench.play_out(&[ada]);
        let played = bench.record(ada).verify::<Race>().unwrap();
        let rolls = played.entries().iter().filter_map(|entry| entry.applied().copied());
        (bench.room(ada)["stage"]["setup"].clone(), Vec::from_iter(rolls.take(10)))
    };
    let [first, second]: [(Value, _); 2] = [play(), play()];
    assert_eq!(first.0, second.0);
    assert_ne!(first.1, second.1);
}

#[test]
fn a_roll_is_not_taken_back() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "race", "seats": ["me", "me"]}));
    bench.play(ada, "0");
    assert_eq!(bench.view(ada)["can"]["undo"], false);
    bench.refused(ada, json!({"type": "undo"}), "not_allowed");
}
