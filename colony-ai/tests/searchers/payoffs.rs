//! Playing for the payoff. Alpha-beta is also held to a plain search in `tactics`.

use colony_ai::{AlphaBeta, Bot, Expectimax, Limits, Mcts, Score, SearchError, Searcher};
use colony_rules::{Match, Seed};

use crate::plain::{Judge, Plain, any_table, ask, assert_agrees, opening};
use crate::web::Web;

#[test]
fn expectimax_agrees_with_a_plain_search() {
    for seed in 0..500 {
        let rng = &mut Seed::from(seed).rng();
        let repetition_limit = (seed % 2 == 0).then_some(2);
        let played =
            opening(Web { has_payoffs: true, repetition_limit, ..any_table(rng) }, 15, rng);
        let depth = 1 + rng.below(6);
        let Some(request) = ask(&played, Limits::depth(depth as u32)) else { continue };
        // The largest payoff scores exactly 18.
        let mut bot = Expectimax::new(Judge::default(), 18).with_payoffs(4);
        let report = bot.search(&request.with_lines(2)).unwrap();
        let mut plain = Plain { depth: depth as i32, payoff_unit: Some(4), ..Plain::default() };
        assert_agrees(&report, &plain.scores(&played), |score| score, seed);
    }
}

#[test]
fn mcts_finds_the_best_payoff_and_by_default_the_win() {
    let mut differing = 0;
    for seed in 0..150 {
        let web = Web { has_payoffs: true, ..Web::two_seats() }.woven(
            12,
            false,
            &mut Seed::from(seed).rng(),
        );
        let played = Match::new(web, seed);
        let request = ask(&played, Limits::nodes(4_000)).unwrap().with_lines(3);
        let scores =
            |payoff_unit| Plain { depth: 12, payoff_unit, ..Plain::default() }.scores(&played);
        let payoffs = scores(Some(200));
        let best = *payoffs.iter().max().unwrap();
        let report = Mcts::new().with_payoffs(5.0).with_exploration(0.5).search(&request).unwrap();
        assert_eq!(payoffs[*report.best()], best, "seed {seed}");
        let error = report.score().unwrap().estimate().unwrap() - best.estimate().unwrap();
        assert!(error.abs() < 100, "seed {seed}: {report:?} {best}");

        let for_the_win = Mcts::new().search(&request).unwrap().into_best();
        let verdicts = Vec::from_iter(scores(None).iter().map(|score| score.cmp(&Score::ZERO)));
        assert_eq!(Some(&verdicts[for_the_win]), verdicts.iter().max(), "seed {seed}");
        differing += usize::from(payoffs[for_the_win] != best);
    }
    assert!(differing > 10, "{differing}");
}

#[test]
fn a_payoff_that_is_missing_or_too_large_is_an_error() {
    let game = |has_payoffs| {
        Match::new(
            Web { has_payoffs, ..Web::two_seats() }.woven(12, false, &mut Seed::from(1).rng()),
            0,
        )
    };
    let refusal = |mut bot: Bot<Web>, played| match bot
        .search(&ask(&played, Limits::nodes(1_000)).unwrap().with_lines(3))
    {
        Err(SearchError::Unsupported(cause)) => cause,
        other => panic!("{other:?}"),
    };
    let bots: [Bot<Web>; 3] = [
        Box::new(AlphaBeta::new(Judge::default()).with_payoffs(1)),
        Box::new(Expectimax::new(Judge::default(), 9).with_payoffs(1)),
        Box::new(Mcts::new().with_payoffs(1.0)),
    ];
    for bot in bots {
        assert!(refusal(bot, game(false)).contains("`Game::payoff` gives seat"));
    }
    let narrow = Box::new(Expectimax::new(Judge::default(), 9).with_payoffs(1000));
    assert!(refusal(narrow, game(true)).contains("beyond the `win` of 9"));
}
