use std::collections::BTreeSet;

use crate::{
    Board, BoardSpec, Cell,
    build::check_labels,
    error::{Faults, excerpt},
    shape::Shape,
};

/// The most seats that a start may have.
pub(crate) const MAX_SEATS: usize = 6;

const MAX_STARTS: usize = 64;

/// Where each seat's first pieces stand. Every seat has a cell; none is a hole or used twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    name: Option<String>,
    seats: Vec<Vec<Cell>>,
}

impl Start {
    pub(crate) fn new(name: Option<&str>, mut seats: Vec<Vec<Cell>>) -> Self {
        seats.iter_mut().for_each(|cells| cells.sort_unstable());
        let name = name.map(str::to_owned);
        Self { name, seats }
    }

    /// Its key under `[starts]`, or `None` for the board's default start.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    /// A seat's cells in index order; none for a seat beyond the last. Seat index 0 is a mask's `1`.
    pub fn cells(&self, seat_index: usize) -> &[Cell] {
        self.seats.get(seat_index).map_or(&[], Vec::as_slice)
    }

    /// `None` if the holes take all of a seat's cells.
    pub(crate) fn without(&self, is_hole: &[bool]) -> Option<Self> {
        let mut start = self.clone();
        for cells in &mut start.seats {
            cells.retain(|cell| !is_hole[cell.index()]);
        }
        (!start.seats.iter().any(Vec::is_empty)).then_some(start)
    }
}

impl Board {
    /// The default start: the digits of the mask, or a graph's `start`.
    pub fn start(&self) -> Option<&Start> {
        self.starts.first().filter(|start| start.name.is_none())
    }

    /// All starts: the default first, then the named ones sorted by name.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// The start of this name, in any case.
    pub fn start_named(&self, name: &str) -> Option<&Start> {
        let matches = |own: &str| own.eq_ignore_ascii_case(name);
        self.starts.iter().find(|start| start.name().is_some_and(matches))
    }

    /// The first of [`starts`](Self::starts) for this many seats.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("hex61")?;
    /// assert_eq!(board.start_for(3).map(|start| start.seats()), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_for(&self, seats: usize) -> Option<&Start> {
        self.starts.iter().find(|start| start.seats() == seats)
    }
}

pub(crate) fn read_named(spec: &BoardSpec, shape: &Shape, faults: &mut Faults) -> Vec<Start> {
    if spec.starts.len() > MAX_STARTS {
        faults.add("starts", format!("a board has {MAX_STARTS} named starts at most"));
        return Vec::new();
    }
    check_labels("starts", "start", spec.starts.keys(), faults);
    let mut starts = Vec::new();
    for (name, seats) in &spec.starts {
        let key = format!("starts.{}", excerpt(name));
        starts.push(Start::new(Some(name), read_seats(&key, seats, shape, faults)));
    }
    starts
}

pub(crate) fn read_seats(
    key: &str,
    seats: &[Vec<String>],
    shape: &Shape,
    faults: &mut Faults,
) -> Vec<Vec<Cell>> {
    if !(1..=MAX_SEATS).contains(&seats.len()) {
        let count = seats.len();
        faults.add(key, format!("a start has 1 to {MAX_SEATS} seats, not {count}"));
        return Vec::new();
    }
    let mut taken = BTreeSet::new();
    let mut found = vec![Vec::new(); seats.len()];
    for (seat, names) in seats.iter().enumerate() {
        let mut report = |problem: String| faults.add(key, format!("seat {}: {problem}", seat + 1));
        if names.is_empty() {
            report("it has no cells".to_owned());
        }
        for name in names {
            let known = |cell| shape.geometry.names.of(cell);
            match shape.geometry.names.parse(name) {
                Err(error) => report(error.to_string()),
                Ok(cell) if shape.is_hole(cell) => {
                    report(format!("{} is a hole", known(cell)));
                }
                Ok(cell) if !taken.insert(cell) => report(format!("{} is used twice", known(cell))),
                Ok(cell) => found[seat].push(cell),
            }
        }
    }
    found
}
