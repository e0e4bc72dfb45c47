//! Kinds of cell, by letters in the mask.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Board, BoardSpec, Cell,
    build::check_labels,
    error::{Faults, excerpt, quoted},
    mask::{CELL, HOLE, NOTHING},
    shape::Shape,
    terrain_data::Data,
};

/// So that a kind's index fits a byte.
const MAX_KINDS: usize = 255;

/// One `[terrain.NAME]` table of a [`BoardSpec`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TerrainSpec {
    /// What stands for it in the mask. `.` gives it to every cell that has no other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
    /// How to draw it: `#rgb` or `#rrggbb`.
    #[serde(skip_serializing_if = "Option::is_none", alias = "color")]
    pub colour: Option<String>,
    /// Its cells, on a graph.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<String>,
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub(crate) data: Data,
}

/// A kind of cell. It means nothing to the board: a game reads its
/// [`terrain_data`](Board::terrain_data).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    name: String,
    letter: Option<char>,
    colour: Option<[u8; 3]>,
    pub(crate) data: Data,
}

impl Terrain {
    /// Its key under `[terrain]`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What stands for it in the mask. A graph's terrain need not have one.
    pub fn letter(&self) -> Option<char> {
        self.letter
    }

    /// Red, green and blue, if the file gives a colour.
    pub fn colour(&self) -> Option<[u8; 3]> {
        self.colour
    }
}

/// The kinds by name, and the index of each cell's. A hole has the kind of a plain cell.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Terrains {
    pub kinds: Vec<Terrain>,
    /// Empty if there are no kinds.
    pub of_cell: Vec<Option<u8>>,
}

impl Terrains {
    /// The letters that a mask may use.
    pub fn letters(spec: &BoardSpec) -> Vec<char> {
        spec.terrain.values().take(MAX_KINDS).filter_map(|kind| kind.letter).collect()
    }

    /// Reads all but the cells, which need the mask.
    pub fn read_kinds(spec: &BoardSpec, faults: &mut Faults) -> Self {
        if spec.terrain.len() > MAX_KINDS {
            faults.add("terrain", format!("a board has {MAX_KINDS} kinds of terrain at most"));
            return Self::default();
        }
        check_labels("terrain", "terrain", spec.terrain.keys(), faults);
        let mut owners = BTreeMap::new();
        let mut kinds = Vec::new();
        for (name, kind) in &spec.terrain {
            let key = format!("terrain.{}", excerpt(name));
            let mut report = |problem: String| faults.add(&key, problem);
            match kind.letter {
                None if spec.graph.is_none() => report("it needs a `letter` for the mask".into()),
                None => {}
                Some(letter) if !is_free(letter) => report(format!(
                    "{} cannot be its letter: use an ASCII letter or sign other than `#` and `_`",
                    quoted(&letter.to_string())
                )),
                Some(letter) => {
                    if let Some(other) = owners.insert(letter, name) {
                        report(format!("{} has the letter `{letter}` too", quoted(other)));
                    }
                }
            }
            if spec.graph.is_none() && !kind.cells.is_empty() {
                report("`cells` is for a graph: put the letter in the mask".into());
            }
            let colour = kind.colour.as_deref().and_then(parse_colour);
            if let (Some(text), None) = (&kind.colour, colour) {
                report(format!("{} is not a colour: write it as `#4a9d5b`", quoted(text)));
            }
            if let Err(problem) = kind.data.check() {
                faults.add(&format!("{key}.data"), problem);
            }
            let data = kind.data.clone();
            kinds.push(Terrain { name: name.clone(), letter: kind.letter, colour, data });
        }
        Self { kinds, of_cell: Vec::new() }
    }

    pub fn read_cells(&mut self, spec: &BoardSpec, shape: &Shape, faults: &mut Faults) {
        if self.kinds.is_empty() {
            return;
        }
        let mut listed = vec![None; shape.symbols.len()];
        for (index, (name, kind)) in (0..).zip(&spec.terrain) {
            let mut report = |problem| faults.add(&format!("terrain.{}", excerpt(name)), problem);
            for cell in shape.read_cells(&kind.cells, &mut report) {
                if listed[cell.index()].replace(index).is_some_and(|earlier| earlier != index) {
                    report(format!("{} has another terrain too", shape.geometry.names.of(cell)));
                }
            }
        }
        let plain = self.plain();
        let marked = |&symbol: &char| self.with_letter(symbol).or(plain);
        let all = listed.into_iter().zip(&shape.symbols);
        self.of_cell = all.map(|(listed, symbol)| listed.or_else(|| marked(symbol))).collect();
    }

    /// The kind of a cell that is given no other.
    pub fn plain(&self) -> Option<u8> {
        self.with_letter(CELL)
    }

    fn with_letter(&self, letter: char) -> Option<u8> {
        self.kinds.iter().position(|kind| kind.letter == Some(letter)).map(|index| index as u8)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> Option<u8> {
        *self.of_cell.get(cell.index())?
    }
}

/// Other characters may be wider than one column, which would hide a hex mask's true shape.
fn is_free(letter: char) -> bool {
    letter.is_ascii_graphic() && !letter.is_ascii_digit() && ![HOLE, NOTHING].contains(&letter)
}

fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let digits =
        text.trim().strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 0x11)),
        [r, r2, g, g2, b, b2] => Some([r << 4 | r2, g << 4 | g2, b << 4 | b2]),
        _ => None,
    }
}

impl Board {
    /// The legend: every kind of terrain, sorted by name.
    pub fn terrains(&self) -> &[Terrain] {
        &self.marks.terrains.kinds
    }

    /// The terrain of a playable cell, if it has one.
    ///
    /// ```
    /// use colony_boards::{Board, Cell};
    ///
    /// let board: Board = "grid = 'hex'\nmask = '. f'\nterrain.forest.letter = 'f'".parse()?;
    /// assert_eq!(board.terrain(Cell::new(0)), None);
    /// assert_eq!(board.terrain(Cell::new(1)).map(|kind| kind.name()), Some("forest"));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Option<&Terrain> {
        let index = self.marks.terrains.index(cell).filter(|_| !self.is_hole(cell))?;
        Some(&self.terrains()[usize::from(index)])
    }
}
