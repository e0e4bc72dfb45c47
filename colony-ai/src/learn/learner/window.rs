//! The latest games, as many as are wanted and fit in memory.

use std::collections::VecDeque;

use super::Learner;
use super::episode::Lesson;
use super::schedule::Schedule;
use crate::learn::fit::Parameters;
use crate::learn::net::Tables;
use crate::learn::weights::Block;
use crate::learn::{Features, LearnError, LearnErrorKind};

/// Games are played in batches of this many for each thread, between which the run can stop.
const GAMES_PER_THREAD: usize = 16;
/// The games in play may take this share of the memory for games. Real games can be far longer
/// than the random ones by which their size is judged.
const SHARES_OF_MEMORY: usize = 8;
const BYTES_PER_THREAD: usize = 1 << 20;

#[derive(Default)]
pub struct Window {
    pub lessons: VecDeque<Lesson>,
    pub positions: u64,
    pub bytes: usize,
}

impl Window {
    /// Adds a game, and drops the oldest ones that are not needed for `positions` or exceed `bytes`.
    pub fn push(&mut self, lesson: Lesson, positions: u64, bytes: usize) {
        self.positions += lesson.samples.len() as u64;
        self.bytes += lesson.bytes();
        self.lessons.push_back(lesson);
        while self.lessons.len() > 1 {
            let oldest = &self.lessons[0];
            let left = self.positions - oldest.samples.len() as u64;
            if left < positions && self.bytes <= bytes {
                break;
            }
            self.positions = left;
            self.bytes -= oldest.bytes();
            self.lessons.pop_front();
        }
    }
}

impl<G: Features> Learner<G> {
    pub(super) fn add(&mut self, lesson: Lesson) -> Result<(), LearnError> {
        let bytes = self.memory_for_games()?;
        let state = &mut self.state;
        state.positions += lesson.samples.len() as u64;
        state.fresh += lesson.samples.len() as u64;
        let wanted = Schedule::after(state.positions).window.max(state.fresh);
        state.window.push(lesson, wanted, bytes);
        Ok(())
    }

    /// How many games to play at once: a multiple of `group`.
    pub(super) fn batch(&self, group: u64) -> Result<u64, LearnError> {
        let room = self.memory_for_games()? / SHARES_OF_MEMORY / self.course.survey.bytes;
        Ok((room.clamp(1, GAMES_PER_THREAD * self.threads) as u64).next_multiple_of(group))
    }

    /// What is left for the window, after the nets, the fit and the games in play.
    pub(super) fn memory_for_games(&self) -> Result<usize, LearnError> {
        const MEGABYTE: usize = 1_000_000;
        const SHAPE_AND_NETS: usize = 4;
        const COPIES_OF_WEIGHTS: usize = 6;
        let shape = &self.course.shape;
        let per_block = Parameters::BYTES_PER_BLOCK + COPIES_OF_WEIGHTS * size_of::<Block>();
        let fixed = shape.at.end * per_block
            + SHAPE_AND_NETS * Tables::bytes(shape)
            + self.threads * BYTES_PER_THREAD;
        let least = fixed + 4 * SHARES_OF_MEMORY * self.course.survey.bytes;
        if self.memory < least {
            return Err(LearnErrorKind::TooLarge.because(format_args!(
                "learning this game takes at least {} MB of memory, and the limit is {} MB",
                least.div_ceil(MEGABYTE),
                self.memory / MEGABYTE
            )));
        }
        Ok((self.memory - fixed) / SHARES_OF_MEMORY * (SHARES_OF_MEMORY - 2))
    }
}
