//! When a game ends, and who has won.

use super::{Colony, Position};
use crate::{Outcome, Reason, Seat, Seats};

impl Colony {
    /// What the side of `seat` has: its team's pieces, and the empty cells if `fill` awards them.
    pub fn score(&self, position: &Position, seat: Seat) -> usize {
        let Some(&team) = self.rules.teams.get(seat.index()) else { return 0 };
        let pieces =
            |seats: Seats| seats.iter().map(|seat| self.pieces(position, seat)).sum::<usize>();
        if self.rules.fill && self.mobile_sides(position).eq([team]) {
            let rivals = Seats::all(self.rules.seats).without(team);
            return self.board.cells().count() - pieces(rivals);
        }
        pieces(team)
    }

    /// An ending on the board outranks the clock, which outranks the cap.
    pub(super) fn outcome(&self, position: &Position) -> Option<Outcome> {
        let mut living =
            self.rules.sides().filter(|side| side.iter().any(|seat| position.has_pieces(seat)));
        let enough_mobile = if self.rules.fill { 2 } else { 1 };
        if living.nth(1).is_none() || self.mobile_sides(position).nth(enough_mobile - 1).is_none() {
            Some(self.by_pieces(position))
        } else if position.clock >= self.rules.clock {
            let alive =
                self.rules.sides().filter(|side| side.iter().any(|seat| position.has_pieces(seat)));
            Some(Outcome::draw_between(alive.fold(Seats::NONE, Seats::with)).because(Reason::Cap))
        } else if position.plies >= self.rules.cap {
            Some(self.by_pieces(position).because(Reason::Cap))
        } else {
            None
        }
    }

    fn mobile_sides(&self, position: &Position) -> impl Iterator<Item = Seats> {
        self.rules.sides().filter(|side| side.iter().any(|seat| self.can_move(position, seat)))
    }

    fn by_pieces(&self, position: &Position) -> Outcome {
        let (mut most, mut leaders, mut tied) = (None, Seats::NONE, false);
        for side in self.rules.sides() {
            let score = side.first().map(|seat| self.score(position, seat));
            if score > most {
                (most, leaders, tied) = (score, side, false);
            } else if score == most {
                (leaders, tied) = (leaders.with(side), true);
            }
        }
        if tied { Outcome::draw_between(leaders) } else { Outcome::win(leaders) }
    }
}
