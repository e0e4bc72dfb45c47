//! A seat's owner, its stand-in and its score, through loans, resignations and departures.

use serde_json::{Value, json};

use crate::bench::{Bench, Client, give};

fn pair(bench: &mut Bench, games: u32) -> [Client; 2] {
    let wish = json!({"game": "nim", "seats": ["me", "open"], "games": games, "pace_ms": 0});
    bench.table(["Ada", "Ben"], wish)
}

fn trio(bench: &mut Bench) -> [Client; 3] {
    bench.table(["Ada", "Ben", "Cy"], json!({"game": "nim", "seats": ["me", "open", "open"]}))
}

fn resign() -> Value {
    json!({"type": "resign"})
}

fn discard(bench: &mut Bench, client: Client) {
    bench.ok(client, json!({"type": "discard", "code": bench.room(client)["code"]}));
}

fn column(seats: &Value, key: &str) -> Value {
    seats.as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[test]
fn a_guest_lends_the_absent_hosts_seat_which_goes_back_on_return() {
    let mut bench = Bench::new();
    let [ada, ben] = pair(&mut bench, 1);
    bench.refused(ben, give(1, "random"), "not_allowed");
    bench.disconnect(ada);
    assert_eq!(column(&bench.room(ben)["seats"], "may_become"), json!([["bot"], ["bot", "open"]]));
    bench.ok(ben, give(1, "random"));
    assert_eq!(bench.room(ben)["seats"][0]["owner"], "Ada");
    bench.play(ben, "1");

    let ada = bench.rejoin(ada);
    assert_eq!(bench.room(ben)["seats"][0]["kind"], "person");
    bench.play_out(&[ada, ben]);
    assert_eq!(bench.room(ada)["phase"], "over");
}

#[test]
fn a_loan_before_a_later_games_first_move_keeps_the_seat_the_points_and_the_name() {
    let mut bench = Bench::new();
    let [ada, ben] = pair(&mut bench, 2);
    bench.ok(ben, resign());
    assert_eq!(
        (&bench.room(ada)["game_number"], &bench.view(ada)["frame"]["ply"]),
        (&json!(2), &json!(0))
    );
    bench.ok(ada, give(2, "random"));
    let seat = &bench.room(ada)["seats"][1];
    assert_eq!((&seat["yours"], &seat["points"]), (&json!(true), &json!(1.0)));
    assert_eq!(seat["may_become"], json!(["person", "bot"]));
    bench.play_out(&[ben]);
    assert_eq!(bench.history(ada)["games"][0]["players"], json!(["Ben", "Ada"]));
}

#[test]
fn every_change_that_a_room_offers_is_granted_and_no_other() {
    let situations: [fn(&mut Bench) -> [Client; 2]; 4] = [
        |bench| pair(bench, 1),
        |bench| {
            let [ada, ben] = pair(bench, 1);
            bench.play(ada, "1");
            [ada, ben]
        },
        |bench| {
            let [ada, ben] = pair(bench, 3);
            bench.ok(ada, resign());
            [ada, ben]
        },
        |bench| {
            let [ada, ben, _] = trio(bench);
            bench.ok(ben, resign());
            [ada, ben]
        },
    ];
    for situation in situations {
        for (asker, seat) in [(0, 1), (0, 2), (1, 1), (1, 2)] {
            for (word, kind) in [("me", "person"), ("random", "bot"), ("open", "open")] {
                let mut bench = Bench::new();
                let client = situation(&mut bench)[asker];
                let before = bench.room(client)["seats"][seat - 1].clone();
                let is_offered = before["may_become"].as_array().unwrap().contains(&json!(kind));
                let is_as_now =
                    word == "me" && before["yours"] == true && before["kind"] == "person";
                let is_granted = bench.ask(client, give(seat, word))["type"] == "ok";
                assert_eq!(is_granted, is_offered || is_as_now, "{word} for {before}");
            }
        }
    }
}

#[test]
fn changing_a_seat_after_the_end_does_not_rename_the_winner() {
    let mut bench = Bench::new();
    let [ada, ben] = pair(&mut bench, 1);
    bench.ok(ada, resign());
    bench.ok(ada, give(2, "random"));
    assert_eq!(column(&bench.room(ben)["ended_with"], "name"), json!(["Ada", "Ben"]));
    assert_eq!(column(&bench.room(ben)["ended_with"], "yours"), json!([false, true]));
}

#[test]
fn with_three_sides_the_resigner_loses_at_once_and_a_bot_plays_on() {
    let mut bench = Bench::new();
    let [ada, ben, cy] = trio(&mut bench);
    bench.play(ada, "2");
    bench.ok(ben, resign());
    assert_eq!(
        (&bench.room(cy)["phase"], &bench.view(cy)["frame"]["ply"]),
        (&json!("playing"), &json!(2))
    );
    assert_eq!(column(&bench.room(cy)["seats"], "resigned"), json!([null, true, null]));

    let history = bench.history(ben);
    let lost = &history["games"][0];
    assert_eq!((&lost["verdict"], &history["unfinished"]), (&json!("loss"), &json!([])));
    let export = json!({"type": "export", "source": {"record": lost["record"]}, "format": "json"});
    bench.refused(ben, export.clone(), "not_found");
    bench.refused(ben, json!({"type": "forget", "record": lost["record"]}), "not_allowed");

    bench.play_out(&[ada, cy]);
    assert_eq!(bench.view(ada)["frame"]["outcome"]["reason"], "rules");
    bench.ok(ben, export);
    let record = bench.record(ada);
    assert_eq!(record.meta().players, ["Ada", "Ben", "Cy"]);
    assert_eq!(record.meta().tags["Resigned"], "seat 2 after 1 plies");
    let history = bench.history(ben);
    assert_eq!((&history["total"], &history["games"][0]["verdict"]), (&json!(1), &json!("loss")));
    assert_eq!(bench.room(ben)["seats"][1]["points"], 0.0, "even if the bot won");

    bench.ok(ada, json!({"type": "restart"}));
    assert_eq!(bench.room(ben)["seats"][1]["kind"], "person");
}

#[test]
fn the_last_person_to_resign_ends_the_game_and_all_who_resigned_have_lost() {
    let mut bench = Bench::new();
    let [ada, ben, cy] = trio(&mut bench);
    bench.play(ada, "2");
    discard(&mut bench, ada);
    bench.ok(cy, resign());
    bench.refused(ben, json!({"type": "restart"}), "not_allowed");
    bench.ok(ben, resign());
    assert_eq!(bench.record(ben).meta().players, ["Ada", "Ben", "Cy"]);
    for client in [ada, ben, cy] {
        assert_eq!(column(&bench.history(client)["games"], "verdict"), json!(["loss"]));
    }
}

#[test]
fn discarding_in_mid_match_ends_it_with_a_result() {
    let mut bench = Bench::new();
    let [ada, ben] = pair(&mut bench, 5);
    bench.ok(ben, resign());
    discard(&mut bench, ada);
    let room = bench.room(ben);
    assert_eq!(
        (&room["phase"], &room["games"], &room["host"]),
        (&json!("over"), &json!(2), &json!(true))
    );
    assert_eq!(column(&room["ended_with"], "name"), json!(["Ben", "Ada"]));
    assert_eq!(column(&room["ended_with"], "points"), json!([1.0, 1.0]));
}

#[test]
fn the_timer_declines_a_bots_offer_without_a_pause_and_says_so() {
    let haggling = crate::toys::nim().with_offerer(|_, &(_, turn)| Some(turn.next(2)));
    let mut bench = Bench::of(colony_table::Games::default().with(haggling));
    let wish = json!({"game": "nim", "seats": ["me", "random"], "timer_seconds": 10});
    let [ada] = bench.table(["Ada"], wish);
    bench.wait(10_000);
    bench.disconnect(ada);
    let ada = bench.rejoin(ada);
    assert_eq!(column(&bench.view(ada)["log"], "timed_out"), json!([true, null]));
}
