//! Dealing a plausible state from a view.

use colony_boards::{Corner, Edge};
use colony_rules::{Game, Rng, Seat};

use crate::counting::Hands;
use crate::numbers::POINTS_TO_WIN;
use crate::{Card, Cards, Counts, Hand, Kind, Phase, Resources, Settlers, State, View};

impl Settlers {
    /// The state with all that the view shows, and with every hidden card still in the deck.
    pub(crate) fn bare_state(&self, view: &View) -> State {
        let mut state = State {
            phase: view.phase,
            turn: view.turn,
            turns_played: view.turns_played,
            dice: view.dice,
            card_played: view.card_played,
            offers_made: self.options.offers.saturating_sub(view.offers_left),
            robber: view.robber,
            longest_road: view.longest_road,
            largest_army: view.largest_army,
            bank: view.bank,
            ..self.start()
        };
        for shown in &view.players {
            self.place_all(&mut state, shown.seat, &shown.roads, &shown.settlements, &shown.cities);
            state.give_hand(shown.seat, shown.hand.unwrap_or_default(), shown.played);
        }
        state
    }

    /// Deals the hands that the view hides into a [`bare_state`](Self::bare_state). Unless the
    /// resources were `counted`, every arrangement of them is as likely as in a shuffled pile.
    pub(crate) fn deal_secrets(
        &self,
        state: &mut State,
        view: &View,
        counted: Option<Hands>,
        rng: &mut Rng,
    ) {
        let out_of_bank = self.geometry.supply.bank.without(state.bank);
        let mut unseen =
            state.players.iter().fold(out_of_bank, |rest, player| rest.without(player.resources));
        let mut hidden: Vec<_> = view.players.iter().filter(|shown| shown.hand.is_none()).collect();
        // What the count or an open offer proves is dealt before anything else.
        for shown in &hidden {
            let proven = counted.map_or(state.pledged(shown.seat), |all| all[shown.seat.index()]);
            state.player_mut(shown.seat).resources = proven;
            unseen = unseen.without(proven);
        }
        // The mover must not be dealt a win, so it chooses while there are other cards to have.
        if let Some(mover) = hidden.iter().position(|shown| shown.seat == view.turn) {
            hidden[..=mover].rotate_right(1);
        }
        for shown in hidden {
            for _ in state.player(shown.seat).resources.total()..shown.resource_count {
                let Some(resource) = pick(unseen, rng) else { break };
                unseen -= resource.into();
                state.player_mut(shown.seat).resources += resource.into();
            }
            for dealt in 0..shown.card_count {
                let would_win = state.points(shown.seat) + 1 >= POINTS_TO_WIN;
                let barred = Cards::of(Card::Victory, if would_win { Cards::MAX } else { 0 });
                let card = pick(state.deck.without(barred), rng).or_else(|| pick(state.deck, rng));
                let Some(card) = card else { break };
                state.deck -= card.into();
                let player = state.player_mut(shown.seat);
                player.cards += card.into();
                if dealt < shown.new_card_count {
                    player.new_cards += card.into();
                }
            }
        }
    }

    pub(crate) fn place_all(
        &self,
        state: &mut State,
        seat: Seat,
        roads: &[Edge],
        settlements: &[Corner],
        cities: &[Corner],
    ) {
        // Cities first, since each one needs a settlement piece for a moment.
        for &corner in cities {
            self.place_settlement(state, seat, corner);
            self.place_city(state, seat, corner);
        }
        settlements.iter().for_each(|&corner| self.place_settlement(state, seat, corner));
        roads.iter().for_each(|&edge| self.place_road(state, seat, edge));
    }
}

impl State {
    /// Gives an empty-handed seat its hand and its played cards. The cards leave the deck.
    pub(crate) fn give_hand(&mut self, seat: Seat, hand: Hand, played: Cards) {
        self.deck = self.deck.without(hand.cards).without(played);
        let player = self.player_mut(seat);
        (player.resources, player.played) = (hand.resources, played);
        (player.cards, player.new_cards) = (hand.cards, hand.new_cards);
    }

    /// What a seat has promised to give by making or accepting the open offer.
    pub(crate) fn pledged(&self, seat: Seat) -> Resources {
        match self.phase {
            Phase::Offer { give, .. } if seat == self.turn => give,
            Phase::Offer { get, accepted, .. } if accepted.contains(seat) => get,
            _ => Resources::NONE,
        }
    }
}

/// One from a shuffled pile.
fn pick<K: Kind>(pile: Counts<K>, rng: &mut Rng) -> Option<K> {
    let mut ticket = (!pile.is_empty()).then(|| rng.below(pile.total().into()) as u8)?;
    pile.kinds().find(|&kind| {
        let is_hit = ticket < pile.get(kind);
        ticket = ticket.saturating_sub(pile.get(kind));
        is_hit
    })
}
