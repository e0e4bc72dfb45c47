//! Chess for the crate `minimax`, with all that our evaluator knows and that it can take: the same
//! evaluation, order of moves, noisy moves and null move. It has neither standing pat nor repetition,
//! so both are built into its game.

use std::cell::RefCell;
use std::cmp::Reverse;

use colony_ai::Evaluator;
use colony_chess::cozy_chess::Board;
use colony_chess::{Chess, Classical, Move};
use colony_rules::{Game, MoveList, Seat, Status};
use minimax::Winner;

use crate::deadline;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Play(Move),
    Null,
    StandPat,
}

/// The positions from the root on, and the keys from the start of the game on.
#[derive(Clone)]
pub struct Line {
    boards: Vec<Board>,
    keys: Vec<u64>,
    has_stood: bool,
}

impl Line {
    pub fn new(root: Board, keys: Vec<u64>) -> Line {
        Line { boards: vec![root], keys, has_stood: false }
    }

    fn board(&self) -> &Board {
        self.boards.last().expect("a line holds its root")
    }

    fn seat(&self) -> Seat {
        Chess::seat(self.board().side_to_move())
    }

    /// As in our search: a third occurrence, or a return to a position below the root.
    fn repeats(&self) -> bool {
        let (key, earlier) = self.keys.split_last().expect("a line holds its root");
        let reversible = earlier.iter().rev().take(self.board().halfmove_clock().into());
        let mut returns = (1..).zip(reversible).skip(1).step_by(2).filter(|(_, seen)| *seen == key);
        let below_root = self.boards.len() - 1;
        below_root > 0
            && returns.next().is_some_and(|(back, _)| back < below_root || returns.next().is_some())
    }
}

/// What is kept between calls, so that none allocates.
#[derive(Default)]
struct Scratch {
    game: Chess,
    moves: MoveList<Move>,
    priorities: Vec<i32>,
    ranked: Vec<(Reverse<i32>, Move)>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl Scratch {
    fn drain_in_order(&mut self, board: &Board, out: &mut Vec<Step>) {
        self.priorities.resize(self.moves.len(), 0);
        Classical.order(&self.game, board, &self.moves, &mut self.priorities);
        self.ranked.extend(self.priorities.drain(..).map(Reverse).zip(self.moves.iter().copied()));
        self.ranked.sort_unstable_by_key(|&(priority, _)| priority);
        out.extend(self.ranked.drain(..).map(|(_, mv)| Step::Play(mv)));
        self.moves.clear();
    }
}

pub struct Rules;

impl minimax::Game for Rules {
    type S = Line;
    type M = Step;

    fn generate_moves(line: &Line, out: &mut Vec<Step>) -> Option<Winner> {
        let winner = Rules::get_winner(line);
        if winner.is_none() {
            SCRATCH.with_borrow_mut(|scratch| {
                scratch.game.moves(line.board(), line.seat(), &mut scratch.moves);
                scratch.drain_in_order(line.board(), out);
            });
        }
        winner
    }

    fn apply(line: &mut Line, step: Step) -> Option<Line> {
        SCRATCH.with_borrow(|Scratch { game, .. }| {
            let next = match step {
                Step::Play(mv) => game.apply_unchecked(line.board(), &mv),
                Step::Null => {
                    let mut skipped = line.board().null_move().expect("the king is not in check");
                    // Nothing before a null move is to repeat after it.
                    skipped.set_halfmove_clock(0);
                    skipped
                }
                Step::StandPat => return line.has_stood = true,
            };
            line.keys.extend(game.key(&next));
            line.boards.push(next);
        });
        None
    }

    fn undo(line: &mut Line, _: Step) {
        if !std::mem::take(&mut line.has_stood) {
            line.boards.pop();
            line.keys.pop();
        }
    }

    fn get_winner(line: &Line) -> Option<Winner> {
        if line.has_stood {
            return None;
        }
        match SCRATCH.with_borrow(|scratch| scratch.game.status(line.board())) {
            Status::Over(outcome) if !outcome.is_draw() => Some(Winner::PlayerJustMoved),
            status => (status.is_over() || line.repeats()).then_some(Winner::Draw),
        }
    }

    fn zobrist_hash(line: &Line) -> u64 {
        line.keys[line.keys.len() - 1]
    }

    fn null_move(line: &Line) -> Option<Step> {
        let null = |game: &Chess| Classical.null_move(game, line.board(), line.seat());
        SCRATCH.with_borrow(|scratch| null(&scratch.game).map(|_| Step::Null))
    }

    fn table_index(step: Step) -> u16 {
        match step {
            Step::Play(mv) => mv.from() as u16 * 64 + mv.to() as u16,
            Step::Null | Step::StandPat => 0,
        }
    }

    fn max_table_index() -> u16 {
        64 * 64 - 1
    }
}

impl minimax::Evaluator for Rules {
    type G = Rules;

    fn evaluate(&self, line: &Line) -> minimax::Evaluation {
        deadline::poll();
        let seat = if line.has_stood { line.seat().next(2) } else { line.seat() };
        let score =
            SCRATCH.with_borrow(|scratch| Classical.evaluate(&scratch.game, line.board(), seat));
        score.estimate().expect("an evaluation is an estimate") as minimax::Evaluation
    }

    fn generate_noisy_moves(&self, line: &Line, out: &mut Vec<Step>) {
        if line.has_stood {
            return;
        }
        SCRATCH.with_borrow_mut(|scratch| {
            let Scratch { game, moves, .. } = scratch;
            if Classical.is_forced(game, line.board(), line.seat()) {
                game.moves(line.board(), line.seat(), moves);
            } else {
                Classical.noisy_moves(game, line.board(), line.seat(), moves);
                out.extend((!moves.is_empty()).then_some(Step::StandPat));
            }
            scratch.drain_in_order(line.board(), out);
        });
    }
}
