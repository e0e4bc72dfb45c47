//! Minimax that plays on a match, so that the match itself applies the rule of repetition.

use colony_ai::{Evaluator, Limits, Report, Request, Score};
use colony_rules::{Game, Match, MoveList, Rng, Seat};

use crate::web::{State, Web};

/// An evaluator whose opt-ins are switched on one by one. It also checks that `enter` and `leave` pair up.
#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub has_quiescence: bool,
    pub has_extensions: bool,
    pub has_ids: bool,
    /// It then lists only a position's first move.
    pub is_narrow: bool,
    /// A null move leads to a position in which the other side is to move.
    pub has_null_move: bool,
    pub entered: Vec<State>,
}

impl Evaluator<Web> for Judge {
    fn evaluate(&mut self, web: &Web, state: &State, seat: Seat) -> Score {
        assert_eq!(self.entered.last().unwrap_or(state), state);
        let value = (state.0 * 7919 % 11) as i32 - 5;
        Score::new(if web.team(seat).contains(Seat::FIRST) { value } else { -value })
    }

    fn moves(&mut self, web: &Web, state: &State, seat: Seat, out: &mut MoveList<usize>) {
        web.moves(state, seat, out);
        out.truncate(if self.is_narrow { 1 } else { usize::MAX });
    }

    fn move_id(&self, _: &Web, &exit: &usize) -> Option<usize> {
        self.has_ids.then_some(exit << 20)
    }

    /// Noisy and forced moves lead to later nodes, so that quiescence ends.
    fn noisy_moves(&mut self, web: &Web, &(node, _): &State, _: Seat, out: &mut MoveList<usize>) {
        let exits = web.nodes[node].exits.iter().enumerate();
        let noisy = exits.filter(|&(_, &next)| self.has_quiescence && next > node && next % 3 != 0);
        out.extend(noisy.map(|(exit, _)| exit));
    }

    fn is_forced(&mut self, web: &Web, &(node, _): &State, _: Seat) -> bool {
        self.has_quiescence
            && node % 2 == 1
            && web.nodes[node].exits.iter().all(|&next| next > node)
    }

    fn extends(&mut self, _: &Web, _: &State, _: &usize, &(child, _): &State) -> bool {
        self.has_extensions && child % 5 == 2
    }

    fn null_move(&mut self, web: &Web, &(node, left): &State, _: Seat) -> Option<State> {
        let skipped = self.has_null_move.then_some(((node + 1) % web.nodes.len(), left));
        self.entered.extend(skipped);
        skipped
    }

    fn enter(&mut self, _: &Web, _: &State, _: &usize, child: &State) {
        self.entered.push(*child);
    }

    fn leave(&mut self) {
        self.entered.pop().unwrap();
    }
}

/// A random graph with cycles, played some moves in. It may be over.
pub fn opening(web: Web, size: usize, rng: &mut Rng) -> Match<Web> {
    let mut played = Match::new(web.woven(size, true, rng), rng.next_u64());
    for _ in 0..rng.below(6) {
        let Some(seat) = played.turn() else { break };
        played.play(*rng.choose(&played.moves(seat)).unwrap()).unwrap();
    }
    played
}

/// Two sides, three, or two teams.
pub fn any_table(rng: &mut Rng) -> Web {
    let (seats, teams) = *rng.choose(&[(2, false), (2, false), (3, false), (4, true)]).unwrap();
    Web { seats, teams, ..Web::two_seats() }
}

pub fn ask(played: &Match<Web>, limits: Limits) -> Option<Request<'_, Web>> {
    Some(Request::new(played, played.turn()?).with_limits(limits))
}

#[derive(Clone, Default)]
pub struct Plain {
    pub judge: Judge,
    pub depth: i32,
    pub payoff_unit: Option<u32>,
}

impl Plain {
    /// The score of each move for the seat to move, whose team maximises while all the others minimise.
    pub fn scores(&mut self, root: &Match<Web>) -> Vec<Score> {
        let seat = root.turn().unwrap();
        root.moves(seat).iter().map(|&mv| self.after(root, mv, seat, 1, self.depth)).collect()
    }

    fn after(&mut self, parent: &Match<Web>, mv: usize, root: Seat, ply: i32, depth: i32) -> Score {
        let mut played = parent.clone();
        played.play(mv).unwrap();
        let (web, state) = (played.game(), played.state());
        let Some(mover) = played.turn() else {
            return match self.payoff_unit {
                Some(unit) => {
                    Score::new((played.payoff(root).unwrap_or(0.0) * f64::from(unit)) as i32)
                }
                None => Score::from_verdict(played.outcome().unwrap().verdict(root), ply as u32),
            };
        };
        let is_extended = depth > 0
            && ply + depth <= 2 * self.depth
            && self.judge.extends(web, parent.state(), &mv, state);
        let depth = depth - i32::from(!is_extended);
        let mut moves = MoveList::new();
        let mut scores = Vec::new();
        if depth > 0 || self.judge.is_forced(web, state, mover) {
            self.judge.moves(web, state, mover, &mut moves);
        } else {
            scores.push(self.judge.evaluate(web, state, root));
            self.judge.noisy_moves(web, state, mover, &mut moves);
        }
        scores.extend(moves.iter().map(|&mv| self.after(&played, mv, root, ply + 1, depth)));
        let scores = scores.into_iter();
        if web.team(root).contains(mover) { scores.max() } else { scores.min() }.unwrap()
    }
}

/// Asserts that the report has the best scores, each its move's own, once `read` has been applied.
pub fn assert_agrees<T: PartialEq + std::fmt::Debug>(
    report: &Report<usize>,
    scores: &[Score],
    read: impl Fn(Score) -> T,
    seed: u64,
) {
    let mut sorted = scores.to_vec();
    sorted.sort_by(|a, b| b.cmp(a));
    assert_eq!(read(scores[*report.best()]), read(sorted[0]), "seed {seed}");
    assert!(!report.lines().is_empty(), "seed {seed}");
    for (line, expected) in report.lines().iter().zip(sorted) {
        assert_eq!(read(line.score()), read(expected), "seed {seed}");
        assert_eq!(read(line.score()), read(scores[*line.first()]), "seed {seed}");
    }
}
