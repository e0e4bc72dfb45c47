//! The net in integers, as an evaluator and a guide.

mod snapshot;
mod sums;
mod tables;
#[cfg(all(test, feature = "colony"))]
mod tests;

use std::sync::Arc;

use colony_rules::{PerfectInformation, Seat, Seats, Status};

use self::sums::Sums;
pub(super) use self::tables::Tables;
use super::shape::{Shape, Viewpoint};
use super::{Features, Inputs, LearnError, MoveInputs, ONE, SCORE_PER_LOGIT, Weights, sigmoid};
use crate::cpu::Cpu;
use crate::{AlphaBeta, Evaluator, Guide, Mcts, Pruning, Score};

/// Added to each prior, of which the highest is 1, so that every move is tried in the end.
const LEAST_PRIOR: f32 = 0.02;

/// [`Weights`] as an [`Evaluator`] with a move order, and as a [`Guide`].
///
/// A score of 400 multiplies a seat's odds by e, and 0 is an even share. The arithmetic is in
/// integers, and the same on every platform and at every SIMD level.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::learn::{Learner, Net};
/// use colony_ai::{AlphaBeta, Limits, Mcts, Searcher};
/// use colony_rules::{Match, colony::Colony};
///
/// let game = Colony::preset("ataxx")?;
/// # let weights = Learner::new(game.clone())?.weights();
/// let net = Net::new(&game, &weights)?;
/// let mut played = Match::new(game, 1);
/// let mut deep = AlphaBeta::new(net.clone()).with_pruning(Net::UNIT).with_limits(Limits::depth(2));
/// played.play(deep.choose(&played)?)?;
/// played.play(Mcts::new().with_guide(net).with_limits(Limits::nodes(50)).choose(&played)?)?;
/// assert_eq!(played.plies(), 2);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias("NNUE", "n-tuple"))]
pub struct Net {
    tables: Arc<Tables>,
    cpu: Cpu,
    /// The logit of an even share.
    even: i32,
    inputs: Inputs,
    /// For each seat.
    sums: Vec<Sums>,
    moves: Vec<MoveInputs>,
    logits: Vec<i32>,
}

impl Net {
    /// The score of a small advantage, for [`AlphaBeta::with_pruning`](crate::AlphaBeta::with_pruning).
    /// A move that is e times as likely as another has that much more priority.
    pub const UNIT: i32 = 100;

    /// The net for this game.
    ///
    /// # Errors
    /// If the weights were learned for another game, board, seats or inputs.
    pub fn new<G: Features>(game: &G, weights: &Weights) -> Result<Net, LearnError> {
        weights.tables_for(game).map(Net::of)
    }

    pub(super) fn of(tables: Arc<Tables>) -> Net {
        let shape = &tables.shape;
        let rivals = if shape.stake.is_some() { 1 } else { shape.sides.len().max(2) - 1 };
        Net {
            cpu: Cpu::best(),
            even: (-libm::logf(rivals as f32) * ONE as f32) as i32,
            inputs: Inputs::new(shape),
            sums: vec![Sums::new(&tables); shape.seats],
            moves: Vec::new(),
            logits: Vec::new(),
            tables,
        }
    }

    /// The selective search that suits a learned net.
    pub(crate) fn into_search(self) -> AlphaBeta<Net> {
        // A threat swings a learned score by whole logits, so the margins are wide. The learned
        // move order knows more than the history does.
        let margins = Pruning::new(2 * Net::UNIT).with_history(50).with_aspiration(300);
        AlphaBeta::new(self).with_margins(margins).with_loop_tolerance(Net::UNIT)
    }

    /// The tree search that suits a learned net.
    pub(crate) fn into_tree_search<G: Features>(self) -> Mcts<G, Net> {
        let stake = self.shape().stake;
        // Without secrets, the net's values are far steadier than the results of playouts.
        let exploration = if G::HIDES_NOTHING { 0.5 } else { 1.0 };
        let search = Mcts::new().with_guide(self).with_exploration(exploration);
        match stake {
            Some(stake) => search.with_payoffs(stake),
            None => search,
        }
    }

    #[inline]
    pub(super) fn shape(&self) -> &Shape {
        &self.tables.shape
    }

    /// The share of the points that `seat` can expect, judged by its own view.
    pub(super) fn prospects<G: Features>(&mut self, game: &G, state: &G::State, seat: Seat) -> f32 {
        self.inputs.read(game, &game.view(state, seat.into()), seat);
        sigmoid(self.logit(self.shape().viewpoint(seat, game.status(state))) as f32 / ONE as f32)
    }

    /// The logit of each of the mover's moves, times [`ONE`].
    #[inline]
    pub(super) fn move_logits<G: Features>(
        &mut self,
        game: &G,
        view: &G::View,
        seat: Seat,
        moves: &[G::Move],
    ) -> &[i32] {
        self.inputs.read(game, view, seat);
        self.moves.clear();
        self.moves.extend(moves.iter().map(|mv| game.move_inputs(mv)));
        self.rank_moves(seat);
        &self.logits
    }

    fn logit(&mut self, from: Viewpoint) -> i32 {
        let Net { tables, inputs, sums, cpu, .. } = self;
        let sums = &mut sums[usize::from(from.seat)];
        cpu.run(
            #[inline(always)]
            |_| {
                sums.move_to(&tables.shape, &inputs.cells);
                let pooled = sums.pooled(tables, &inputs.facts, from);
                sums.logit(tables, &pooled, from)
            },
        )
    }

    fn rank_moves(&mut self, seat: Seat) {
        let Net { tables, inputs, sums, cpu, moves, logits, .. } = self;
        let shape = &*tables.shape;
        let sums = &mut sums[seat.index()];
        logits.clear();
        logits.resize(moves.len(), 0);
        cpu.run(
            #[inline(always)]
            |_| {
                sums.move_to(shape, &inputs.cells);
                sums.add_priorities(tables, moves, logits);
                if shape.move_ids == 0 {
                    return;
                }
                let from = shape.viewpoint(seat, Status::Turn(seat));
                let pooled = sums.pooled(tables, &inputs.facts, from);
                for (mv, logit) in moves.iter().zip(logits) {
                    if usize::from(mv.id) < shape.move_ids {
                        let row = &tables.move_ids[usize::from(mv.id) * (shape.blocks + 1)..];
                        *logit += sums::weighed(shape, &pooled, row);
                    }
                }
            },
        );
    }
}

impl<G: Features + PerfectInformation> Evaluator<G> for Net {
    #[inline]
    fn evaluate(&mut self, game: &G, state: &G::State, seat: Seat) -> Score {
        let status = game.status(state);
        let viewer = status.acting().first().filter(|_| self.shape().is_duel).unwrap_or(seat);
        self.inputs.read(game, state, viewer);
        let logit = self.logit(self.shape().viewpoint(viewer, status));
        let score = Score::new((logit - self.even) * SCORE_PER_LOGIT / ONE);
        if viewer == seat || game.team(viewer).contains(seat) { score } else { -score }
    }

    #[inline]
    fn order(&mut self, game: &G, state: &G::State, moves: &[G::Move], priorities: &mut [i32]) {
        let Some(seat) = game.status(state).acting().first() else { return };
        for (priority, logit) in
            priorities.iter_mut().zip(self.move_logits(game, state, seat, moves))
        {
            *priority = (i64::from(*logit) * i64::from(Net::UNIT) / i64::from(ONE)) as i32;
        }
    }

    #[inline]
    fn move_id(&self, game: &G, mv: &G::Move) -> Option<usize> {
        let inputs = Some(game.move_inputs(mv)).filter(|&inputs| inputs != MoveInputs::NONE)?;
        let [target, source, id] =
            [inputs.cells[0], inputs.cells[1], inputs.id].map(|it| u32::from(it.wrapping_add(1)));
        let cells = self.shape().cells as u32 + 1;
        let packed = id.wrapping_mul(cells).wrapping_add(source).wrapping_mul(cells);
        Some(packed.wrapping_add(target) as usize)
    }
}

impl<G: Features> Guide<G> for Net {
    fn priors(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        moves: &[G::Move],
        out: &mut [f32],
    ) {
        let logits = self.move_logits(game, &game.view(state, seat.into()), seat, moves);
        let best = logits.iter().copied().max().unwrap_or(0);
        for (weight, logit) in out.iter_mut().zip(logits) {
            *weight = LEAST_PRIOR + libm::expf((logit - best) as f32 / ONE as f32);
        }
    }

    fn cut_off(&mut self, game: &G, state: &G::State, _: u32, values: &mut [f32]) -> bool {
        let mover = game.status(state).acting().first().filter(|_| self.shape().is_duel);
        let duel = mover.map(|mover| (game.team(mover), self.prospects(game, state, mover)));
        for (seat, value) in Seats::all(game.seats()).iter().zip(values) {
            *value = match duel {
                Some((team, prospects)) if team.contains(seat) => prospects,
                Some((_, prospects)) => 1.0 - prospects,
                None => self.prospects(game, state, seat),
            };
        }
        true
    }
}

impl std::fmt::Debug for Net {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Net").field("game", &self.shape().name).finish_non_exhaustive()
    }
}
