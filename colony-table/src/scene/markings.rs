//! How a board's terrain, regions, wrapped sides and special edges are drawn, everywhere alike.

use colony_boards::{Board, Cell, CellSet, Wrap};
use serde::Serialize;

use super::layout::Layout;
use super::outlines::Outlines;

/// For terrain whose file gives it no colour.
const TERRAIN_COLOURS: [[u8; 3]; 6] = [
    [74, 143, 85],
    [79, 141, 196],
    [184, 149, 90],
    [141, 138, 132],
    [150, 104, 170],
    [176, 92, 80],
];
const REGION_COLOURS: [[u8; 3]; 6] = [
    [255, 159, 67],
    [72, 219, 251],
    [255, 121, 198],
    [163, 230, 53],
    [186, 160, 255],
    [255, 107, 107],
];
const SEAM_COLOURS: [[u8; 3]; 2] = [[255, 244, 163], [160, 255, 220]];
const EDGE_COLOUR: [u8; 3] = [242, 244, 248];
/// The borders of overlapping regions lie inside one another, up to this many deep.
const INSETS: usize = 3;
/// Further regions are drawn, but the legend only counts them.
const MOST_NAMED: usize = 12;
/// Once the borders have this many sides, further regions get none: no picture could show them.
const MOST_SIDES: usize = 20_000;

/// What a board's file adds to its bare cells. Offsets are in the units of the [`Layout`].
#[derive(Clone, Debug, Default, Serialize)]
pub struct Markings {
    pub terrains: Vec<Area>,
    pub regions: Vec<Area>,
    /// The borders of regions, the wrapped sides and the arrows of one-way edges.
    pub strokes: Vec<Stroke>,
    pub weights: Vec<EdgeWeight>,
    /// What each colour of the strokes means.
    pub legend: Vec<LegendEntry>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Area {
    pub name: String,
    /// A terrain's letter.
    pub mark: Option<char>,
    pub rgb: [u8; 3],
    pub cells: Vec<Cell>,
}

/// A line through points that are measured from a cell's centre.
#[derive(Clone, Debug, Serialize)]
pub struct Stroke {
    pub cell: Cell,
    pub rgb: [u8; 3],
    pub points: Vec<[f32; 2]>,
}

/// The weight of a step from a cell, written on the way there.
#[derive(Clone, Debug, Serialize)]
pub struct EdgeWeight {
    pub cell: Cell,
    #[serde(skip)]
    pub to: Cell,
    pub at: [f32; 2],
    pub weight: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct LegendEntry {
    pub rgb: [u8; 3],
    pub text: String,
}

impl Markings {
    pub fn of(board: &Board) -> Markings {
        let outlines = Outlines { board, layout: Layout::of(board) };
        let mut markings = Markings { terrains: terrains(board), ..Markings::default() };
        markings.add_regions(&outlines);
        markings.add_seams(&outlines);
        markings.add_edges(&outlines);
        markings
    }

    pub fn is_empty(&self) -> bool {
        self.terrains.is_empty() && self.legend.is_empty() && self.weights.is_empty()
    }

    fn add_regions(&mut self, outlines: &Outlines<'_>) {
        let mut levels = [const { CellSet::new() }; INSETS];
        for ((name, cells), &rgb) in outlines.board.regions().zip(REGION_COLOURS.iter().cycle()) {
            let level = levels.iter().position(|taken| taken.is_disjoint(cells));
            let level = level.unwrap_or(self.regions.len() % INSETS);
            levels[level] |= cells;
            let has_room = self.strokes.len() < MOST_SIDES;
            for cell in cells.iter().filter(|_| has_room) {
                let is_border = |next: Option<Cell>| next.is_none_or(|next| !cells.contains(next));
                let sides = outlines.sides(cell, 0.93 - 0.12 * level as f32);
                let border = sides.filter(|side| is_border(side.beside));
                self.strokes.extend(border.map(|side| Stroke { cell, rgb, points: side.ends }));
            }
            let name = name.to_owned();
            self.regions.push(Area { name, mark: None, rgb, cells: cells.iter().collect() });
        }
        let entry = |area: &Area| LegendEntry { rgb: area.rgb, text: area.name.clone() };
        self.legend.extend(self.regions.iter().take(MOST_NAMED).map(entry));
        if let Some(area) = self.regions.get(MOST_NAMED) {
            let text = format!("and {} more regions", self.regions.len() - MOST_NAMED);
            self.legend.push(LegendEntry { rgb: area.rgb, text });
        }
    }

    /// Marks each side through which a step leaves the drawing, to come back on the far side.
    fn add_seams(&mut self, outlines: &Outlines<'_>) {
        let Some(wrap) = outlines.board.wrap() else { return };
        let [sideways, upright] = SEAM_COLOURS;
        for cell in outlines.board.cells() {
            for side in outlines.sides(cell, 1.12).filter(|side| side.beside.is_none()) {
                let Some(next) = side.direction.and_then(|way| outlines.board.step(cell, way))
                else {
                    continue;
                };
                let rows_apart =
                    (outlines.board.point(next).y - outlines.board.point(cell).y).abs();
                let rgb = if rows_apart > 1 { upright } else { sideways };
                self.strokes.push(Stroke { cell, rgb, points: side.ends });
            }
        }
        let meaning = |rgb, text: &str| LegendEntry { rgb, text: text.into() };
        self.legend.extend((wrap != Wrap::Y).then(|| meaning(sideways, "left and right touch")));
        self.legend.extend((wrap != Wrap::X).then(|| meaning(upright, "top and bottom touch")));
    }

    fn add_edges(&mut self, outlines: &Outlines<'_>) {
        let board = outlines.board;
        for (cell, to) in board.one_way_edges() {
            let [x, y] = outlines.towards(cell, to);
            let length = x.hypot(y);
            let point = |ahead: f32, aside: f32| {
                let [ahead, aside] = [0.5 + ahead / length, aside / length];
                [x * ahead - y * aside, y * ahead + x * aside]
            };
            let points = vec![point(-6.0, -13.0), point(8.0, 0.0), point(-6.0, 13.0)];
            self.strokes.push(Stroke { cell, rgb: EDGE_COLOUR, points });
        }
        let one_way = LegendEntry { rgb: EDGE_COLOUR, text: "> one way".into() };
        self.legend.extend(board.one_way_edges().next().map(|_| one_way));
        for (cell, to) in
            board.cells().flat_map(|a| board.neighbours(a).iter().map(move |&b| (a, b)))
        {
            let weight = board.weight(cell, to).unwrap_or(1);
            let share = match board.weight(to, cell) {
                Some(back) if back == weight && (weight == 1 || to < cell) => continue,
                Some(back) if back == weight => 0.5,
                None if weight == 1 => continue,
                _ if board.grid().is_some() => 0.33,
                _ => 0.4,
            };
            let at = outlines.towards(cell, to).map(|part| part * share);
            self.weights.push(EdgeWeight { cell, to, at, weight });
        }
    }
}

fn terrains(board: &Board) -> Vec<Area> {
    let kinds = board.terrains().iter().zip(TERRAIN_COLOURS.iter().cycle());
    let areas = kinds.map(|(kind, &usual)| Area {
        name: kind.name().to_owned(),
        mark: kind.letter(),
        rgb: kind.colour().unwrap_or(usual),
        cells: (board.cells())
            .filter(|&cell| board.terrain(cell).is_some_and(|own| std::ptr::eq(own, kind)))
            .collect(),
    });
    areas.collect()
}
