//! Not pestering the other seats with offers.

use std::cell::OnceCell;

use colony_ai::Request;
use colony_rules::Entry;

use crate::{Action, Move, Settlers};

/// A bot makes at most one offer a turn, and never again one that came to nothing. After `n` such
/// offers in a row it keeps quiet for its next `n` turns.
pub(super) struct Manners<'r, 'a> {
    request: &'r Request<'a, Settlers>,
    /// Read on demand, since the history costs more than the rest of a decision.
    past: OnceCell<Past>,
}

#[derive(Default)]
struct Past {
    refused: Vec<Move>,
    refused_in_a_row: u32,
    turns_since_offer: u32,
}

impl<'r, 'a> Manners<'r, 'a> {
    pub fn of(request: &'r Request<'a, Settlers>) -> Self {
        Manners { request, past: OnceCell::new() }
    }

    pub fn allow(&self, mv: Move) -> bool {
        if !matches!(mv, Move::Offer { .. }) {
            return true;
        }
        if self.request.view().offers_left < self.request.game().options.offers {
            return false;
        }
        let past = self.past.get_or_init(|| self.recall());
        let has_waited =
            past.refused_in_a_row == 0 || past.turns_since_offer > past.refused_in_a_row;
        has_waited && !past.refused.contains(&mv)
    }

    fn recall(&self) -> Past {
        let mut past = Past::default();
        let played = self.request.history().iter().filter_map(Entry::played);
        for (_, event) in played.filter(|&(seat, _)| seat == self.request.seat()) {
            match event.action {
                Action::Open(offer @ Move::Offer { .. }) => {
                    past.refused.push(offer);
                    past.refused_in_a_row += 1;
                    past.turns_since_offer = 0;
                }
                Action::Open(Move::Confirm { .. }) => {
                    past.refused.pop();
                    past.refused_in_a_row = 0;
                }
                Action::Open(Move::EndTurn) => past.turns_since_offer += 1,
                _ => {}
            }
        }
        past
    }
}
