//! Listing a seat's moves.

use colony_boards::Cell;
use colony_rules::{MoveList, Seat, Seats};

use crate::numbers::{CARD_COST, CITY_COST, PLENTY, ROAD_COST, SETTLEMENT_COST};
use crate::places::{Corners, Edges};
use crate::{Card, Kind, Move, Phase, Resource, Resources, Settlers, State};

/// Enough for every way to halve a hand of up to 14. A larger one has legal discards unlisted.
const MOST_LISTED_DISCARDS: usize = 128;
/// Listed offers give up to this many of one resource for one of another.
const MOST_LISTED_GIVEN: u8 = 2;

impl Settlers {
    pub(super) fn list(&self, state: &State, seat: Seat, out: &mut MoveList<Move>) {
        let player = state.player(seat);
        match state.phase {
            Phase::Roll => {
                out.push(Move::Roll);
                list_cards(state, out);
            }
            Phase::Build => {
                out.push(Move::EndTurn);
                list_purchases(state, out);
                list_cards(state, out);
                list_bank_trades(state, out);
                if state.offers_made < self.options.offers {
                    list_offers(player.resources, out);
                }
            }
            Phase::PlaceSettlement => {
                list_settlements(self.geometry.corners - state.occupied.crowded, out);
            }
            Phase::PlaceRoad { corner } => {
                list_roads(self.geometry.edges_at(corner) - state.occupied.roads, out);
            }
            Phase::FreeRoads { .. } => list_roads(state.road_places(seat), out),
            Phase::Robber => self.list_robber_moves(state, out),
            Phase::Discard { .. } => {
                let most = out.len() + MOST_LISTED_DISCARDS;
                each_part(player.resources, player.discard_due(), &mut |resources| {
                    out.push(Move::Discard { seat, resources });
                    out.len() < most
                });
            }
            Phase::Offer { waiting, accepted, .. } if waiting.is_empty() => {
                out.push(Move::Cancel);
                out.extend(accepted.iter().map(|partner| Move::Confirm { partner }));
            }
            Phase::Offer { get, .. } => {
                out.push(Move::Decline { seat });
                if player.resources.covers(get) {
                    out.push(Move::Accept { seat });
                }
            }
            Phase::Dice | Phase::Theft { .. } | Phase::Draw | Phase::Over { .. } => {}
        }
    }

    fn list_robber_moves(&self, state: &State, out: &mut MoveList<Move>) {
        let robbable = self.robbable(state);
        for &hex in self.hexes.iter().filter(|&&hex| hex != state.robber) {
            let victims = state.seats_on(self.geometry.corners_of(hex), robbable);
            if victims.is_empty() {
                out.push(Move::Robber { hex, victim: None });
            }
            for victim in victims.iter() {
                out.push(Move::Robber { hex, victim: Some(victim) });
            }
        }
    }

    /// The seats that the robber could take from on this hex.
    pub(crate) fn victims(&self, state: &State, hex: Cell) -> Seats {
        state.seats_on(self.geometry.corners_of(hex), self.robbable(state))
    }

    fn robbable(&self, state: &State) -> Seats {
        let rivals = self.rivals(state.turn).iter();
        rivals.filter(|&seat| !state.player(seat).resources.is_empty()).collect()
    }
}

fn list_roads(places: Edges, out: &mut MoveList<Move>) {
    places.iter().for_each(|edge| out.push(Move::Road { edge }));
}

fn list_settlements(places: Corners, out: &mut MoveList<Move>) {
    places.iter().for_each(|corner| out.push(Move::Settlement { corner }));
}

#[inline]
fn list_purchases(state: &State, out: &mut MoveList<Move>) {
    let hand = state.mover().resources;
    if hand.covers(CITY_COST) {
        state.city_places(state.turn).iter().for_each(|corner| out.push(Move::City { corner }));
    }
    if hand.covers(SETTLEMENT_COST) {
        list_settlements(state.settlement_places(state.turn), out);
    }
    if hand.covers(CARD_COST) && !state.deck.is_empty() {
        out.push(Move::BuyCard);
    }
    if hand.covers(ROAD_COST) {
        list_roads(state.road_places(state.turn), out);
    }
}

#[inline]
fn list_cards(state: &State, out: &mut MoveList<Move>) {
    if state.card_played {
        return;
    }
    for card in state.mover().playable_cards().kinds() {
        match card {
            Card::Knight => out.push(Move::Knight),
            Card::RoadBuilding => out.push(Move::RoadBuilding),
            Card::Monopoly => out.extend(Resource::ALL.map(|resource| Move::Monopoly { resource })),
            Card::Plenty if !state.bank.is_empty() => {
                each_part(state.bank, PLENTY.min(state.bank.total()), &mut |resources| {
                    out.push(Move::Plenty { resources });
                    true
                });
            }
            Card::Plenty | Card::Victory => {}
        }
    }
}

#[inline]
fn list_bank_trades(state: &State, out: &mut MoveList<Move>) {
    let player = state.mover();
    for give in player.resources.kinds_covering(player.estate.rates) {
        for get in state.bank.without(Resources::of(give, Resources::MAX)).kinds() {
            out.push(Move::BankTrade { give, get });
        }
    }
}

fn list_offers(hand: Resources, out: &mut MoveList<Move>) {
    for (given, held) in hand.iter() {
        for count in 1..=held.min(MOST_LISTED_GIVEN) {
            let give = Resources::of(given, count);
            let wanted = Resource::ALL.into_iter().filter(|&wanted| wanted != given);
            out.extend(wanted.map(|wanted| Move::Offer { give, get: wanted.into() }));
        }
    }
}

/// Visits each way to take `size` resources from `pile`, for as long as `visit` returns `true`.
fn each_part(pile: Resources, size: u8, visit: &mut impl FnMut(Resources) -> bool) {
    fn extend(
        part: Resources,
        rest: Resources,
        missing: u8,
        visit: &mut impl FnMut(Resources) -> bool,
    ) -> bool {
        let Some((kind, held)) = rest.iter().next().filter(|_| missing > 0) else {
            return visit(part);
        };
        let rest = rest - Resources::of(kind, held);
        let mut counts = missing.saturating_sub(rest.total())..held.min(missing) + 1;
        counts.all(|count| extend(part + Resources::of(kind, count), rest, missing - count, visit))
    }
    extend(Resources::NONE, pile, size, visit);
}
