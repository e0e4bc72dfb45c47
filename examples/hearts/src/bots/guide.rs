//! What the tree search is told about Hearts.

use colony_ai::Guide;
use colony_rules::{MoveList, Rng, Seat};

use super::habits;
use crate::game::triples;
use crate::state::PASSED;
use crate::{Card, Cards, Hearts, Move, Phase, State};

/// A pass is chosen from this many cards, which leaves 10 of the 286 ways.
const PASS_CANDIDATES: usize = 5;
/// One card in this many is played at random, so that a playout does not count on one line.
const CARDS_PER_WHIM: usize = 10;

pub(super) struct Advice {
    pub plays_by_habit: bool,
}

impl Guide<Hearts> for Advice {
    fn prune(&mut self, _: &Hearts, state: &State, seat: Seat, moves: &mut MoveList<Move>) {
        if let Phase::Pass { .. } = state.phase {
            let candidates = habits::most_dangerous(state.hand(seat), PASS_CANDIDATES);
            moves.clear();
            moves.extend(triples(candidates).map(|cards| Move::Pass { seat, cards }));
        } else {
            moves.retain(|mv| matches!(*mv, Move::Play { card } if !has_twin(state, seat, card)));
        }
    }

    /// The tree shows each move to the seats that follow it, and a pass must stay a secret.
    fn is_horizon(&mut self, _: &Hearts, state: &State) -> bool {
        state.played.is_empty()
    }

    fn playout_move(
        &mut self,
        _: &Hearts,
        state: &State,
        seat: Seat,
        _: &mut MoveList<Move>,
        rng: &mut Rng,
    ) -> Move {
        if let Phase::Pass { .. } = state.phase {
            return Move::Pass { seat, cards: habits::most_dangerous(state.hand(seat), PASSED) };
        }
        let playable = state.playable(seat);
        let card = if playable.len() == 1 {
            playable.first()
        } else if self.plays_by_habit && rng.below(CARDS_PER_WHIM) > 0 {
            habits::card_to_play(state, seat, playable)
        } else {
            playable.iter().nth(rng.below(playable.len()))
        };
        Move::Play { card: card.expect("a seat whose turn it is has a card") }
    }
}

/// Whether the seat also holds the next lower card that is still in play, which would do just the same.
fn has_twin(state: &State, seat: Seat, card: Card) -> bool {
    let gone = state.played - state.trick.cards();
    (Cards::below(card) - gone).last().is_some_and(|lower| {
        state.hand(seat).contains(lower) && ![card, lower].contains(&Card::QUEEN_OF_SPADES)
    })
}
