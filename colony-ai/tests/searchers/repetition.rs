//! Every searcher applies the rule of repetition as a match does.

use colony_ai::{AlphaBeta, Expectimax, Limits, Mcts, Request, Score, Searcher, Solver};
use colony_rules::{Game, Match, Seed};

use crate::plain::{Judge, Plain, ask, assert_agrees, opening};
use crate::web::Web;

/// Deeper than any of these games can last.
const TO_THE_END: u32 = 20;

/// Small games that are under way, with the true score of each move.
fn solved_games() -> impl Iterator<Item = (u64, Match<Web>, Vec<Score>)> {
    (0..6000).filter_map(|seed| {
        let rng = &mut Seed::from(seed).rng();
        let web = Web { repetition_limit: Some(2 + seed as u32 % 2), ..Web::two_seats() };
        let played = opening(web, 4 + rng.below(3), rng);
        played.turn()?;
        let scores = Plain { depth: TO_THE_END as i32, ..Plain::default() }.scores(&played);
        Some((seed, played, scores))
    })
}

fn verdict(score: Score) -> (bool, bool) {
    (score.plies_to_win().is_some(), score.plies_to_loss().is_some())
}

#[test]
fn every_searcher_finds_the_true_value() {
    let mut changed_by_history = 0;
    for (seed, played, scores) in solved_games() {
        let request = ask(&played, Limits::UNSET).unwrap().with_lines(3);
        let solver = || Solver::new().with_table_bytes(1 << 12);
        assert_agrees(&solver().search(&request).unwrap(), &scores, |score| score, seed);
        let forgetful = Request::from_state(played.game(), played.state(), request.seat());
        let best = scores.iter().max().copied();
        changed_by_history += usize::from(solver().search(&forgetful).unwrap().score() != best);

        let deep = request.clone().with_limits(Limits::INFINITE.and_depth(TO_THE_END));
        let mut alpha_beta = AlphaBeta::new(Judge::default()).with_table_bytes(1 << 12);
        assert_agrees(
            &alpha_beta.search(&deep.clone().with_lines(1)).unwrap(),
            &scores,
            verdict,
            seed,
        );
        let report = Expectimax::new(Judge::default(), 100).search(&deep).unwrap();
        assert_agrees(&report, &scores, verdict, seed);

        // A remote client has the history, and no match.
        let remote = forgetful.with_history(played.events(request.seat())).with_lines(3);
        let report = Mcts::new().search(&remote.with_limits(Limits::nodes(3_000))).unwrap();
        let is_proven = report.nodes() < 3_000;
        for line in
            report.lines().iter().filter(|line| is_proven || line.score().estimate().is_none())
        {
            assert_eq!(verdict(line.score()), verdict(scores[*line.first()]), "seed {seed}");
        }
    }
    assert!(changed_by_history > 5, "{changed_by_history}");
}

#[test]
fn what_an_earlier_search_proved_is_not_trusted_after_a_repetition() {
    let mut searches = 0;
    for (seed, mut played, _) in solved_games() {
        let rng = &mut Seed::from(seed).rng();
        let mut alpha_beta = AlphaBeta::new(Judge::default()).with_table_bytes(1 << 12);
        let mut mcts = Mcts::new().with_tree_reuse();
        while let Some(request) = ask(&played, Limits::nodes(300)) {
            let scores = Plain { depth: TO_THE_END as i32, ..Plain::default() }.scores(&played);
            let best = *scores.iter().max().unwrap();
            for report in [alpha_beta.search(&request).unwrap(), mcts.search(&request).unwrap()] {
                if let Some(proven) = report.score().filter(|score| score.estimate().is_none()) {
                    assert_eq!(verdict(proven), verdict(best), "seed {seed}");
                    assert_eq!(verdict(proven), verdict(scores[*report.best()]), "seed {seed}");
                    searches += 1;
                }
            }
            let mv = *rng.choose(&played.game().legal_moves(played.state())).unwrap();
            played.play(mv).unwrap();
        }
    }
    assert!(searches > 500, "{searches}");
}
