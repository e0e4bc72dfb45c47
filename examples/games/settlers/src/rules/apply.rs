//! What a legal move does.

use colony_boards::{Corner, Edge};
use colony_rules::{Game, Outcome, Reason, Seat, Seats};

use crate::numbers::{
    CARD_COST, CITY_COST, FREE_ROADS, POINTS_TO_WIN, ROAD_COST, ROBBER_ROLL, SETTLEMENT_COST,
};
use crate::{Card, Cards, Move, Phase, Resources, Settlers, State};

impl Settlers {
    pub(super) fn advance(&self, state: &mut State, mv: Move) {
        let mover = state.turn;
        match mv {
            Move::Roll => state.phase = Phase::Dice,
            Move::Dice { faces } => self.roll(state, faces),
            Move::EndTurn => self.end_turn(state),
            Move::Road { edge } => self.build_road(state, edge),
            Move::Settlement { corner } => self.build_settlement(state, corner),
            Move::City { corner } => {
                state.pay(mover, CITY_COST);
                self.place_city(state, mover, corner);
                state.notice_victory();
            }
            Move::BuyCard => {
                state.pay(mover, CARD_COST);
                state.phase = Phase::Draw;
            }
            Move::Draw { card } => state.draw(card),
            Move::Knight => {
                state.play(Card::Knight);
                state.phase = Phase::Robber;
                self.award_largest_army(state);
                state.notice_victory();
            }
            Move::RoadBuilding => {
                state.play(Card::RoadBuilding);
                state.await_free_roads(FREE_ROADS);
            }
            Move::Plenty { resources } => {
                state.play(Card::Plenty);
                state.receive(mover, resources);
            }
            Move::Monopoly { resource } => {
                state.play(Card::Monopoly);
                for rival in self.rivals(mover).iter() {
                    let held = state.player(rival).resources.get(resource);
                    state.hand_over(rival, mover, Resources::of(resource, held));
                }
            }
            Move::Discard { seat, resources } => {
                state.pay(seat, resources);
                state.await_discards(self.status(state).acting().without(seat));
            }
            Move::Robber { hex, victim } => {
                state.robber = hex;
                state.phase = victim.map_or(state.open_phase(), |victim| Phase::Theft { victim });
            }
            Move::Theft { resource } => {
                if let Phase::Theft { victim } = state.phase {
                    state.hand_over(victim, mover, resource.into());
                }
                state.phase = state.open_phase();
            }
            Move::BankTrade { give, get } => {
                state.pay(mover, Resources::of(give, state.mover().estate.rates.get(give)));
                state.receive(mover, get.into());
            }
            Move::Offer { give, get } => {
                state.offers_made += 1;
                let (waiting, accepted) = (self.rivals(mover), Seats::NONE);
                state.phase = Phase::Offer { give, get, waiting, accepted };
            }
            Move::Accept { seat } => state.answer(seat, seat.into()),
            Move::Decline { seat } => state.answer(seat, Seats::NONE),
            Move::Confirm { partner } => {
                if let Phase::Offer { give, get, .. } = state.phase {
                    state.hand_over(mover, partner, give);
                    state.hand_over(partner, mover, get);
                }
                state.phase = Phase::Build;
            }
            Move::Cancel => state.phase = Phase::Build,
        }
    }

    fn roll(&self, state: &mut State, faces: [u8; 2]) {
        state.dice = Some(faces);
        let number = faces[0] + faces[1];
        if number == ROBBER_ROLL {
            let large_hands =
                self.table().iter().filter(|&seat| state.player(seat).discard_due() > 0);
            state.await_discards(large_hands.collect());
        } else {
            self.produce(state, number);
            state.phase = Phase::Build;
        }
    }

    fn build_road(&self, state: &mut State, edge: Edge) {
        self.place_road(state, state.turn, edge);
        self.award_longest_road(state);
        match state.phase {
            Phase::PlaceRoad { .. } => self.pass_placement_on(state),
            Phase::FreeRoads { left } => state.await_free_roads(left - 1),
            _ => state.pay(state.turn, ROAD_COST),
        }
        state.notice_victory();
    }

    fn build_settlement(&self, state: &mut State, corner: Corner) {
        let is_first = state.mover().settlements.is_empty();
        self.place_settlement(state, state.turn, corner);
        if state.phase == Phase::PlaceSettlement {
            state.phase = Phase::PlaceRoad { corner };
            if !is_first {
                let earned = self
                    .crops_at(corner)
                    .fold(Resources::NONE, |sum, crop| sum + crop.resource.into());
                state.receive(state.turn, earned - earned.without(state.bank));
            }
        } else {
            state.pay(state.turn, SETTLEMENT_COST);
            self.award_longest_road(state);
            state.notice_victory();
        }
    }

    fn pass_placement_on(&self, state: &mut State) {
        let next = self.placer(state.occupied.buildings.len().into());
        state.turn = next.unwrap_or(Seat::FIRST);
        state.phase = if next.is_some() { Phase::PlaceSettlement } else { Phase::Roll };
    }

    /// Who places next in the snake order, when this many settlements stand.
    pub(crate) fn placer(&self, placed: usize) -> Option<Seat> {
        let from_the_end = (2 * self.seats() - 1).checked_sub(placed)?;
        Some(Seat::new(placed.min(from_the_end)))
    }

    fn end_turn(&self, state: &mut State) {
        state.mover_mut().new_cards = Cards::NONE;
        state.turn = state.turn.next(self.seats());
        state.turns_played = state.turns_played.saturating_add(1);
        (state.dice, state.card_played, state.offers_made) = (None, false, 0);
        state.phase = Phase::Roll;
        if self.options.cap == Some(state.turns_played) {
            state.phase = Phase::Over { outcome: self.outcome_at_cap(state) };
        } else {
            state.notice_victory();
        }
    }

    pub(crate) fn outcome_at_cap(&self, state: &State) -> Outcome {
        let points: Vec<u8> = self.table().iter().map(|seat| state.points(seat)).collect();
        Outcome::by_scores(&points).because(Reason::Cap)
    }
}

impl State {
    #[inline]
    fn pay(&mut self, seat: Seat, resources: Resources) {
        self.player_mut(seat).resources -= resources;
        self.bank += resources;
    }

    #[inline]
    pub(super) fn receive(&mut self, seat: Seat, resources: Resources) {
        self.bank -= resources;
        self.player_mut(seat).resources += resources;
    }

    pub(crate) fn hand_over(&mut self, from: Seat, to: Seat, resources: Resources) {
        self.player_mut(from).resources -= resources;
        self.player_mut(to).resources += resources;
    }

    fn draw(&mut self, card: Card) {
        self.deck -= card.into();
        self.mover_mut().cards += card.into();
        self.mover_mut().new_cards += card.into();
        self.phase = Phase::Build;
        self.notice_victory();
    }

    fn play(&mut self, card: Card) {
        self.card_played = true;
        self.mover_mut().cards -= card.into();
        self.mover_mut().played += card.into();
    }

    /// Where the turn goes on after the robber or a card.
    fn open_phase(&self) -> Phase {
        if self.dice.is_some() { Phase::Build } else { Phase::Roll }
    }

    fn await_discards(&mut self, waiting: Seats) {
        self.phase = if waiting.is_empty() { Phase::Robber } else { Phase::Discard { waiting } };
    }

    fn await_free_roads(&mut self, left: u8) {
        let can_build = left > 0 && !self.road_places(self.turn).is_empty();
        self.phase = if can_build { Phase::FreeRoads { left } } else { self.open_phase() };
    }

    fn answer(&mut self, seat: Seat, accepting: Seats) {
        if let Phase::Offer { waiting, accepted, .. } = &mut self.phase {
            (*waiting, *accepted) = (waiting.without(seat), accepted.with(accepting));
            if waiting.is_empty() && accepted.is_empty() {
                self.phase = Phase::Build;
            }
        }
    }

    /// Only the seat whose turn it is can win.
    #[inline]
    fn notice_victory(&mut self) {
        if self.points(self.turn) >= POINTS_TO_WIN {
            self.phase = Phase::Over { outcome: Outcome::win(self.turn) };
        }
    }
}
