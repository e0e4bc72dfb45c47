//! What a seat earns, where it could grow, and whom the robber should visit.

use colony_boards::{Cell, Corner};
use colony_rules::Seat;

use super::situation::Situation;
use crate::game::Site;
use crate::numbers::pips;
use crate::places::Corners;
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
        let mut reached = Corners::NONE;
        for (distance, ring) in sites.iter_mut().enumerate().skip(1).take(estate.roads_left.into())
        {
            let onward = if distance == 1 { estate.frontier } else { geometry.all_edges(reached) };
            reached = geometry.all_ends(onward - taken.roads) - seen;
            seen |= reached;
            *ring = reached - taken.crowded;
        }
        sites
    }

    /// What a new settlement would add, in half pips: more for a new resource or a harbour.
    #[inline]
    pub fn site_worth(self, corner: Corner, earnings: &Earnings) -> i32 {
        /// A rate that is lower by one adds this fraction of a half pip for each pip that it serves.
        const HARBOUR_DIVISOR: i32 = 5;
        let Site { pips, rates } = self.game.site(corner);
        let earned = Resources::new(earnings.map(|earned| Resources::MAX * u8::from(earned > 0)));
        let served = |kind: Resource| i32::from(earnings[kind.index()] + pips.get(kind));
        let savings = self.me().estate.rates.without(rates).iter();
        let harbour: i32 = savings.map(|(kind, saved)| i32::from(saved) * served(kind)).sum();
        i32::from(2 * pips.total() + pips.without(earned).total()) + harbour / HARBOUR_DIVISOR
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
    #[inline]
    fn spare_trades(self, cost: Resources) -> u8 {
        let (spare, rates) = (self.hand().without(cost), self.me().estate.rates);
        spare.kinds_covering(rates).map(|kind| spare.get(kind) / rates.get(kind)).sum()
    }

    /// How many resources the seat would still lack for `cost` after trading with the bank.
    #[inline]
    pub fn shortfall(self, cost: Resources) -> u8 {
        cost.without(self.hand()).total().saturating_sub(self.spare_trades(cost))
    }
}
