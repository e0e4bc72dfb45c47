//! What the rules rely on in a state that comes from outside.

use colony_rules::{Game, Outcome, Seat, Seats, SetupError};

use super::Snapshot;
use crate::numbers::{CITIES, FREE_ROADS, POINTS_TO_WIN, ROADS, ROBBER_ROLL, SETTLEMENTS};
use crate::places::{Corners, Edges};
use crate::rules::is_throw;
use crate::{Card, Phase, Settlers, State};

type Validity = Result<(), SetupError>;

macro_rules! ensure {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err(SetupError::new(format!($($fault)+)));
        }
    };
}

impl Settlers {
    /// All that must hold before a state can be put together.
    pub(super) fn validate_parts(&self, snapshot: &Snapshot) -> Validity {
        let (seats, found) = (self.seats(), snapshot.players.len());
        ensure!(found == seats, "the game has {seats} seats, and the state {found}");
        let named = [Some(snapshot.turn), snapshot.longest_road, snapshot.largest_army];
        for seat in named.into_iter().flatten() {
            ensure!(self.table().contains(seat), "there is no seat {seat}");
        }
        ensure!(self.board().is_playable(snapshot.robber), "the robber is not on the island");
        ensure!(snapshot.dice.is_none_or(is_throw), "the dice must show 1 to 6, the lower first");
        ensure!(snapshot.offers_made <= self.options.offers, "more offers were made than allowed");
        self.validate_pieces(snapshot)?;
        self.validate_hands(snapshot)
    }

    fn validate_pieces(&self, snapshot: &Snapshot) -> Validity {
        let (mut roads, mut crowded) = (Edges::NONE, Corners::NONE);
        for (seat, player) in self.table().iter().zip(&snapshot.players) {
            for (name, built, most) in [
                ("roads", player.roads.len(), ROADS),
                ("settlements", player.settlements.len(), SETTLEMENTS),
                ("cities", player.cities.len(), CITIES),
            ] {
                ensure!(built <= most.into(), "seat {seat} has {built} {name}, of at most {most}");
            }
            for &edge in &player.roads {
                ensure!(self.geometry.has_edge(edge), "there is no edge {}", edge.index());
                ensure!(!roads.contains(edge), "edge {} has two roads", edge.index());
                roads |= Edges::only(edge);
            }
            for &corner in player.settlements.iter().chain(&player.cities) {
                let number = corner.index();
                ensure!(self.geometry.has_corner(corner), "there is no corner {number}");
                ensure!(
                    !crowded.contains(corner),
                    "the building on corner {number} touches another"
                );
                crowded |= Corners::only(corner) | self.geometry.neighbours(corner);
            }
        }
        Ok(())
    }

    fn validate_hands(&self, snapshot: &Snapshot) -> Validity {
        let (mut bank, mut deck) = (self.geometry.supply.bank, self.geometry.supply.deck);
        for (seat, player) in self.table().iter().zip(&snapshot.players) {
            let hand = player.hand;
            let surplus = hand.resources.without(bank);
            ensure!(surplus.is_empty(), "seat {seat} holds {surplus} more than the game has");
            bank -= hand.resources;
            for cards in [hand.cards, player.played] {
                let surplus = cards.without(deck);
                ensure!(surplus.is_empty(), "seat {seat} has {surplus} more than the deck has");
                deck -= cards;
            }
            ensure!(player.played.get(Card::Victory) == 0, "seat {seat} has played a victory card");
            ensure!(
                hand.cards.covers(hand.new_cards),
                "seat {seat}'s new cards are not among its cards"
            );
            let may_have_bought = seat == snapshot.turn && snapshot.dice.is_some();
            ensure!(
                may_have_bought || hand.new_cards.is_empty(),
                "seat {seat} cannot have new cards now"
            );
        }
        Ok(())
    }

    pub(super) fn validate_whole(&self, state: &State) -> Validity {
        let mut awarded = state.clone();
        self.award_longest_road(&mut awarded);
        self.award_largest_army(&mut awarded);
        ensure!(
            awarded.longest_road == state.longest_road,
            "the longest road has the wrong holder"
        );
        ensure!(
            awarded.largest_army == state.largest_army,
            "the largest army has the wrong holder"
        );
        let past_cap = self.options.cap.is_some_and(|cap| state.turns_played > cap);
        ensure!(!past_cap, "more turns were played than the cap allows");
        let ending = if self.options.cap == Some(state.turns_played) {
            Some(self.outcome_at_cap(state))
        } else {
            (state.points(state.turn) >= POINTS_TO_WIN).then(|| Outcome::win(state.turn))
        };
        ensure!(self.status(state).outcome() == ending, "the points and turns give another result");
        ensure!(self.phase_fits(state), "the phase does not fit the rest of the state");
        Ok(())
    }

    fn phase_fits(&self, state: &State) -> bool {
        let roll = state.dice.map(|[low, high]| low + high);
        let rivals = self.rivals(state.turn);
        let within = |some: Seats, all: Seats| some.without(all).is_empty();
        let placed = usize::from(state.occupied.buildings.len());
        match state.phase {
            Phase::PlaceSettlement => self.is_opening(state, placed, placed),
            Phase::PlaceRoad { corner } => {
                self.geometry.has_corner(corner)
                    && state.mover().settlements.contains(corner)
                    && !self.geometry.edges_at(corner).meets(state.occupied.roads)
                    && self.is_opening(state, placed, placed - 1)
            }
            Phase::Roll | Phase::Dice => roll.is_none(),
            Phase::Build => roll.is_some(),
            Phase::Draw => roll.is_some() && !state.deck.is_empty(),
            Phase::Discard { waiting } => {
                roll == Some(ROBBER_ROLL)
                    && !waiting.is_empty()
                    && within(waiting, self.table())
                    && waiting.iter().all(|seat| state.player(seat).discard_due() > 0)
            }
            Phase::Robber => roll == Some(ROBBER_ROLL) || state.card_played,
            Phase::Theft { victim } => self.victims(state, state.robber).contains(victim),
            Phase::FreeRoads { left } => {
                state.card_played
                    && (1..=FREE_ROADS).contains(&left)
                    && !state.road_places(state.turn).is_empty()
            }
            Phase::Offer { give, get, waiting, accepted } => {
                let can_pay = |seat| state.player(seat).resources.covers(state.pledged(seat));
                roll.is_some()
                    && state.offers_made > 0
                    && !(give.is_empty() || get.is_empty() || waiting.with(accepted).is_empty())
                    && get.without(give) == get
                    && within(waiting, rivals)
                    && within(accepted, rivals.without(waiting))
                    && self.table().iter().all(can_pay)
            }
            Phase::Over { .. } => true,
        }
    }

    /// Whether the snake order has placed just these settlements and roads, and nothing else happened.
    fn is_opening(&self, state: &State, settlements: usize, roads: usize) -> bool {
        let share = |seat: Seat, placed: usize| {
            (0..placed).filter(|&earlier| self.placer(earlier) == Some(seat)).count()
        };
        let is_on_track = |seat: Seat| {
            let player = state.player(seat);
            let beside_own =
                |edge| self.geometry.ends(edge).iter().any(|&end| player.settlements.contains(end));
            usize::from(player.settlements.len()) == share(seat, settlements)
                && usize::from(player.roads.len()) == share(seat, roads)
                && player.roads.iter().all(beside_own)
                && player.cities.is_empty()
        };
        self.placer(roads) == Some(state.turn)
            && (state.turns_played, state.dice, state.card_played) == (0, None, false)
            && state.deck == self.geometry.supply.deck
            && self.table().iter().all(is_on_track)
    }
}
