//! Learned weights, and their file.

use std::sync::{Arc, OnceLock};

use colony_boards::Board;

use super::network::Network;
use super::{BLOCK, PHASES};
use crate::colony::policy::{Policy, basic};
use crate::envelope::{sealed, take, unsealed};

const MAGIC: &[u8; 8] = b"COLONYNN";
/// Format 2 differs from 1 only in its move order, and is written only for that.
const VERSION: u32 = 2;

/// Why weights cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes do not begin as a weights file does.
    #[error("this is not a weights file")]
    NotWeights,
    /// A later release wrote them.
    #[error("the weights have format {found}, and this release reads format {supported}")]
    #[non_exhaustive]
    NewerFormat {
        /// The format of the file.
        found: u64,
        /// The newest format that this release reads.
        supported: u64,
    },
    /// The checksum or the length is wrong.
    #[error("the weights file is cut short or damaged: its checksum or length is wrong")]
    Damaged,
    /// They were learned on a board of another shape.
    #[error(
        "the weights are for another board: their fingerprint is {weights:016x}, and this board's is {board:016x}"
    )]
    #[non_exhaustive]
    WrongBoard {
        /// The fingerprint in the file.
        weights: u64,
        /// The fingerprint of the board.
        board: u64,
    },
    /// The game has more than two seats.
    #[error("a learned evaluation is for two seats, not {0}")]
    Seats(usize),
    /// There is not enough memory to hold them.
    #[error("there is not enough memory for weights of this size")]
    OutOfMemory,
}

/// An empty list for so many weights, which on a large board take hundreds of megabytes.
pub(super) fn with_room<T>(count: usize) -> Result<Vec<T>, WeightsError> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map_err(|_| WeightsError::OutOfMemory)?;
    Ok(list)
}

/// What a [`Learned`](super::Learned) evaluator knows about one geometry, with any holes.
/// It is cheap to clone.
#[derive(Clone)]
pub struct Weights(Arc<(Parameters, OnceLock<LaidOut>)>);

type LaidOut = Result<Arc<Network>, WeightsError>;

/// The numbers of a weights file, in its order.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Parameters {
    pub(crate) fingerprint: u64,
    pub(crate) filters: usize,
    /// For each feature, one weight per filter, in that filter's steps.
    pub(crate) inputs: Vec<i8>,
    pub(crate) steps: Vec<i16>,
    pub(crate) biases: Vec<i16>,
    /// For each phase: one weight per filter, one for the lead in pieces, and a constant.
    pub(crate) outputs: Vec<i16>,
    /// Only for a board of up to 64 cells.
    pub(crate) policy: Option<Policy>,
}

impl Weights {
    pub(crate) fn new(parameters: Parameters) -> Weights {
        Weights(Arc::new((parameters, OnceLock::new())))
    }

    pub(crate) fn parameters(&self) -> &Parameters {
        &self.0.0
    }

    /// The weights that come with this crate for the board's geometry, with any holes. Every preset
    /// but `hex127` has some. There are none without the feature `weights`.
    pub fn built_in(board: &Board) -> Option<Weights> {
        super::built_in::weights(board)
    }

    /// The [`Board::fingerprint`] of the geometry that they were learned on.
    pub fn fingerprint(&self) -> u64 {
        self.parameters().fingerprint
    }

    /// Reads a weights file.
    ///
    /// # Errors
    /// If it is something else, of another version, cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let mut header = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let version = match take(&mut header).map(u32::from_le_bytes) {
            Some(version @ 1..=VERSION) => version,
            Some(0) | None => return Err(WeightsError::Damaged),
            Some(found) => {
                return Err(WeightsError::NewerFormat {
                    found: found.into(),
                    supported: VERSION.into(),
                });
            }
        };
        let body = unsealed(bytes).and_then(|body| body.get(MAGIC.len() + size_of_val(&VERSION)..));
        let read = body.and_then(|body| read_parameters(body, version));
        let (parameters, stored) = read.ok_or(WeightsError::Damaged)?;
        let mut inputs = with_room(stored.len())?;
        inputs.extend(stored.iter().map(|weight| weight.cast_signed()));
        Ok(Weights::new(Parameters { inputs, ..parameters }))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Parameters { fingerprint, filters, inputs, steps, biases, outputs, policy } =
            self.parameters();
        let mut bytes = MAGIC.to_vec();
        let version = if matches!(policy, Some(Policy::Tactical(_))) { VERSION } else { 1 };
        bytes.extend(version.to_le_bytes());
        bytes.extend(fingerprint.to_le_bytes());
        bytes.extend((*filters as u16).to_le_bytes());
        bytes.extend(((inputs.len() / filters) as u32).to_le_bytes());
        bytes.extend(inputs.iter().map(|weight| weight.cast_unsigned()));
        let network = steps.iter().chain(biases).chain(outputs);
        let numbers = network.chain(policy.iter().flat_map(Policy::entries));
        bytes.extend(numbers.flat_map(|weight| weight.to_le_bytes()));
        sealed(bytes)
    }

    /// The weights laid out for evaluation, which is done once and shared.
    pub(crate) fn network(&self, board: &Board) -> Result<Arc<Network>, WeightsError> {
        if self.fingerprint() != board.fingerprint() {
            return Err(WeightsError::WrongBoard {
                weights: self.fingerprint(),
                board: board.fingerprint(),
            });
        }
        let network = self.0.1.get_or_init(|| Network::new(board, self.parameters()).map(Arc::new));
        network.clone()
    }
}

/// Gives the inputs apart, as they are stored.
fn read_parameters(mut body: &[u8], version: u32) -> Option<(Parameters, &[u8])> {
    let fingerprint = u64::from_le_bytes(take(&mut body)?);
    let filters = usize::from(u16::from_le_bytes(take(&mut body)?));
    let features = u32::from_le_bytes(take(&mut body)?) as usize;
    let (inputs, mut body) = body.split_at_checked(features.checked_mul(filters)?)?;
    let policy_entries = (body.len() / 2).checked_sub(2 * filters + PHASES * (filters + 2))?;
    let mut numbers = |count: usize| {
        let (field, rest) = body.split_at_checked(count.checked_mul(2)?)?;
        body = rest;
        Some(Vec::from_iter(field.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))))
    };
    let parameters = Parameters {
        fingerprint,
        filters,
        inputs: Vec::new(),
        steps: numbers(filters)?,
        biases: numbers(filters)?,
        outputs: numbers(PHASES * (filters + 2))?,
        policy: match (version, policy_entries) {
            (1, 0) => None,
            (1, _) => Some(Policy::Basic(numbers(basic::ENTRIES)?.try_into().ok()?)),
            _ => Some(Policy::Tactical(numbers(policy_entries)?)),
        },
    };
    (body.is_empty() && filters > 0 && filters.is_multiple_of(BLOCK))
        .then_some((parameters, inputs))
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Parameters { fingerprint, filters, .. } = self.parameters();
        f.debug_struct("Weights")
            .field("fingerprint", fingerprint)
            .field("filters", filters)
            .finish_non_exhaustive()
    }
}
