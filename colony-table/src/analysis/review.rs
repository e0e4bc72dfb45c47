//! The review of a whole game, made in parts from its end to its start.

use colony_ai::SearchError;
use serde::{Deserialize, Serialize};

use super::{Analyst, Judged, rate};
use crate::play::Play;

/// A part ends after this many moves or nodes. What the bot learns about later positions helps it with
/// earlier ones, but it starts each part afresh, so that one process makes the same review as many.
const PART_MOVES: usize = 16;
const PART_NODES: u64 = 2_500_000;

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
        analyst.bot.reset();
        let last_node = analyst.nodes + PART_NODES;
        let history = play.history();
        let mut before = play.copy();
        for ply in (self.left.saturating_sub(PART_MOVES)..self.left).rev() {
            before.rewind(ply);
            let (seat, mv) = &history[ply];
            let is_near_end = self.moves.first().is_none_or(|later| later.exact);
            if let Some(judged) = analyst.judge(&*before, *seat, mv, is_near_end)? {
                self.moves.insert(0, judged);
            }
            self.left = ply;
            if analyst.nodes >= last_node || (analyst.stop)() {
                break;
            }
        }
        rate(&mut self.moves, play.traits().score_scale);
        Ok(())
    }
}
