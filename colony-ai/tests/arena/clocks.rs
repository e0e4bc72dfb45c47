//! Game clocks and move times. A sleep takes no less than it is asked to, and nothing takes an hour.

use std::time::Duration;

use colony_ai::arena::{Arena, Results};
use colony_ai::{GameClock, Limits, Report, Request, SearchError, Searcher};
use colony_rules::{Reason, Seat};

use crate::contest::{Contest, Steady, dealing, tallies};

const HOUR: Duration = Duration::from_secs(3_600);
const NAP: Duration = Duration::from_millis(15);

/// Would win, after a nap.
struct Sleepy;

impl Searcher<Contest> for Sleepy {
    fn search(&mut self, _: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
        std::thread::sleep(NAP);
        Ok(Report::new(9_000))
    }
}

fn sleepy() -> Arena<'static, Contest> {
    let arena = dealing(vec![Contest::of(2)]).with_games(2).with_player("sleepy", || Sleepy);
    arena.with_player("steady", || Steady(0))
}

#[test]
fn a_player_whose_clock_runs_out_loses_before_its_increment() {
    let results = sleepy().with_game_clock(0, GameClock::new(NAP / 2, HOUR)).run().unwrap();
    assert_eq!(tallies(&results), [[0, 0, 2], [2, 0, 0]]);
    assert_eq!((results.players()[0].losses_on_time(), results.capped()), (2, 0));
    assert!(results.games().iter().all(|game| game.outcome().reason() == Reason::Time));
    assert!(results.to_string().contains("sleepy lost 2 games on time"), "{results}");
    let stored = serde_json::to_string(&results).unwrap();
    assert_eq!(serde_json::from_str::<Results>(&stored).unwrap(), results);

    let ample = sleepy().with_game_clock(0, GameClock::new(HOUR, Duration::ZERO)).run().unwrap();
    assert_eq!(tallies(&ample), [[2, 0, 0], [0, 0, 2]]);
}

#[test]
fn a_searcher_sees_every_clock_and_gets_a_share_of_its_own() {
    struct Watchful;
    impl Searcher<Contest> for Watchful {
        fn search(&mut self, request: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
            let own = request.game_clock(request.seat()).unwrap();
            assert_eq!(own, GameClock::new(HOUR, Duration::ZERO));
            let rival = request.game_clock(request.seat().next(2)).unwrap().left();
            if request.seat() == Seat::FIRST {
                assert_eq!(rival, 2 * HOUR);
            } else {
                assert!(2 * HOUR < rival && rival <= 3 * HOUR - NAP);
            }
            assert!((HOUR / 50..HOUR / 3).contains(&request.limits().max_time().unwrap()));
            assert_eq!(request.limits().max_nodes(), Some(7));
            Ok(Report::new(0))
        }
    }
    let arena = dealing(vec![Contest::of(2)]).with_games(4).with_player("sleepy", || Sleepy);
    let arena = arena.with_player("watchful", || Watchful).with_player_limits(1, Limits::nodes(7));
    let arena = arena.with_game_clock(0, "7200+3600".parse().unwrap());
    let results = arena.with_game_clock(1, "3600".parse().unwrap()).run().unwrap();
    assert_eq!(results.players()[1].forfeits(), 0, "{results}");
}

#[test]
fn an_overrun_is_made_known_and_costs_nothing() {
    let run = |time| sleepy().with_player_limits(0, Limits::time(time)).run().unwrap();
    let results = run(Duration::from_millis(1));
    let sleepy = &results.players()[0];
    assert_eq!((sleepy.wins(), sleepy.overruns()), (2, 2));
    assert!(sleepy.longest_overrun() >= Some(NAP));
    assert!(results.to_string().contains("sleepy overran its time in 2 moves"), "{results}");
    assert_eq!(run(HOUR).players()[0].longest_overrun(), None);
}

#[test]
fn a_wrong_clock_is_refused() {
    for text in ["", "0+1", "-1", "1+-1", "nan", "inf", "1e30", "1+2+3", "40/60", "1:30"] {
        assert!(text.parse::<GameClock>().is_err(), "{text}");
    }
    let error = sleepy().with_game_clock(2, "1".parse().unwrap()).run().unwrap_err();
    assert!(error.to_string().contains("index 2"), "{error}");
}
