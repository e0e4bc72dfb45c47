//! The recursion: alpha-beta at the seats' turns, and Ballard's Star1 pruning where chance acts.

use std::cmp::Reverse;

use colony_rules::{
    Chances, Game, MoveList, Outcome, PerfectInformation, Seat, Seats, Status, Verdict,
};

use super::Expectimax;
use crate::repetition::{self, Repetitions};
use crate::{Budget, Evaluator, Request, SearchError, payoff};

/// A score in fixed point. Averages round towards zero, so only a sure win is worth a whole win.
pub(super) type Value = i64;
/// One point of the evaluator's.
pub(super) const UNIT: Value = 1 << 16;
/// After this many results of chance in a row a position is evaluated, as a die that is rolled
/// again and again need never stop.
const MAX_ROLLS: u32 = 8;

pub(super) struct Walk<'a, G: Game, E> {
    game: &'a G,
    seat: Seat,
    team: Seats,
    evaluator: &'a mut E,
    pub(super) win: Value,
    payoff_unit: Option<u32>,
    repetitions: Repetitions,
    pub(super) failure: Option<SearchError>,
    pub(super) budget: Budget<'a>,
    /// Whether a line stopped short of the end, so that a deeper search could find more.
    pub(super) has_estimated: bool,
    spare_moves: Vec<(MoveList<G::Move>, Vec<usize>)>,
    spare_chances: Vec<Chances<G::Move>>,
    priorities: Vec<i32>,
}

impl<'a, G: PerfectInformation, E: Evaluator<G>> Walk<'a, G, E> {
    pub(super) fn new(
        request: &Request<'a, G>,
        searcher: &'a mut Expectimax<E>,
        budget: Budget<'a>,
    ) -> Self {
        let game = request.game();
        Walk {
            game,
            seat: request.seat(),
            team: game.team(request.seat()),
            evaluator: &mut searcher.evaluator,
            // With payoffs it lies just beyond every value, so that none is taken for a win or a loss.
            win: searcher.win + Value::from(searcher.payoff_unit.is_some()),
            payoff_unit: searcher.payoff_unit,
            repetitions: Repetitions::new(game, || request.keys()),
            failure: None,
            budget,
            has_estimated: false,
            spare_moves: Vec::new(),
            spare_chances: Vec::new(),
            priorities: Vec::new(),
        }
    }

    /// The value after `mv`, clamped to `low..=high`; `None` if the budget runs out.
    /// `rolls` counts the results of chance since the last seat's move, `mv` included.
    pub(super) fn after(
        &mut self,
        parent: &G::State,
        mv: &G::Move,
        depth: u32,
        rolls: u32,
        low: Value,
        high: Value,
    ) -> Option<Value> {
        if !self.budget.spend() {
            return None;
        }
        let state = self.game.apply_unchecked(parent, mv);
        self.evaluator.enter(self.game, parent, mv, &state);
        let mut status = self.game.status(&state);
        let mark = self.repetitions.mark(self.game);
        if !status.acting().is_empty() && self.repetitions.draws_on_entering(self.game, &state) {
            status = Status::Over(repetition::drawn(self.game, &state));
        }
        let value = match (status, status.acting().first()) {
            (Status::Over(outcome), _) => self.final_value(&state, outcome),
            (Status::Chance, _) if rolls < MAX_ROLLS => {
                self.average(&state, depth, rolls, low, high)
            }
            (_, Some(mover)) if depth > 0 => self.best(&state, mover, depth, low, high),
            _ => Some(self.estimate(&state)),
        };
        self.repetitions.rewind(self.game, mark);
        self.evaluator.leave();
        value.map(|value| value.clamp(low, high))
    }

    /// `None` if the game has no payoff that will do.
    fn final_value(&mut self, end: &G::State, outcome: Outcome) -> Option<Value> {
        let Some(unit) = self.payoff_unit else {
            return Some(match outcome.verdict(self.seat) {
                Verdict::Win => self.win,
                Verdict::Draw => 0,
                Verdict::Loss => -self.win,
            });
        };
        let value = payoff::of(self.game, end, outcome, self.seat).and_then(|payoff| {
            let value = libm::round(payoff * f64::from(unit) * UNIT as f64) as Value;
            if value.saturating_abs() < self.win {
                return Ok(value);
            }
            Err(SearchError::Unsupported(format!(
                "a payoff of {payoff}, at {unit} each, is beyond the `win` of {} that expectimax was given",
                self.win / UNIT
            )))
        });
        value.map_err(|error| self.failure = Some(error)).ok()
    }

    fn estimate(&mut self, state: &G::State) -> Value {
        self.has_estimated = true;
        let score = self.evaluator.evaluate(self.game, state, self.seat);
        (Value::from(score.0) * UNIT).clamp(1 - self.win, self.win - 1)
    }

    fn best(
        &mut self,
        state: &G::State,
        mover: Seat,
        depth: u32,
        mut low: Value,
        mut high: Value,
    ) -> Option<Value> {
        let (mut moves, mut order) = self.spare_moves.pop().unwrap_or_default();
        moves.clear();
        self.evaluator.moves(self.game, state, mover, &mut moves);
        self.budget.note_listing(moves.len());
        if moves.is_empty() {
            return Some(self.estimate(state));
        }
        self.priorities.clear();
        self.priorities.resize(moves.len(), 0);
        self.evaluator.order(self.game, state, &moves, &mut self.priorities);
        order.clear();
        order.extend(0..moves.len());
        order.sort_unstable_by_key(|&index| (Reverse(self.priorities[index]), index));

        let is_ours = self.team.contains(mover);
        for &index in &order {
            let value = self.after(state, &moves[index], depth - 1, 0, low, high)?;
            if is_ours {
                low = value;
            } else {
                high = value;
            }
            if low == high {
                break;
            }
        }
        self.spare_moves.push((moves, order));
        Some(if is_ours { low } else { high })
    }

    /// Stops once even all wins, or all losses, in the remaining results would leave the average
    /// outside the window.
    fn average(
        &mut self,
        state: &G::State,
        depth: u32,
        rolls: u32,
        low: Value,
        high: Value,
    ) -> Option<Value> {
        let mut chances = self.spare_chances.pop().unwrap_or_default();
        chances.clear();
        self.game.chances(state, &mut chances);
        self.budget.note_listing(chances.iter().len());
        let (total, win) = (i128::from(chances.total()), i128::from(self.win));
        assert!(total > 0, "the game calls for chance but lists no result");
        let (mut sum, mut unseen, mut bound) = (0, total, None);
        for (result, weight) in chances.iter() {
            let weight = i128::from(weight);
            unseen -= weight;
            let too_low = (i128::from(low) * total - sum - unseen * win).div_euclid(weight);
            let too_high = -(sum - i128::from(high) * total - unseen * win).div_euclid(weight);
            let (floor, ceiling) = (too_low.max(-win) as Value, too_high.min(win) as Value);
            let value = i128::from(self.after(state, result, depth, rolls + 1, floor, ceiling)?);
            if value <= too_low || value >= too_high {
                bound = Some(if value <= too_low { low } else { high });
                break;
            }
            sum += weight * value;
        }
        self.spare_chances.push(chances);
        Some(bound.unwrap_or((sum / total) as Value))
    }
}
