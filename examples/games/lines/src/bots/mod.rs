//! Opponents for any board and number of seats. Nodes limit them, never time.

mod master;
mod threats;
mod windows;

use colony_ai::{AlphaBeta, Dials, Limits, Report, Request, SearchError, Searcher, Weakened};
use colony_boards::Cell;

pub use threats::Threats;

use crate::Lines;

/// How [`level1`] errs.
pub const LEVEL1_DIALS: Dials = Dials::new(0.5, 60, 0.08);
const LEVEL2_LIMITS: Limits = Limits::depth(2);
const LEVEL3_LIMITS: Limits = Limits::nodes(100_000);

/// Looks at the reply on half of its moves, and misjudges a little.
pub fn level1() -> impl Searcher<Lines> + Send + use<> {
    level1_with(LEVEL1_DIALS)
}

/// [`level1`] with other dials. Its noise is in points; a run that lacks two stones is worth 40.
pub fn level1_with(dials: Dials) -> impl Searcher<Lines> + Send + use<> {
    let judge = Threats::short_sighted();
    Narrowed { searcher: Weakened::new(judge.clone(), dials), judge }
}

/// Always looks at the reply, and sees a double threat coming.
pub fn level2() -> impl Searcher<Lines> + Send + use<> {
    searching(LEVEL2_LIMITS)
}

/// Searches as deep as its nodes allow. It never loses `three`.
pub fn level3() -> impl Searcher<Lines> + Send + use<> {
    searching(LEVEL3_LIMITS)
}

/// The strongest: a search of 300,000 nodes, with learned weights for the presets `four` and `five`,
/// and elsewhere with [`Threats`].
pub fn master() -> impl Searcher<Lines> + Send + use<> {
    master::Master::default()
}

fn searching(limits: Limits) -> Narrowed<AlphaBeta<Threats>> {
    let searcher = AlphaBeta::new(Threats::default()).with_limits(limits);
    Narrowed { searcher, judge: Threats::default() }
}

/// Spares a searcher the moves of the root that are far from the action.
struct Narrowed<S> {
    searcher: S,
    judge: Threats,
}

impl<S: Searcher<Lines>> Searcher<Lines> for Narrowed<S> {
    fn search(&mut self, request: &Request<'_, Lines>) -> Result<Report<Cell>, SearchError> {
        let mut moves = request.candidates()?.iter().copied().collect();
        // Whoever asks for several lines may want to see how bad a move is.
        if request.wanted_lines() == 1 {
            self.judge.narrow(request.game(), request.view(), &mut moves, threats::ROOT_BEAM);
        }
        self.searcher.search(&request.clone().with_only(|cell| moves.contains(cell)))
    }

    fn reset(&mut self) {
        self.searcher.reset();
    }
}
