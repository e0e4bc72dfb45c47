//! The numbers of the rules.

use crate::{Cards, Resources};

pub(crate) const MIN_SEATS: usize = 2;
pub(crate) const MAX_SEATS: usize = 6;

pub(crate) const ROAD_COST: Resources = Resources::new([1, 1, 0, 0, 0]);
pub(crate) const SETTLEMENT_COST: Resources = Resources::new([1, 1, 1, 1, 0]);
pub(crate) const CITY_COST: Resources = Resources::new([0, 0, 0, 2, 3]);
pub(crate) const CARD_COST: Resources = Resources::new([0, 0, 1, 1, 1]);

pub(crate) const ROADS: u8 = 15;
pub(crate) const SETTLEMENTS: u8 = 5;
pub(crate) const CITIES: u8 = 4;

pub(crate) const POINTS_TO_WIN: u8 = 10;
pub(crate) const AWARD_POINTS: u8 = 2;
pub(crate) const SHORTEST_LONGEST_ROAD: u8 = 5;
pub(crate) const SMALLEST_LARGEST_ARMY: u8 = 3;

pub(crate) const ROBBER_ROLL: u8 = 7;
pub(crate) const HIGHEST_ROLL: usize = 12;
/// A seat with more resources than this discards on a 7.
pub(crate) const SAFE_HAND: u8 = 7;
pub(crate) const FREE_ROADS: u8 = 2;
pub(crate) const PLENTY: u8 = 2;

pub(crate) const BANK_RATE: u8 = 4;
pub(crate) const GENERIC_HARBOUR_RATE: u8 = 3;
pub(crate) const SPECIAL_HARBOUR_RATE: u8 = 2;

/// In how many of 36 ways two dice make this number.
pub(crate) const fn pips(number: u8) -> u8 {
    6 - number.abs_diff(ROBBER_ROLL)
}

/// What comes with an island of some size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supply {
    pub seats: usize,
    pub bank: Resources,
    pub deck: Cards,
}

impl Supply {
    const BASE: Supply =
        Supply { seats: 4, bank: Resources::new([19; 5]), deck: Cards::new([14, 5, 2, 2, 2]) };
    const LARGE: Supply =
        Supply { seats: 6, bank: Resources::new([24; 5]), deck: Cards::new([20, 5, 3, 3, 3]) };
    const FEWEST_HEXES_FOR_LARGE: usize = 25;

    pub fn for_hexes(hexes: usize) -> Supply {
        if hexes < Self::FEWEST_HEXES_FOR_LARGE { Self::BASE } else { Self::LARGE }
    }
}
