//! A game's own data for each kind of terrain.

use std::ops::Index;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::{Table, Value};

use crate::{
    Board, BoardError, Cell,
    error::{Faults, excerpt, printable},
};

const MAX_BYTES: usize = 16 << 10;
const MAX_DEPTH: usize = 8;
/// Beyond this, a record that passes through JavaScript would come back with another number.
const MAX_INTEGER: u64 = 1 << 53;
/// The parser repeats an unknown key or a wrong value, however long it is.
const MAX_MESSAGE: usize = 300;

/// Any table that both TOML and JSON can hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Data(Table);

/// No board holds a NaN.
impl Eq for Data {}

impl Data {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn check(&self) -> Result<(), String> {
        self.0.values().try_for_each(|value| check_value(value, 1))?;
        match toml::to_string(&self.0) {
            Ok(text) if text.len() <= MAX_BYTES => Ok(()),
            _ => Err(format!("it may take {} KiB at most", MAX_BYTES >> 10)),
        }
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        self.0.clone().try_into().map_err(|error: toml::de::Error| {
            let one_line = error.to_string().trim_end().replace('\n', " ");
            printable(one_line.chars().take(MAX_MESSAGE))
        })
    }
}

fn check_value(value: &Value, depth: usize) -> Result<(), String> {
    let check_inner = |inner| check_value(inner, depth + 1);
    match value {
        _ if depth > MAX_DEPTH => Err(format!("it may be nested {MAX_DEPTH} deep at most")),
        Value::Datetime(date) => Err(format!("a record cannot hold the date {date}: quote it")),
        Value::Float(number) if !number.is_finite() => Err(format!("{number} is not finite")),
        Value::Integer(number) if number.unsigned_abs() > MAX_INTEGER => {
            Err(format!("{number} is beyond ±2^53"))
        }
        Value::Array(items) => items.iter().try_for_each(check_inner),
        Value::Table(table) => table.values().try_for_each(check_inner),
        _ => Ok(()),
    }
}

/// A game's own data for every playable cell, from [`Board::terrain_data`].
///
/// Indexing it with a hole, or with a cell that is not on the board, panics.
#[derive(Clone, Debug)]
pub struct TerrainData<T> {
    kinds: Vec<T>,
    of_cell: Vec<Option<u8>>,
}

impl<T> TerrainData<T> {
    /// The data of a cell, if it is playable.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.kinds.get(usize::from((*self.of_cell.get(cell.index())?)?))
    }
}

impl<T> Index<Cell> for TerrainData<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("only a playable cell has terrain")
    }
}

impl Board {
    /// Reads the `data` of every terrain as the game's own type. A cell without terrain has an
    /// empty table, so it gets the type's serde defaults.
    ///
    /// ```
    /// use colony_boards::{Board, Cell};
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Ground {
    ///     cost: u32,
    /// }
    ///
    /// let board: Board = "grid = 'hex'\nmask = '. f'\n[terrain]
    ///     grass = { letter = '.', data = { cost = 1 } }
    ///     forest = { letter = 'f', data = { cost = 3 } }".parse()?;
    /// assert_eq!(board.terrain_data::<Ground>()?[Cell::new(1)].cost, 3);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If some data does not fit the type. Each fault names its terrain.
    pub fn terrain_data<T: DeserializeOwned>(&self) -> Result<TerrainData<T>, BoardError> {
        let mut faults = Faults::default();
        let mut kinds = Vec::new();
        for kind in self.terrains() {
            match kind.data.read() {
                Ok(data) => kinds.push(data),
                Err(problem) => {
                    faults.add(&format!("terrain.{}.data", excerpt(kind.name())), problem)
                }
            }
        }
        if let Some(cell) = self.cells().find(|&cell| self.terrain(cell).is_none()) {
            match Data::default().read() {
                Ok(data) => kinds.push(data),
                Err(problem) => {
                    let cell = self.cell_name(cell);
                    let hint = "add one with the letter `.`";
                    faults.add("terrain", format!("{cell} has no terrain ({problem}): {hint}"));
                }
            }
        }
        faults.check()?;
        let index = |cell| self.marks.terrains.index(cell).unwrap_or(self.terrains().len() as u8);
        let of_cell = self.geometry.all().map(|cell| self.is_playable(cell).then(|| index(cell)));
        Ok(TerrainData { kinds, of_cell: of_cell.collect() })
    }
}
