//! Making a move by pointing.

use colony_boards::Cell;
use serde::{Serialize, Serializer};

/// One thing that a player points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// A cell, or the piece on it. Any other of its [column](crate::Scene::columns) will do too.
    Cell(Cell),
    /// A card that lies face up, as [`Card::step`](crate::Card::step) names it.
    Card(String),
    /// The pile with this name.
    Pile(String),
    /// A colour of the [palette](crate::Scene::palette).
    Paint(usize),
    /// A button with this label. The name of a [`PieceKind`](crate::PieceKind) is drawn as that piece.
    Choice(String),
}

/// A way to make a move: one or more steps.
///
/// Moves with the same gesture are offered by their text, and a move without any is picked from a list.
///
/// ```
/// use colony_boards::Cell;
/// use colony_table::{Gesture, Step};
///
/// let promotion = Gesture::shift(Cell::new(52), Cell::new(60)).then(Step::Choice("queen".into()));
/// assert_eq!(promotion.steps().len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gesture {
    steps: Vec<Step>,
    pub(crate) is_ordered: bool,
}

impl Gesture {
    /// Point at a cell.
    pub fn place(cell: Cell) -> Gesture {
        Step::Cell(cell).into()
    }

    /// Pick a piece, then point at its target.
    pub fn shift(from: Cell, to: Cell) -> Gesture {
        Gesture::place(from).then(Step::Cell(to))
    }

    /// Pick all of these, in any order, as with cards to pass.
    ///
    /// ```
    /// # use colony_table::{Card, Gesture};
    /// let pass = Gesture::any_order(["2", "9", "Q"].map(|rank| Card::new(rank, '♠').step()));
    /// assert_eq!(pass.steps().len(), 3);
    /// ```
    pub fn any_order(steps: impl IntoIterator<Item = Step>) -> Gesture {
        Gesture { steps: steps.into_iter().collect(), is_ordered: false }
    }

    /// This gesture and one more step.
    #[must_use]
    pub fn then(mut self, step: Step) -> Gesture {
        self.steps.push(step);
        self
    }

    /// What to point at.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl From<Step> for Gesture {
    fn from(step: Step) -> Gesture {
        Gesture { steps: vec![step], is_ordered: true }
    }
}

/// A gesture in the protocol, where the three usual ones have short forms.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GestureJson<'a> {
    Place(Cell),
    Shift { from: Cell, to: Cell },
    Paint(usize),
    Steps(&'a [Step]),
    AnyOrder(&'a [Step]),
}

impl Serialize for Gesture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match self.steps[..] {
            _ if !self.is_ordered => GestureJson::AnyOrder(&self.steps),
            [Step::Cell(cell)] => GestureJson::Place(cell),
            [Step::Cell(from), Step::Cell(to)] => GestureJson::Shift { from, to },
            [Step::Paint(index)] => GestureJson::Paint(index),
            _ => GestureJson::Steps(&self.steps),
        };
        json.serialize(serializer)
    }
}
