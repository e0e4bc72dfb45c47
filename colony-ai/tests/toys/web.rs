//! A game on any directed graph, with any seat to move at each node.

use colony_rules::{Game, MoveList, Outcome, Reason, Rng, Seat, Seats, Status};

#[derive(Clone, Debug)]
pub struct Node {
    pub status: Status,
    pub exits: Vec<usize>,
    /// The result if a counter runs out here.
    pub at_cap: Outcome,
}

#[derive(Clone, Debug, Default)]
pub struct Web {
    pub nodes: Vec<Node>,
    pub seats: usize,
    /// Whether seats 1 and 3 play against 2 and 4.
    pub teams: bool,
    pub has_key: bool,
    /// The most plies in all.
    pub cap: Option<u32>,
    /// The most plies since the last visit to every fourth node.
    pub clock: Option<u32>,
    pub repetition_limit: Option<u32>,
    pub has_payoffs: bool,
}

/// A node, and the plies that the cap and the clock have left.
pub type State = (usize, [Option<u32>; 2]);

impl Web {
    pub fn two_seats() -> Web {
        Web { seats: 2, has_key: true, ..Web::default() }
    }

    /// Fills in random nodes. Without `cycles`, every move leads to a later one.
    pub fn woven(mut self, size: usize, cycles: bool, rng: &mut Rng) -> Web {
        for index in 0..size {
            let outcome = match rng.below(2 * self.seats + 1) / 2 {
                winner if winner < self.seats => Outcome::win(self.team(Seat::new(winner))),
                _ => Outcome::draw(self.seats),
            };
            let is_end = index + 1 == size || index > 0 && rng.below(7) == 0;
            let turn = Status::Turn(Seat::new(rng.below(self.seats)));
            let exit = |rng: &mut Rng| match cycles {
                true => rng.below(size),
                false => (index + 1 + rng.below(6)).min(size - 1),
            };
            self.nodes.push(Node {
                status: if is_end { Status::Over(outcome) } else { turn },
                exits: (0..=rng.below(3)).map(|_| exit(rng)).collect(),
                at_cap: outcome.because(Reason::Cap),
            });
        }
        self
    }

    /// No end in reach, and three moves everywhere.
    #[allow(dead_code)]
    pub fn endless(size: usize) -> Web {
        let node = |index: usize| Node {
            status: Status::Turn(Seat::new(index % 2)),
            exits: Vec::from_iter([3, 5, 7].map(|factor| (index * factor + 1) % size)),
            at_cap: Outcome::draw(2),
        };
        Web { nodes: (0..size).map(node).collect(), ..Web::two_seats() }
    }

    /// One forced move after another, and then `last`, from where a move leads back to the start.
    pub fn corridor(plies: usize, last: Status) -> Web {
        let node = |index: usize| Node {
            status: if index == plies { last } else { Status::Turn(Seat::new(index % 2)) },
            exits: vec![(index + 1) % (plies + 1)],
            at_cap: Outcome::draw(2),
        };
        Web { nodes: (0..=plies).map(node).collect(), ..Web::two_seats() }
    }
}

colony_rules::perfect_information!(Web);

impl Game for Web {
    type State = State;
    /// The index of an exit.
    type Move = usize;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> State {
        (0, [self.cap, self.clock])
    }

    fn status(&self, &(node, left): &State) -> Status {
        let node = &self.nodes[node];
        if left.contains(&Some(0)) { Status::Over(node.at_cap) } else { node.status }
    }

    fn moves(&self, &(node, _): &State, _: Seat, out: &mut MoveList<usize>) {
        out.extend(0..self.nodes[node].exits.len());
    }

    fn apply_unchecked(&self, &(node, left): &State, &exit: &usize) -> State {
        let next = self.nodes[node].exits[exit];
        let [cap, clock] = left.map(|left| left.map(|plies| plies - 1));
        (next, [cap, if next.is_multiple_of(4) { self.clock } else { clock }])
    }

    /// As weak as a key can be.
    fn key(&self, &(node, _): &State) -> Option<u64> {
        self.has_key.then_some(node as u64)
    }

    fn plies_to_cap(&self, (_, left): &State) -> Option<u32> {
        left.iter().flatten().copied().min()
    }

    fn counters(&self, (_, left): &State) -> u64 {
        left.iter().fold(0, |all, left| all << 32 | u64::from(left.unwrap_or(0)))
    }

    fn repetition_limit(&self) -> Option<u32> {
        self.repetition_limit
    }

    /// From -4.5 to 4.5, whoever has won. A draw by repetition has none. Two seats' payoffs add up to 0.
    fn payoff(&self, state: &State, seat: Seat) -> Option<f64> {
        let payoff = ((state.0 + seat.index() / 2) * 7919 % 10) as f64 - 4.5;
        let sign = if seat.index().is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.has_payoffs && self.status(state).is_over()).then_some(sign * payoff)
    }

    fn team(&self, seat: Seat) -> Seats {
        if self.teams { Seats::only(seat).with(seat.next(4).next(4)) } else { seat.into() }
    }
}
