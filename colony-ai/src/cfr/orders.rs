//! Recognising simultaneous moves that were made in another order.
//!
//! The solvers let every seat choose from what it saw when the round began, and make the moves in
//! seat order. In a match they come in any order, and each changes the others' histories. An alias
//! leads from such a history, or such an information set, to the one that the solvers know.

use colony_rules::{Seat, Seats};
use smallvec::SmallVec;

use super::Observable;
use super::bounds::{KeyMap, Meter};
use super::cursor::{Cursor, Round};
use super::error::Result;
use super::keys::Key;

/// A larger round has too many orders, so it is recognised in seat order alone.
const MOST_SEATS_IN_ANY_ORDER: usize = 4;

pub(super) type Aliases = KeyMap<Key>;

/// Adds the aliases of a round that is about to be played.
#[inline(never)]
pub(super) fn add_aliases<G: Observable>(
    cursor: &mut Cursor<'_, G>,
    round: &Round<G::Move>,
    aliases: &mut Aliases,
    meter: &mut Meter<'_>,
) -> Result<()> {
    let start = cursor.depth();
    let sets = round.iter().map(|&(seat, _)| cursor.full_key(seat)).collect::<Result<_>>()?;
    cursor.play_round(round)?;
    // Nobody looks up the history of a game that is over.
    let viewers = if cursor.status().is_over() { 0 } else { cursor.game.seats() };
    let histories = Seats::all(viewers).iter().map(|seat| cursor.history_key(seat));
    let histories = histories.collect::<Result<_>>()?;
    cursor.rewind(start);
    let waiting = round.iter().map(|&(seat, _)| seat).collect();
    Orders { cursor, round, sets, histories, aliases, meter }.go_on(waiting)
}

struct Orders<'r, 'a, 'm, G: Observable> {
    cursor: &'r mut Cursor<'a, G>,
    round: &'r Round<G::Move>,
    /// The information set of each move of the round, when the round began.
    sets: SmallVec<[Key; 4]>,
    /// Each seat's history after the round in seat order.
    histories: SmallVec<[Key; 4]>,
    aliases: &'r mut Aliases,
    meter: &'r mut Meter<'m>,
}

impl<G: Observable> Orders<'_, '_, '_, G> {
    fn go_on(&mut self, waiting: Seats) -> Result<()> {
        if waiting.is_empty() {
            for index in 0..self.histories.len() {
                let history = self.cursor.history_key(Seat::new(index))?;
                self.add(history, self.histories[index])?;
            }
        }
        let depth = self.cursor.depth();
        for (index, (seat, mv)) in self.round.iter().enumerate() {
            if !waiting.contains(*seat) || !self.cursor.allows(*seat, mv) {
                continue;
            }
            let set = self.cursor.full_key(*seat)?;
            self.add(set, self.sets[index])?;
            self.cursor.play(Some(*seat), mv)?;
            self.go_on(waiting.without(*seat))?;
            self.cursor.rewind(depth);
            if self.round.len() > MOST_SEATS_IN_ANY_ORDER {
                break;
            }
        }
        Ok(())
    }

    fn add(&mut self, alias: Key, known: Key) -> Result<()> {
        if alias != known && !self.aliases.contains_key(&alias) {
            self.meter.reserve_entry(self.aliases)?;
            self.aliases.insert(alias, known);
        }
        Ok(())
    }
}
