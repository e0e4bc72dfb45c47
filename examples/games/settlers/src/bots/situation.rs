//! What a bot decides from.

use colony_ai::{Report, Request, SearchError};
use colony_rules::{Rng, Seat, Views};

use super::manners::Manners;
use crate::state::Player;
use crate::{Move, Resources, Settlers, State};

/// A seat in a state whose secrets, but for the seat's own, are guessed.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub game: &'a Settlers,
    pub state: &'a State,
    pub seat: Seat,
}

impl<'a> Situation<'a> {
    pub fn me(self) -> &'a Player {
        self.state.player(self.seat)
    }

    pub fn hand(self) -> Resources {
        self.me().resources
    }

    /// What the other seats hold between them, which the bank gives away.
    pub fn rivals_resources(self) -> Resources {
        self.game.geometry.supply.bank - self.state.bank - self.hand()
    }

    pub fn is_robbed(self) -> bool {
        let robber = self.state.robber;
        self.game.crop(robber).is_some()
            && self.me().buildings().meets(self.game.geometry.corners_of(robber))
    }

    pub fn rivals(self) -> impl Iterator<Item = &'a Player> {
        self.game.rivals(self.seat).iter().map(move |rival| self.state.player(rival))
    }
}

/// Answers a request with the best rated move that is good manners. `rate` gives a number a move.
pub(super) fn play_by_rating(
    request: &Request<'_, Settlers>,
    rate: impl FnOnce(Situation<'_>, &[Move], &mut Rng) -> Vec<i32>,
) -> Result<Report<Move>, SearchError> {
    let moves = request.candidates()?;
    if let [only] = moves {
        return Ok(Report::new(*only));
    }
    let (game, mut rng) = (request.game(), request.rng());
    let state = game.imagine(request.view(), &mut rng);
    let ratings = rate(Situation { game, state: &state, seat: request.seat() }, moves, &mut rng);
    let manners = Manners::of(request);
    let best_of = |is_open: &dyn Fn(Move) -> bool| {
        let rated = moves.iter().copied().zip(&ratings).filter(|&(mv, _)| is_open(mv));
        // Reversed, so that the first among equals is chosen.
        rated.min_by_key(|&(_, rating)| std::cmp::Reverse(rating)).map(|(mv, _)| mv)
    };
    let mut best = best_of(&|_| true).expect("a request has moves");
    // Manners cost a reading of the history, so they are asked about other moves only if need be.
    if !manners.allow(best) {
        best = best_of(&|mv| manners.allow(mv)).unwrap_or(best);
    }
    Ok(Report::new(best))
}
