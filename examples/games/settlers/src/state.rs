//! Everything that changes in a game.

use colony_boards::Cell;
use colony_rules::{Seat, Seats};

use crate::numbers::{
    AWARD_POINTS, BANK_RATE, CITIES, HIGHEST_ROLL, MAX_SEATS, ROADS, SAFE_HAND, SETTLEMENTS,
};
use crate::places::{Corners, Edges};
use crate::{Card, Cards, Phase, Resources};

/// A position with all its secrets. Read it through a [`View`](crate::View), and make one from a
/// [`Snapshot`](crate::Snapshot).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) phase: Phase,
    pub(crate) turn: Seat,
    pub(crate) turns_played: u32,
    pub(crate) dice: Option<[u8; 2]>,
    pub(crate) card_played: bool,
    pub(crate) offers_made: u8,
    pub(crate) robber: Cell,
    pub(crate) longest_road: Option<Seat>,
    pub(crate) largest_army: Option<Seat>,
    pub(crate) bank: Resources,
    pub(crate) deck: Cards,
    pub(crate) occupied: Occupied,
    pub(crate) players: [Player; MAX_SEATS],
}

/// What follows from all seats' pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Occupied {
    pub roads: Edges,
    pub buildings: Corners,
    /// The buildings and their neighbours.
    pub crowded: Corners,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    pub resources: Resources,
    /// Every unplayed card, the new ones included.
    pub cards: Cards,
    /// Those bought this turn.
    pub new_cards: Cards,
    pub played: Cards,
    pub roads: Edges,
    pub settlements: Corners,
    pub cities: Corners,
    pub estate: Estate,
}

/// What follows from one seat's pieces, kept up to date as they are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estate {
    pub road_ends: Corners,
    /// The edges, taken or not, at its buildings and at the road ends that no rival has built on.
    pub frontier: Edges,
    /// By roll, as if there were no robber.
    pub income: [Resources; HIGHEST_ROLL + 1],
    pub rates: Resources,
    pub road_length: u8,
    pub roads_left: u8,
    pub settlements_left: u8,
    pub cities_left: u8,
}

impl Default for Estate {
    fn default() -> Estate {
        Estate {
            road_ends: Corners::NONE,
            frontier: Edges::NONE,
            income: Default::default(),
            rates: Resources::new([BANK_RATE; 5]),
            road_length: 0,
            roads_left: ROADS,
            settlements_left: SETTLEMENTS,
            cities_left: CITIES,
        }
    }
}

impl Player {
    #[inline]
    pub fn buildings(&self) -> Corners {
        self.settlements | self.cities
    }

    /// How many resources a hex with these corners pays.
    #[inline]
    pub fn share_of(&self, corners: Corners) -> u8 {
        if !self.buildings().meets(corners) {
            return 0;
        }
        (self.settlements & corners).len() + 2 * (self.cities & corners).len()
    }

    #[inline]
    pub fn knights(&self) -> u8 {
        self.played.get(Card::Knight)
    }

    /// The action cards that were not bought this turn.
    #[inline]
    pub fn playable_cards(&self) -> Cards {
        (self.cards - self.new_cards).without(Cards::of(Card::Victory, Cards::MAX))
    }

    /// How many resources a 7 would cost.
    #[inline]
    pub fn discard_due(&self) -> u8 {
        let held = self.resources.total();
        if held > SAFE_HAND { held / 2 } else { 0 }
    }
}

impl State {
    #[inline]
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    #[inline]
    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    /// The seat whose turn it is.
    #[inline]
    pub(crate) fn mover(&self) -> &Player {
        self.player(self.turn)
    }

    #[inline]
    pub(crate) fn mover_mut(&mut self) -> &mut Player {
        self.player_mut(self.turn)
    }

    #[inline]
    pub(crate) fn public_points(&self, seat: Seat) -> u8 {
        let estate = &self.player(seat).estate;
        let awards = [self.longest_road, self.largest_army];
        let held = awards.iter().filter(|&&holder| holder == Some(seat)).count() as u8;
        (SETTLEMENTS - estate.settlements_left)
            + 2 * (CITIES - estate.cities_left)
            + AWARD_POINTS * held
    }

    #[inline]
    pub(crate) fn points(&self, seat: Seat) -> u8 {
        self.public_points(seat) + self.player(seat).cards.get(Card::Victory)
    }

    /// Where a seat could build a road if it could pay.
    #[inline]
    pub(crate) fn road_places(&self, seat: Seat) -> Edges {
        let estate = &self.player(seat).estate;
        if estate.roads_left == 0 { Edges::NONE } else { estate.frontier - self.occupied.roads }
    }

    /// Where a seat could build a settlement if it could pay.
    #[inline]
    pub(crate) fn settlement_places(&self, seat: Seat) -> Corners {
        let estate = &self.player(seat).estate;
        if estate.settlements_left == 0 {
            return Corners::NONE;
        }
        estate.road_ends - self.occupied.crowded
    }

    /// Where a seat could build a city if it could pay.
    #[inline]
    pub(crate) fn city_places(&self, seat: Seat) -> Corners {
        let player = self.player(seat);
        if player.estate.cities_left == 0 { Corners::NONE } else { player.settlements }
    }

    /// The buildings at which a seat's roads stop.
    #[inline]
    pub(crate) fn barriers(&self, seat: Seat) -> Corners {
        self.occupied.buildings - self.player(seat).buildings()
    }

    /// Those of `seats` that have a building on one of the corners.
    #[inline]
    pub(crate) fn seats_on(&self, corners: Corners, seats: Seats) -> Seats {
        seats.iter().filter(|&seat| self.player(seat).buildings().meets(corners)).collect()
    }
}
