//! Colony as a [`Game`]: the shortcut where it applies, the general rules elsewhere.

use colony_boards::Cell;

use super::game::{Rules, Shortcut};
use super::perft::{self, Perft};
use super::position::{Cells, pieces_of};
use super::{Colony, Move, Position};
use crate::{Game, IllegalMove, MoveList, Seat, Seats, Status};

/// A `match` with one arm for the shortcut, repeated for each width, and one for the general rules.
/// The third name is that of the function which makes [`Cells`] of that width.
macro_rules! shortcut {
    (
        $game:expr, $position:expr,
        ($tuned:ident, $words:pat, $cells:pat) $(if $guard:expr)? => $fast:expr,
        _ => $general:expr $(,)?
    ) => {
        match (&$game.shortcut, &$position.cells) {
            (Shortcut::OneWord($tuned), Cells::OneWord($words)) $(if $guard)? => {
                let $cells = Cells::OneWord;
                $fast
            }
            (Shortcut::TwoWords($tuned), Cells::TwoWords($words)) $(if $guard)? => {
                let $cells = Cells::TwoWords;
                $fast
            }
            _ => $general,
        }
    };
}

impl Colony {
    /// How many pieces `seat` has.
    #[inline(always)]
    pub fn pieces(&self, position: &Position, seat: Seat) -> usize {
        let count = |planes| pieces_of(planes, seat).count_ones() as usize;
        match &position.cells {
            Cells::OneWord([only]) if self.rules.seats == 2 && seat.index() < 2 => {
                only[seat.index()].count_ones() as usize
            }
            Cells::TwoWords([low, high]) if self.rules.seats == 2 && seat.index() < 2 => {
                (low[seat.index()].count_ones() + high[seat.index()].count_ones()) as usize
            }
            Cells::OneWord([only]) => count(only),
            Cells::TwoWords([low, high]) => count(low) + count(high),
            Cells::Wide(words) => words.iter().map(count).sum(),
        }
    }

    /// How many enemy pieces the seat to move would flip by landing on `cell`.
    #[inline(always)]
    pub fn flips(&self, position: &Position, cell: Cell) -> usize {
        shortcut!(self, position,
            (tuned, words, _) => tuned.flips(words, position.turn, cell.index()),
            _ => self.general_flips(position, cell),
        )
    }

    /// Writes the [`flips`](Colony::flips) of each of these legal moves into `flips`, several times
    /// as fast as a call for each. It suits the priorities by which a search orders moves.
    ///
    /// ```
    /// use colony_rules::{Game, colony::Colony};
    ///
    /// let game = Colony::from_fen("xo5/7/7/7/7/7/7")?;
    /// let moves = game.legal_moves(&game.start());
    /// let mut flips = vec![0; moves.len()];
    /// game.count_flips(&game.start(), &moves, &mut flips);
    /// assert_eq!(flips.iter().sum::<i32>(), 4);
    /// # Ok::<(), colony_rules::ParseError>(())
    /// ```
    #[inline]
    pub fn count_flips(&self, position: &Position, moves: &[Move], flips: &mut [i32]) {
        shortcut!(self, position,
            (tuned, words, _) if moves != [Move::PASS] =>
                tuned.count_flips(words, position.turn, moves, flips),
            _ => for (mv, flips) in moves.iter().zip(flips) {
                *flips = mv.target().map_or(0, |to| self.general_flips(position, to) as i32);
            },
        )
    }

    #[inline(always)]
    fn counters_run(&self, position: &Position) -> bool {
        position.plies < self.rules.cap && position.clock < self.rules.clock
    }

    #[inline(never)]
    fn general_moves(&self, position: &Position, seat: Seat, out: &mut MoveList<Move>) {
        if self.general_status(position) == Status::Turn(seat) {
            shortcut!(self, position,
                (tuned, words, _) => tuned.list_moves(words, seat, &mut out.0),
                _ => self.list_moves(position, out),
            )
        }
    }

    #[inline(never)]
    fn general_status(&self, position: &Position) -> Status {
        self.outcome(position).map_or(Status::Turn(position.turn), Status::Over)
    }

    #[inline(never)]
    fn general_apply(&self, position: &Position, mv: Move) -> Position {
        let mut next = position.clone();
        self.make_move(&mut next, mv);
        next
    }
}

impl Game for Colony {
    type State = Position;
    type Move = Move;

    #[inline]
    fn seats(&self) -> usize {
        self.rules.seats
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    #[inline(always)]
    fn status(&self, position: &Position) -> Status {
        shortcut!(self, position,
            (tuned, words, _)
                if self.counters_run(position) && tuned.surely_goes_on(words, position.turn) =>
                Status::Turn(position.turn),
            _ => self.general_status(position),
        )
    }

    #[inline]
    fn moves(&self, position: &Position, seat: Seat, out: &mut MoveList<Move>) {
        let may_move = seat == position.turn && self.counters_run(position);
        shortcut!(self, position,
            (tuned, words, _) if may_move && tuned.surely_goes_on(words, seat) =>
                tuned.list_moves(words, seat, &mut out.0),
            _ => self.general_moves(position, seat, out),
        )
    }

    #[inline]
    fn count_moves(&self, position: &Position, seat: Seat) -> usize {
        if self.status(position) != Status::Turn(seat) {
            return 0;
        }
        let without_pass = shortcut!(self, position,
            (tuned, words, _) => tuned.count_moves(words, seat),
            _ => self.general_count(position),
        );
        without_pass.max(1)
    }

    #[inline(always)]
    fn apply_unchecked(&self, position: &Position, &mv: &Move) -> Position {
        shortcut!(self, position,
            (tuned, words, cells) if mv != Move::PASS => {
                let (words, turn) = tuned.after(words, position.turn, mv);
                Position {
                    cells: cells(words),
                    plies: position.plies.wrapping_add(1),
                    clock: if mv.is_copy() { 0 } else { position.clock.wrapping_add(1) },
                    turn,
                }
            },
            _ => self.general_apply(position, mv),
        )
    }

    #[inline]
    fn advance_unchecked(&self, position: &mut Position, mv: &Move) {
        match self.shortcut {
            Shortcut::None => self.make_move(position, *mv),
            _ => *position = self.apply_unchecked(position, mv),
        }
    }

    fn check(&self, position: &Position, mv: &Move) -> Result<(), IllegalMove> {
        if self.status(position).is_over() {
            return Err(IllegalMove::GAME_OVER);
        }
        self.check_move(position, *mv)
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        Some(position.key())
    }

    #[inline]
    fn plies_to_cap(&self, position: &Position) -> Option<u32> {
        let Rules { cap, clock, .. } = self.rules;
        let left = cap.saturating_sub(position.plies).min(clock.saturating_sub(position.clock));
        (cap != Rules::OFF || clock != Rules::OFF).then_some(left)
    }

    #[inline]
    fn counters(&self, position: &Position) -> u64 {
        let running = |limit, count: u32| if limit == Rules::OFF { 0 } else { u64::from(count) };
        running(self.rules.cap, position.plies) << 32 | running(self.rules.clock, position.clock)
    }

    /// The final lead of the seat's side over the best rival side, by [`score`](Colony::score).
    fn payoff(&self, position: &Position, seat: Seat) -> Option<f64> {
        self.outcome(position)?;
        let rivals = self.rules.sides().filter(|side| !side.contains(seat));
        let best =
            rivals.filter_map(Seats::first).map(|rival| self.score(position, rival)).max()?;
        Some(self.score(position, seat) as f64 - best as f64)
    }

    #[inline]
    fn team(&self, seat: Seat) -> Seats {
        self.rules.teams.get(seat.index()).copied().unwrap_or(seat.into())
    }

    #[inline]
    fn is_pass(&self, mv: &Move) -> bool {
        *mv == Move::PASS
    }

    fn eliminated(&self, position: &Position) -> Seats {
        Seats::all(self.rules.seats).iter().filter(|&seat| !position.has_pieces(seat)).collect()
    }

    fn perft(&self, position: &Position, depth: u32) -> u64 {
        shortcut!(self, position,
            (tuned, _, _) if perft::DEPTHS.contains(&depth) => {
                Perft::count(self, tuned, position, depth)
            },
            _ => crate::perft::count(self, position, depth),
        )
    }
}

crate::perfect_information!(Colony);
