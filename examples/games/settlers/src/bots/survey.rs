//! What a seat earns, where it could grow, and whom the robber should visit.

use colony_boards::{Cell, Corner};
use colony_rules::Seat;

use super::situation::Situation;
use crate::numbers::pips;
use crate::places::{Corners, Edges};
use crate::{Kind, Resource, Resources};

/// How many of each resource a seat earns in 36 rolls, robber aside.
pub(super) type Earnings = [u8; 5];

impl Situation<'_> {
    pub fn earnings(self) -> Earnings {
        let mut earnings = [0; 5];
        for (corners, times) in [(self.me().settlements, 1), (self.me().cities, 2)] {
            for corner in corners.iter() {
                let pips = self.game.site(corner).pips.to_array();
                earnings.iter_mut().zip(pips).for_each(|(sum, pips)| *sum += times * pips);
            }
        }
        earnings
    }

    /// The corners on which the seat could settle after building 0, 1, … more roads.
    pub fn sites<const N: usize>(self) -> [Corners; N] {
        let (geometry, taken) = (&self.game.geometry, self.state.occupied);
        let estate = &self.me().estate;
        let mut sites = [Corners::NONE; N];
        sites[0] = estate.road_ends - taken.crowded;
        let mut seen = estate.road_ends | taken.buildings;
        let mut edges = estate.frontier - taken.roads;
        for ring in sites.iter_mut().skip(1).take(estate.roads_left.into()) {
            let reached =
                edges.iter().flat_map(|edge| geometry.ends(edge)).collect::<Corners>() - seen;
            *ring = reached - taken.crowded;
            seen |= reached;
            let onward = reached.iter().fold(Edges::NONE, |all, end| all | geometry.edges_at(end));
            edges = onward - edges - taken.roads;
        }
        sites
    }

    /// What a new settlement would add, in half pips: more for a new resource or a harbour.
    pub fn site_worth(self, corner: Corner, earnings: &Earnings) -> i32 {
        const HARBOUR_SHARE: i32 = 5;
        let site = self.game.site(corner);
        let saved = self.me().estate.rates.without(site.rates);
        let worth = |resource: Resource| {
            let (pips, earned) = (site.pips.get(resource), earnings[resource.index()]);
            let new = if earned == 0 { pips } else { 0 };
            HARBOUR_SHARE * i32::from(2 * pips + new)
                + i32::from(saved.get(resource)) * i32::from(earned + pips)
        };
        Resource::ALL.into_iter().map(worth).sum::<i32>() / HARBOUR_SHARE
    }

    /// The pips that the robber would take from a seat on this hex.
    pub fn blocked_pips(self, hex: Cell, seat: Seat) -> i32 {
        let share = self.state.player(seat).share_of(self.game.geometry.corners_of(hex));
        self.game.crop(hex).map_or(0, |crop| i32::from(pips(crop.number) * share))
    }

    /// Higher for blocking much, for hurting the leaders and for a card; far lower on an own hex.
    pub fn robber_merit(self, hex: Cell, victim: Option<Seat>) -> i32 {
        const OWN_LOSS: i32 = 20;
        const A_CARD: i32 = 10;
        let points = |seat| i32::from(self.state.public_points(seat));
        let rivals = self.game.rivals(self.seat).iter();
        let harm: i32 = rivals.map(|rival| self.blocked_pips(hex, rival) * points(rival)).sum();
        harm - OWN_LOSS * self.blocked_pips(hex, self.seat)
            + victim.map_or(0, |victim| A_CARD + points(victim))
    }

    /// How many resources the bank would give for all that `cost` does not need.
    pub fn spare_trades(self, cost: Resources) -> u8 {
        let (spare, rates) = (self.hand().without(cost), self.me().estate.rates);
        spare.kinds_covering(rates).map(|kind| spare.get(kind) / rates.get(kind)).sum()
    }

    /// How many resources the seat would still lack for `cost` after trading with the bank.
    pub fn shortfall(self, cost: Resources) -> u8 {
        cost.without(self.hand()).total().saturating_sub(self.spare_trades(cost))
    }
}
