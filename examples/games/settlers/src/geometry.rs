//! The shape of an island, as tables.

use std::sync::{Arc, LazyLock};

use colony_boards::{Board, BoardSpec, Cell, Corner, Edge, Grid, HexMesh};
use colony_rules::SetupError;

use crate::numbers::Supply;
use crate::places::{Corners, Edges, MAX_PLACES};

/// The names that [`island`] knows.
pub const ISLANDS: [&str; 2] = ["base", "large"];

const MASKS: [&str; 2] = [
    "  . . .\n . . . .\n. . . . .\n . . . .\n  . . .\n",
    "   . . .\n  . . . .\n . . . . .\n. . . . . .\n . . . . .\n  . . . .\n   . . .\n",
];

/// With this many there is always a free corner for the last of four seats' first settlements.
const FEWEST_HEXES: usize = 12;
const HARBOURS_PER_TEN_COAST_EDGES: usize = 3;

static PRESETS: LazyLock<[Arc<Geometry>; 2]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let mut spec = BoardSpec::new(Grid::Hex, MASKS[index]);
        spec.name = Some(ISLANDS[index].into());
        let board = Board::try_from(spec).expect("the mask is valid");
        Arc::new(Geometry::build(board).expect("the preset is an island"))
    })
});

/// The board of the `base` or the `large` island.
///
/// # Errors
/// If the name is neither.
pub fn island(name: &str) -> Result<Board, SetupError> {
    let index = ISLANDS.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    let unknown = || SetupError::new(format!("there is no island `{name}`: choose base or large"));
    Ok(PRESETS[index.ok_or_else(unknown)?].board.clone())
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub board: Board,
    pub mesh: HexMesh,
    pub supply: Supply,
    pub corners: Corners,
    pub harbour_edges: Vec<Edge>,
    hex_corners: Vec<Corners>,
    corner_edges: Vec<Edges>,
    corner_neighbours: Vec<Corners>,
    edge_ends: Vec<[Corner; 2]>,
    edge_corners: Vec<Corners>,
}

impl Geometry {
    /// The presets' tables are shared, since a match between bots deals thousands of islands.
    pub fn of(board: &Board) -> Result<Arc<Geometry>, SetupError> {
        match PRESETS.iter().find(|preset| preset.board == *board) {
            Some(preset) => Ok(Arc::clone(preset)),
            None => Geometry::build(board.clone()).map(Arc::new),
        }
    }

    /// The smaller preset that has room for these seats, or else the larger.
    pub fn for_seats(seats: usize) -> Arc<Geometry> {
        let [base, large] = &*PRESETS;
        Arc::clone(if seats <= base.supply.seats { base } else { large })
    }

    fn build(board: Board) -> Result<Geometry, SetupError> {
        let mesh = board.mesh().filter(|_| board.layers() == 1);
        let mesh = mesh.ok_or_else(|| SetupError::new("an island is a hex board of one layer"))?;
        let (hexes, edges) = (board.cells().count(), mesh.edges().len());
        if hexes < FEWEST_HEXES || edges > MAX_PLACES {
            return Err(SetupError::new(format!(
                "an island needs at least {FEWEST_HEXES} hexes and at most {MAX_PLACES} edges, \
                 but this board has {hexes} hexes and {edges} edges"
            )));
        }
        let corner_set = |corners: &[Corner]| corners.iter().copied().collect::<Corners>();
        let edges_at = |corner| mesh.corner_edges(corner).iter().copied().collect();
        Ok(Geometry {
            supply: Supply::for_hexes(hexes),
            corners: mesh.corners().collect(),
            harbour_edges: harbour_edges(&mesh),
            hex_corners: (0..board.len())
                .map(|index| corner_set(mesh.cell_corners(Cell::new(index))))
                .collect(),
            corner_edges: mesh.corners().map(edges_at).collect(),
            corner_neighbours: mesh
                .corners()
                .map(|corner| corner_set(mesh.corner_neighbours(corner)))
                .collect(),
            edge_ends: mesh.edges().map(|edge| mesh.edge_corners(edge)).collect(),
            edge_corners: mesh.edges().map(|edge| corner_set(&mesh.edge_corners(edge))).collect(),
            board,
            mesh,
        })
    }

    #[inline]
    pub fn has_corner(&self, corner: Corner) -> bool {
        corner.index() < self.corner_edges.len()
    }

    #[inline]
    pub fn has_edge(&self, edge: Edge) -> bool {
        edge.index() < self.edge_ends.len()
    }

    #[inline]
    pub fn corners_of(&self, hex: Cell) -> Corners {
        self.hex_corners[hex.index()]
    }

    #[inline]
    pub fn edges_at(&self, corner: Corner) -> Edges {
        self.corner_edges[corner.index()]
    }

    #[inline]
    pub fn neighbours(&self, corner: Corner) -> Corners {
        self.corner_neighbours[corner.index()]
    }

    #[inline]
    pub fn ends(&self, edge: Edge) -> [Corner; 2] {
        self.edge_ends[edge.index()]
    }

    /// The ends of all these edges.
    #[inline]
    pub fn all_ends(&self, edges: Edges) -> Corners {
        edges.iter().fold(Corners::NONE, |all, edge| all | self.edge_corners[edge.index()])
    }

    /// The edges at all these corners.
    #[inline]
    pub fn all_edges(&self, corners: Corners) -> Edges {
        corners.iter().fold(Edges::NONE, |all, corner| all | self.edges_at(corner))
    }

    #[inline]
    pub fn far_end(&self, edge: Edge, near: Corner) -> Corner {
        let [first, second] = self.ends(edge);
        if first == near { second } else { first }
    }
}

/// Walks the longest coast in equal steps.
fn harbour_edges(mesh: &HexMesh) -> Vec<Edge> {
    let coast = mesh.coasts().iter().max_by_key(|coast| coast.len()).expect("land has a coast");
    let harbours = coast.len() * HARBOURS_PER_TEN_COAST_EDGES / 10;
    (0..harbours).map(|index| coast[index * coast.len() / harbours]).collect()
}
