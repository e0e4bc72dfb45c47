//! Whether something may be built or bought.

use colony_boards::{Corner, Edge};
use colony_rules::IllegalMove;

use super::check::{Verdict, can_pay, require};
use crate::numbers::{
    CARD_COST, CITIES, CITY_COST, ROAD_COST, ROADS, SETTLEMENT_COST, SETTLEMENTS,
};
use crate::{Phase, Settlers, State};

impl Settlers {
    pub(super) fn judge_road(&self, state: &State, edge: Edge) -> Verdict {
        require!(self.geometry.has_edge(edge), "the island has no such edge");
        require!(!state.occupied.roads.contains(edge), "there is a road there already");
        let ends = self.geometry.ends(edge);
        if let Phase::PlaceRoad { corner } = state.phase {
            require!(ends.contains(&corner), "this road must touch your new settlement");
            return Ok(());
        }
        let player = state.mover();
        require!(player.estate.roads_left > 0, "all {ROADS} of your roads are built");
        if !player.estate.frontier.contains(edge) {
            let is_cut_off = ends.iter().any(|&end| player.estate.road_ends.contains(end));
            return Err(IllegalMove::new(if is_cut_off {
                "a road cannot go on past another seat's building"
            } else {
                "a road must join one of your roads or buildings"
            }));
        }
        if state.phase == Phase::Build { can_pay(player, ROAD_COST, "a road") } else { Ok(()) }
    }

    pub(super) fn judge_settlement(&self, state: &State, corner: Corner) -> Verdict {
        require!(self.geometry.has_corner(corner), "the island has no such corner");
        require!(!state.occupied.buildings.contains(corner), "there is a building there already");
        let is_crowded = state.occupied.crowded.contains(corner);
        require!(!is_crowded, "a settlement must be two corners from any other");
        if state.phase == Phase::PlaceSettlement {
            return Ok(());
        }
        let estate = &state.mover().estate;
        require!(estate.road_ends.contains(corner), "a settlement must be on one of your roads");
        require!(estate.settlements_left > 0, "all {SETTLEMENTS} of your settlements are built");
        can_pay(state.mover(), SETTLEMENT_COST, "a settlement")
    }

    pub(super) fn judge_city(&self, state: &State, corner: Corner) -> Verdict {
        require!(self.geometry.has_corner(corner), "the island has no such corner");
        let player = state.mover();
        require!(
            player.settlements.contains(corner),
            "a city must replace one of your settlements"
        );
        require!(player.estate.cities_left > 0, "all {CITIES} of your cities are built");
        can_pay(player, CITY_COST, "a city")
    }

    pub(super) fn judge_purchase(&self, state: &State) -> Verdict {
        require!(!state.deck.is_empty(), "no development card is left");
        can_pay(state.mover(), CARD_COST, "a card")
    }
}
