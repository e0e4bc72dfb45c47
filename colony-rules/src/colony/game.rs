//! Making a game of Colony, and reading its positions.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use colony_boards::{Board, Cell, Start};

use super::general::Reach;
use super::position::pieces_of;
use super::tuned::Tuned;
use super::{Options, Position, Simd};
use crate::input::quoted;
use crate::{ParseError, ParseErrorKind, PositionText, Seat, Seats, SetupError, SetupErrorKind};

pub(super) const MOST_SEATS: usize = 6;
const ATAXX_CLOCK: u32 = 100;
const CAP_PER_64_CELLS: usize = 400;

/// A board, a start and the options: the [`Game`](crate::Game) of Colony. It is cheap to clone.
#[derive(Clone)]
pub struct Colony {
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) start: Position,
    pub(super) reach: Arc<Reach>,
    /// One bit for each cell that is not a hole.
    pub(super) open: Arc<[u64]>,
    pub(super) shortcut: Shortcut,
    simd: Simd,
}

#[derive(Clone)]
pub(super) enum Shortcut {
    OneWord(Arc<Tuned<1>>),
    TwoWords(Arc<Tuned<2>>),
    None,
}

/// The options, checked and with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) seats: usize,
    pub(super) teams: [Seats; MOST_SEATS],
    pub(super) fill: bool,
    pub(super) cap: u32,
    pub(super) clock: u32,
}

impl Rules {
    /// A limit that no counter reaches, which spares the hot path a test.
    pub(super) const OFF: u32 = u32::MAX;

    pub(super) fn new(
        seats: usize,
        listed_teams: &[Seats],
        fill: bool,
        cap: Option<u32>,
        clock: Option<u32>,
    ) -> Result<Rules, SetupError> {
        let refuse = |cause: String| Err(SetupError::new(cause));
        if !(2..=MOST_SEATS).contains(&seats) {
            let cause = format!("Colony is for 2 to {MOST_SEATS} seats, not {seats}");
            return Err(SetupErrorKind::Seats.because(cause));
        }
        if cap == Some(0) || clock == Some(0) {
            return refuse("the cap and the clock must be at least 1 ply, or off".into());
        }
        let mut teams = std::array::from_fn(|index| Seats::only(Seat::new(index)));
        let mut unplaced = Seats::all(seats);
        for (team, seat) in
            listed_teams.iter().flat_map(|&team| team.iter().map(move |seat| (team, seat)))
        {
            if seat.index() >= seats {
                return refuse(format!(
                    "a team names seat {seat}, but only seats 1 to {seats} play"
                ));
            }
            if !unplaced.contains(seat) {
                return refuse(format!("seat {seat} is in two teams"));
            }
            if team == Seats::all(seats) {
                return refuse("one team holds every seat: there must be two sides or more".into());
            }
            unplaced = unplaced.without(seat);
            teams[seat.index()] = team;
        }
        Ok(Rules {
            seats,
            teams,
            fill,
            cap: cap.unwrap_or(Rules::OFF),
            clock: clock.unwrap_or(Rules::OFF),
        })
    }

    /// Each side once: the teams, and the seats that play alone.
    pub(super) fn sides(&self) -> impl Iterator<Item = Seats> + Clone {
        let teams = self.teams[..self.seats].iter().enumerate();
        teams.filter(|(index, team)| team.first() == Some(Seat::new(*index))).map(|(_, team)| *team)
    }
}

impl Colony {
    /// The game on one of the [presets](Board::presets), with its usual options.
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn preset(name: &str) -> Result<Colony, SetupError> {
        // Each game of a PGN file starts from a preset.
        static MADE: LazyLock<Vec<OnceLock<Result<Colony, SetupError>>>> =
            LazyLock::new(|| Board::presets().map(|_| OnceLock::new()).collect());
        let board = Board::preset(name).map_err(SetupError::new)?;
        match Board::presets().position(|own| Some(own) == board.name()) {
            Some(index) => MADE[index].get_or_init(|| Colony::new(board)).clone(),
            None => Colony::new(board),
        }
    }

    /// The game on this board, from its own start and with the usual options.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_boards::Board;
    /// # use colony_rules::{colony::Colony, Game};
    /// assert_eq!(Colony::new(Board::preset("hex58")?)?.seats(), 2);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board has no start for 2–6 seats, or is too densely connected.
    pub fn new(board: Board) -> Result<Colony, SetupError> {
        Colony::with_options(board, Options::default())
    }

    /// The game on this board with these options.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_boards::Board;
    /// # use colony_rules::{colony::Colony, Game, colony::Options};
    /// let mut options = Options::default();
    /// options.set("seats", "3")?;
    /// assert_eq!(Colony::with_options(Board::preset("hex61")?, options)?.seats(), 3);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`new`](Colony::new), or if the options contradict each other or the board.
    pub fn with_options(board: Board, options: Options) -> Result<Colony, SetupError> {
        let start = choose_start(&board, &options)?;
        let is_ataxx =
            board.base_name().is_some_and(|name| name == "ataxx" || name.starts_with("ataxx-"));
        let usual_cap = (CAP_PER_64_CELLS * board.cells().count().max(64)).div_ceil(64);
        let cap = options.cap.plies(!is_ataxx, usual_cap as u32);
        let clock = options.clock.plies(is_ataxx, ATAXX_CLOCK);
        let rules = Rules::new(start.seats(), &options.teams, options.fill, cap, clock)?;

        let mut position = Position::empty(board.len());
        for seat in Seats::all(rules.seats).iter() {
            start.cells(seat.index()).iter().for_each(|&cell| position.put(cell, seat));
        }
        let reach = Arc::new(Reach::new(&board)?);
        Ok(Colony::assemble(board, reach, rules, position, Simd::detect()))
    }

    /// A game of Ataxx from this position, with the gaps that it has.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Seat};
    /// let game = Colony::from_fen("xx4o/7/7/7/7/7/o5x o 0 1")?;
    /// assert_eq!(game.pieces(&game.start(), Seat::FIRST), 3);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a FEN of the 7×7 board.
    pub fn from_fen(fen: &str) -> Result<Colony, ParseError> {
        Colony::preset("ataxx")
            .map_err(|error| ParseErrorKind::Impossible.because(error.to_string()))?
            .starting_at(fen)
    }

    pub(super) fn assemble(
        board: Board,
        reach: Arc<Reach>,
        rules: Rules,
        start: Position,
        simd: Simd,
    ) -> Colony {
        let mut open = vec![0; board.len().div_ceil(64)];
        board.cells().for_each(|cell| open[cell.index() / 64] |= 1 << (cell.index() % 64));
        let shortcut = match open[..] {
            [only] => Shortcut::OneWord(Tuned::new(&board, &reach, [only], rules, simd).into()),
            [low, high] => {
                Shortcut::TwoWords(Tuned::new(&board, &reach, [low, high], rules, simd).into())
            }
            _ => Shortcut::None,
        };
        Colony { board, rules, start, reach, open: open.into(), shortcut, simd }
    }

    /// The same game using no more than this level, to test or measure it. The default is the best
    /// that the processor has.
    #[must_use]
    pub fn with_simd(self, most: Simd) -> Colony {
        Colony::assemble(self.board, self.reach, self.rules, self.start, most.min(Simd::detect()))
    }

    /// The vector instructions in use.
    #[inline]
    pub fn simd(&self) -> Simd {
        self.simd
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the other game has the same cells, holes and options, whatever its start.
    pub fn has_rules_of(&self, other: &Colony) -> bool {
        let same_shape = Arc::ptr_eq(&self.reach, &other.reach)
            || self.board.fingerprint() == other.board.fingerprint();
        same_shape && self.open == other.open && self.rules == other.rules
    }

    /// Whose piece stands on `cell`.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Seat};
    /// let game = Colony::preset("ataxx")?;
    /// assert_eq!(game.owner(&game.start(), game.board().parse_cell("a7")?), Some(Seat::FIRST));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn owner(&self, position: &Position, cell: Cell) -> Option<Seat> {
        position.owner(cell)
    }

    /// The pieces of `seat` among 64 cells: bit `i` is the cell with index `64 * word + i`. Beyond the
    /// board it is 0.
    #[inline]
    pub fn bitboard(&self, position: &Position, seat: Seat, word: usize) -> u64 {
        position.words().get(word).map_or(0, |planes| pieces_of(planes, seat))
    }
}

impl PartialEq for Colony {
    fn eq(&self, other: &Colony) -> bool {
        (&self.board, self.rules, &self.start) == (&other.board, other.rules, &other.start)
    }
}

impl fmt::Debug for Colony {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Colony");
        fields.field("board", &self.board.name()).field("rules", &self.rules);
        fields.field("start", &self.position_text(&self.start)).finish()
    }
}

fn choose_start<'b>(board: &'b Board, options: &Options) -> Result<&'b Start, SetupError> {
    let (found, wanted) = match (&options.start, options.seats) {
        (Some(name), _) => (board.start_named(name), format!(" called {}", quoted(name))),
        (None, Some(seats)) if !(2..=MOST_SEATS).contains(&seats) => {
            return Err(SetupError::new(format!(
                "Colony is for 2 to {MOST_SEATS} seats, not {seats}"
            )));
        }
        (None, Some(seats)) => (board.start_for(seats), format!(" for {seats} seats")),
        (None, None) => (board.starts().first(), String::new()),
    };
    let describe =
        |start: &Start| format!("{} ({} seats)", start.name().unwrap_or("its own"), start.seats());
    match found {
        Some(start) if options.seats.is_none_or(|seats| seats == start.seats()) => Ok(start),
        Some(start) => Err(SetupError::new(format!(
            "the start {} is for another number of seats",
            describe(start)
        ))),
        None if board.starts().is_empty() => Err(SetupError::new(
            "the board has no start: mark each seat's first pieces with 1, 2, … in its mask",
        )),
        None => {
            let known = Vec::from_iter(board.starts().iter().map(describe)).join(", ");
            Err(SetupError::new(format!("the board has no start{wanted}: it has {known}")))
        }
    }
}
