//! Splitting a match, storing the parts and merging them.

use std::ops::ControlFlow;

use colony_ai::arena::{Arena, Results, Shard, Sprt};
use serde_json::json;

use crate::contest::{Contest, rated};

fn pair() -> Arena<'static, Contest> {
    rated(vec![Contest::of(2)], &[60.0, 0.0]).with_games(21)
}

fn part(arena: Arena<'_, Contest>, shard: &str) -> Results {
    let arena = arena.with_shard(shard.parse().unwrap());
    let results = arena.run().unwrap();
    assert!(results.sprt().is_some() || arena.planned_games() == Ok(results.games().len()));
    serde_json::from_str(&serde_json::to_string(&results).unwrap()).unwrap()
}

#[test]
fn merged_shards_are_the_unsharded_match() {
    let arenas: [fn() -> Arena<'static, Contest>; 4] = [
        pair,
        || pair().with_games(601).with_sprt(Sprt::new(0.0, 100.0)),
        || rated(vec![Contest::of(5)], &[0.0; 5]).with_games(23),
        || rated(vec![Contest::of(3)], &[0.0; 5]).with_round_robin().with_games(7),
    ];
    assert!(arenas[1]().run().unwrap().games().len() < 600);
    for (arena, count) in arenas.iter().flat_map(|arena| [1, 2, 3, 7, 40].map(|n| (arena, n))) {
        let parts = (1..=count).rev().map(|number| part(arena(), &format!("{number}/{count}")));
        assert_eq!(Results::merge(parts), arena().run());
    }
}

#[test]
fn a_wrong_set_of_shards_is_refused() {
    let first = || part(pair(), "1/2");
    let second = Shard::new(2, 2).unwrap();
    let cut_short = pair().with_shard(second).run_with(|_, _, _| ControlFlow::Break(())).unwrap();
    let other_players = rated(vec![Contest::of(2)], &[0.0, 60.0]).with_games(21);
    for (shards, cause) in [
        (vec![], "no shard"),
        (vec![first()], "shard 2/2 is missing"),
        (vec![part(pair(), "2/4")], "shards 1/4, 3/4, 4/4 are missing"),
        (vec![part(pair(), "2/99")], "11/99 and 88 more"),
        (vec![first(), part(pair(), "2/2"), first()], "shard 1/2 is given twice"),
        (vec![first(), part(pair(), "2/3")], "split the match differently"),
        (vec![first(), part(pair().with_seed(1), "2/2")], "the seeds differ"),
        (vec![first(), part(pair().with_games(22), "2/2")], "numbers of games differ"),
        (vec![first(), part(pair().with_conditions("v2"), "2/2")], "versions differ"),
        (vec![first(), part(pair().with_max_plies(9), "2/2")], "the settings differ"),
        (vec![first(), part(other_players, "2/2")], "the players differ"),
        (vec![first(), cut_short], "shard 2/2 is unfinished: it has 1 of 10 games"),
    ] {
        let error = Results::merge(shards).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damaged_results_are_refused_on_loading() {
    for (place, value, cause) in [
        ("/format", json!(2), "format 2"),
        ("/shard", json!("2/2"), "entry 0"),
        ("/shard", json!("0/2"), "no shard 0/2"),
        ("/games/3/players", json!([0, 7]), "entry 3"),
        ("/games/2/efforts", json!([]), "entry 2"),
        ("/games/2/payoffs", json!([1]), "entry 2"),
        ("/games/2/players", json!(vec![0; 17]), "16 items at most"),
        ("/settings/games", json!(2), "entry 2"),
        ("/settings/names", json!(["a"]), "2 seats"),
        ("/sides", json!([[1], [3]]), "teams"),
        ("/sides", json!([[], [1, 2]]), "teams"),
    ] {
        let mut stored = serde_json::to_value(part(pair(), "1/2")).unwrap();
        *stored.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<Results>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}
