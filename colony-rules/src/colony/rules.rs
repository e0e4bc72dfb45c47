//! Colony as a [`Game`]: the shortcut for two seats where it applies, the general rules elsewhere.

use super::duel::Duel;
use super::game::Rules;
use super::position::{Cells, Planes};
use super::{Colony, Move, Position};
use crate::{Game, IllegalMove, MoveList, Seat, Seats, Status};

impl Colony {
    #[inline]
    fn as_duel<'a>(&'a self, position: &'a Position) -> Option<(&'a Duel, &'a Planes)> {
        match (&self.duel, &position.cells) {
            (Some(duel), Cells::Narrow(planes)) => Some((duel, planes)),
            _ => None,
        }
    }

    /// The shortcut, the mover's pieces and the other seat's, if the game plainly goes on.
    #[inline]
    fn running_duel<'a>(&'a self, position: &'a Position) -> Option<(&'a Duel, u64, u64)> {
        let (duel, planes) = self.as_duel(position)?;
        let turn = position.turn.index() & 1;
        let (own, other) = (planes[turn], planes[turn ^ 1]);
        let counters_run = position.plies < self.rules.cap && position.clock < self.rules.clock;
        (counters_run && duel.surely_goes_on(own, other)).then_some((duel, own, other))
    }

    #[inline(never)]
    fn general_status(&self, position: &Position) -> Status {
        self.outcome(position).map_or(Status::Turn(position.turn), Status::Over)
    }

    #[inline(never)]
    fn general_moves(&self, position: &Position, seat: Seat, out: &mut MoveList<Move>) {
        if self.general_status(position) == Status::Turn(seat) {
            self.list_moves(position, out);
        }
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

    #[inline]
    fn status(&self, position: &Position) -> Status {
        match self.running_duel(position) {
            Some(_) => Status::Turn(position.turn),
            None => self.general_status(position),
        }
    }

    #[inline]
    fn moves(&self, position: &Position, seat: Seat, out: &mut MoveList<Move>) {
        match self.running_duel(position) {
            Some((duel, own, other)) if seat == position.turn => {
                duel.list_moves(own, other, &mut out.0)
            }
            _ => self.general_moves(position, seat, out),
        }
    }

    #[inline]
    fn count_moves(&self, position: &Position, seat: Seat) -> usize {
        match self.running_duel(position) {
            Some((duel, own, other)) if seat == position.turn => {
                duel.count_moves(own, other).max(1)
            }
            _ => {
                let mut moves = MoveList::new();
                self.general_moves(position, seat, &mut moves);
                moves.len()
            }
        }
    }

    #[inline]
    fn apply_unchecked(&self, position: &Position, &mv: &Move) -> Position {
        match self.as_duel(position) {
            Some((duel, planes)) if mv != Move::PASS => {
                let turn = position.turn.index() & 1;
                Position {
                    cells: Cells::Narrow(duel.after(planes, turn, mv)),
                    plies: position.plies.wrapping_add(1),
                    clock: if mv.is_copy() { 0 } else { position.clock.wrapping_add(1) },
                    turn: Seat::new(turn ^ 1),
                }
            }
            _ => self.general_apply(position, mv),
        }
    }

    #[inline]
    fn advance_unchecked(&self, position: &mut Position, mv: &Move) {
        match self.duel {
            Some(_) => *position = self.apply_unchecked(position, mv),
            None => self.make_move(position, *mv),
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
        let beyond_counters = self.plies_to_cap(position).is_none_or(|left| left >= depth);
        match self.as_duel(position) {
            Some((duel, planes))
                if beyond_counters && !self.rules.fill && Duel::PERFT_DEPTHS.contains(&depth) =>
            {
                let turn = position.turn.index() & 1;
                duel.perft(planes[turn], planes[turn ^ 1], depth)
            }
            _ => crate::perft::count(self, position, depth),
        }
    }
}

crate::perfect_information!(Colony);
