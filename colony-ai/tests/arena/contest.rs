//! A game with known odds: each seat throws once, and the longest throw wins.

use colony_ai::arena::{Arena, Results};
use colony_ai::{Report, Request, SearchError, Searcher};
use colony_rules::{Game, Match, MoveList, Outcome, Seat, Seats, Seed, Status};

/// Throws are in thousandths of an Elo point.
const UNITS: f64 = 1_000.0;

#[derive(Clone, Debug, Default)]
pub struct Contest {
    /// The team of each seat.
    pub teams: Vec<usize>,
    /// The first seat's head start, in Elo.
    pub head_start: f64,
    /// Throws this close to the best, in Elo, draw with it.
    pub margin: f64,
}

impl Contest {
    pub fn of(seats: usize) -> Contest {
        Contest { teams: (0..seats).collect(), ..Contest::default() }
    }
}

impl Game for Contest {
    type State = Vec<i64>;
    type Move = i64;

    fn seats(&self) -> usize {
        self.teams.len()
    }

    fn start(&self) -> Vec<i64> {
        Vec::new()
    }

    fn status(&self, throws: &Vec<i64>) -> Status {
        if throws.len() < self.seats() {
            return Status::Turn(Seat::new(throws.len()));
        }
        let seats = Seats::all(self.seats()).iter();
        let reach = |seat: Seat| {
            let head_start = if seat == Seat::FIRST { self.head_start } else { 0.0 };
            throws[seat.index()] as f64 / UNITS + head_start
        };
        let best = seats.clone().map(reach).fold(f64::MIN, f64::max);
        let leading = seats.filter(|&seat| reach(seat) >= best - self.margin);
        let leaders = leading.fold(Seats::NONE, |all, seat| all.with(self.team(seat)));
        let alone = leaders == self.team(leaders.first().unwrap());
        Status::Over(if alone { Outcome::win(leaders) } else { Outcome::draw_between(leaders) })
    }

    fn moves(&self, _: &Vec<i64>, _: Seat, out: &mut MoveList<i64>) {
        out.push(0);
    }

    fn check(&self, _: &Vec<i64>, &throw: &i64) -> Result<(), colony_rules::IllegalMove> {
        if throw == FOUL { Err(colony_rules::IllegalMove::new("a foul")) } else { Ok(()) }
    }

    fn apply_unchecked(&self, throws: &Vec<i64>, throw: &i64) -> Vec<i64> {
        [throws.as_slice(), &[*throw]].concat()
    }

    fn key(&self, throws: &Vec<i64>) -> Option<u64> {
        Some(throws.last().map_or(0, |&throw| throw as u64))
    }

    /// The lead in Elo over the next seat, unless the margin hides it.
    fn payoff(&self, throws: &Vec<i64>, seat: Seat) -> Option<f64> {
        let reach = |seat: Seat| {
            let head_start = if seat == Seat::FIRST { self.head_start } else { 0.0 };
            throws[seat.index()] as f64 / UNITS + head_start
        };
        (self.margin == 0.0).then(|| reach(seat) - reach(seat.next(self.seats())))
    }

    fn team(&self, seat: Seat) -> Seats {
        let seats = Seats::all(self.seats()).iter();
        seats.filter(|other| self.teams[other.index()] == self.teams[seat.index()]).collect()
    }
}

colony_rules::perfect_information!(Contest);

pub const FOUL: i64 = i64::MIN;

/// Throws its Elo plus Gumbel noise, so that it wins exactly as often as that Elo says.
pub struct Rated(pub f64);

impl Searcher<Contest> for Rated {
    fn search(&mut self, request: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
        let noise = -(-request.rng().fraction().ln()).ln() * 400.0 / std::f64::consts::LN_10;
        Ok(Report::new(((self.0 + noise) * UNITS) as i64).with_effort(1, 7))
    }
}

/// Always throws this many Elo points.
pub struct Steady(pub i64);

impl Searcher<Contest> for Steady {
    fn search(&mut self, _: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
        Ok(Report::new(self.0 * UNITS as i64))
    }
}

/// An arena that deals one of `boards` for each opening.
pub fn dealing(boards: Vec<Contest>) -> Arena<'static, Contest> {
    Arena::from_fn(move |seed: Seed| {
        Ok(Match::new(seed.rng().choose(&boards).unwrap().clone(), seed))
    })
}

pub fn rated(boards: Vec<Contest>, elos: &[f64]) -> Arena<'static, Contest> {
    elos.iter()
        .fold(dealing(boards), |arena, &elo| arena.with_player(elo.to_string(), move || Rated(elo)))
}

pub fn steady(board: Contest, throws: &[i64]) -> Arena<'static, Contest> {
    let add = |arena: Arena<'static, _>, &throw: &i64| {
        arena.with_player(format!("throws {throw}"), move || Steady(throw))
    };
    throws.iter().fold(dealing(vec![board]), add)
}

/// Wins, draws and losses of each player.
pub fn tallies(results: &Results) -> Vec<[usize; 3]> {
    results.players().iter().map(|one| [one.wins(), one.draws(), one.losses()]).collect()
}
