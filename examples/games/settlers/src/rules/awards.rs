//! The longest road and the largest army.

use colony_rules::Seat;

use crate::numbers::{SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY};
use crate::{Settlers, State};

impl Settlers {
    pub(crate) fn award_longest_road(&self, state: &mut State) {
        let length = |seat| state.player(seat).estate.road_length;
        state.longest_road = self.next_holder(state.longest_road, SHORTEST_LONGEST_ROAD, length);
    }

    pub(crate) fn award_largest_army(&self, state: &mut State) {
        let knights = |seat| state.player(seat).knights();
        state.largest_army = self.next_holder(state.largest_army, SMALLEST_LARGEST_ARMY, knights);
    }

    /// The holder keeps an award on a tie, and a tie between others leaves it with nobody.
    fn next_holder(
        &self,
        holder: Option<Seat>,
        least: u8,
        size: impl Fn(Seat) -> u8,
    ) -> Option<Seat> {
        let best = self.table().iter().map(&size).fold(least, u8::max);
        holder.filter(|&seat| size(seat) == best).or_else(|| {
            let mut leaders = self.table().iter().filter(|&seat| size(seat) == best);
            leaders.next().filter(|_| leaders.next().is_none())
        })
    }
}
