//! The positions of a record, written a few at a time. A long game's take tens of megabytes.

use std::fmt;
use std::ops::Range;

use colony_rules::{Entry, Meta, Seat};
use serde_json::Value;

use crate::json;
use crate::play::Play;
use crate::protocol::{Message, Replay, ReplayFrame};

const PIECE_BYTES: usize = 64 << 10;

/// One message that is too long to hold at once. It is the pieces that this gives, joined.
///
/// Each piece runs the game's code and takes some milliseconds, so draw them away from the thread
/// that keeps the rooms.
pub struct LongText {
    /// The message up to its frames, until that is given.
    head: Option<String>,
    /// At the last frame that was written or passed over.
    play: Box<dyn Play>,
    moves: Vec<(Seat, Value)>,
    last_entry: Option<Entry<()>>,
    /// The frames that are yet to be written.
    frames: Range<usize>,
    is_closed: bool,
}

impl LongText {
    /// The reply to `replay`, with those of these frames that the game has.
    pub(crate) fn replay(
        mut play: Box<dyn Play>,
        meta: Meta,
        frames: Range<usize>,
        id: Option<u64>,
    ) -> LongText {
        let total = play.plies() + 1;
        let frames = frames.start.min(total)..frames.end.min(total);
        let replay = Replay {
            game: play.traits().id.to_owned(),
            players: meta.players,
            tags: meta.tags,
            stage: play.stage(),
            from: frames.start,
            total,
            frames: Vec::new(),
        };
        let mut head = Message::Replay(Box::new(replay)).to_json(id);
        head.truncate(head.len() - "]}".len());
        let moves = play.history();
        let last_entry = play.outline().pop();
        play.rewind(frames.start.saturating_sub(1));
        LongText { head: Some(head), play, moves, last_entry, frames, is_closed: false }
    }

    fn step(&mut self, frame: usize) -> ReplayFrame {
        let mut told = 0;
        if let Some(ply) = frame.checked_sub(1) {
            told = self.play.entry_count();
            let (seat, mv) = &self.moves[ply];
            self.play.play(*seat, mv).expect("the move was legal the first time");
        }
        // A game may have ended without a move.
        if let Some(Entry::End { outcome, seat }) = self.last_entry
            && frame == self.moves.len()
            && !self.play.status().is_over()
        {
            let ended = match seat {
                Some(seat) => self.play.concede(seat, outcome.reason()),
                None => self.play.agree_draw(),
            };
            ended.expect("the game ended so the first time");
        }
        ReplayFrame { frame: self.play.frame(None), log: self.play.log(None, told) }
    }
}

impl Iterator for LongText {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.is_closed {
            return None;
        }
        let mut piece = self.head.take().unwrap_or_default();
        while piece.len() < PIECE_BYTES && !self.is_closed {
            if let Some(frame) = self.frames.next() {
                piece += &json::to_text(&self.step(frame));
            }
            self.is_closed = self.frames.is_empty();
            piece += if self.is_closed { "]}" } else { "," };
        }
        Some(piece)
    }
}

impl fmt::Debug for LongText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LongText").field("frames", &self.frames).finish_non_exhaustive()
    }
}
