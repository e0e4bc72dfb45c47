//! Playing, alone and together.

use colony_room::Input;
use colony_room::catalog::GameId;
use colony_room::with_game;
use colony_rules::Seed;
use serde_json::{Value, json};

use crate::harness::Bench;

#[test]
fn every_game_is_played_to_a_record_that_verifies_through_crashes() {
    for id in GameId::ALL {
        let mut bench = Bench::new(1);
        let rules = if id == GameId::Settlers { json!([["cap", "30"]]) } else { json!([]) };
        let wish = json!({"game": id, "choice": {"rules": rules}, "seats": ["me", "random"]});
        let (mut ada, mut rng) = (bench.host(wish), Seed::from(2).rng());
        while !bench.is_over(ada) {
            bench.step(&[ada], &mut rng);
            if rng.below(8) == 0 {
                let before = bench.view(ada).clone();
                bench.crash();
                ada = bench.rejoin(ada, "Ada");
                assert_eq!(bench.frame(ada), &before["frame"]);
                assert_eq!(bench.view(ada)["revision"], before["revision"]);
            }
        }
        let record = bench.record(ada);
        let result = with_game!(id, G => record.verify::<G>().unwrap().result_text());
        assert_eq!(bench.frame(ada)["outcome"]["result"], result);
        assert_eq!(record.meta().players, ["Ada", "random"]);
    }
}

#[test]
fn each_connection_gets_its_own_moves_and_what_changed() {
    let mut bench = Bench::new(1);
    let (ada, ben) =
        bench.pair(json!({"game": "colony", "choice": {"board": {"preset": "ataxx"}}}));
    let cy = bench.joiner("Cy", ada);
    assert_eq!([ada, ben, cy].map(|client| bench.moves(client).len()), [16, 0, 0]);
    bench.play(ada, "a7a5");
    assert_eq!([ada, ben, cy].map(|client| bench.moves(client).len()), [0, 16, 0]);

    let name = |cell: &Value| {
        &bench.room(cy)["stage"]["board"]["cells"][cell.as_u64().unwrap() as usize]["name"]
    };
    let changed: Vec<_> = bench.frame(cy)["changed"].as_array().unwrap().iter().map(name).collect();
    assert_eq!(changed, ["a5", "a7"]);
    assert_eq!(bench.view(cy)["log"][0]["move"], "a7a5");
    assert_eq!(name(&bench.view(cy)["log"][0]["gesture"]["shift"]["to"]), "a5");
}

#[test]
fn the_log_told_move_by_move_is_the_log_told_on_joining() {
    let mut bench = Bench::new(3);
    let (ada, ben) = bench.pair(json!({"game": "settlers", "choice": {"rules": [["cap", "20"]]}}));
    bench.play_out(&[ada, ben]);
    let mut told = Vec::new();
    for message in bench.clients[ada].texts.iter().map(|text| text.parse::<Value>().unwrap()) {
        if message["type"] == "view" {
            assert_eq!(message["log_from"], told.len());
            told.extend_from_slice(message["log"].as_array().unwrap());
        }
    }
    let again = bench.rejoin(ada, "Ada");
    assert_eq!(bench.view(again)["log"], Value::from(told));
}

#[test]
fn a_repeated_move_moves_once_even_in_hot_seat() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "me"]}));
    let proposal = bench.proposal(ada, "4");
    bench.ok(ada, proposal.clone());
    let told = bench.clients[ada].texts.len();
    bench.refused(ada, proposal, "stale");
    assert!(bench.clients[ada].texts[told].contains(r#""type":"view""#));
    assert_eq!((&bench.frame(ada)["ply"], &bench.view(ada)["viewer"]), (&json!(1), &json!(2)));
    bench.refused(ada, json!({"type": "move", "at": 99, "move": "4"}), "stale");
}

#[test]
fn two_seats_that_act_from_one_revision_both_succeed_but_only_once() {
    let mut bench = Bench::new(5);
    let ada = bench.host(json!({"game": "settlers", "seats": ["me", "open", "open"]}));
    let all = [ada, bench.joiner("Ben", ada), bench.joiner("Cy", ada)];
    let mut rng = Seed::from(5).rng();
    while bench.frame(ada)["acting"].as_array().unwrap().len() < 2 {
        bench.step(&all, &mut rng);
    }
    let able = all.into_iter().filter(|&client| !bench.moves(client).is_empty());
    let proposal =
        |client| (client, bench.proposal(client, bench.moves(client)[0]["data"].clone()));
    let proposals: Vec<_> = able.map(proposal).collect();
    assert!(proposals.len() >= 2);
    for (client, proposal) in proposals {
        bench.ok(client, proposal.clone());
        bench.refused(client, proposal, "stale");
    }
}

#[test]
fn undo_takes_back_the_reply_too_and_outlasts_a_crash() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "random"]}));
    bench.refused(ada, json!({"type": "undo"}), "not_allowed");
    bench.play(ada, "4");
    let (kept, old) = (bench.frame(ada).clone(), bench.proposal(ada, "1"));
    bench.ok(ada, old.clone());
    bench.ok(ada, json!({"type": "undo"}));
    assert_eq!(bench.frame(ada), &kept);
    bench.crash();
    let ada = bench.rejoin(ada, "Ada");
    assert_eq!((bench.frame(ada), &bench.view(ada)["assisted"]), (&kept, &json!(true)));
    bench.refused(ada, old, "stale");
    bench.ok(ada, json!({"type": "restart"}));
    assert_eq!(
        (&bench.frame(ada)["ply"], &bench.view(ada)["assisted"]),
        (&json!(0), &json!(false))
    );
}

#[test]
fn help_is_refused_against_people() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    bench.play(ada, "4");
    for kind in ["undo", "hint", "restart"] {
        assert_eq!(bench.view(ben)["can"][kind], false);
        bench.refused(ben, json!({"type": kind}), "not_allowed");
    }
    bench.ok(ben, json!({"type": "resign"}));
    assert_eq!(bench.frame(ada)["outcome"]["verdicts"], json!(["win", "loss"]));
    bench.ok(ben, json!({"type": "restart"}));
    assert_eq!(bench.frame(ada)["ply"], 0);
}

#[test]
fn a_bot_stops_when_its_game_is_abandoned_or_taken_back() {
    let mut bench = Bench::new(1);
    bench.holds_jobs = true;
    let ada = bench.host(json!({"game": "colony", "seats": ["me", "level3"]}));
    for leaves in [false, true] {
        bench.play(ada, bench.moves(ada)[0]["text"].clone());
        if leaves {
            bench.disconnect(ada);
        } else {
            bench.ok(ada, json!({"type": "undo"}));
        }
        let (job, commits) = (bench.held.pop().unwrap(), bench.disk().commits);
        let searched = std::sync::atomic::AtomicBool::new(false);
        let done = job.run(&|| searched.swap(true, std::sync::atomic::Ordering::Relaxed));
        bench.table.handle(bench.now, Input::Done(done));
        bench.flush();
        assert_eq!((searched.into_inner(), bench.disk().commits), (false, commits));
    }
    bench.holds_jobs = false;
    let ada = bench.rejoin(ada, "Ada");
    assert_eq!(bench.frame(ada)["ply"], 2, "the bot carries on when someone is back");
}

#[test]
fn a_match_swaps_roles_on_the_same_deal_and_keeps_the_score() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "expansion", "games": 3, "pace_ms": 100}));
    let mut deals = Vec::new();
    for (number, seat) in [(1, 1), (2, 2), (3, 1)] {
        assert_eq!(bench.room(ada)["game_number"], number);
        assert_eq!(bench.view(ada)["viewer"], seat);
        deals.push(bench.room(ada)["stage"]["setup"].clone());
        bench.ok(if number == 2 { ada } else { ben }, json!({"type": "resign"}));
        bench.wait(499);
        assert!(bench.is_over(ada));
        bench.wait(1);
    }
    assert!(deals[0] == deals[1] && deals[1] != deals[2]);
    assert_eq!([0, 1].map(|seat| &bench.room(ada)["seats"][seat]["points"]), [2.0, 1.0]);
    assert_eq!(bench.room(ada)["phase"], "over");
}
