//! The game: an island and its options.

use std::sync::Arc;

use colony_boards::{Board, Cell, Corner};

use crate::deal::Deal;
use crate::geometry::Geometry;
use crate::numbers::{BANK_RATE, pips};
use crate::{Kind, Options, Resource, Resources};

/// The rules of Settlers on one dealt island. Start a match with [`Options::start`].
#[derive(Clone, Debug)]
pub struct Settlers {
    pub(crate) options: Options,
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) deal: Deal,
    pub(crate) hexes: Vec<Cell>,
    crops: Vec<Option<Crop>>,
    sites: Vec<Site>,
}

/// What a hex pays, and on which roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crop {
    pub resource: Resource,
    pub number: u8,
}

/// What a building on one corner gets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    /// The resources that a settlement earns in 36 rolls.
    pub pips: Resources,
    /// How many of each resource buy one other.
    pub rates: Resources,
}

impl Settlers {
    pub(crate) fn assemble(options: Options, geometry: Arc<Geometry>, deal: Deal) -> Settlers {
        let hexes: Vec<Cell> = geometry.board.cells().collect();
        let mut crops = vec![None; geometry.board.len()];
        let bare = Site { pips: Resources::NONE, rates: Resources::new([BANK_RATE; 5]) };
        let mut sites = vec![bare; geometry.mesh.corners().len()];
        for (&hex, tile) in hexes.iter().zip(&deal.tiles) {
            let Some((resource, number)) = tile.terrain.resource().zip(tile.number) else {
                continue;
            };
            crops[hex.index()] = Some(Crop { resource, number });
            for corner in geometry.corners_of(hex).iter() {
                sites[corner.index()].pips += Resources::of(resource, pips(number));
            }
        }
        for (&edge, harbour) in geometry.harbour_edges.iter().zip(&deal.harbours) {
            let takes = |resource| harbour.0.is_none_or(|only| only == resource);
            let rates =
                Resource::ALL.map(|kind| if takes(kind) { harbour.rate() } else { BANK_RATE });
            for corner in geometry.ends(edge) {
                sites[corner.index()].rates = Resources::new(rates);
            }
        }
        Settlers { options, geometry, deal, hexes, crops, sites }
    }

    /// The options, with the island's board filled in.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The shape of the island.
    pub fn board(&self) -> &Board {
        &self.geometry.board
    }

    #[inline]
    pub(crate) fn crop(&self, hex: Cell) -> Option<Crop> {
        self.crops[hex.index()]
    }

    pub(crate) fn crops_at(&self, corner: Corner) -> impl Iterator<Item = Crop> {
        self.geometry.mesh.corner_cells(corner).iter().filter_map(|&hex| self.crop(hex))
    }

    #[inline]
    pub(crate) fn site(&self, corner: Corner) -> Site {
        self.sites[corner.index()]
    }
}
