//! The opponent that lives for the moment.

use colony_ai::{Report, Request, SearchError, Searcher};
use colony_rules::Rng;

use super::situation::{Situation, play_by_rating};
use crate::numbers::{CARD_COST, CITY_COST, ROAD_COST, SETTLEMENT_COST};
use crate::{Move, Phase, Resources, Settlers};

/// Builds whatever it can pay for, and trades only to complete a purchase. It judges corners
/// roughly, lays roads without a plan and robs whoever comes to mind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Easy;

impl Searcher<Settlers> for Easy {
    fn search(&mut self, request: &Request<'_, Settlers>) -> Result<Report<Move>, SearchError> {
        play_by_rating(request, |at, moves, rng: &mut Rng| {
            moves.iter().map(|&mv| STEP * merit(at, mv) + rng.below(NOISE) as i32).collect()
        })
    }
}

/// Noise can reorder moves whose merits are less than five apart.
const STEP: i32 = 10;
const NOISE: usize = 50;

// What comes first. Doing nothing has merit 0.
const BUILD: i32 = 400;
const PLAY_CARD: i32 = 300;
const OFFER: i32 = 250;
const TRADE: i32 = 200;
const BUY: i32 = 100;
const NEVER: i32 = -100;

fn merit(at: Situation<'_>, mv: Move) -> i32 {
    let hand = at.hand();
    let only_if = |is_good: bool, merit: i32| if is_good { merit } else { NEVER };
    match mv {
        Move::Settlement { corner } | Move::City { corner } => {
            BUILD + i32::from(at.game.site(corner).pips.total())
        }
        Move::Road { .. } => only_if(at.state.settlement_places(at.seat).is_empty(), BUY),
        Move::BuyCard => BUY,
        Move::Knight | Move::RoadBuilding => only_if(at.state.dice.is_some(), PLAY_CARD),
        Move::Plenty { resources } => PLAY_CARD + best_purchase(at, hand + resources),
        Move::Monopoly { resource } => {
            let haul = at.rivals_resources().get(resource);
            only_if(haul > 0, PLAY_CARD + i32::from(haul))
        }
        Move::Discard { resources, .. } => BUY * (hand - resources).kinds().count() as i32,
        Move::Robber { hex, victim } => {
            only_if(at.blocked_pips(hex, at.seat) == 0, victim.map_or(0, |_| BUY))
        }
        Move::BankTrade { give, get } => {
            let paid = Resources::of(give, at.me().estate.rates.get(give));
            let is_hoard = hand.get(give) > paid.total() + 1 && hand.get(get) == 0;
            only_if(
                is_hoard || enables_more(at, paid, get.into()),
                TRADE + best_purchase(at, hand - paid + get.into()),
            )
        }
        Move::Offer { give, get } => {
            let is_even = give.total() == get.total();
            only_if(
                is_even && at.rivals_resources().covers(get) && enables_more(at, give, get),
                OFFER,
            )
        }
        Move::Accept { .. } => match at.state.phase {
            Phase::Offer { give, get, .. } => {
                let is_fair = give.total() >= get.total();
                let adds_variety = (hand - get + give).kinds().count() > hand.kinds().count();
                only_if(is_fair && (adds_variety || enables_more(at, get, give)), TRADE)
            }
            _ => NEVER,
        },
        Move::Confirm { .. } => TRADE,
        _ => 0,
    }
}

fn enables_more(at: Situation<'_>, paid: Resources, received: Resources) -> bool {
    best_purchase(at, at.hand() - paid + received) > best_purchase(at, at.hand())
}

/// The merit of the best thing that this hand buys: 0 for nothing, then a road, a card, a building.
fn best_purchase(at: Situation<'_>, hand: Resources) -> i32 {
    const APART: i32 = 10;
    let (state, seat) = (at.state, at.seat);
    let has_site = !state.settlement_places(seat).is_empty();
    let purchases = [
        (ROAD_COST, !has_site && !state.road_places(seat).is_empty()),
        (CARD_COST, !state.deck.is_empty()),
        (SETTLEMENT_COST, has_site),
        (CITY_COST, !state.city_places(seat).is_empty()),
    ];
    let best = purchases.iter().rposition(|&(cost, is_open)| is_open && hand.covers(cost));
    best.map_or(0, |rank| APART * (rank as i32 + 1))
}
