//! A toy with everything: a dealt setup, secret simultaneous bids, a die, passes, eliminations and
//! teams. Each round all bid, the bids and a die wound one seat, and one may take the round's loot.

use colony_rules::{
    Chances, Game, IllegalMove, Match, MoveList, Outcome, Recordable, Rng, Seat, Seats, Seed,
    SetupError, Status, Viewer, Views,
};
use serde::{Deserialize, Serialize};

pub const ROUNDS: usize = 6;
/// Legal, but not listed.
pub const HIGH_BID: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Raid {
    seats: usize,
    teams: usize,
    loot: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camp {
    pub round: usize,
    pub wounds: [u8; 4],
    pub gold: [u8; 4],
    pub bids: [Option<u8>; 4],
    pub has_rolled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Bid(Seat, u8),
    Roll(u8),
    Take,
    Pass,
}

impl Raid {
    pub fn undealt(seats: usize, teams: usize) -> Raid {
        Raid { seats, teams, loot: Vec::new() }
    }

    fn alive(&self, camp: &Camp) -> Seats {
        Seats::all(self.seats).without(self.eliminated(camp))
    }

    fn nth_alive(&self, camp: &Camp, count: usize) -> Seat {
        self.alive(camp).iter().cycle().nth(count).unwrap()
    }
}

/// A match after at most `plies` random moves.
pub fn played(seats: usize, teams: usize, seed: u64, plies: usize) -> Match<Raid> {
    let mut played = Match::<Raid>::deal(Raid::undealt(seats, teams), seed).unwrap();
    let mut rng = Seed::from(seed).rng();
    while played.outcome().is_none() && played.plies() < plies {
        let moves = played.game().legal_moves(played.state());
        played.play(*rng.choose(&moves).unwrap()).unwrap();
    }
    played
}

/// Seats and teams.
pub const TABLES: [(usize, usize); 4] = [(1, 1), (2, 2), (3, 3), (4, 2)];

impl Game for Raid {
    type State = Camp;
    type Move = Move;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> Camp {
        Camp::default()
    }

    fn status(&self, camp: &Camp) -> Status {
        let alive = self.alive(camp);
        let bidding: Seats =
            alive.iter().filter(|seat| camp.bids[seat.index()].is_none()).collect();
        if camp.round == ROUNDS || alive.is_empty() {
            let richest = alive.iter().max_by_key(|seat| camp.gold[seat.index()]);
            Status::Over(Outcome::win(richest.map_or(Seats::NONE, |seat| self.team(seat))))
        } else if camp.has_rolled {
            Status::Turn(self.nth_alive(camp, camp.round))
        } else if bidding.is_empty() {
            Status::Chance
        } else {
            Status::Together(bidding)
        }
    }

    fn moves(&self, camp: &Camp, seat: Seat, out: &mut MoveList<Move>) {
        let bids = [Move::Bid(seat, 1), Move::Bid(seat, 2)];
        out.extend(if camp.has_rolled { [Move::Take, Move::Pass] } else { bids });
    }

    fn chances(&self, _: &Camp, out: &mut Chances<Move>) {
        (1..=6).for_each(|pips| out.push(Move::Roll(pips), 1));
    }

    fn check(&self, camp: &Camp, mv: &Move) -> Result<(), IllegalMove> {
        match (self.status(camp), mv) {
            (Status::Together(seats), Move::Bid(seat, 1..=HIGH_BID)) if seats.contains(*seat) => {
                Ok(())
            }
            (Status::Chance, Move::Roll(1..=6)) | (Status::Turn(_), Move::Take | Move::Pass) => {
                Ok(())
            }
            _ => Err(IllegalMove::new("not now")),
        }
    }

    fn actor(&self, camp: &Camp, mv: &Move) -> Option<Seat> {
        match mv {
            Move::Bid(seat, _) => Some(*seat),
            Move::Roll(_) => None,
            Move::Take | Move::Pass => self.status(camp).acting().first(),
        }
    }

    fn apply_unchecked(&self, camp: &Camp, mv: &Move) -> Camp {
        let mut next = camp.clone();
        match *mv {
            Move::Bid(seat, bid) => next.bids[seat.index()] = Some(bid),
            Move::Roll(pips) => {
                let count = pips + camp.bids.iter().flatten().sum::<u8>();
                next.wounds[self.nth_alive(camp, count.into()).index()] += 1;
                (next.bids, next.has_rolled) = ([None; 4], true);
            }
            Move::Take | Move::Pass => {
                let loot = if *mv == Move::Take { self.loot[camp.round] } else { 0 };
                next.gold[self.nth_alive(camp, camp.round).index()] += loot;
                (next.round, next.has_rolled) = (camp.round + 1, false);
            }
        }
        next
    }

    fn team(&self, seat: Seat) -> Seats {
        let is_mate = |other: &Seat| other.index() % self.teams == seat.index() % self.teams;
        Seats::all(self.seats).iter().filter(is_mate).collect()
    }

    fn is_pass(&self, mv: &Move) -> bool {
        *mv == Move::Pass
    }

    fn eliminated(&self, camp: &Camp) -> Seats {
        Seats::all(self.seats).iter().filter(|seat| camp.wounds[seat.index()] >= 3).collect()
    }
}

/// Another seat's bid shows as 0.
impl Views for Raid {
    type View = Camp;
    type Event = Move;

    fn view(&self, camp: &Camp, viewer: Viewer) -> Camp {
        let seen = |index, bid| if viewer == Seat::new(index).into() { bid } else { 0 };
        let bids = std::array::from_fn(|index| camp.bids[index].map(|bid| seen(index, bid)));
        Camp { bids, ..*camp }
    }

    fn event(&self, _: &Camp, mv: &Move, viewer: Viewer) -> Move {
        match *mv {
            Move::Bid(seat, _) if viewer != seat.into() => Move::Bid(seat, 0),
            public => public,
        }
    }

    fn imagine(&self, view: &Camp, rng: &mut Rng) -> Camp {
        let mut guess = |bid| if bid == 0 { 1 + rng.below(HIGH_BID.into()) as u8 } else { bid };
        Camp { bids: view.bids.map(|bid| bid.map(&mut guess)), ..*view }
    }
}

impl Recordable for Raid {
    const ID: &'static str = "raid";
    type Setup = Raid;

    fn setup(&self) -> Raid {
        self.clone()
    }

    fn from_setup(raid: Raid) -> Result<Raid, SetupError> {
        let is_valid = TABLES.contains(&(raid.seats, raid.teams)) && raid.loot.len() == ROUNDS;
        if is_valid { Ok(raid) } else { Err(SetupError::new("no such table")) }
    }

    fn deal(raid: &mut Raid, rng: &mut Rng) -> Result<(), SetupError> {
        raid.loot = (1..=ROUNDS as u8).collect();
        rng.shuffle(&mut raid.loot);
        Ok(())
    }
}
