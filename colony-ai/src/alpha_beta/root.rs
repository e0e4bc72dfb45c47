//! The position that a search begins at.

use colony_rules::{Game, PerfectInformation, Seat};

use super::Settings;
use super::search::MAX_DEPTH;
use crate::loops::{Loops, Rank};
use crate::repetition::Repetitions;
use crate::request::Glance;
use crate::{Budget, Limits, Request, SearchError};

/// A request, reduced to what every thread needs of it.
pub(super) struct Root<G: Game> {
    pub(super) state: G::State,
    pub(super) seat: Seat,
    pub(super) settings: Settings,
    pub(super) repetitions: Repetitions,
    /// In the seed's order, which decides between equals.
    pub(super) moves: Vec<(G::Move, Rank)>,
    pub(super) wanted: usize,
    pub(super) glance: Glance,
    pub(super) max_depth: i32,
    /// The plies from one iteration to the next.
    pub(super) step: i32,
}

impl<G: PerfectInformation> Root<G> {
    pub(super) fn new(
        request: &Request<'_, G>,
        settings: &Settings,
        budget: &mut Budget<'_>,
    ) -> Result<Self, SearchError> {
        let mut moves =
            Loops::new(request, settings.loop_tolerance).ranked(request.candidates()?, budget);
        request.rng().shuffle(&mut moves);
        // A caller that sets limits may want the score of a forced move; a player only wants to move.
        let limits = request.limits().or(settings.limits);
        let is_playing = request.limits() == Limits::UNSET || limits.target_time().is_some();
        let max_depth = if moves.len() == 1 && is_playing { Some(1) } else { limits.max_depth() };
        // With only a depth to reach, the iterations on the way serve just to order moves, and every
        // other one does that as well.
        let is_depth_alone = limits.max_depth().is_some_and(|depth| limits == Limits::depth(depth));
        let repetitions = Repetitions::new(request.game(), || request.keys());
        Ok(Root {
            state: request.view().clone(),
            seat: request.seat(),
            settings: *settings,
            repetitions: if settings.is_exact {
                repetitions
            } else {
                repetitions.drawing_at_first_return()
            },
            wanted: request.wanted_lines().min(moves.len()),
            glance: request.glance(),
            max_depth: max_depth.unwrap_or(u32::MAX).clamp(1, MAX_DEPTH as u32) as i32,
            step: if is_depth_alone { 2 } else { 1 },
            moves,
        })
    }
}
