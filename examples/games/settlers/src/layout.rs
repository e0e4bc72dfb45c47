//! What a client needs in order to draw the island.

use colony_boards::{Cell, Corner, Edge};
use serde::Serialize;

use crate::numbers::{
    CARD_COST, CITIES, CITY_COST, POINTS_TO_WIN, ROAD_COST, ROADS, SETTLEMENT_COST, SETTLEMENTS,
    pips,
};
use crate::{Resource, Resources, Settlers, Terrain};

/// The island and the price list. It never changes during a game.
///
/// Points are `[x, y]` with `y` upward and the island's middle at the origin. An edge is 1 long, and
/// hexes have a corner at the top.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Layout {
    /// The hexes.
    pub hexes: Vec<HexLayout>,
    /// The point of each corner, by its number.
    pub corners: Vec<[f64; 2]>,
    /// The two ends of each edge, by its number.
    pub edges: Vec<[Corner; 2]>,
    /// Each coast as a loop of corners, with the land on its left.
    pub coasts: Vec<Vec<Corner>>,
    /// The harbours.
    pub harbours: Vec<HarbourLayout>,
    /// What can be bought: `road`, `settlement`, `city` and `card`.
    pub prices: Vec<Price>,
    /// The points that win.
    pub points_to_win: u8,
}

/// One hex of a [`Layout`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HexLayout {
    /// What moves and views call it.
    pub hex: Cell,
    /// What people call it, such as `c3`.
    pub name: String,
    /// Its centre.
    pub centre: [f64; 2],
    /// Its corners, anticlockwise from the bottom.
    pub corners: Vec<Corner>,
    /// What it is made of.
    pub terrain: Terrain,
    /// What it pays; nothing in the desert.
    pub resource: Option<Resource>,
    /// The roll on which it pays.
    pub number: Option<u8>,
    /// In how many of 36 rolls it pays.
    pub pips: u8,
}

/// One harbour of a [`Layout`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HarbourLayout {
    /// The stretch of coast that it serves.
    pub edge: Edge,
    /// The corners on which a building has the use of it.
    pub corners: [Corner; 2],
    /// A point at sea, half an edge's length off that coast.
    pub anchor: [f64; 2],
    /// The resource that it takes; `None` if it takes any.
    pub resource: Option<Resource>,
    /// How many it takes for one.
    pub rate: u8,
}

/// One line of the price list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Price {
    /// What is bought.
    pub item: &'static str,
    /// What it costs.
    pub cost: Resources,
    /// How many pieces each seat has; `None` for cards.
    pub pieces: Option<u8>,
}

impl Settlers {
    /// The island, for drawing.
    pub fn layout(&self) -> Layout {
        let mesh = &self.geometry.mesh;
        let corners = self.corner_points();
        let point = |corner: Corner| corners[corner.index()];
        let hexes = self.hexes.iter().zip(&self.deal.tiles).map(|(&hex, tile)| {
            let around = mesh.cell_corners(hex);
            HexLayout {
                hex,
                name: self.board().cell_name(hex).to_owned(),
                centre: midpoint(point(around[0]), point(around[around.len() / 2])),
                corners: around.to_vec(),
                terrain: tile.terrain,
                resource: tile.terrain.resource(),
                number: tile.number,
                pips: tile.number.map_or(0, pips),
            }
        });
        let harbours =
            self.geometry.harbour_edges.iter().zip(&self.deal.harbours).map(|(&edge, harbour)| {
                let corners = mesh.edge_corners(edge);
                let [from, to] = corners.map(point);
                let [x, y] = midpoint(from, to);
                // The land is on the edge's left, so the sea is a quarter turn clockwise.
                let anchor = [x + (to[1] - from[1]) / 2.0, y - (to[0] - from[0]) / 2.0];
                HarbourLayout { edge, corners, anchor, resource: harbour.0, rate: harbour.rate() }
            });
        let first_corners =
            |coast: &Vec<Edge>| coast.iter().map(|&edge| mesh.edge_corners(edge)[0]).collect();
        Layout {
            hexes: hexes.collect(),
            edges: mesh.edges().map(|edge| mesh.edge_corners(edge)).collect(),
            coasts: mesh.coasts().iter().map(first_corners).collect(),
            harbours: harbours.collect(),
            prices: vec![
                Price { item: "road", cost: ROAD_COST, pieces: Some(ROADS) },
                Price { item: "settlement", cost: SETTLEMENT_COST, pieces: Some(SETTLEMENTS) },
                Price { item: "city", cost: CITY_COST, pieces: Some(CITIES) },
                Price { item: "card", cost: CARD_COST, pieces: None },
            ],
            points_to_win: POINTS_TO_WIN,
            corners,
        }
    }

    fn corner_points(&self) -> Vec<[f64; 2]> {
        let mesh = &self.geometry.mesh;
        let on_grid = mesh.corners().map(|corner| mesh.corner_point(corner));
        let middle = |values: Vec<i32>| {
            let ends = values.iter().min().into_iter().chain(values.iter().max());
            f64::from(ends.sum::<i32>()) / 2.0
        };
        let middle_x = middle(on_grid.clone().map(|point| point.x).collect());
        let middle_y = middle(on_grid.clone().map(|point| point.y).collect());
        let (half_hex, third_of_row) = (3f64.sqrt() / 2.0, 0.5);
        on_grid
            .map(|point| {
                [
                    (f64::from(point.x) - middle_x) * half_hex,
                    (f64::from(point.y) - middle_y) * third_of_row,
                ]
            })
            .collect()
    }
}

fn midpoint(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0].midpoint(b[0]), a[1].midpoint(b[1])]
}
