//! Colony on coordinates, written as the rules read and with no thought for speed.

use std::collections::BTreeSet;

use colony_boards::{Board, BoardSpec, Cell, Grid};
use colony_rules::colony::{Colony, Move, MoveKind, Options, PlyLimit};
use colony_rules::{Outcome, Reason, Rng, Seat, Seats};

#[derive(Clone, Debug)]
pub struct Plain {
    grid: Grid,
    mask: String,
    /// Row from the bottom and column (half cells on a hex grid), in index order.
    places: Vec<(i32, i32)>,
    holes: Vec<bool>,
    one_way: Vec<[usize; 2]>,
    /// For each cell, those at distance 1 and at distance 2.
    rings: Vec<[Vec<usize>; 2]>,
    sides: Vec<Seats>,
    fill: bool,
    cap: u32,
    clock: u32,
    pub seats: usize,
    pub owners: Vec<Option<Seat>>,
    pub turn: Seat,
    plies: u32,
    since_copy: u32,
}

impl Plain {
    /// A random mask of `columns` by `rows`, with random pieces and options. `None` if it is too small.
    pub fn random(columns: i32, rows: i32, seats: usize, rng: &mut Rng) -> Option<Plain> {
        let grid = *rng.choose(&[Grid::Square, Grid::Hex, Grid::Square4])?;
        let alphabet = rng.choose(&[".", "......#", "........#_", "..#_"])?.as_bytes();
        let mut symbols =
            Vec::from_iter((0..columns * rows).map(|_| *rng.choose(alphabet).unwrap()));
        let mut free = Vec::from_iter((0..symbols.len()).filter(|&place| symbols[place] == b'.'));
        rng.shuffle(&mut free);
        let pieces = seats + rng.below(free.len().checked_sub(seats)? / 2 + 1);
        (0..pieces).for_each(|piece| symbols[free[piece]] = b'1' + (piece % seats) as u8);

        let (mut mask, mut places) = (String::new(), Vec::new());
        for (y, row) in (0..).zip(symbols.chunks(columns as usize)) {
            let shift = if grid == Grid::Hex { y % 2 } else { 0 };
            let line = String::from_iter(row.iter().flat_map(|&symbol| [symbol as char, ' ']));
            mask = format!("{}{line}\n{mask}", " ".repeat(shift as usize));
            let x = |column| if grid == Grid::Hex { 2 * column + shift } else { column };
            places.extend((0..).zip(row).filter(|(_, s)| **s != b'_').map(|(c, _)| (y, x(c))));
        }
        symbols.retain(|&symbol| symbol != b'_');

        let side_count = if rng.below(2) == 0 { seats } else { 2 + rng.below(seats - 1) };
        let side = |first| (first..seats).step_by(side_count).map(Seat::new).collect();
        let owner =
            |symbol: &u8| symbol.is_ascii_digit().then(|| Seat::new((symbol - b'1').into()));
        let mut plain = Plain {
            grid,
            mask,
            places,
            holes: symbols.iter().map(|&symbol| symbol == b'#').collect(),
            one_way: Vec::new(),
            rings: Vec::new(),
            sides: (0..side_count).map(side).collect(),
            fill: rng.below(3) == 0,
            cap: *rng.choose(&[7, 150, 150])?,
            clock: *rng.choose(&[5, 100, 100])?,
            seats,
            owners: symbols.iter().map(owner).collect(),
            turn: Seat::FIRST,
            plies: 0,
            since_copy: 0,
        };
        if rng.below(6) == 0 {
            let pairs = plain.cells().flat_map(|a| (0..a).map(move |b| [a, b]));
            let edges = pairs.filter(|&[a, b]| plain.touch(a, b));
            let directed = edges.filter_map(|[a, b]| [[a, b], [b, a]].get(rng.below(6)).copied());
            plain.one_way = directed.collect();
        }
        plain.rings = plain.cells().map(|cell| plain.rings_of(cell)).collect();
        Some(plain)
    }

    pub fn game(&self) -> Colony {
        let mut spec = BoardSpec::default();
        (spec.grid, spec.layers) = (Some(self.grid), vec![self.mask.clone()]);
        let board = Board::try_from(spec.clone()).unwrap();
        let name = |cell| board.cell_name(Cell::new(cell)).to_owned();
        spec.edges.one_way = self.one_way.iter().map(|edge| edge.map(name).into()).collect();
        let mut options = Options::default();
        (options.teams, options.fill) = (self.sides.clone(), self.fill);
        (options.cap, options.clock) = (PlyLimit::Plies(self.cap), PlyLimit::Plies(self.clock));
        Colony::with_options(spec.try_into().unwrap(), options).unwrap()
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.places.len()
    }

    fn touch(&self, a: usize, b: usize) -> bool {
        let ((ay, ax), (by, bx)) = (self.places[a], self.places[b]);
        matches!(
            (self.grid, (ay - by).abs(), (ax - bx).abs()),
            (Grid::Hex, 0, 2)
                | (Grid::Hex | Grid::Square, 1, 1)
                | (Grid::Square | Grid::Square4, 0, 1)
                | (Grid::Square | Grid::Square4, 1, 0)
        )
    }

    fn rings_of(&self, cell: usize) -> [Vec<usize>; 2] {
        let leads = |from, to| self.touch(from, to) && !self.one_way.contains(&[to, from]);
        let near = Vec::from_iter(self.cells().filter(|&other| leads(cell, other)));
        let is_far = |&to: &usize| {
            to != cell && !near.contains(&to) && near.iter().any(|&via| leads(via, to))
        };
        let far = self.cells().filter(is_far).collect();
        [near, far]
    }

    fn is_empty(&self, cell: usize) -> bool {
        !self.holes[cell] && self.owners[cell].is_none()
    }

    /// Jumps and then copies, each in the order of their cells.
    fn steps(&self, seat: Seat) -> Vec<Move> {
        let is_own = |cell: &usize| self.owners[*cell] == Some(seat);
        let mut moves = Vec::new();
        for from in self.cells().filter(is_own) {
            let targets = self.rings[from][1].iter().filter(|&&to| self.is_empty(to));
            moves.extend(targets.map(|&to| Move::jump(Cell::new(from), Cell::new(to))));
        }
        let near = self.cells().filter(is_own).flat_map(|from| &self.rings[from][0]);
        let reached = BTreeSet::from_iter(near.copied().filter(|&to| self.is_empty(to)));
        moves.extend(reached.into_iter().map(|to| Move::copy(Cell::new(to))));
        moves
    }

    pub fn moves(&self) -> Vec<Move> {
        match self.steps(self.turn) {
            _ if self.outcome().is_some() => Vec::new(),
            steps if steps.is_empty() => vec![Move::PASS],
            steps => steps,
        }
    }

    fn pieces(&self, side: Seats) -> usize {
        self.owners.iter().flatten().filter(|&&owner| side.contains(owner)).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let sides = |keep: &dyn Fn(Seats) -> bool| {
            Vec::from_iter(self.sides.iter().copied().filter(|&side| keep(side)))
        };
        let living = sides(&|side| self.pieces(side) > 0);
        let mobile = sides(&|side| side.iter().any(|seat| !self.steps(seat).is_empty()));
        let empty = self.cells().filter(|&cell| self.is_empty(cell)).count();
        let score =
            |side| self.pieces(side) + if self.fill && mobile == [side] { empty } else { 0 };
        let most = self.sides.iter().copied().map(score).max();
        let union = |sides: &[Seats]| sides.iter().copied().fold(Seats::NONE, Seats::with);
        let by_pieces = match &sides(&|side| Some(score(side)) == most)[..] {
            &[winner] => Outcome::win(winner),
            leaders => Outcome::draw_between(union(leaders)),
        };
        if living.len() < 2 || mobile.is_empty() || self.fill && mobile.len() == 1 {
            Some(by_pieces)
        } else if self.since_copy >= self.clock {
            Some(Outcome::draw_between(union(&living)).because(Reason::Cap))
        } else {
            (self.plies >= self.cap).then_some(by_pieces.because(Reason::Cap))
        }
    }

    pub fn play(&mut self, mv: Move) {
        (self.plies, self.since_copy) = (self.plies + 1, self.since_copy + 1);
        match mv.kind() {
            MoveKind::Copy { .. } => self.since_copy = 0,
            MoveKind::Jump { from, .. } => self.owners[from.index()] = None,
            MoveKind::Pass => {}
        }
        if let Some(to) = mv.target().map(Cell::index) {
            self.owners[to] = Some(self.turn);
            let side = *self.sides.iter().find(|side| side.contains(self.turn)).unwrap();
            for &cell in &self.rings[to][0] {
                if self.owners[cell].is_some_and(|owner| !side.contains(owner)) {
                    self.owners[cell] = Some(self.turn);
                }
            }
        }
        self.turn = self.turn.next(self.seats);
        while self.pieces(self.turn.into()) == 0 {
            self.turn = self.turn.next(self.seats);
        }
    }

    pub fn perft(&self, depth: u32) -> u64 {
        let below = |mv| {
            let mut next = self.clone();
            next.play(mv);
            next.perft(depth - 1)
        };
        if depth == 1 {
            self.moves().len() as u64
        } else {
            self.moves().into_iter().map(below).sum()
        }
    }
}
