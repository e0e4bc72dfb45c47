//! The next game of a match, or the same game again.

use colony_rules::Seed;

use super::chair::Chair;
use super::{Context, Room};
use crate::play::Play;
use crate::protocol::{Message, Refusal};
use crate::queries;

/// The rest between the games of a match, in a bot's moves.
const PACES_BETWEEN_GAMES: u64 = 5;

impl Room {
    /// Starts the next game of a match once it is time, and says whether it did.
    pub(super) fn begin_next_game(&mut self, context: &mut Context) -> bool {
        if self.header.record.is_none() || self.header.is_finished() {
            return false;
        }
        let rest = PACES_BETWEEN_GAMES * u64::from(self.header.pace_ms);
        if *self.next_game_at.get_or_insert(context.now + rest) > context.now {
            return false;
        }
        // Everyone gets each side of a deal, unless knowing it would give something away.
        let is_mid_round = !(self.header.game_number as usize).is_multiple_of(self.play.seats());
        let repeats = is_mid_round && !self.play.traits().has_secrets && self.play.is_dealt();
        // The seed is always new: the last game's is in its record, and foretells every roll.
        let seed = (context.entropy)();
        let next = if repeats { Ok(self.play.again(seed)) } else { self.deal(seed, context) };
        match next.map(|play| self.begin(play, seed, context)) {
            Ok(()) => {
                self.header.game_number += 1;
                self.header.chairs.rotate_right(1);
            }
            Err(refusal) => {
                self.announce(&Message::Refused(refusal), context);
                self.header.games = self.header.game_number;
                self.next_game_at = None;
                self.is_rearranged = true;
            }
        }
        self.save(context);
        true
    }

    pub(super) fn deal(&self, seed: Seed, context: &Context) -> Result<Box<dyn Play>, Refusal> {
        let game = context.games.find(&self.header.game)?;
        queries::start(game, &self.header.choice, seed, context.limits)
    }

    /// Replaces the game with a new one. The caller saves the header.
    pub(super) fn begin(&mut self, play: Box<dyn Play>, seed: Seed, context: &mut Context) {
        self.delete_moves_from(0, context);
        self.header.first_revision = self.revision() + 1;
        self.header.setup = play.setup();
        self.header.seed = seed;
        self.header.early_end = None;
        self.header.record = None;
        self.header.promised_record = None;
        self.header.ended_with.clear();
        self.header.chairs.iter_mut().for_each(Chair::forget_resignation);
        self.timed_out.clear();
        // A bot that plays for a person is help in this game too.
        self.header.assisted = self.header.chairs.iter().any(Chair::is_lent);
        self.play = play;
        self.is_rearranged = true;
        self.start_afresh();
    }
}
