//! One seat's prospects as numbers of about 0 to 1, as if the present turn ended now.

use colony_rules::Game;

use crate::bots::situation::Situation;
use crate::numbers::{CARD_COST, CITY_COST, ROAD_COST, SAFE_HAND, SETTLEMENT_COST};
use crate::state::Player;
use crate::{Card, Kind, Resource};

pub(super) const FEATURES: usize = 72;

pub(super) type Features = [f32; FEATURES];

struct Writer {
    features: Features,
    written: usize,
}

impl Writer {
    /// `usual` is about the largest value that is common.
    #[inline(always)]
    fn amount(&mut self, value: impl Into<i32>, usual: i16) {
        self.features[self.written] = value.into() as f32 * (1.0 / f32::from(usual));
        self.written += 1;
    }

    #[inline(always)]
    fn flag(&mut self, holds: bool) {
        self.amount(holds, 1);
    }
}

pub(super) fn features(at: Situation<'_>) -> Features {
    let mut out = Writer { features: [0.0; FEATURES], written: 0 };
    standing(at, &mut out);
    land(at, &mut out);
    hand(at, &mut out);
    awards(at, &mut out);
    debug_assert_eq!(out.written, FEATURES);
    out.features
}

#[inline(always)]
fn standing(at: Situation<'_>, out: &mut Writer) {
    let (state, seats) = (at.state, at.game.seats());
    let points = state.points(at.seat);
    let leader = at.game.rivals(at.seat).iter().map(|rival| state.points(rival)).fold(0, u8::max);
    out.amount(points, 5);
    out.amount(points.saturating_sub(6), 2);
    out.flag(points >= 9);
    out.amount(leader, 10);
    out.flag(seats == 2);
    out.amount(seats as i32, 6);
    let turns_to_wait = (at.seat.index() + seats - state.turn.index() - 1) % seats;
    let is_opening = state.phase.is_opening();
    out.amount(if is_opening { at.seat.index() } else { turns_to_wait } as i32, 4);
    out.flag(is_opening);
    out.flag(points == 0);
    out.flag(points == 1);
}

#[inline(always)]
fn land(at: Situation<'_>, out: &mut Writer) {
    let (earnings, estate) = (at.earnings(), &at.me().estate);
    for earned in earnings {
        out.amount(earned, 10);
        out.amount(earned.min(3), 3);
    }
    let [wood, brick, wool, grain, ore] = earnings;
    out.amount(wood.min(brick), 8);
    out.amount(grain.min(ore), 8);
    out.amount(grain.min(ore).min(wool), 8);
    // In twelfths, which every rate divides.
    let traded = |kind: Resource| {
        i32::from(earnings[kind.index()]) * [6, 4, 3][usize::from(estate.rates.get(kind)) - 2]
    };
    out.amount(Resource::ALL.into_iter().map(traded).sum::<i32>(), 120);
    out.amount(estate.income.iter().filter(|income| !income.is_empty()).count() as i32, 8);
    out.amount(at.blocked_pips(at.state.robber, at.seat), 8);
    for ring in at.sites::<3>() {
        out.amount(
            ring.iter().map(|corner| at.site_worth(corner, &earnings)).fold(0, i32::max),
            20,
        );
        out.amount(ring.len().min(3), 3);
        out.flag(!ring.is_empty());
    }
    let city_sites = at.state.city_places(at.seat).iter();
    out.amount(city_sites.map(|corner| at.game.site(corner).pips.total()).fold(0, u8::max), 12);
    out.amount(estate.settlements_left, 5);
    out.flag(estate.settlements_left == 0);
    out.amount(estate.cities_left, 4);
    out.amount(estate.roads_left, 15);
}

#[inline(always)]
fn hand(at: Situation<'_>, out: &mut Writer) {
    let (hand, state) = (at.hand(), at.state);
    for held in hand.to_array() {
        out.amount(held.min(8), 4);
        out.flag(held > 0);
    }
    out.flag(hand.total() > SAFE_HAND);
    for (cost, is_open) in [
        (CITY_COST, !state.city_places(at.seat).is_empty()),
        (SETTLEMENT_COST, !state.settlement_places(at.seat).is_empty()),
        (SETTLEMENT_COST + ROAD_COST, at.me().estate.settlements_left > 0),
        (CARD_COST, !state.deck.is_empty()),
    ] {
        let paid_for = cost.total() - at.shortfall(cost);
        out.amount(if is_open { paid_for } else { 0 }, 4);
    }
    out.amount(state.deck.total().min(10), 10);
    for card in [Card::Knight, Card::RoadBuilding, Card::Plenty, Card::Monopoly] {
        out.amount(at.me().cards.get(card).min(3), 2);
    }
}

#[inline(always)]
fn awards(at: Situation<'_>, out: &mut Writer) {
    let (me, state) = (at.me(), at.state);
    let lead = |own: u8, best_rival: u8| (i32::from(own) - i32::from(best_rival)).clamp(-4, 4);
    let rival_road = at.rivals().map(|rival| rival.estate.road_length).fold(0, u8::max);
    out.amount(me.estate.road_length, 8);
    out.amount(lead(me.estate.road_length, rival_road), 4);
    out.amount(lead(me.estate.road_length + me.estate.roads_left, rival_road), 4);
    out.flag(state.longest_road == Some(at.seat));
    out.flag(state.longest_road.is_none());
    let army = |player: &Player| player.knights() + player.cards.get(Card::Knight);
    out.amount(me.knights().min(4), 3);
    out.amount(army(me).min(3), 3);
    out.amount(lead(army(me), at.rivals().map(army).fold(0, u8::max)), 3);
    out.amount(lead(me.knights(), at.rivals().map(Player::knights).fold(0, u8::max)), 3);
    out.flag(state.largest_army == Some(at.seat));
    out.flag(state.largest_army.is_none());
    out.amount(me.cards.get(Card::Victory), 2);
}
