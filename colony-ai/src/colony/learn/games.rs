//! Training games, and their file: a header, then one sealed block for each game.

use colony_boards::Board;

use crate::colony::cells;
use crate::envelope::{sealed, take, unsealed};
use crate::learn::LearnErrorKind::{self, Damaged, NewerFormat, WrongFile, WrongGame};

const MAGIC: &[u8; 8] = b"COLONYSP";
const VERSION: u32 = 1;
/// The magic, the version, the board's fingerprint and the run's.
const HEADER_BYTES: usize = 28;
/// One game in this many is held out of training.
const HELD_OUT: u64 = 20;

/// Why games cannot be made, read or learned from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct LearnError {
    kind: LearnErrorKind,
    cause: String,
}

impl LearnError {
    pub(super) fn new(kind: LearnErrorKind, cause: impl ToString) -> LearnError {
        LearnError { kind, cause: cause.to_string() }
    }

    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> LearnErrorKind {
        self.kind
    }
}

/// What a game of self-play says about one of its positions, for the seat to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub(super) score: i16,
    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub(super) half_points: u8,
}

/// Positions with their labels. Each is two sets of cells, as the network reads them.
#[derive(Clone, Debug, Default)]
pub(super) struct Samples {
    pub(super) sets: Vec<u64>,
    pub(super) labels: Vec<Label>,
    /// How many positions each game has.
    pub(super) lengths: Vec<usize>,
}

pub(super) fn header(board: &Board, run: u64) -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes(), &board.fingerprint().to_le_bytes(), &run.to_le_bytes()]
        .concat()
}

pub(super) fn block(number: u64, sets: &[u64], labels: &[Label]) -> Vec<u8> {
    let mut bytes = Vec::from((labels.len() as u32).to_le_bytes());
    bytes.extend(number.to_le_bytes());
    bytes.extend(sets.iter().flat_map(|word| word.to_le_bytes()));
    for label in labels {
        bytes.extend(label.score.to_le_bytes());
        bytes.push(label.half_points);
    }
    sealed(bytes)
}

/// What [`Games::add`] found in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GamesFile {
    /// The number of each game, in the file's order.
    pub numbers: Vec<u64>,
    /// How many bytes hold whole games. Any more are a last game whose writing was cut off.
    pub whole_bytes: usize,
}

/// The positions of games of self-play on one geometry. A twentieth of the games is held out.
#[derive(Clone, Debug)]
pub struct Games {
    pub(super) board: Board,
    pub(super) training: Samples,
    pub(super) held_out: Samples,
}

impl Games {
    /// No games yet, for this board with any holes.
    pub fn new(board: &Board) -> Games {
        Games { board: board.clone(), training: Samples::default(), held_out: Samples::default() }
    }

    /// How many positions there are.
    pub fn positions(&self) -> usize {
        self.training.labels.len() + self.held_out.labels.len()
    }

    /// Adds the games of one file.
    ///
    /// # Errors
    /// If it is not a file of games on this geometry, or is damaged. Nothing is added.
    pub fn add(&mut self, file: &[u8]) -> Result<GamesFile, LearnError> {
        self.check_header(file)?;
        let set_bytes = 16 * cells::word_count(&self.board);
        let (mut blocks, mut whole_bytes) = (Vec::new(), HEADER_BYTES);
        while let Some(count) = take(&mut &file[whole_bytes..]).map(u32::from_le_bytes) {
            // The count, the game's number and the checksum, then two sets and a label for each position.
            let length = 20 + u64::from(count) * (set_bytes as u64 + 3);
            let Some(block) =
                usize::try_from(length).ok().and_then(|length| file[whole_bytes..].get(..length))
            else {
                break;
            };
            let damaged =
                || LearnError::new(Damaged, format!("the game at byte {whole_bytes} is damaged"));
            let mut body = &unsealed(block).ok_or_else(damaged)?[4..];
            let number = take(&mut body).map(u64::from_le_bytes).ok_or_else(damaged)?;
            let (sets, labels) = body.split_at(count as usize * set_bytes);
            if !self.is_on_board(sets)
                || labels.as_chunks().0.iter().any(|&[_, _, half_points]| half_points > 2)
            {
                return Err(damaged());
            }
            blocks.push((number, sets, labels));
            whole_bytes += block.len();
        }
        for &(number, sets, labels) in &blocks {
            let samples =
                if number % HELD_OUT == 0 { &mut self.held_out } else { &mut self.training };
            samples.sets.extend(sets.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)));
            let label = |&[low, high, half_points]: &[u8; 3]| Label {
                score: i16::from_le_bytes([low, high]),
                half_points,
            };
            samples.labels.extend(labels.as_chunks().0.iter().map(label));
            samples.lengths.push(labels.len() / 3);
        }
        Ok(GamesFile { numbers: blocks.iter().map(|block| block.0).collect(), whole_bytes })
    }

    fn check_header(&self, file: &[u8]) -> Result<(), LearnError> {
        let refuse = |kind, cause: &str| Err(LearnError::new(kind, cause));
        let Some(mut rest) = file.get(..HEADER_BYTES).and_then(|header| header.strip_prefix(MAGIC))
        else {
            return refuse(WrongFile, "this is not a file of self-play games");
        };
        if take(&mut rest) != Some(VERSION.to_le_bytes()) {
            return refuse(NewerFormat, "the games are in a newer format than this release reads");
        }
        if take(&mut rest) != Some(self.board.fingerprint().to_le_bytes()) {
            return refuse(WrongGame, "the games were played on another board");
        }
        Ok(())
    }

    fn is_on_board(&self, sets: &[u8]) -> bool {
        let words = cells::word_count(&self.board);
        let spare_bits = (64 * words - self.board.len()) as u32;
        let mut last_words = sets.as_chunks().0.iter().skip(words - 1).step_by(words);
        last_words.all(|&word| u64::from_le_bytes(word).leading_zeros() >= spare_bits)
    }
}
