use colony_ai::{Bot, Limits, Request, Searcher};
use colony_hearts::{Hearts, bots};
use colony_rules::{Game, Match, Seat, Views};

fn levels() -> [Bot<Hearts>; 3] {
    [Box::new(bots::level1()), Box::new(bots::level2()), Box::new(bots::level3())]
}

#[test]
fn hands_that_a_seat_cannot_see_change_no_decision() {
    let mut played = Match::new(Hearts, 11);
    let mut rng = played.seed().rng();
    let mut differing = 0;
    while let Some(seat) = played.turn() {
        let history = played.events(seat);
        let other = Hearts.imagine_with_history(&played.view(seat), &history)(&mut rng);
        differing += usize::from(other != *played.state());
        let truly = Request::new(&played, seat);
        let there = Request::from_state(&Hearts, &other, seat).with_history(history);
        for mut bot in levels() {
            let [truly, there] = [&truly, &there].map(|request| {
                bot.search(&request.clone().with_seed(1).with_limits(Limits::nodes(30))).unwrap()
            });
            assert_eq!(truly, there);
        }
        played.play(*rng.choose(&played.moves(seat)).unwrap()).unwrap();
    }
    assert!(differing > 40, "{differing}");
}

#[test]
fn the_easy_level_beats_random_play() {
    let mut total = 0.0;
    for seed in 0..100 {
        let mut played = Match::new(Hearts, seed);
        while let Some(seat) = played.turn() {
            let mv = match seat {
                Seat::FIRST => bots::level1().choose(&played),
                _ => colony_ai::Random.choose(&played),
            };
            played.play(mv.unwrap()).unwrap();
        }
        total += Hearts.payoff(played.state(), Seat::FIRST).unwrap();
    }
    assert!(total > 100.0, "{total}");
}
