//! The weakest opponent.

use colony_rules::Views;

use crate::{Report, Request, SearchError, Searcher};

/// Plays any listed move, each as likely.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Views> Searcher<G> for Random {
    #[inline]
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let moves = request.candidates()?;
        Ok(Report::new(moves[request.one_draw(moves.len())].clone()))
    }
}
