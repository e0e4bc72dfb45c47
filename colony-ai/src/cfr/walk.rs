//! Visiting every state of a game.

use colony_rules::{Chances, MAX_SEATS, MoveList, Outcome, Seat, Seats, Status};

use super::Observable;
use super::cursor::{Cursor, Round};
use super::error::Result;

/// A seat's choices so far, by the number of the last of them; 0 before the first.
pub(super) type Sequence = u32;

pub(super) trait Visitor<G: Observable> {
    /// Called for every state.
    fn poll(&mut self) -> Result<()>;

    /// A seat whose choices were `parent` must choose again. Returns the sequence of the first of
    /// its moves; the others follow on.
    fn decision(
        &mut self,
        cursor: &mut Cursor<'_, G>,
        seat: Seat,
        parent: Sequence,
        moves: &MoveList<G::Move>,
    ) -> Result<Sequence>;

    /// Several seats are about to make these moves.
    fn round(&mut self, _cursor: &mut Cursor<'_, G>, _round: &Round<G::Move>) -> Result<()> {
        Ok(())
    }

    /// The game ends, after each seat's sequence and results of chance with this `probability`.
    fn end(
        &mut self,
        _cursor: &Cursor<'_, G>,
        _outcome: Outcome,
        _sequences: &[Sequence],
        _probability: f64,
    ) -> Result<()> {
        Ok(())
    }
}

pub(super) fn walk<G: Observable>(game: &G, visitor: &mut impl Visitor<G>) -> Result<()> {
    Walk { cursor: Cursor::new(game), visitor, sequences: [0; MAX_SEATS] }.visit(1.0)
}

struct Walk<'a, G: Observable, V> {
    cursor: Cursor<'a, G>,
    visitor: &'a mut V,
    sequences: [Sequence; MAX_SEATS],
}

impl<G: Observable, V: Visitor<G>> Walk<'_, G, V> {
    fn visit(&mut self, probability: f64) -> Result<()> {
        self.visitor.poll()?;
        match self.cursor.status() {
            Status::Over(outcome) => {
                let sequences = &self.sequences[..self.cursor.game.seats()];
                self.visitor.end(&self.cursor, outcome, sequences, probability)
            }
            Status::Chance => self.visit_chances(probability),
            status => self.choose(status.acting(), &mut Round::new(), probability),
        }
    }

    fn visit_chances(&mut self, probability: f64) -> Result<()> {
        let depth = self.cursor.depth();
        let mut chances = Chances::new();
        self.cursor.list_chances(&mut chances)?;
        for (result, weight) in chances.iter() {
            self.cursor.play(None, result)?;
            self.visit(probability * f64::from(weight) / chances.total() as f64)?;
            self.cursor.rewind(depth);
        }
        Ok(())
    }

    /// Every seat chooses before any of them moves, so that none can answer another's choice.
    fn choose(
        &mut self,
        waiting: Seats,
        round: &mut Round<G::Move>,
        probability: f64,
    ) -> Result<()> {
        let Some(seat) = waiting.first() else {
            let depth = self.cursor.depth();
            if round.len() > 1 {
                self.visitor.round(&mut self.cursor, round)?;
            }
            self.cursor.play_round(round)?;
            self.visit(probability)?;
            self.cursor.rewind(depth);
            return Ok(());
        };
        let mut moves = MoveList::new();
        self.cursor.list_moves(seat, &mut moves)?;
        let parent = self.sequences[seat.index()];
        let first = self.visitor.decision(&mut self.cursor, seat, parent, &moves)?;
        for (sequence, mv) in (first..).zip(moves) {
            self.sequences[seat.index()] = sequence;
            round.push((seat, mv));
            self.choose(waiting.without(seat), round, probability)?;
            round.pop();
        }
        self.sequences[seat.index()] = parent;
        Ok(())
    }
}
