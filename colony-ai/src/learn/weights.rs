//! Learned weights, and their file.

use std::sync::{Arc, OnceLock};

use super::file::{self, Subject, WEIGHTS};
use super::net::Tables;
use super::shape::{self, Shape};
use super::{BLOCK, Features, LearnError};

/// More than any layout calls for: 64 MiB of weights.
const MOST_BLOCKS: usize = 1 << 21;

pub(super) type Block = [i16; BLOCK];

/// What a [`Learner`](super::Learner) has learned about one game. It is cheap to clone.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::learn::{LearnErrorKind, Learner, Net, Weights};
/// use colony_rules::colony::Colony;
///
/// let file = Learner::new(Colony::preset("ataxx")?)?.weights().to_bytes();
/// let weights = Weights::from_bytes(&file)?;
/// let refusal = Net::new(&Colony::preset("hex61")?, &weights).unwrap_err();
/// assert_eq!(refusal.kind(), LearnErrorKind::WrongGame);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Weights(Arc<Stored>);

struct Stored {
    subject: Subject,
    positions: u64,
    blocks: Vec<Block>,
    /// The weights laid out for evaluation, which is done once and shared.
    tables: OnceLock<Arc<Tables>>,
}

impl Weights {
    /// No file of weights is longer than this: 65 MiB.
    pub const MAX_BYTES: usize = 65 << 20;

    pub(super) fn new(shape: &Shape, positions: u64, blocks: Vec<Block>) -> Weights {
        let subject = Subject { fingerprint: shape.fingerprint, name: shape.name.clone() };
        Weights(Arc::new(Stored { subject, positions, blocks, tables: OnceLock::new() }))
    }

    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is something else, of a newer format, cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, LearnError> {
        let (subject, (positions, blocks)) =
            WEIGHTS.read(bytes, |body| Some((file::take_u64(body)?, take_blocks(body)?)))?;
        Ok(Weights(Arc::new(Stored { subject, positions, blocks, tables: OnceLock::new() })))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Stored { subject, positions, blocks, .. } = &*self.0;
        let is_stored = |block: &Block| *block != [0; BLOCK];
        WEIGHTS.write(subject, |out| {
            out.extend(positions.to_le_bytes());
            out.extend((blocks.len() as u32).to_le_bytes());
            // Most patterns never occur, so blocks of zeros are left out.
            for eight in blocks.chunks(8) {
                out.push(
                    eight.iter().rev().fold(0, |bits, it| bits << 1 | u8::from(is_stored(it))),
                );
            }
            let stored = blocks.iter().filter(|block| is_stored(block));
            out.extend(stored.flatten().flat_map(|weight| weight.to_le_bytes()));
        })
    }

    /// How many positions of self-play they were learned from.
    pub fn positions(&self) -> u64 {
        self.0.positions
    }

    pub(super) fn subject(&self) -> &Subject {
        &self.0.subject
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.0.blocks
    }

    pub(super) fn tables_for<G: Features>(&self, game: &G) -> Result<Arc<Tables>, LearnError> {
        let layout = game.layout();
        let wanted = Subject { fingerprint: shape::fingerprint(game, &layout), name: layout.name };
        WEIGHTS.check_subject(self.subject(), &wanted)?;
        match self.0.tables.get() {
            Some(tables) => Ok(Arc::clone(tables)),
            None => self.tables(&Arc::new(Shape::new(game)?)),
        }
    }

    /// `shape` must have their fingerprint.
    pub(super) fn tables(&self, shape: &Arc<Shape>) -> Result<Arc<Tables>, LearnError> {
        if self.blocks().len() != shape.at.end {
            return Err(WEIGHTS.damaged());
        }
        let lay_out = || Arc::new(Tables::new(Arc::clone(shape), self.blocks()));
        Ok(Arc::clone(self.0.tables.get_or_init(lay_out)))
    }
}

fn take_blocks(body: &mut &[u8]) -> Option<Vec<Block>> {
    let count = Some(file::take_u32(body)? as usize).filter(|&count| count <= MOST_BLOCKS)?;
    let is_stored = body.split_off(..count.div_ceil(8))?;
    let block = |index: usize| {
        if is_stored[index / 8] >> (index % 8) & 1 == 0 {
            return Some([0; BLOCK]);
        }
        let pairs = body.split_off(..size_of::<Block>())?.as_chunks().0;
        Some(std::array::from_fn(|lane| i16::from_le_bytes(pairs[lane])))
    };
    (0..count).map(block).collect()
}

impl PartialEq for Weights {
    fn eq(&self, other: &Weights) -> bool {
        self.subject() == other.subject()
            && self.positions() == other.positions()
            && self.blocks() == other.blocks()
    }
}

impl Eq for Weights {}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Weights")
            .field("game", &self.subject().name)
            .field("positions", &self.positions())
            .finish_non_exhaustive()
    }
}
