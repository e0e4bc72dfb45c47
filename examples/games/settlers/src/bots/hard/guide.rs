//! The evaluation as advice for the tree search.

use colony_ai::Guide;
use colony_rules::{MoveList, Rng, Seat};

use super::greedy::Greedy;
use super::net::{Standings, TRAINED};
use crate::{Move, Phase, Settlers, State};

/// A move that is this much worse in log-odds gets 1/e of the best one's prior.
const TEMPERATURE: f32 = 0.15;
const LEAST_PRIOR: f32 = 0.05;
const LEVEL: f32 = 0.5;
const VALUE_PER_LOG_ODDS: f32 = 0.1;
/// No estimate comes as far from level as a win does.
const MOST_GAIN: f32 = 0.45;

/// Plays greedily to the end of the turn, and values the gain since the root. The root is that of
/// the same deal, so the luck of the deal cancels out.
#[derive(Debug, Default)]
pub(super) struct TurnGuide {
    root: Standings,
    /// The turns played at the root; `None` in the opening.
    turn: Option<u32>,
}

fn turn_of(state: &State) -> Option<u32> {
    (!state.phase.is_opening()).then_some(state.turns_played)
}

impl Guide<Settlers> for TurnGuide {
    fn begin(&mut self, game: &Settlers, root: &State) {
        *self = TurnGuide { root: TRAINED.standings(game, root), turn: turn_of(root) };
    }

    fn is_horizon(&mut self, _: &Settlers, state: &State) -> bool {
        turn_of(state) != self.turn
    }

    fn prune(&mut self, game: &Settlers, state: &State, seat: Seat, moves: &mut MoveList<Move>) {
        Greedy::trained(game).shortlist(state, seat, moves);
    }

    fn priors(
        &mut self,
        game: &Settlers,
        state: &State,
        seat: Seat,
        moves: &[Move],
        weights: &mut [f32],
    ) {
        if moves.len() == 1 || matches!(state.phase, Phase::Offer { .. }) {
            return;
        }
        for (weight, &mv) in weights.iter_mut().zip(moves) {
            *weight = Greedy::trained(game).rate(state, seat, mv);
        }
        let best = weights.iter().copied().fold(f32::MIN, f32::max);
        for weight in weights {
            *weight = LEAST_PRIOR + libm::expf((*weight - best) / TEMPERATURE);
        }
    }

    fn playout_move(
        &mut self,
        game: &Settlers,
        state: &State,
        seat: Seat,
        _: &mut MoveList<Move>,
        _: &mut Rng,
    ) -> Move {
        Greedy::trained(game).choose(state, seat)
    }

    fn cut_off(&mut self, game: &Settlers, state: &State, _: u32, values: &mut [f32]) -> bool {
        if !self.is_horizon(game, state) {
            return false;
        }
        // The net judges a turn just before it is handed on.
        let mut ended = state.clone();
        let before = |seat: &Seat| seat.next(values.len()) == state.turn;
        ended.turn = game.table().iter().find(before).unwrap_or(state.turn);
        let standings = TRAINED.standings(game, &ended);
        for (seat, value) in game.table().iter().zip(values) {
            let gain = standings.odds(seat) - self.root.odds(seat);
            *value = LEVEL + (VALUE_PER_LOG_ODDS * gain).clamp(-MOST_GAIN, MOST_GAIN);
        }
        true
    }
}
