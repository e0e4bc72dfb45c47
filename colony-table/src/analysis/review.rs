//! The review of a whole game, made in parts from its end to its start.

use colony_ai::SearchError;
use serde::{Deserialize, Serialize};

use super::{Analyst, Judged, rate};
use crate::play::Play;

/// The most moves that are judged before the caller hears of the progress.
const PART: usize = 4;

/// The judged moves, in order, from some move to the end of the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Review {
    /// How many moves at the start are yet to be judged.
    pub left: usize,
    /// A move to which the bot gives no score is left out.
    pub moves: Vec<Judged>,
}

impl Review {
    pub fn new(play: &dyn Play) -> Review {
        Review { left: play.plies(), moves: Vec::new() }
    }

    /// Whether it can be a review of this game, as one that a client hands back must be.
    pub fn fits(&self, play: &dyn Play) -> bool {
        let plies = self.moves.iter().map(|judged| judged.ply);
        let bounded = [self.left].into_iter().chain(plies).chain([play.plies() + 1]);
        bounded.is_sorted_by(|earlier, later| earlier < later)
    }

    /// Judges the next part, or as much of it as there is time for, and rates all that is judged.
    pub fn advance(&mut self, analyst: &mut Analyst, play: &dyn Play) -> Result<(), SearchError> {
        let history = play.history();
        let mut before = play.copy();
        let end = self.left;
        for ply in (end.saturating_sub(PART)..end).rev() {
            before.rewind(ply);
            let (seat, mv) = &history[ply];
            let is_near_end = self.moves.first().is_none_or(|later| later.exact);
            // Each move is judged afresh, so that it does not matter where the parts end.
            analyst.bot.reset();
            let judged = analyst.judge(&*before, *seat, mv, is_near_end)?;
            // A judgement that was cut short is made again in the next part, which has more time for it.
            if (analyst.stop)() && self.left < end {
                break;
            }
            self.moves.splice(..0, judged);
            self.left = ply;
        }
        rate(&mut self.moves, play.traits().score_scale);
        Ok(())
    }
}
