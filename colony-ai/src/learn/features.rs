//! What a game tells the learner about its positions and moves.

#[cfg(feature = "boards")]
use colony_boards::Cell;
use colony_rules::{Game, MAX_SEATS, Seat, Views};

use super::Layout;
use super::shape::Shape;

/// A game that can be learned. It is asked only about views, so what is learned cannot cheat.
///
/// A board game says what stands on each cell, and the learner finds the patterns. Any other game
/// [lists the facts that hold](Inputs::set), as in the [module's example](super). A game may do both.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::learn::{Features, Layout};
/// use colony_rules::colony::Colony;
///
/// let game = Colony::preset("hex61")?;
/// assert_eq!(game.layout(), Layout::board("colony", game.board()).without_lines());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Features:
    Game<State: Send + Sync, Move: Send + Sync> + Views + Clone + Send + Sync + 'static
{
    /// Which inputs there are. It must not depend on the deal.
    fn layout(&self) -> Layout;

    /// Describes what `seat` sees, to `inputs` that start empty. The learner adds which seat that
    /// is and whose turn it is, and tells own pieces from the others'.
    fn inputs(&self, view: &Self::View, seat: Seat, inputs: &mut Inputs);

    /// Describes a move, so that a move order can be learned. By default none is.
    #[inline]
    fn move_inputs(&self, _mv: &Self::Move) -> MoveInputs {
        MoveInputs::NONE
    }
}

/// One position as a seat sees it, which [`Features::inputs`] fills in.
///
/// Each method panics if it is given a cell, kind, mark or input that the [`Layout`] does not have.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "boards"), allow(dead_code))]
pub struct Inputs {
    /// What stands on each cell: 0 for nothing, then the pieces by owner and kind, then the marks.
    pub(super) cells: Vec<u8>,
    pub(super) facts: Vec<u16>,
    /// For each viewer and owner, the content that stands for the first kind of piece.
    owners: Vec<[u8; MAX_SEATS]>,
    own_view: [u8; MAX_SEATS],
    kinds: usize,
    marks: std::ops::Range<usize>,
    inputs: usize,
}

impl Inputs {
    pub(super) fn new(shape: &Shape) -> Inputs {
        let Shape { seats, kinds, .. } = *shape;
        let content = |viewer: usize, owner: usize| 1 + (owner + seats - viewer) % seats * kinds;
        Inputs {
            cells: vec![0; shape.padded_cells()],
            facts: Vec::new(),
            owners: (0..seats)
                .map(|viewer| std::array::from_fn(|owner| content(viewer, owner) as u8))
                .collect(),
            own_view: [0; MAX_SEATS],
            kinds,
            marks: 1 + seats * kinds..shape.contents,
            inputs: shape.inputs,
        }
    }

    #[inline]
    pub(super) fn read<G: Features>(&mut self, game: &G, view: &G::View, seat: Seat) {
        self.cells.fill(0);
        self.facts.clear();
        self.own_view = self.owners[seat.index()];
        game.inputs(view, seat, self);
    }

    /// Says that a fact holds, such as "I have the queen of spades". Set twice, it counts twice.
    #[inline]
    pub fn set(&mut self, input: usize) {
        assert!(input < self.inputs, "the layout has {} inputs, and not {input}", self.inputs);
        self.facts.push(input as u16);
    }
}

#[cfg(feature = "boards")]
impl Inputs {
    /// Puts pieces of `owner` on these cells.
    #[inline]
    pub fn place(&mut self, owner: Seat, cells: impl IntoIterator<Item = Cell>) {
        self.place_kind(owner, 0, cells);
    }

    /// [`place`](Inputs::place), for a layout [with several kinds of piece](Layout::with_kinds).
    #[inline]
    pub fn place_kind(&mut self, owner: Seat, kind: usize, cells: impl IntoIterator<Item = Cell>) {
        assert!(kind < self.kinds, "the layout has {} kinds, and not {kind}", self.kinds);
        self.put(self.own_view[owner.index()] + kind as u8, cells);
    }

    /// Gives the owner of every cell and hole, in the order of their indices.
    #[inline]
    pub fn fill(&mut self, owners: impl IntoIterator<Item = Option<Seat>>) {
        let own_view = self.own_view;
        for (content, owner) in self.cells.iter_mut().zip(owners) {
            let piece = own_view[owner.map_or(0, Seat::index) % MAX_SEATS];
            *content = piece * u8::from(owner.is_some());
        }
    }

    /// Puts one of the layout's [marks](Layout::with_marks) on these cells, in place of any piece.
    #[inline]
    pub fn mark(&mut self, mark: usize, cells: impl IntoIterator<Item = Cell>) {
        let marks = self.marks.len();
        assert!(mark < marks, "the layout has {marks} marks, and not {mark}");
        self.put((self.marks.start + mark) as u8, cells);
    }

    #[inline]
    fn put(&mut self, content: u8, cells: impl IntoIterator<Item = Cell>) {
        let contents = self.cells.as_mut_slice();
        cells.into_iter().for_each(|cell| contents[cell.index()] = content);
    }
}

/// A move, as the learned move order sees it: where it goes, where it comes from, and an id for
/// anything else. Each part is optional.
///
/// ```
/// # #[cfg(feature = "boards")] {
/// use colony_ai::learn::MoveInputs;
/// use colony_boards::Cell;
///
/// const PROMOTION: usize = 0;
/// let step = MoveInputs::to(Cell::new(60)).with_source(Cell::new(52));
/// assert_ne!(step.with_id(PROMOTION), step);
/// assert_eq!(MoveInputs::to(None), MoveInputs::NONE);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct MoveInputs {
    /// The target, then the source.
    pub(super) cells: [u16; 2],
    pub(super) id: u16,
}

impl MoveInputs {
    /// A move of which nothing is said, such as a pass.
    pub const NONE: MoveInputs = MoveInputs { cells: [Self::ABSENT; 2], id: Self::ABSENT };
    const ABSENT: u16 = u16::MAX;

    /// A move to this cell.
    #[cfg(feature = "boards")]
    #[inline]
    pub fn to(target: impl Into<Option<Cell>>) -> MoveInputs {
        MoveInputs { cells: [Self::index(target.into()), Self::ABSENT], ..Self::NONE }
    }

    /// This move, coming from that cell.
    #[cfg(feature = "boards")]
    #[inline]
    pub fn with_source(self, source: impl Into<Option<Cell>>) -> MoveInputs {
        MoveInputs { cells: [self.cells[0], Self::index(source.into())], ..self }
    }

    /// This move with an id, such as the card that it plays. An id that the layout does not
    /// [have](Layout::with_move_ids) counts as none.
    #[inline]
    pub fn with_id(self, id: usize) -> MoveInputs {
        MoveInputs { id: id.try_into().unwrap_or(Self::ABSENT), ..self }
    }

    #[cfg(feature = "boards")]
    #[inline]
    fn index(cell: Option<Cell>) -> u16 {
        cell.map_or(Self::ABSENT, |cell| cell.index() as u16)
    }
}
