//! The search for an answer. It keeps a stack of its own, so no game is too deep for it.

use colony_rules::{Game, MoveList, Reason, Seat, Status, Verdict};

use super::Hints;
use super::cycles::Cycles;
use super::question::{
    Answer, Distance, Goal, Halt, MAX_PLIES, NEVER, NO_MOVE, Tally, closer, obstacle,
};
use super::table::{Table, mix};
use crate::Budget;
use crate::repetition::{self, Repetitions};

/// A line is followed no further once its positions and their moves take this much memory.
const MAX_LINE_BYTES: usize = 64 << 20;
/// Lists of moves beyond the line are kept for their memory up to this depth.
const KEPT_LISTS: usize = 1 << 10;

/// A position's place in the table.
#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    /// The most plies for which an entry under this key speaks.
    reach: u32,
}

/// A position on the current line.
struct Frame<S> {
    state: S,
    slot: Option<Slot>,
    horizon: u32,
    tally: Tally,
    tried: usize,
    /// The memory of the line up to here.
    bytes: usize,
}

pub(super) struct Prover<'a, 'b, G: Game, H> {
    pub game: &'a G,
    pub hints: &'a mut H,
    pub budget: Budget<'b>,
    /// The count of nodes at which the present question is given up.
    pub allowance: u64,
    /// Of the game so far. The line needs no count: a shortest win repeats no position, and endless
    /// play is a draw with the rule or without it.
    pub repetitions: Repetitions,
    table: &'a mut Table,
    cycles: Cycles,
    line: Vec<Frame<G::State>>,
    /// The moves of each frame.
    lists: Vec<MoveList<G::Move>>,
}

impl<'a, 'b, G: Game, H: Hints<G>> Prover<'a, 'b, G, H> {
    pub fn new(game: &'a G, hints: &'a mut H, table: &'a mut Table, budget: Budget<'b>) -> Self {
        let cycles = Cycles::new(table.slots());
        let (line, lists) = (Vec::new(), Vec::new());
        Prover {
            game,
            hints,
            budget,
            allowance: u64::MAX,
            repetitions: Repetitions::default(),
            table,
            cycles,
            line,
            lists,
        }
    }

    /// Answers the question for `state`, with no assumption left open.
    pub fn ask(&mut self, goal: Goal, state: &G::State, horizon: u32) -> Result<Answer, Halt> {
        loop {
            self.cycles.begin_pass();
            match self.pass(goal, state.clone(), horizon)? {
                Answer::Assumed if self.cycles.holds() => return Ok(Answer::NotWithin(NEVER)),
                Answer::Assumed => {}
                answer => return Ok(answer),
            }
        }
    }

    fn pass(&mut self, goal: Goal, mut state: G::State, mut horizon: u32) -> Result<Answer, Halt> {
        self.line.clear();
        loop {
            let mut answer = self.visit(goal, state, horizon)?;
            while let Some(after) = answer {
                let depth = self.line.len();
                let Some(frame) = self.line.last_mut() else { return Ok(after) };
                let is_done = frame.tally.add(after) || frame.tried == self.lists[depth - 1].len();
                answer = is_done.then(|| self.leave());
            }
            let top = self.line.len() - 1;
            let frame = &mut self.line[top];
            state = self.game.apply_unchecked(&frame.state, &self.lists[top][frame.tried]);
            horizon = closer(frame.horizon);
            frame.tried += 1;
        }
    }

    /// Answers for a position if that takes no search, and else puts it on the line.
    #[inline]
    fn visit(&mut self, goal: Goal, state: G::State, horizon: u32) -> Result<Option<Answer>, Halt> {
        if !self.budget.spend() {
            return Err(Halt::Limit);
        }
        let mut status = self.game.status(&state);
        if matches!(status, Status::Turn(_)) && self.repetitions.would_draw(self.game, &state) {
            status = Status::Over(repetition::drawn(self.game, &state));
        }
        let mover = match status {
            Status::Turn(seat) => seat,
            // A seat that wins by waiting for the cap may have to repeat positions on the way.
            Status::Over(outcome)
                if self.game.repetition_limit().is_some()
                    && outcome.reason() == Reason::Cap
                    && !outcome.is_draw() =>
            {
                return Err(Halt::Unsupported("a rule of repetition together with a win at a cap"));
            }
            Status::Over(outcome) if outcome.verdict(goal.seat) == goal.verdict => {
                return Ok(Some(Answer::Within(0)));
            }
            Status::Over(_) => return Ok(Some(Answer::NotWithin(NEVER))),
            status => return Err(Halt::Unsupported(obstacle(status))),
        };
        let attacks = goal.team.contains(mover) == (goal.verdict == Verdict::Win);
        // The hints are asked while the table's entry is on its way from memory.
        let slot = self.slot(goal, &state, horizon);
        slot.into_iter().for_each(|slot| self.table.prefetch(slot.key));
        if let Some(answer) = self.hinted(&state, mover, attacks).answer(horizon) {
            return Ok(Some(answer));
        }
        if let Some(answer) = slot.and_then(|slot| self.recall(slot, horizon)) {
            return Ok(Some(answer));
        }

        let depth = self.line.len();
        if self.budget.nodes() > self.allowance || depth > MAX_PLIES as usize {
            return Err(Halt::Allowance);
        }
        self.lists.truncate(depth.max(KEPT_LISTS));
        if depth == self.lists.len() {
            self.lists.push(MoveList::new());
        }
        let moves = &mut self.lists[depth];
        moves.clear();
        self.hints.moves(self.game, &state, mover, moves);
        if moves.is_empty() {
            return Err(NO_MOVE);
        }
        self.budget.note_listing(moves.len());
        let bytes = self.line.last().map_or(0, |frame| frame.bytes)
            + size_of::<Frame<G::State>>()
            + moves.len() * size_of::<G::Move>();
        if bytes > MAX_LINE_BYTES {
            return Err(Halt::Allowance);
        }
        self.line.push(Frame { state, slot, horizon, tally: Tally::new(attacks), tried: 0, bytes });
        Ok(None)
    }

    /// The attackers' distance to their goal, as far as the hints know it.
    #[inline]
    fn hinted(&mut self, state: &G::State, mover: Seat, attacks: bool) -> Distance {
        let (worst, best) = self.hints.bounds(self.game, state, mover).into_inner();
        let (worst, best) = if attacks { (worst, best) } else { (-best, -worst) };
        Distance {
            above: best.plies_to_win().map_or(NEVER, |plies| plies.saturating_sub(1)),
            at_most: worst.plies_to_win().unwrap_or(NEVER),
        }
    }

    /// Counters matter only if they can run out within the horizon. Then they are part of the key.
    #[inline]
    fn slot(&self, goal: Goal, state: &G::State, horizon: u32) -> Option<Slot> {
        let key = mix(self.game.key(state)? ^ goal.salt);
        Some(match self.game.plies_to_cap(state) {
            None => Slot { key, reach: NEVER },
            Some(plies) if horizon < plies => Slot { key, reach: plies - 1 },
            Some(_) => Slot { key: mix(key.wrapping_add(self.game.counters(state))), reach: NEVER },
        })
    }

    #[inline]
    fn recall(&mut self, slot: Slot, horizon: u32) -> Option<Answer> {
        let mut distance = self.table.get(slot.key);
        distance.above = distance.above.min(slot.reach);
        let known = distance.answer(horizon);
        if known.is_none() && horizon == NEVER { self.cycles.enter(slot.key) } else { known }
    }

    /// Takes the last position off the line, and stores its answer.
    #[inline]
    fn leave(&mut self) -> Answer {
        let Frame { slot, horizon, tally, .. } = self.line.pop().expect("a position is open");
        let Some(Slot { key, reach }) = slot else { return tally.answer };
        if horizon == NEVER {
            self.cycles.leave(key, tally.answer);
        }
        match tally.answer {
            Answer::Within(_) => self.table.learn(key, tally.answer),
            Answer::NotWithin(plies) => self.table.learn(key, Answer::NotWithin(plies.min(reach))),
            Answer::Assumed => {}
        }
        tally.answer
    }
}
