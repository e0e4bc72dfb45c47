use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    BoardError, EdgesSpec, Fault, Grid, Naming, TerrainSpec, Wrap, error::printable, toml_size,
};

/// Room for the largest mask or list of edges, and little enough to parse at once.
const MAX_FILE_BYTES: usize = 8 << 20;

/// A board as its file has it: editable and unchecked. `Board::try_from` validates it.
///
/// Give one of `mask`, `layers` and `graph`. `FromStr` and `Display` read and write TOML.
///
/// ```
/// use colony_boards::{Board, BoardSpec, Grid};
///
/// let mut spec = BoardSpec::new(Grid::Square, "1 . .\n. # .\n. . 2");
/// spec.name = Some("ring".into());
/// assert_eq!(Board::try_from(spec)?.cells().count(), 8);
/// # Ok::<(), colony_boards::BoardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardSpec {
    /// What people call the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The grid of `mask` or `layers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Grid>,
    /// Which opposite sides of the mask touch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrap: Option<Wrap>,
    /// How the cells of the mask are named.
    #[serde(skip_serializing_if = "Naming::is_default")]
    pub names: Naming,
    /// A picture of the board: `.` a cell, `#` a hole, `_` nothing, `1`–`6` a seat's first piece,
    /// or the letter of a terrain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<String>,
    /// Several masks, the bottom layer first. Cells straight above one another are neighbours.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<String>,
    /// Cells and edges, listed one by one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<GraphSpec>,
    /// Further starts by name: for each seat, the names of its cells.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub starts: BTreeMap<String, Vec<Vec<String>>>,
    /// The legend: kinds of cell by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub terrain: BTreeMap<String, TerrainSpec>,
    /// Sets of cells by name. On a grid, `a1-c3` stands for all the cells in those files and ranks.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub regions: BTreeMap<String, Vec<String>>,
    /// One-way and weighted edges.
    #[serde(skip_serializing_if = "EdgesSpec::is_empty")]
    pub edges: EdgesSpec,
}

/// The `[graph]` table of a [`BoardSpec`]: a board that follows no grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GraphSpec {
    /// The names of all cells and holes, in index order.
    pub cells: Vec<String>,
    /// Which of them are holes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<String>,
    /// Pairs of neighbours, in either order.
    pub edges: Vec<Vec<String>>,
    /// The runs of cells that count as straight lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<String>>,
    /// The default start, as a mask's digits would give it: the cells of each seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<Vec<String>>,
    /// Where to draw each cell: `[x, y]`, with `y` upward. If empty, the cells are laid out.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub positions: BTreeMap<String, Vec<i32>>,
}

impl BoardSpec {
    /// A board of one layer.
    pub fn new(grid: Grid, mask: impl Into<String>) -> Self {
        Self { grid: Some(grid), mask: Some(mask.into()), ..Self::default() }
    }
}

impl From<GraphSpec> for BoardSpec {
    fn from(graph: GraphSpec) -> Self {
        Self { graph: Some(graph), ..Self::default() }
    }
}

impl FromStr for BoardSpec {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let malformed = |fault: Fault| fault.of_kind(crate::BoardErrorKind::Malformed).into();
        if text.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            return Err(malformed(Fault::new(format!(
                "a board file may take {limit} MiB at most"
            ))));
        }
        let text = plain_text(text);
        let parse = |text: &str| {
            toml::from_str(&toml_size::lean(text)?).map_err(|error| toml_fault(text, &error))
        };
        // Text from a web page has no-break spaces, which TOML allows only in strings. Trying it
        // as it is first keeps those in a name.
        let parsed = match parse(&text) {
            Err(_) if text.contains('\u{a0}') => parse(&text.replace('\u{a0}', " ")),
            parsed => parsed,
        };
        parsed.map_err(malformed)
    }
}

impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// Undoes what editors do to text: a BOM and other line ends.
pub(crate) fn plain_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn toml_fault(text: &str, error: &toml::de::Error) -> Fault {
    /// The parser repeats an unknown key or a wrong value, however long it is.
    const MAX_MESSAGE: usize = 300;

    let fault = Fault::new(printable(error.message().chars().take(MAX_MESSAGE)));
    match error.span().and_then(|span| text.get(..span.start)) {
        Some(before) => {
            let line = before.matches('\n').count() + 1;
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            fault.at(line, column)
        }
        None => fault,
    }
}
