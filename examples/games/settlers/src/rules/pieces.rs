//! Placing pieces. Nothing else changes them, so what follows from them stays right.

use colony_boards::{Corner, Edge};
use colony_rules::Seat;

use crate::geometry::Geometry;
use crate::places::{Corners, Edges};
use crate::state::Player;
use crate::{Settlers, State};

impl Settlers {
    pub(crate) fn place_road(&self, state: &mut State, seat: Seat, edge: Edge) {
        let barriers = state.barriers(seat);
        state.occupied.roads |= Edges::only(edge);
        let Player { roads, estate, .. } = state.player_mut(seat);
        // Only a route over the new road can be longer than the longest so far.
        let route = Routes { geometry: &self.geometry, barriers }.longest_over(edge, *roads);
        estate.road_length = estate.road_length.max(route);
        *roads |= Edges::only(edge);
        estate.roads_left -= 1;
        for end in self.geometry.ends(edge) {
            estate.road_ends |= Corners::only(end);
            if !barriers.contains(end) {
                estate.frontier |= self.geometry.edges_at(end);
            }
        }
    }

    pub(crate) fn place_settlement(&self, state: &mut State, seat: Seat, corner: Corner) {
        state.occupied.buildings |= Corners::only(corner);
        state.occupied.crowded |= Corners::only(corner) | self.geometry.neighbours(corner);
        let player = state.player_mut(seat);
        player.settlements |= Corners::only(corner);
        player.estate.settlements_left -= 1;
        player.estate.frontier |= self.geometry.edges_at(corner);
        player.estate.rates -= player.estate.rates.without(self.site(corner).rates);
        self.add_income(player, corner);
        for rival in self.rivals(seat).iter() {
            if state.player(rival).estate.road_ends.contains(corner) {
                self.survey_roads(state, rival);
            }
        }
    }

    pub(crate) fn place_city(&self, state: &mut State, seat: Seat, corner: Corner) {
        let player = state.player_mut(seat);
        player.settlements -= Corners::only(corner);
        player.cities |= Corners::only(corner);
        player.estate.settlements_left += 1;
        player.estate.cities_left -= 1;
        self.add_income(player, corner);
    }

    fn add_income(&self, player: &mut Player, corner: Corner) {
        for crop in self.crops_at(corner) {
            player.estate.income[usize::from(crop.number)] += crop.resource.into();
        }
    }

    /// Measures a seat's roads afresh, after a rival has built on them.
    fn survey_roads(&self, state: &mut State, seat: Seat) {
        let barriers = state.barriers(seat);
        let player = state.player_mut(seat);
        let open_ends = (player.estate.road_ends - barriers) | player.buildings();
        player.estate.frontier = self.geometry.all_edges(open_ends);
        let routes = Routes { geometry: &self.geometry, barriers };
        let mut others = player.roads;
        let lengths = player.roads.iter().map(|edge| {
            others -= Edges::only(edge);
            routes.longest_over(edge, others)
        });
        player.estate.road_length = lengths.max().unwrap_or(0);
    }
}

/// Routes use no road twice, and may end at a barrier but not pass it.
struct Routes<'a> {
    geometry: &'a Geometry,
    barriers: Corners,
}

impl Routes<'_> {
    fn longest_over(&self, edge: Edge, others: Edges) -> u8 {
        let [first, second] = self.geometry.ends(edge);
        // A new road mostly has a loose end. Starting there leaves one search from the other.
        let is_loose = !self.geometry.edges_at(first).meets(others);
        let (start, other_end) = if is_loose { (first, second) } else { (second, first) };
        1 + self.longest_from(start, others, Some(other_end))
    }

    /// The most roads in a route from `corner`, and then in another from `other_end`.
    fn longest_from(&self, corner: Corner, unused: Edges, other_end: Option<Corner>) -> u8 {
        let mut longest = other_end.map_or(0, |end| self.longest_from(end, unused, None));
        if !self.barriers.contains(corner) {
            for edge in (self.geometry.edges_at(corner) & unused).iter() {
                let next = self.geometry.far_end(edge, corner);
                let rest = self.longest_from(next, unused - Edges::only(edge), other_end);
                longest = longest.max(1 + rest);
            }
        }
        longest
    }
}
