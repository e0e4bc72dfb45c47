//! Choosing the questions that pin down a position's value and its best move.

use colony_rules::{Game, MoveList, Seat, Verdict};

use super::prover::Prover;
use super::question::{Answer, Distance, Goal, Halt, MAX_PLIES, NEVER, NO_MOVE, Tally, closer};
use super::table::mix;
use super::{Hints, Solution, SolveError};
use crate::Score;
use crate::lookup::member_of;

/// The position to be solved, and what is known of it so far.
pub(super) struct Root<'s, G: Game> {
    state: &'s G::State,
    /// The best so far comes first.
    moves: Vec<G::Move>,
    /// A win, then a loss.
    goals: [(Goal, Distance); 2],
}

impl<'s, G: Game> Root<'s, G> {
    /// `salt` tells this call's entries in the table from those of earlier ones.
    pub fn new<H: Hints<G>>(
        prover: &mut Prover<'_, '_, G, H>,
        state: &'s G::State,
        seat: Seat,
        allowed: &[G::Move],
        salt: u64,
    ) -> Self {
        let mut hinted = MoveList::new();
        prover.hints.moves(prover.game, state, seat, &mut hinted);
        // The hints vouch for leaving a move out only while all the others may be played.
        let suffices = !hinted.is_empty() && hinted.iter().all(member_of(allowed));
        let moves = if suffices { hinted.to_vec() } else { allowed.to_vec() };
        let goals = [Verdict::Win, Verdict::Loss].map(|verdict| {
            let salt = mix(mix(salt.wrapping_add(seat.index() as u64)) ^ verdict as u64);
            (Goal { seat, team: prover.game.team(seat), verdict, salt }, Distance::UNKNOWN)
        });
        Root { state, moves, goals }
    }

    /// The move that wins, or else the one that is known to hold out longest.
    pub fn best(&self) -> &G::Move {
        &self.moves[0]
    }

    pub fn solve<H: Hints<G>>(
        &mut self,
        prover: &mut Prover<'_, '_, G, H>,
    ) -> Result<Solution<G::Move>, SolveError> {
        let (score, nodes) = (self.score(prover), prover.budget.nodes());
        match score {
            Ok(score) => Ok(Solution { score, best: self.best().clone(), nodes }),
            Err(Halt::Unsupported(what)) => Err(SolveError::Unsupported(what.into())),
            Err(Halt::Limit | Halt::Allowance) => {
                let [(_, win), (_, loss)] = self.goals;
                Err(SolveError::Unfinished { nodes, plies: win.above.min(loss.above) })
            }
        }
    }

    /// Doubles the horizon until a goal is reached or both are out of reach, since near goals are by
    /// far the cheapest to prove.
    fn score<H: Hints<G>>(&mut self, prover: &mut Prover<'_, '_, G, H>) -> Result<Score, Halt> {
        if self.moves.is_empty() {
            return Err(NO_MOVE);
        }
        let end = prover.hints.max_plies(prover.game, self.state);
        let max_depth = prover.budget.limits().max_depth();
        let farthest = max_depth.unwrap_or(NEVER).min(end.unwrap_or(NEVER)).clamp(1, MAX_PLIES);
        let (mut horizon, mut share) = (1, 1);
        loop {
            let before = prover.budget.nodes();
            let mut reached = self.first_reached(prover, horizon)?;
            if reached.is_none() && end.is_none() && max_depth.is_none() {
                // No horizon proves a draw by endless play. The search that does can wander far
                // from a quick win, so until the last round it gets only a growing share of nodes.
                share = (prover.budget.nodes() - before).max(2 * share);
                if horizon < farthest {
                    prover.allowance = prover.budget.nodes() + share;
                }
                let endless = self.first_reached(prover, NEVER);
                prover.allowance = u64::MAX;
                reached = if matches!(endless, Err(Halt::Allowance)) { None } else { endless? };
            }
            if let Some(goal) = reached {
                return self.narrow(prover, goal);
            }
            if self.goals.iter().all(|(_, distance)| distance.above >= end.unwrap_or(NEVER)) {
                return Ok(Score::ZERO);
            }
            if horizon == farthest {
                return Err(Halt::Limit);
            }
            horizon = (2 * horizon).min(farthest);
        }
    }

    /// The index of the goal that can be forced within the horizon, if one can.
    fn first_reached<H: Hints<G>>(
        &mut self,
        prover: &mut Prover<'_, '_, G, H>,
        horizon: u32,
    ) -> Result<Option<usize>, Halt> {
        for goal in 0..self.goals.len() {
            if self.ask(prover, goal, horizon)?.is_reached() {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// Finds the exact distance to a goal that is within reach.
    fn narrow<H: Hints<G>>(
        &mut self,
        prover: &mut Prover<'_, '_, G, H>,
        goal: usize,
    ) -> Result<Score, Halt> {
        let (Goal { verdict, .. }, mut distance) = self.goals[goal];
        while distance.above + 1 < distance.at_most {
            let halfway = distance.above.midpoint(distance.at_most);
            distance = self.ask(prover, goal, halfway.min(2 * distance.above + 1))?;
        }
        Ok(Score::from_verdict(verdict, distance.at_most))
    }

    fn ask<H: Hints<G>>(
        &mut self,
        prover: &mut Prover<'_, '_, G, H>,
        index: usize,
        horizon: u32,
    ) -> Result<Distance, Halt> {
        let (goal, distance) = &mut self.goals[index];
        if distance.answer(horizon).is_some() {
            return Ok(*distance);
        }
        let mut tally = Tally::new(goal.verdict == Verdict::Win);
        for place in 0..self.moves.len() {
            let next = prover.game.apply_unchecked(self.state, &self.moves[place]);
            if tally.add(prover.ask(*goal, &next, closer(horizon))?) {
                self.moves[..=place].rotate_right(1);
                break;
            }
        }
        debug_assert_ne!(tally.answer, Answer::Assumed);
        distance.learn(tally.answer);
        Ok(*distance)
    }
}
