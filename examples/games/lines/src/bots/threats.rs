//! The bots' judgement of a position.

use colony_ai::{Evaluator, Score};
use colony_boards::Cell;
use colony_rules::{Game, MoveList, Seat, Seats};

use super::windows::{WINNING, Windows};
use crate::{Lines, Position};

/// The most moves that are searched in one position.
const BEAM: usize = 10;
/// The same for the position in which the bot is to move.
pub(super) const ROOT_BEAM: usize = 20;
/// The estimate when a win is seen coming but has not been played out.
const AS_GOOD_AS_WON: i32 = 100_000_000;
/// Under gravity, the worth of a threat on a cell that the rival must in the end play under.
const WELL_PLACED_THREAT: i32 = 250;

/// An evaluator that counts the runs of k cells that each seat can still fill, the fuller the
/// better. It searches only the ten moves that matter most to such runs.
#[derive(Clone, Debug, Default)]
pub struct Threats {
    /// Whether it sees no win before the line is on the board.
    short_sighted: bool,
    /// The position that the sums are for, by its key.
    tracked: Option<(u64, Windows)>,
    /// The stones to take back, each with the key before it.
    entered: Vec<(Cell, Seat, u64)>,
}

impl Threats {
    pub(super) fn short_sighted() -> Threats {
        Threats { short_sighted: true, ..Threats::default() }
    }

    /// The sums for a position, counted afresh unless the search has entered it.
    #[inline]
    fn windows(&mut self, game: &Lines, position: &Position) -> &mut Windows {
        let is_known = |(key, _): &(u64, Windows)| *key == position.key;
        if self.entered.is_empty() || !self.tracked.as_ref().is_some_and(is_known) {
            self.begin(game, position);
        }
        &mut self.tracked.as_mut().expect("the sums were just counted").1
    }

    /// Keeps the moves that the position forces, or else the `width` hottest.
    pub(super) fn narrow(
        &mut self,
        game: &Lines,
        position: &Position,
        moves: &mut MoveList<Cell>,
        width: usize,
    ) {
        let short_sighted = self.short_sighted;
        let windows = self.windows(game, position);
        for seat in [position.turn, position.turn.next(game.seats)] {
            let wins = |&cell: &Cell| wins_on(game, position, windows, seat, cell);
            if !short_sighted && windows.threats[seat.index()] > 0 && moves.iter().any(wins) {
                moves.retain(wins);
                break;
            }
        }
        if moves.len() > width {
            let mut hottest = [(i32::MIN, Cell::default()); ROOT_BEAM];
            let hottest = &mut hottest[..width];
            for &cell in moves.iter() {
                let ranked = (urgency(game, windows, position.turn, cell), cell);
                if ranked > hottest[width - 1] {
                    let place = hottest.iter().filter(|&&other| other > ranked).count();
                    hottest.copy_within(place..width - 1, place + 1);
                    hottest[place] = ranked;
                }
            }
            moves.clear();
            moves.extend(hottest.iter().map(|&(_, cell)| cell));
        }
    }
}

impl Evaluator<Lines> for Threats {
    fn evaluate(&mut self, game: &Lines, position: &Position, seat: Seat) -> Score {
        let short_sighted = self.short_sighted;
        let windows = self.windows(game, position);
        let mut worth = windows.worth;
        let mover = position.turn;
        // Having the move is worth a part of what one has built.
        worth[mover.index()] += worth[mover.index()] / 3;
        if !short_sighted {
            for holder in Seats::all(game.seats).iter() {
                if windows.threats[holder.index()] > 0 {
                    worth[holder.index()] += threat_bonus(game, position, windows, holder);
                }
            }
        }
        let rivals = Seats::all(game.seats).without(seat).iter();
        Score::new(
            worth[seat.index()] - rivals.map(|rival| worth[rival.index()]).max().unwrap_or(0),
        )
    }

    fn moves(&mut self, game: &Lines, position: &Position, seat: Seat, out: &mut MoveList<Cell>) {
        game.moves(position, seat, out);
        self.narrow(game, position, out, BEAM);
    }

    fn order(&mut self, game: &Lines, position: &Position, moves: &[Cell], priorities: &mut [i32]) {
        let windows = self.windows(game, position);
        for (&cell, priority) in moves.iter().zip(priorities) {
            *priority = urgency(game, windows, position.turn, cell);
        }
    }

    fn begin(&mut self, game: &Lines, root: &Position) {
        self.tracked = Some((root.key, Windows::new(game, root)));
        self.entered.clear();
    }

    fn enter(&mut self, _: &Lines, parent: &Position, &cell: &Cell, child: &Position) {
        if let Some((key, windows)) = self.tracked.as_mut().filter(|(key, _)| *key == parent.key) {
            windows.place(cell, parent.turn);
            self.entered.push((cell, parent.turn, *key));
            *key = child.key;
        }
    }

    fn leave(&mut self) {
        if let (Some((cell, seat, before)), Some((key, windows))) =
            (self.entered.pop(), &mut self.tracked)
        {
            windows.remove(cell, seat);
            *key = before;
        }
    }
}

/// Whether a stone of `seat` on `cell` wins. The windows do not see that a line would be too long.
#[inline]
fn wins_on(game: &Lines, position: &Position, windows: &Windows, seat: Seat, cell: Cell) -> bool {
    windows.heat[cell.index()][seat.index()] >= WINNING
        && (!game.layout.exact || wins_exactly(game, position, seat, cell))
}

/// Kept apart, so that [`wins_on`] is small enough to be inlined into the loops over cells.
#[inline(never)]
fn wins_exactly(game: &Lines, position: &Position, seat: Seat, cell: Cell) -> bool {
    game.layout.completes(cell, game.k, |cell| game.owner(position, cell) == Some(seat))
}

/// How much a stone on `cell` builds and blocks. Building counts for more.
#[inline]
fn urgency(game: &Lines, windows: &Windows, mover: Seat, cell: Cell) -> i32 {
    let heat = &windows.heat[cell.index()];
    heat.iter().sum::<i32>()
        + heat[mover.index()] / 2
        + i32::from(game.layout.windows_through[cell.index()])
}

/// What the cells on which `holder` would win are worth beyond their windows.
fn threat_bonus(game: &Lines, position: &Position, windows: &Windows, holder: Seat) -> i32 {
    let is_empty = |cell: Cell| game.owner(position, cell).is_none();
    let (mut playable, mut bonus) = (0, 0);
    for column in game.columns() {
        for (height, &cell) in column.iter().enumerate() {
            if !wins_on(game, position, windows, holder, cell) || !is_empty(cell) {
                continue;
            }
            if !game.gravity || height == 0 || !is_empty(column[height - 1]) {
                playable += 1;
            } else if height % game.seats == holder.index() {
                // As the columns fill up, the seats get the rows by turns.
                bonus += WELL_PLACED_THREAT;
            }
        }
    }
    // Each seat that moves earlier can block one cell.
    let blockers = (holder.index() + game.seats - position.turn.index()) % game.seats;
    if playable > blockers { AS_GOOD_AS_WON >> blockers } else { bonus }
}
