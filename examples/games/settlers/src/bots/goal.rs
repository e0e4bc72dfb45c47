//! What `normal` saves up for.

use super::situation::Situation;
use super::survey::Earnings;
use crate::numbers::{CARD_COST, CITY_COST, ROAD_COST, SETTLEMENT_COST, SHORTEST_LONGEST_ROAD};
use crate::{Kind, Resource, Resources};

// Worths are in half pips, as those of sites are.
const POINT_WORTH: i32 = 16;
const CARD_WORTH: i32 = 14;
const LONGEST_ROAD_WORTH: i32 = 20;

/// Sites are sought up to two roads away.
pub(super) const RINGS: usize = 3;
const MOST_ROADS_FOR_AWARD: u8 = 2;
const ROLLS_PER_CYCLE: i32 = 36;
const MOST_ROLLS: i32 = 100;
/// Added to every wait, so that what is cheap does not always come first.
const PATIENCE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purchase {
    City,
    Settlement,
    Card,
    LongestRoad,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub purchase: Purchase,
    /// With the roads that it needs.
    pub cost: Resources,
}

impl Situation<'_> {
    /// The purchase with the most worth for the wait.
    pub fn goal(self, earnings: &Earnings) -> Goal {
        let roads = |count: u8| Resources::new(ROAD_COST.to_array().map(|each| each * count));
        let mut choices = Vec::new();
        let city_sites = self.state.city_places(self.seat).iter();
        if let Some(pips) = city_sites.map(|corner| self.game.site(corner).pips.total()).max() {
            choices.push((Purchase::City, CITY_COST, POINT_WORTH + 2 * i32::from(pips)));
        }
        if self.me().estate.settlements_left > 0 {
            for (ring, distance) in self.sites::<RINGS>().into_iter().zip(0..) {
                let best = ring.iter().map(|corner| self.site_worth(corner, earnings)).max();
                let cost = SETTLEMENT_COST + roads(distance);
                choices.extend(best.map(|worth| (Purchase::Settlement, cost, POINT_WORTH + worth)));
            }
        }
        if !self.state.deck.is_empty() {
            choices.push((Purchase::Card, CARD_COST, CARD_WORTH));
        }
        if let Some(count) = self.roads_to_award() {
            choices.push((Purchase::LongestRoad, roads(count), LONGEST_ROAD_WORTH));
        }
        let best = choices.into_iter().max_by_key(|&(_, cost, worth)| {
            worth * MOST_ROLLS / (self.rolls_to_afford(cost, earnings) + PATIENCE)
        });
        let (purchase, cost, _) = best.unwrap_or((Purchase::LongestRoad, ROAD_COST, 0));
        Goal { purchase, cost }
    }

    fn roads_to_award(self) -> Option<u8> {
        let estate = &self.me().estate;
        let to_beat = self
            .rivals()
            .map(|rival| rival.estate.road_length + 1)
            .fold(SHORTEST_LONGEST_ROAD, u8::max);
        let missing = to_beat.saturating_sub(estate.road_length);
        let is_open = self.state.longest_road != Some(self.seat)
            && !self.state.road_places(self.seat).is_empty();
        (is_open && missing <= MOST_ROADS_FOR_AWARD.min(estate.roads_left)).then_some(missing)
    }

    /// By average earnings, with every surplus traded at the bank.
    fn rolls_to_afford(self, cost: Resources, earnings: &Earnings) -> i32 {
        let balance = |rolls: i32, resource: Resource| {
            let held = i32::from(self.hand().get(resource)) - i32::from(cost.get(resource));
            let surplus = held * ROLLS_PER_CYCLE + rolls * i32::from(earnings[resource.index()]);
            if surplus < 0 {
                surplus
            } else {
                surplus / i32::from(self.me().estate.rates.get(resource))
            }
        };
        let can_afford =
            |&rolls: &i32| Resource::ALL.map(|kind| balance(rolls, kind)).iter().sum::<i32>() >= 0;
        (0..MOST_ROLLS).find(can_afford).unwrap_or(MOST_ROLLS)
    }
}
