//! A view of any game, in the terms that a drawing needs. It says nothing of the rules.

mod cards;
mod gesture;
mod layout;
mod markings;
mod outlines;
mod seats;

use std::ops::{Index, IndexMut, Not};

use colony_boards::{Board, Cell};
use colony_rules::{Seat, Seats};
use serde::Serialize;
use serde_json::{Map, Value};

pub(crate) use cards::PileForm;
pub use cards::{Card, Pile};
pub use gesture::{Gesture, Step};
pub(crate) use layout::{CellShape, Layout, PITCH};
pub(crate) use markings::Markings;
pub(crate) use seats::SeatShape;
pub use seats::SeatStyle;

/// What one viewer sees on the table. The terminal, the pictures and the browser all draw it.
///
/// [`Scene::of`] starts from an empty board, and [`Scene::default`] from a table without one.
///
/// ```
/// use colony_boards::Board;
/// use colony_rules::Seat;
/// use colony_table::Scene;
///
/// let board = Board::preset("ataxx")?;
/// let corner = board.cells().next().unwrap();
/// let mut scene = Scene::of(&board);
/// scene[corner].owner = Some(Seat::SECOND);
/// scene.panel(Seat::SECOND).score = Some(1);
/// assert_eq!((scene.spots.len(), scene.panels.len()), (49, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The geometry, which must be the same throughout a game.
    #[serde(skip)]
    pub board: Option<Board>,
    /// What is on each cell, by its index.
    pub spots: Vec<Spot>,
    /// The kinds of piece, if pieces differ by more than their owner.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<PieceKind>,
    /// The colours that cells can have. With any, an owned cell is drawn as territory, not as a piece.
    pub palette: Vec<Paint>,
    /// Where pieces fall, the columns in the order of their numbers, each from its lowest cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<Vec<Cell>>,
    /// The seats that sit across the board, and so see it turned round.
    #[serde(skip)]
    pub opposite: Seats,
    /// Hands and piles of cards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub piles: Vec<Pile>,
    /// What stands beside each seat's name.
    pub panels: Vec<Panel>,
    /// Facts about the whole table, such as what the next move is for.
    pub notes: Vec<String>,
    /// The view as text, for a game that has no scene of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) text: Option<String>,
    #[serde(flatten)]
    data: Map<String, Value>,
}

impl Scene {
    /// An empty board.
    pub fn of(board: &Board) -> Scene {
        let spots = vec![Spot::default(); board.len()];
        Scene { board: Some(board.clone()), spots, ..Scene::default() }
    }

    /// What stands beside a seat's name, to change.
    ///
    /// ```
    /// # use colony_rules::Seat;
    /// # use colony_table::Scene;
    /// let mut scene = Scene::default();
    /// scene.panel(Seat::SECOND).score = Some(12);
    /// assert_eq!(scene.panels[1].score, Some(12));
    /// ```
    pub fn panel(&mut self, seat: Seat) -> &mut Panel {
        if self.panels.len() <= seat.index() {
            self.panels.resize_with(seat.index() + 1, Panel::default);
        }
        &mut self.panels[seat.index()]
    }

    /// Adds a key to the scene's JSON, for the game's own view in the browser.
    ///
    /// # Panics
    /// If the value cannot be written as JSON.
    pub fn add_data(&mut self, key: &str, value: &impl Serialize) {
        self.data.insert(key.to_owned(), crate::json::to_value(value));
    }
}

impl Index<Cell> for Scene {
    type Output = Spot;

    fn index(&self, cell: Cell) -> &Spot {
        &self.spots[cell.index()]
    }
}

impl IndexMut<Cell> for Scene {
    fn index_mut(&mut self, cell: Cell) -> &mut Spot {
        &mut self.spots[cell.index()]
    }
}

/// What is on one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Spot {
    /// Whose piece or territory it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Seat>,
    /// The kind of that piece, as an index into [`Scene::kinds`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<usize>,
    /// The cell's colour, as an index into [`Scene::palette`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paint: Option<usize>,
    /// A number that the cell bears.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
    /// Whether the cell is darker, as every other square of a chessboard is.
    #[serde(skip_serializing_if = "Not::not")]
    pub shaded: bool,
    /// Whether it stands out, as a winning line or a king in check does.
    #[serde(skip_serializing_if = "Not::not")]
    pub marked: bool,
}

/// A kind of piece, such as a knight. It is drawn in its owner's colour.
///
/// ```
/// use colony_table::PieceKind;
///
/// const KNIGHT: PieceKind = PieceKind::new("knight", 'N').with_glyph('♞');
/// assert_eq!(KNIGHT.name(), "knight");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PieceKind {
    pub(crate) name: &'static str,
    pub(crate) letter: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) glyph: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) path: Option<&'static str>,
}

impl PieceKind {
    /// A kind that is drawn as its letter. Plain text always uses the letter.
    pub const fn new(name: &'static str, letter: char) -> PieceKind {
        PieceKind { name, letter, glyph: None, path: None }
    }

    /// What people call it.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Draws it as this character. Choose a solid one, since it is filled with the owner's colour.
    #[must_use]
    pub const fn with_glyph(self, glyph: char) -> PieceKind {
        PieceKind { glyph: Some(glyph), ..self }
    }

    /// Draws it as this SVG path data, in a box of 100 by 100, wherever there are pictures.
    #[must_use]
    pub const fn with_path(self, path: &'static str) -> PieceKind {
        PieceKind { path: Some(path), ..self }
    }
}

/// A colour of cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Paint {
    /// What people call it.
    pub name: String,
    /// What tells it apart where there is no colour.
    pub mark: char,
    /// Red, green and blue.
    pub rgb: [u8; 3],
}

impl Paint {
    /// A colour for [`Scene::palette`].
    pub fn new(name: impl Into<String>, mark: char, rgb: [u8; 3]) -> Paint {
        Paint { name: name.into(), mark, rgb }
    }
}

/// What is known of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Panel {
    /// Its pieces, tiles or points, if the game counts any.
    pub score: Option<i64>,
    /// The seats of its team, if it is in one. The table fills this in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Seats>,
    /// The total of its team.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team_score: Option<i64>,
    /// Anything else, such as its awards.
    pub notes: Vec<String>,
}
