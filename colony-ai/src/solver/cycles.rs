//! Proving that a goal can never be forced in a game whose positions repeat.
//!
//! A position that comes up again while it is being searched is assumed to be safe, and so is every
//! position whose safety rests on that. None of this enters the table. If a position that was relied
//! on turns out to be won, the pass is repeated with that knowledge. A pass in which none does has
//! found a set of positions that the attackers cannot force their way out of.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use ahash::AHasher;

use super::question::Answer;

#[derive(Clone, Copy)]
enum Mark {
    /// Being searched, or assumed to be safe.
    Open,
    /// The same, and another answer depends on it.
    ReliedOn,
    /// Kept here because the table may forget, and each pass must get further than the last.
    Won(u32),
}

pub(super) struct Cycles {
    marks: HashMap<u64, Mark, BuildHasherDefault<AHasher>>,
    /// Beyond this many marks, assumed positions are searched again instead of remembered.
    capacity: usize,
    refuted: bool,
}

impl Cycles {
    pub fn new(capacity: usize) -> Cycles {
        Cycles { marks: HashMap::default(), capacity, refuted: false }
    }

    pub fn begin_pass(&mut self) {
        self.marks.retain(|_, mark| matches!(mark, Mark::Won(_)));
        self.refuted = false;
    }

    /// Whether every assumption of this pass has held.
    pub fn holds(&self) -> bool {
        !self.refuted
    }

    /// The answer for a position that was met before. Any other is now being searched.
    pub fn enter(&mut self, key: u64) -> Option<Answer> {
        match self.marks.get_mut(&key) {
            Some(Mark::Won(plies)) => Some(Answer::Within(*plies)),
            Some(mark) => {
                *mark = Mark::ReliedOn;
                Some(Answer::Assumed)
            }
            None => {
                self.marks.insert(key, Mark::Open);
                None
            }
        }
    }

    pub fn leave(&mut self, key: u64, answer: Answer) {
        if answer == Answer::Assumed && self.marks.len() <= self.capacity {
            return;
        }
        if let (Some(Mark::ReliedOn), Answer::Within(plies)) = (self.marks.remove(&key), answer) {
            self.marks.insert(key, Mark::Won(plies));
            self.refuted = true;
        }
    }
}
