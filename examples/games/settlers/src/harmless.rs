//! The move that a timer makes for a seat that has run out of time.

use colony_rules::{Game, MoveList, Seat};

use crate::{Move, Phase, Resources, Settlers, State, View};

impl Settlers {
    /// A legal move for the viewer that spends nothing by choice: the forced step, declining or
    /// cancelling an offer, or ending the turn. `None` if the viewer has no move.
    ///
    /// A discard comes from the largest piles, a first settlement goes on the richest corner, and
    /// the robber goes where it blocks least, sparing the viewer above all.
    pub fn harmless_move(&self, view: &View) -> Option<Move> {
        let state = self.bare_state(view);
        let seat = view.viewer.filter(|&seat| self.status(&state).acting().contains(seat))?;
        match view.phase {
            Phase::Discard { .. } => {
                let player = state.player(seat);
                let resources = from_largest_piles(player.resources, player.discard_due());
                return Some(Move::Discard { seat, resources });
            }
            Phase::Robber => return self.harmless_robber_move(&state, view, seat),
            _ => {}
        }
        let mut moves = MoveList::new();
        self.moves(&state, seat, &mut moves);
        moves.into_iter().max_by_key(|&mv| match mv {
            Move::Roll | Move::EndTurn | Move::Decline { .. } | Move::Cancel => u8::MAX,
            Move::Settlement { corner } => self.site(corner).pips.total(),
            _ => 0,
        })
    }

    fn harmless_robber_move(&self, state: &State, view: &View, seat: Seat) -> Option<Move> {
        let others = self.hexes.iter().copied().filter(|&hex| hex != state.robber);
        let hex = others.min_by_key(|&hex| {
            let share = |seat| state.player(seat).share_of(self.geometry.corners_of(hex));
            (share(seat), self.table().iter().map(share).sum::<u8>())
        })?;
        let there = state.seats_on(self.geometry.corners_of(hex), self.rivals(seat));
        let victim = there.iter().find(|rival| view.players[rival.index()].resource_count > 0);
        Some(Move::Robber { hex, victim })
    }
}

fn from_largest_piles(hand: Resources, count: u8) -> Resources {
    (0..count).fold(Resources::NONE, |taken, _| {
        let largest = (hand - taken).iter().max_by_key(|&(_, held)| held);
        largest.map_or(taken, |(resource, _)| taken + resource.into())
    })
}
