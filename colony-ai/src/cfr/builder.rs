//! Making a game's tree.

use colony_rules::{MoveList, Outcome, Seat};

use super::bounds::{KeyMap, Meter};
use super::cursor::{Cursor, Round};
use super::error::Result;
use super::orders::{Aliases, add_aliases};
use super::table::moves_differ;
use super::tree::{Choices, Set};
use super::walk::{Sequence, Visitor, walk};
use super::{Bounds, GameTree, Observable};

struct Builder<'a, G: Observable> {
    tree: GameTree<'a, G>,
    /// The index of each information set among those of its seat.
    known: KeyMap<u32>,
}

pub(super) fn build<'a, G: Observable>(game: &'a G, bounds: Bounds<'a>) -> Result<GameTree<'a, G>> {
    let no_choices = |_| Choices {
        sets: Vec::new(),
        full_keys: Vec::new(),
        keys: Vec::new(),
        moves: Vec::new(),
    };
    let tree = GameTree {
        game,
        meter: Meter::new(bounds),
        seats: (0..game.seats()).map(no_choices).collect(),
        end_sequences: Vec::new(),
        end_payoffs: Vec::new(),
        aliases: Aliases::default(),
    };
    let mut builder = Builder { tree, known: KeyMap::default() };
    walk(game, &mut builder)?;
    Ok(builder.tree)
}

impl<G: Observable> Visitor<G> for Builder<'_, G> {
    fn poll(&mut self) -> Result<()> {
        self.tree.meter.poll()
    }

    #[inline(never)]
    fn decision(
        &mut self,
        cursor: &mut Cursor<'_, G>,
        seat: Seat,
        parent: Sequence,
        moves: &MoveList<G::Move>,
    ) -> Result<Sequence> {
        let meter = &mut self.tree.meter;
        let choices = &mut self.tree.seats[seat.index()];
        let full_key = cursor.full_key(seat)?;
        // The sequence form needs perfect recall, even where events leave out what a view showed.
        let name = full_key.recalling(seat, parent);
        if let Some(&index) = self.known.get(&name) {
            let set = &choices.sets[index as usize];
            let is_same = *choices.moves_of(set) == **moves;
            return if is_same { Ok(set.first) } else { Err(moves_differ(seat)) };
        }
        meter.reserve_entry(&mut self.known)?;
        meter.reserve(&mut choices.sets, 1)?;
        meter.reserve(&mut choices.full_keys, 1)?;
        meter.reserve(&mut choices.keys, 1)?;
        meter.reserve(&mut choices.moves, moves.len())?;

        let first = choices.sequences() as Sequence;
        self.known.insert(name, choices.sets.len() as u32);
        choices.sets.push(Set { parent, first, len: moves.len() as u32 });
        choices.full_keys.push(full_key);
        choices.keys.push(cursor.compact_key(seat).unwrap_or(full_key));
        choices.moves.extend_from_slice(moves);
        Ok(first)
    }

    fn round(&mut self, cursor: &mut Cursor<'_, G>, round: &Round<G::Move>) -> Result<()> {
        add_aliases(cursor, round, &mut self.tree.aliases, &mut self.tree.meter)
    }

    #[inline(never)]
    fn end(
        &mut self,
        cursor: &Cursor<'_, G>,
        outcome: Outcome,
        sequences: &[Sequence],
        probability: f64,
    ) -> Result<()> {
        let tree = &mut self.tree;
        tree.meter.reserve(&mut tree.end_sequences, sequences.len())?;
        tree.meter.reserve(&mut tree.end_payoffs, sequences.len())?;
        tree.end_sequences.extend_from_slice(sequences);
        for seat in (0..sequences.len()).map(Seat::new) {
            tree.end_payoffs.push(probability * cursor.payoff(seat, outcome.verdict(seat))?);
        }
        Ok(())
    }
}
