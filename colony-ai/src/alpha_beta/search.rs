//! One thread's search: what it works with, and what a position is worth without searching it.

use colony_rules::{Game, MoveList, Outcome, Seat, Seats};

use super::Settings;
use super::frame::Frame;
use super::history::History;
use super::picker::Picker;
use super::root::Root;
use super::table::Table;
use crate::repetition::Repetitions;
use crate::{Budget, Evaluator, Score, SearchError, payoff};

/// The deepest iteration, which also bounds the stack in a game with cycles.
pub(super) const MAX_DEPTH: i32 = 200;
pub(super) const INFINITY: i32 = Score::WIN + 1;

/// Alpha and beta.
pub(super) type Window = (i32, i32);

/// A score is always for the camp of the seat to move: the root's team, or everyone else.
pub(super) struct Search<'a, 'b, G: Game, E> {
    pub(super) game: &'a G,
    pub(super) evaluator: &'a mut E,
    pub(super) history: &'a mut History,
    pub(super) table: &'a Table,
    pub(super) budget: Budget<'b>,
    pub(super) settings: Settings,
    pub(super) stack: Stack<G::Move>,
    root_seat: Seat,
    root_team: Seats,
    /// Whether one camp's loss need not be the other's gain. Every score is then the root seat's own,
    /// which the others are taken to minimise.
    is_paranoid: bool,
    /// Keeps table entries apart from those made for another seat or another history.
    salt: u64,
}

/// The working memory of a search, which outlives a pause.
pub(super) struct Stack<M> {
    pub(super) pickers: Vec<Picker<M>>,
    /// The best line from each ply, last move first.
    pub(super) lines: Vec<Vec<M>>,
    /// The positions that a pause interrupted, the deepest first.
    pub(super) suspended: Vec<Frame>,
    /// The noisy moves of the position that was last asked about.
    pub(super) noisy: MoveList<M>,
    pub(super) repetitions: Repetitions,
    /// Counts the times that a score was guessed. If it stands still, the result is final.
    pub(super) estimates: u64,
    /// The ply beyond which no line is extended. At 0 there is no quiescence search either.
    pub(super) horizon: usize,
    /// The ply that the last null move of this line led to.
    pub(super) null_ply: usize,
    /// Set where a score may depend on the path to its position, and must be exact: none is stored.
    pub(super) withholds_scores: bool,
    pub(super) failure: Option<SearchError>,
}

/// A position in the search, and the seat to move in it.
pub(super) struct Node<'s, G: Game> {
    pub(super) state: &'s G::State,
    pub(super) seat: Seat,
    pub(super) ply: usize,
}

impl<M> Stack<M> {
    pub(super) fn new<G: Game>(game: &G, root: &Root<G>) -> Self {
        Stack {
            repetitions: root.repetitions.clone(),
            withholds_scores: root.settings.is_exact && game.repetition_limit().is_some(),
            ..Stack::default()
        }
    }

    /// Makes room for positions down to this ply, and their moves.
    #[inline]
    pub(super) fn reserve(&mut self, ply: usize) {
        if self.lines.len() < ply + 2 {
            self.pickers.resize_with(ply + 2, Picker::default);
            self.lines.resize_with(ply + 2, Vec::new);
        }
    }
}

impl<M> Default for Stack<M> {
    fn default() -> Self {
        Stack {
            pickers: Vec::new(),
            lines: Vec::new(),
            suspended: Vec::new(),
            noisy: MoveList::new(),
            repetitions: Repetitions::default(),
            estimates: 0,
            horizon: 0,
            null_ply: 0,
            withholds_scores: false,
            failure: None,
        }
    }
}

impl<'a, 'b, G: Game, E: Evaluator<G>> Search<'a, 'b, G, E> {
    pub(super) fn new(
        game: &'a G,
        root: &Root<G>,
        evaluator: &'a mut E,
        history: &'a mut History,
        table: &'a Table,
        budget: Budget<'b>,
        stack: Stack<G::Move>,
    ) -> Self {
        let root_team = game.team(root.seat);
        let rivals = Seats::all(game.seats()).without(root_team);
        let has_two_sides = rivals.first().is_some_and(|rival| game.team(rival) == rivals);
        let is_paranoid = !has_two_sides || root.settings.payoff_unit.is_some();
        let viewpoint = if is_paranoid { Table::mix(root.seat.index() as u64) } else { 0 };
        Search {
            game,
            evaluator,
            history,
            table,
            budget,
            settings: root.settings,
            stack,
            root_seat: root.seat,
            root_team,
            is_paranoid,
            salt: viewpoint ^ root.repetitions.fingerprint(),
        }
    }

    #[inline]
    pub(super) fn sign(&self, seat: Seat) -> i32 {
        if self.root_team.contains(seat) { 1 } else { -1 }
    }

    #[inline]
    pub(super) fn key(&self, state: &G::State) -> Option<u64> {
        self.game.key(state).map(|key| Table::mix(key) ^ self.salt)
    }

    /// The score for the camp of `parent` if its move ends the game.
    #[inline]
    pub(super) fn final_score(
        &mut self,
        parent: &Node<'_, G>,
        end: &G::State,
        outcome: Outcome,
    ) -> i32 {
        let score = match self.settings.payoff_unit {
            None => Score::from_verdict(outcome.verdict(self.root_seat), parent.ply as u32 + 1),
            Some(unit) => self.payoff_score(end, outcome, unit),
        };
        self.sign(parent.seat) * score.0
    }

    #[inline(never)]
    fn payoff_score(&mut self, end: &G::State, outcome: Outcome, unit: u32) -> Score {
        match payoff::of(self.game, end, outcome, self.root_seat) {
            Ok(payoff) => Score::new(libm::round(payoff * f64::from(unit)) as i32),
            Err(error) => {
                self.stack.failure = Some(error);
                Score::ZERO
            }
        }
    }

    /// The static evaluation, for the camp of `seat`.
    #[inline]
    pub(super) fn evaluate(&mut self, state: &G::State, seat: Seat) -> i32 {
        self.stack.estimates += 1;
        if self.is_paranoid {
            self.sign(seat) * self.evaluator.evaluate(self.game, state, self.root_seat).0
        } else {
            self.evaluator.evaluate(self.game, state, seat).0
        }
    }
}
