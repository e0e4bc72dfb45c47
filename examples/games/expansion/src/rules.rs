//! The rules.

use colony_rules::{Game, IllegalMove, MoveList, Outcome, Reason, Seat, Status};

use crate::set::with_width;
use crate::{Colour, Expansion, MAX_IDLE_PLIES, Position};

colony_rules::perfect_information!(Expansion);

impl Game for Expansion {
    type State = Position;
    type Move = Colour;

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    #[inline]
    fn status(&self, position: &Position) -> Status {
        if position.tiles[0] + position.tiles[1] == self.area {
            Status::Over(Outcome::by_scores(&position.tiles))
        } else if position.idle >= MAX_IDLE_PLIES {
            Status::Over(Outcome::by_scores(&position.tiles).because(Reason::Cap))
        } else {
            Status::Turn(position.turn)
        }
    }

    #[inline]
    fn moves(&self, position: &Position, _: Seat, out: &mut MoveList<Colour>) {
        out.extend(self.colours().filter(|colour| !position.colours.contains(colour)));
    }

    #[inline]
    fn count_moves(&self, _: &Position, _: Seat) -> usize {
        self.colours - 2
    }

    #[inline]
    fn apply_unchecked(&self, position: &Position, colour: &Colour) -> Position {
        let mut next = position.clone();
        self.advance_unchecked(&mut next, colour);
        next
    }

    fn advance_unchecked(&self, position: &mut Position, &colour: &Colour) {
        let (regions, seat, before) = (&*self.regions, position.turn, position.tiles);
        with_width!(regions.words, N => {
            let gain = position.gain::<N>(regions, colour);
            position.take(regions, seat, gain);
        });
        position.colours[seat.index()] = colour;
        position.idle = if position.tiles == before { position.idle + 1 } else { 0 };
        position.turn = seat.next(2);
    }

    fn check(&self, position: &Position, &colour: &Colour) -> Result<(), IllegalMove> {
        if self.status(position).is_over() {
            return Err(IllegalMove::GAME_OVER);
        }
        let cause = match position.colours.iter().position(|&held| held == colour) {
            Some(seat) => format!("seat {} has colour {colour}", Seat::new(seat)),
            None if colour.index() >= self.colours => format!("there is no colour {colour}"),
            None => return Ok(()),
        };
        let legal: Vec<String> = self.legal_moves(position).iter().map(Colour::to_string).collect();
        Err(IllegalMove::new(format!("{cause}: choose from {}", legal.join(", "))))
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        let [first, second] = position.colours.map(Colour::index);
        let rest = (first * Colour::MAX + second) * 2 + position.turn.index();
        Some(position.key ^ rest as u64)
    }

    #[inline]
    fn plies_to_cap(&self, position: &Position) -> Option<u32> {
        Some(MAX_IDLE_PLIES.saturating_sub(position.idle).into())
    }

    /// The final lead in tiles.
    fn payoff(&self, position: &Position, seat: Seat) -> Option<f64> {
        let lead = self.tiles(position, seat) as f64 - self.tiles(position, seat.next(2)) as f64;
        self.status(position).is_over().then_some(lead)
    }
}
