//! Terrain, numbers and harbours, and how they are dealt.

use colony_boards::Cell;
use colony_rules::{Rng, SetupError};
use serde::{Deserialize, Serialize};

use crate::Resource;
use crate::geometry::Geometry;
use crate::numbers::{GENERIC_HARBOUR_RATE, SPECIAL_HARBOUR_RATE};
use crate::places::Corners;
use crate::sorting::sort_by_key;

/// What a hex is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    /// Pays wood.
    Forest,
    /// Pays brick.
    Hills,
    /// Pays wool.
    Pasture,
    /// Pays grain.
    Fields,
    /// Pays ore.
    Mountains,
    /// Pays nothing.
    Desert,
}

impl Terrain {
    /// What it pays.
    pub fn resource(self) -> Option<Resource> {
        match self {
            Terrain::Forest => Some(Resource::Wood),
            Terrain::Hills => Some(Resource::Brick),
            Terrain::Pasture => Some(Resource::Wool),
            Terrain::Fields => Some(Resource::Grain),
            Terrain::Mountains => Some(Resource::Ore),
            Terrain::Desert => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tile {
    pub terrain: Terrain,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
}

/// The resource that a harbour takes; a generic one takes any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Harbour(pub Option<Resource>);

impl Harbour {
    pub fn rate(self) -> u8 {
        if self.0.is_some() { SPECIAL_HARBOUR_RATE } else { GENERIC_HARBOUR_RATE }
    }
}

// An island takes as many from the front of each list as it needs. The first line or lines of each
// are the base island's, and the last line makes up the large one's.
#[rustfmt::skip]
const TERRAINS: [Terrain; 30] = {
    use Terrain::{Desert, Fields, Forest, Hills, Mountains, Pasture};
    [
        Forest, Pasture, Fields, Hills, Mountains, Desert, Forest, Pasture, Fields, Hills,
        Mountains, Forest, Pasture, Fields, Hills, Mountains, Forest, Pasture, Fields,
        Hills, Mountains, Forest, Pasture, Fields, Hills, Mountains, Desert, Forest, Pasture, Fields,
    ]
};
#[rustfmt::skip]
const NUMBERS: [u8; 28] = [
    5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11,
    5, 9, 4, 10, 2, 12, 6, 8, 3, 11,
];
#[rustfmt::skip]
const HARBOURS: [Option<Resource>; 11] = {
    use Resource::{Brick, Grain, Ore, Wood, Wool};
    [
        None, Some(Wood), Some(Brick), None, Some(Wool), Some(Grain), None, Some(Ore), None,
        Some(Wool), None,
    ]
};

/// On the large island about one shuffle in twenty keeps the 6s and 8s apart.
const MOST_SHUFFLES: usize = 100_000;

/// The random part of a setup: a tile for each hex in index order, and the harbours in coast order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    pub tiles: Vec<Tile>,
    pub harbours: Vec<Harbour>,
}

/// The pieces of a deal, in no order that matters.
#[derive(PartialEq)]
struct Stock {
    terrains: Vec<Terrain>,
    numbers: Vec<u8>,
    harbours: Vec<Harbour>,
}

impl Stock {
    fn of(geometry: &Geometry) -> Stock {
        let hexes = geometry.board.cells().count();
        let terrains: Vec<_> = TERRAINS.into_iter().cycle().take(hexes).collect();
        let paying = terrains.iter().filter_map(|terrain| terrain.resource()).count();
        let harbours = HARBOURS.into_iter().cycle().take(geometry.harbour_edges.len());
        Stock {
            terrains,
            numbers: NUMBERS.into_iter().cycle().take(paying).collect(),
            harbours: harbours.map(Harbour).collect(),
        }
    }

    fn sorted(mut self) -> Stock {
        sort_by_key(&mut self.terrains, Clone::clone);
        sort_by_key(&mut self.numbers, Clone::clone);
        sort_by_key(&mut self.harbours, Clone::clone);
        self
    }
}

impl Deal {
    pub fn random(geometry: &Geometry, rng: &mut Rng) -> Result<Deal, SetupError> {
        let Stock { mut terrains, mut numbers, mut harbours } = Stock::of(geometry);
        rng.shuffle(&mut terrains);
        rng.shuffle(&mut harbours);
        let tiles = terrains.into_iter().map(|terrain| Tile { terrain, number: None }).collect();
        let mut deal = Deal { tiles, harbours };
        for _ in 0..MOST_SHUFFLES {
            rng.shuffle(&mut numbers);
            let paying = deal.tiles.iter_mut().filter(|tile| tile.terrain != Terrain::Desert);
            paying.zip(&numbers).for_each(|(tile, &number)| tile.number = Some(number));
            if deal.crowded_hex(geometry).is_none() {
                return Ok(deal);
            }
        }
        Err(SetupError::new("the 6s and 8s cannot be kept apart on this island"))
    }

    /// Whether some shuffle gives this deal.
    pub fn validate(&self, geometry: &Geometry) -> Result<(), SetupError> {
        let stock = Stock {
            terrains: self.tiles.iter().map(|tile| tile.terrain).collect(),
            numbers: self.tiles.iter().filter_map(|tile| tile.number).collect(),
            harbours: self.harbours.clone(),
        };
        let (found, expected) = (stock.sorted(), Stock::of(geometry).sorted());
        let misnumbered = |tile: &Tile| tile.number.is_some() == (tile.terrain == Terrain::Desert);
        let fault = if found.terrains != expected.terrains {
            "the terrains are not this island's set".into()
        } else if found.numbers != expected.numbers || self.tiles.iter().any(misnumbered) {
            "the numbers are not this island's set, one on each hex but the desert".into()
        } else if found.harbours != expected.harbours {
            "the harbours are not this island's set".into()
        } else if let Some(hex) = self.crowded_hex(geometry) {
            format!("the 6 or 8 on {} is beside another", geometry.board.cell_name(hex))
        } else {
            return Ok(());
        };
        Err(SetupError::new(fault))
    }

    /// A hex with a 6 or an 8 that touches another.
    fn crowded_hex(&self, geometry: &Geometry) -> Option<Cell> {
        let mut taken = Corners::NONE;
        let hexes = geometry.board.cells().zip(&self.tiles);
        hexes.filter(|(_, tile)| matches!(tile.number, Some(6 | 8))).map(|(hex, _)| hex).find(
            |&hex| {
                let touches = taken.meets(geometry.corners_of(hex));
                taken |= geometry.corners_of(hex);
                touches
            },
        )
    }
}
