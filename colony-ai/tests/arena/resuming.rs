//! Stopping a match, and going on with it.

use std::sync::atomic::{AtomicUsize, Ordering};

use colony_ai::arena::{Arena, Results, Sprt};
use colony_ai::{Limits, Report, Request, SearchError, Searcher};

use crate::contest::{Contest, Rated, dealing, rated};

/// Throws badly if it is stopped, as a real search would.
struct Hurried;

impl Searcher<Contest> for Hurried {
    fn search(&mut self, request: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
        let is_stopped = request.budget(Limits::INFINITE).must_stop();
        Rated(if is_stopped { -9_000.0 } else { 60.0 }).search(request)
    }
}

fn pair() -> Arena<'static, Contest> {
    let arena = dealing(vec![Contest::of(2)]).with_games(21).with_player("hurried", || Hurried);
    arena.with_player("rated", || Rated(0.0))
}

#[test]
fn a_match_that_is_stopped_again_and_again_ends_as_the_uninterrupted_one() {
    let arenas: [fn() -> Arena<'static, Contest>; 5] = [
        pair,
        || pair().with_shard("2/3".parse().unwrap()),
        || pair().with_games(601).with_sprt(Sprt::new(0.0, 150.0)),
        || pair().with_games(601).with_sprt(Sprt::normalised(-50.0, 100.0)),
        || rated(vec![Contest::of(3)], &[0.0; 4]).with_round_robin().with_games(7),
    ];
    for (arena, threads) in arenas.iter().flat_map(|arena| [(arena, 1), (arena, 2)]) {
        let mut so_far = arena().with_stop(|| true).run().unwrap();
        assert!(so_far.to_string().contains("Unfinished") && so_far.games().is_empty());
        let mut patience = 5;
        while !so_far.is_finished() {
            // The signal shows only once, at a different moment each time.
            patience += 1;
            let polls = AtomicUsize::new(0);
            let stop = move || polls.fetch_add(1, Ordering::Relaxed) == patience;
            let stored = serde_json::to_string(&so_far).unwrap();
            let loaded: Results = serde_json::from_str(&stored).unwrap();
            let resumed = arena().with_threads(threads).with_results_so_far(loaded);
            so_far = resumed.with_stop(stop).run().unwrap();
        }
        assert!(patience > 7);
        assert_eq!(so_far, arena().run().unwrap());
        assert_eq!(arena().with_results_so_far(so_far.clone()).run().unwrap(), so_far);
    }
}

#[test]
fn the_results_of_another_match_are_refused() {
    let so_far = pair().with_stop(|| true).run().unwrap();
    for (other, cause) in [
        (pair().with_seed(1), "the seeds differ"),
        (pair().with_shard("1/2".parse().unwrap()), "the shards differ"),
        (pair().with_game_clock(0, "1".parse().unwrap()), "the game clocks differ"),
    ] {
        let error = other.with_results_so_far(so_far.clone()).planned_games().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
