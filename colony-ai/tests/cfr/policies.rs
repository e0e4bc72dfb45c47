use colony_ai::cfr::{CfrErrorKind, GameTree, Policy, Unmet};
use colony_ai::{Request, SearchError, Searcher};
use colony_rules::{Match, Seat};

use crate::games::{Action, KUHN, LEDUC, Poker};
use crate::{assert_near, solve};

#[test]
fn a_best_response_wins_its_value_in_matches() {
    const GAMES: u64 = 20_000;
    let tree = GameTree::new(&LEDUC).unwrap();
    let policy = solve(&LEDUC, 3).with_unmet(Unmet::Refuse);
    let promised = tree.evaluate(&policy).best_response_value(Seat::SECOND);
    let response = tree.best_response(&policy).with_unmet(Unmet::Refuse);
    let mut bots = [policy, response];
    let mut won = 0.0;
    for seed in 0..GAMES {
        let mut played = Match::new(LEDUC, seed);
        while let Some(seat) = played.turn() {
            played.play(bots[seat.index()].choose(&played).unwrap()).unwrap();
        }
        won += played.payoff(Seat::SECOND).unwrap();
    }
    assert!(promised > 0.5, "{promised}");
    assert_near(won / GAMES as f64, promised, 0.15);
}

#[test]
fn a_card_that_a_seat_cannot_see_changes_no_decision() {
    for is_keyed in [false, true] {
        let game = Poker { is_keyed, ..LEDUC };
        let mut policy = solve(&game, 20).with_unmet(Unmet::Refuse);
        let deals = Vec::from_iter((0..60).map(|seed| Match::new(game, seed)));
        let mut twins = 0;
        for (one, other) in deals.iter().flat_map(|one| deals.iter().map(move |other| (one, other)))
        {
            if one.view(Seat::FIRST) == other.view(Seat::FIRST) && one.state() != other.state() {
                let [one, other] = [one, other].map(|played| {
                    policy.search(&Request::new(played, Seat::FIRST).with_seed(twins)).unwrap()
                });
                assert_eq!(one, other);
                twins += 1;
            }
        }
        assert!(twins > 100, "{twins}");
    }
}

#[test]
fn an_unmet_information_set_is_played_at_random_or_refused() {
    let mut policy = solve(&KUHN, 100);
    let played = Match::new(KUHN, 1);
    assert_eq!(policy.search(&Request::new(&played, Seat::FIRST)).unwrap().nodes(), 1);

    let unmet = Request::from_state(&KUHN, played.state(), Seat::FIRST);
    assert_eq!(policy.probabilities(&unmet), None);
    let reports = (0..200).map(|seed| policy.search(&unmet.clone().with_seed(seed)).unwrap());
    let calls = reports.filter(|report| (report.best(), report.nodes()) == (&Action::Call, 0));
    assert!((70..130).contains(&calls.count()));
    let refused = policy.with_unmet(Unmet::Refuse).search(&unmet);
    assert!(matches!(refused, Err(SearchError::Unsupported(_))));
}

#[test]
fn the_moves_that_a_request_leaves_share_the_probability() {
    let mut played = Match::new(LEDUC, 1);
    played.play(Action::Raise).unwrap();
    let policy = solve(&LEDUC, 2);
    let request = Request::new(&played, Seat::SECOND);
    let all = policy.probabilities(&request).unwrap();
    let some = policy.probabilities(&request.with_only(|&mv| mv != Action::Fold)).unwrap();
    assert_eq!(some, [all[1] / (all[1] + all[2]), all[2] / (all[1] + all[2])]);
}

#[test]
fn a_stored_policy_reads_back_to_the_bit() {
    let policy = solve(&LEDUC, 50).with_unmet(Unmet::Refuse);
    let text = policy.to_json(&LEDUC).unwrap();
    let pretty = format!("\u{feff}{:#}\r\n", text.parse::<serde_json::Value>().unwrap());
    let read = Policy::from_json(&LEDUC, &pretty).unwrap();
    assert_eq!(read.to_json(&LEDUC).unwrap(), text);
    let tree = GameTree::new(&LEDUC).unwrap();
    assert_eq!(tree.evaluate(&read), tree.evaluate(&policy));
}

/// The keys are part of the format.
#[test]
fn a_policy_of_format_1_still_plays() {
    let policy = Policy::from_json(&KUHN, include_str!("kuhn.json")).unwrap();
    let evaluation = GameTree::new(&KUHN).unwrap().evaluate(&policy);
    assert_eq!(evaluation.unmet_sets(), 0);
    assert_near(evaluation.exploitability(), 0.0, 0.001);
}

#[test]
fn each_fault_of_a_stored_policy_is_named() {
    use CfrErrorKind::{Malformed, NewerFormat, TooLarge, WrongGame};
    let set =
        format!(r#"{{"key":"{:032}","moves":["Call","Raise"],"probabilities":[0.25,0.75]}}"#, 7);
    let empty = Policy::uniform().to_json(&KUHN).unwrap();
    let sound = empty.replace(r#""sets":[]"#, &format!(r#""sets":[{set}]"#));
    assert_eq!(Policy::from_json(&KUHN, &sound).unwrap().information_sets(), 1);
    for (text, kind, reason) in [
        (sound.replace(r#""format":1"#, r#""format":2,"new":0"#), NewerFormat, "upgrade"),
        (sound.replace(r#""format":1"#, r#""format":0"#), Malformed, "no format 0"),
        (sound.replace("poker", "bridge"), WrongGame, "`bridge`, not `poker`"),
        (sound.replace(r#""ranks":3"#, r#""ranks":4"#), WrongGame, "another setup"),
        (sound.replace(&set, &format!("{set},{set}")), Malformed, "set 2 has the key of an"),
        (sound.replace("0.25,0.75", "1"), Malformed, "one probability for each move"),
        (sound.replace("0.25,0.75", "-1,2"), Malformed, "negative"),
        (sound.replace("0.75", "0.5"), Malformed, "add up to 1"),
        (sound.replace("0007", "7"), Malformed, "32 hexadecimal digits"),
        (sound.replace("Raise", "Bluff"), Malformed, "Bluff"),
        (sound[..sound.len() / 2].into(), Malformed, "line 1 column"),
        (Match::new(KUHN, 1).record().to_string(), Malformed, "unknown field `seed`"),
        ("\0".repeat((256 << 20) + 1), TooLarge, "256 MiB"),
    ] {
        let error = Policy::from_json(&KUHN, &text).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(reason), "{reason}: {error}");
    }
}
