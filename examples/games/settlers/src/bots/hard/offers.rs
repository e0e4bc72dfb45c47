//! When `hard` makes an offer.

use colony_ai::Request;
use colony_rules::Seat;

use super::greedy::Greedy;
use crate::bots::manners::Manners;
use crate::{Move, Settlers, State};

/// In log-odds. Smaller gains are not worth the other seats' time.
const LEAST_GAIN: f32 = 0.1;

/// The listed offer that would improve this turn most, if any would by much.
pub(super) fn worthwhile(request: &Request<'_, Settlers>) -> Option<Move> {
    let (game, seat, manners) = (request.game(), request.seat(), Manners::of(request));
    let is_open = |mv: &Move| matches!(mv, Move::Offer { .. }) && manners.allow(*mv);
    let mut offers = request.moves().iter().copied().filter(is_open).peekable();
    offers.peek()?;
    let state = request.sampler()(&mut request.rng());
    let best_move = |state: &State| Greedy::trained(game).best(state, seat);
    let mut best = (None, best_move(&state).1 + LEAST_GAIN);
    for offer in offers {
        let Move::Offer { give, get } = offer else { continue };
        let can_pay = |&rival: &Seat| state.player(rival).resources.covers(get);
        let Some(partner) = game.rivals(seat).iter().find(can_pay) else { continue };
        let mut traded = state.clone();
        traded.hand_over(seat, partner, give);
        traded.hand_over(partner, seat, get);
        let (next, odds) = best_move(&traded);
        if next != Move::EndTurn && odds > best.1 {
            best = (Some(offer), odds);
        }
    }
    best.0
}
