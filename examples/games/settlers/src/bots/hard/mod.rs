//! The opponent that searches its turn.

mod features;
mod greedy;
mod guide;
mod net;
mod offers;
mod train;

pub use train::Trainer;

use colony_ai::{Limits, Mcts, Report, Request, SearchError, Searcher};

use super::situation::play_by_rating;
use crate::{Move, Phase, Settlers};
use greedy::Greedy;
use guide::TurnGuide;

const SIMULATIONS: u64 = 200;
/// Small, since the guide's values differ by hundredths and have little noise.
const EXPLORATION: f32 = 0.05;
const THOUSANDTHS: f32 = 1000.0;

/// Searches the rest of the turn, or of the opening, with [`Mcts`] over hands that agree with
/// the cards that it has counted. A net that was trained by self-play judges where each line ends.
///
/// It makes 200 simulations a decision unless the request, or [`Limited`](colony_ai::Limited), sets
/// other limits. A line's score is the gain on the present position, not a chance to win.
#[derive(Debug)]
pub struct Hard {
    search: Mcts<Settlers, TurnGuide>,
}

impl Hard {
    /// The bot, with its usual limit.
    pub fn new() -> Hard {
        let search = Mcts::new().with_guide(TurnGuide::default());
        Hard {
            search: search.with_limits(Limits::nodes(SIMULATIONS)).with_exploration(EXPLORATION),
        }
    }
}

impl Default for Hard {
    fn default() -> Hard {
        Hard::new()
    }
}

impl Searcher<Settlers> for Hard {
    fn search(&mut self, request: &Request<'_, Settlers>) -> Result<Report<Move>, SearchError> {
        if let [only] = request.candidates()? {
            return Ok(Report::new(*only));
        }
        // What follows a discard depends on others' hands far more than on the discard.
        if let Phase::Discard { .. } = request.view().phase {
            return play_by_rating(request, |at, moves, _| {
                let rate = |&mv| Greedy::trained(at.game).rate(at.state, at.seat, mv) * THOUSANDTHS;
                moves.iter().map(|mv| rate(mv) as i32).collect()
            });
        }
        match offers::worthwhile(request) {
            Some(offer) => Ok(Report::new(offer)),
            None => self.search.search(request),
        }
    }

    fn reset(&mut self) {
        self.search.reset();
    }
}
