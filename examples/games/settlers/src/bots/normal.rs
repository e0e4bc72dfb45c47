//! The opponent that plans its next purchase.

use colony_ai::{Report, Request, SearchError, Searcher};
use colony_boards::Edge;
use colony_rules::Seat;

use super::goal::{Goal, Purchase, RINGS};
use super::situation::{Situation, play_by_rating};
use super::survey::Earnings;
use crate::numbers::{CARD_COST, POINTS_TO_WIN, ROAD_COST, SAFE_HAND};
use crate::{Kind, Move, Phase, Resource, Resources, Settlers};

/// Saves for the purchase with the most worth for the wait, and trades, discards and plays cards
/// towards it. It robs the leader, and does not trade with a seat that is close to winning.
#[derive(Clone, Copy, Debug, Default)]
pub struct Normal;

impl Searcher<Settlers> for Normal {
    fn search(&mut self, request: &Request<'_, Settlers>) -> Result<Report<Move>, SearchError> {
        play_by_rating(request, |situation, moves, _| rate(situation, moves))
    }
}

// What comes first. Doing nothing rates 0, and a move adds its own merit to its rank.
const PLAY_CARD: i32 = 6000;
const BUILD: i32 = 5000;
const BUY: i32 = 4000;
const OFFER: i32 = 3000;
const BANK_TRADE: i32 = 2000;
const SHED: i32 = 1000;
const NEVER: i32 = -1000;

const DANGEROUS_POINTS: u8 = POINTS_TO_WIN - 3;
const WORTHWHILE_MONOPOLY: u8 = 3;
/// In judging a hand, one resource towards the goal counts as much as this many others.
const NEEDED: i32 = 100;

pub(super) fn rate(situation: Situation<'_>, moves: &[Move]) -> Vec<i32> {
    let earnings = situation.earnings();
    let plan = Plan { at: situation, earnings, goal: situation.goal(&earnings) };
    moves.iter().map(|&mv| plan.rate(mv)).collect()
}

struct Plan<'a> {
    at: Situation<'a>,
    earnings: Earnings,
    goal: Goal,
}

impl Plan<'_> {
    fn rate(&self, mv: Move) -> i32 {
        let (at, hand) = (self.at, self.at.hand());
        let has_rolled = at.state.dice.is_some();
        let only_if = |is_good: bool, rating: i32| if is_good { rating } else { NEVER };
        match mv {
            Move::Settlement { corner } => BUILD + at.site_worth(corner, &self.earnings),
            Move::City { corner } => BUILD + 2 * i32::from(at.game.site(corner).pips.total()),
            Move::Road { edge } if at.state.phase != Phase::Build => self.road_merit(edge),
            Move::Road { edge } => {
                let needs_roads = self.goal.cost.get(Resource::Wood) > 1
                    || self.goal.purchase == Purchase::LongestRoad;
                let merit = self.road_merit(edge);
                only_if(
                    merit > 0,
                    merit + if needs_roads { BUY } else { self.rank_of_extra(ROAD_COST) },
                )
            }
            Move::BuyCard if self.goal.purchase == Purchase::Card => BUY,
            Move::BuyCard => self.rank_of_extra(CARD_COST),
            Move::Knight => only_if(has_rolled || at.is_robbed(), PLAY_CARD),
            Move::RoadBuilding => {
                only_if(has_rolled && !at.state.road_places(at.seat).is_empty(), PLAY_CARD)
            }
            Move::Plenty { resources } => {
                let helps = self.missing(hand + resources) < self.missing(hand);
                only_if(has_rolled && helps, PLAY_CARD + self.gain(hand + resources))
            }
            Move::Monopoly { resource } => {
                let haul = Resources::of(resource, at.rivals_resources().get(resource));
                only_if(
                    has_rolled && haul.total() >= WORTHWHILE_MONOPOLY,
                    PLAY_CARD + self.gain(hand + haul),
                )
            }
            Move::Discard { resources, .. } => self.gain(hand - resources),
            Move::Robber { hex, victim } => at.robber_merit(hex, victim),
            Move::BankTrade { give, get } => {
                let after = hand - Resources::of(give, at.me().estate.rates.get(give)) + get.into();
                let is_due = at.shortfall(self.goal.cost) == 0 || hand.total() > SAFE_HAND;
                only_if(
                    is_due && self.missing(after) < self.missing(hand),
                    BANK_TRADE + self.gain(after),
                )
            }
            Move::Offer { give, get } if at.rivals_resources().covers(get) => {
                let after = hand - give + get;
                let is_close = self.missing(after) < self.missing(hand).min(2);
                only_if(is_close, OFFER + self.gain(after))
            }
            Move::Accept { .. } => only_if(self.likes_open_offer(), 1),
            Move::Confirm { partner } => OFFER - i32::from(at.state.public_points(partner)),
            Move::Offer { .. } => NEVER,
            _ => 0,
        }
    }

    /// A purchase beside the goal is made from spare resources, or to get below the robber's limit.
    fn rank_of_extra(&self, cost: Resources) -> i32 {
        let hand = self.at.hand();
        let is_spare = self.missing(hand - cost) == self.missing(hand) && cost == CARD_COST;
        if is_spare || hand.total() > SAFE_HAND { SHED } else { NEVER }
    }

    fn likes_open_offer(&self) -> bool {
        let Phase::Offer { give, get, .. } = self.at.state.phase else { return false };
        let (hand, offerer): (Resources, Seat) = (self.at.hand(), self.at.state.turn);
        self.at.state.public_points(offerer) < DANGEROUS_POINTS
            && give.total() >= get.total()
            && self.gain(hand - get + give) >= NEEDED / 2
    }

    fn missing(&self, hand: Resources) -> u8 {
        self.goal.cost.without(hand).total()
    }

    /// How much better this hand is than the present one.
    fn gain(&self, hand: Resources) -> i32 {
        self.hand_worth(hand) - self.hand_worth(self.at.hand())
    }

    /// Beyond the goal, a resource counts for more the less the seat earns and holds of it.
    fn hand_worth(&self, hand: Resources) -> i32 {
        const SPARE: i32 = 300;
        const USUAL_EARNINGS: i32 = 10;
        let worth = |(resource, held): (Resource, u8)| {
            let each = SPARE / (USUAL_EARNINGS + i32::from(self.earnings[resource.index()]));
            each * i32::from(held + held.min(1)) / 2
        };
        hand.iter().map(worth).sum::<i32>() - NEEDED * i32::from(self.missing(hand))
    }

    /// How much nearer a road brings good sites, and the longest road.
    fn road_merit(&self, edge: Edge) -> i32 {
        const LENGTH_FOR_AWARD: i32 = 100;
        let mut state = self.at.state.clone();
        self.at.game.place_road(&mut state, self.at.seat, edge);
        let after = Situation { state: &state, ..self.at };
        let longer = i32::from(after.me().estate.road_length - self.at.me().estate.road_length);
        let per_length =
            if self.goal.purchase == Purchase::LongestRoad { LENGTH_FOR_AWARD } else { 1 };
        self.outlook(after) - self.outlook(self.at) + longer * per_length
    }

    /// The best site's worth, halved for each road on the way.
    fn outlook(&self, at: Situation<'_>) -> i32 {
        let rings = at.sites::<{ RINGS + 1 }>().into_iter().enumerate();
        let worths = rings.flat_map(|(distance, ring)| {
            ring.iter()
                .map(move |corner| at.site_worth(corner, &self.earnings) << (RINGS - distance))
        });
        worths.max().unwrap_or(0)
    }
}
