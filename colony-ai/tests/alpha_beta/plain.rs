//! Minimax without pruning, a table or an order.

use colony_ai::{AlphaBeta, Evaluator, Limits, Request, Score, Searcher};
use colony_rules::{Game, PerfectInformation, Seat, Status};

/// The value for `root`, whose team maximises while all the others minimise.
fn value<G: Game>(
    game: &G,
    evaluator: &mut impl Evaluator<G>,
    state: &G::State,
    root: Seat,
    (ply, depth): (u32, u32),
) -> Score {
    let seat = match game.status(state) {
        Status::Over(outcome) => return Score::from_verdict(outcome.verdict(root), ply),
        _ if ply == depth => return evaluator.evaluate(game, state, root),
        status => status.acting().first().unwrap(),
    };
    let moves = game.legal_moves(state);
    let after =
        |mv| value(game, evaluator, &game.apply_unchecked(state, mv), root, (ply + 1, depth));
    let values = moves.iter().map(after);
    if game.team(root).contains(seat) { values.max() } else { values.min() }.unwrap()
}

/// Asserts that the top lines have the best scores, that each is its move's own, and that each is legal.
pub fn assert_exact<G: PerfectInformation, E: Evaluator<G>>(
    bot: &mut AlphaBeta<E>,
    game: &G,
    state: &G::State,
    (limits, lines): (Limits, usize),
    case: &dyn std::fmt::Debug,
) {
    let (seat, depth) = (game.status(state).acting().first().unwrap(), limits.max_depth().unwrap());
    let request = Request::from_state(game, state, seat).with_limits(limits).with_lines(lines);
    let report = bot.search(&request).unwrap();
    let mut value_of = |mv: &G::Move| {
        value(game, bot.evaluator_mut(), &game.apply_unchecked(state, mv), seat, (1, depth))
    };
    let mut expected = Vec::from_iter(request.moves().iter().map(&mut value_of));
    expected.sort_by(|a, b| b.cmp(a));
    expected.truncate(lines);
    assert_eq!(
        Vec::from_iter(report.lines().iter().map(|line| line.score())),
        expected,
        "{case:?}"
    );
    assert_eq!(value_of(report.best()), expected[0], "{case:?}");
    for line in report.lines() {
        assert_eq!(value_of(line.first()), line.score(), "{case:?}");
        line.moves().iter().try_fold(state.clone(), |state, mv| game.apply(&state, mv)).unwrap();
    }
}
