//! A careful player's rules of thumb. They look at no hand but the seat's own.

use colony_rules::Seat;

use crate::{Card, Cards, SEATS, State, Suit};

const QUEEN: Card = Card::QUEEN_OF_SPADES;

/// The `count` cards that a hand would best be rid of.
pub(super) fn most_dangerous(hand: Cards, count: usize) -> Cards {
    let mut kept = hand;
    for _ in 0..count {
        let worst = kept.iter().max_by_key(|&card| danger(card, hand, Cards::ALL - hand));
        kept -= Cards::from_iter(worst);
    }
    hand - kept
}

/// How likely a card is to bring points later. `out` is what the other seats hold.
fn danger(card: Card, hand: Cards, out: Cards) -> i32 {
    let suit = Cards::of(card.suit());
    let guards = (hand & Cards::below(card)).len() as i32;
    let beaten = (out & Cards::below(card)).len() as i32;
    match card.suit() {
        _ if (out & suit).is_empty() && card != QUEEN => -20,
        Suit::Spades if card == QUEEN => 100,
        Suit::Spades if card > QUEEN && (out | hand).contains(QUEEN) => 50 - guards,
        // Low spades keep the queen away.
        Suit::Spades if (out | hand).contains(QUEEN) => beaten - 10,
        Suit::Hearts => 2 * beaten - 2 * guards + 3,
        _ => 2 * beaten - 2 * guards,
    }
}

pub(super) fn card_to_play(state: &State, seat: Seat, playable: Cards) -> Option<Card> {
    let hand = state.hand(seat);
    let out = Cards::ALL - state.played - hand;
    match state.trick.winning() {
        None => playable.iter().min_by_key(|&card| risk_of_leading(card, hand, out)),
        Some(best) if (playable & Cards::of(best.card.suit())).is_empty() => {
            playable.iter().max_by_key(|&card| danger(card, hand, out))
        }
        Some(best) => follow(state, playable, best.card),
    }
}

fn risk_of_leading(card: Card, hand: Cards, out: Cards) -> i32 {
    let rivals = out & Cards::of(card.suit());
    let lower = (rivals & Cards::below(card)).len() as i32;
    let higher = rivals.len() as i32 - lower;
    let own = hand & Cards::of(card.suit());
    let spades = match card.suit() {
        Suit::Spades if card >= QUEEN && (out | card).contains(QUEEN) => 100,
        Suit::Spades if hand.contains(QUEEN) => 10,
        // Leading spades draws the queen out.
        Suit::Spades if out.contains(QUEEN) && own.last() < Some(QUEEN) => -10,
        _ => 0,
    };
    spades + own.len() as i32 + if higher == 0 { 30 } else { 20 * lower / (lower + higher) }
}

fn follow(state: &State, playable: Cards, best: Card) -> Option<Card> {
    let ducking = playable & Cards::below(best);
    let safe = (playable - QUEEN).or(playable);
    let is_last = state.trick.len() == SEATS - 1;
    let is_clean = state.trick.cards().points() == 0 && best.suit() != Suit::Hearts;
    if ducking.contains(QUEEN) {
        Some(QUEEN)
    } else if state.played.len() < SEATS || is_last && (is_clean || ducking.is_empty()) {
        // The trick is free or already ours, which is a chance to lose a high card.
        safe.last()
    } else {
        ducking.last().or(safe.first())
    }
}
