//! Hearts, through its public API.

mod bots;
mod rules;
mod secrets;

use colony_hearts::{Card, Cards, Hearts, Move, State};
use colony_rules::{Game, Notation, Seat};

fn cards(text: &str) -> Cards {
    text.split_whitespace().map(|name| name.parse::<Card>().unwrap()).collect()
}

/// The state before the pass, with these hands.
fn dealt(hands: [Cards; 4]) -> State {
    let hands = hands.map(Vec::from);
    let deck = (0..52).map(|index| hands[index % 4][index / 4]);
    deck.fold(Hearts.start(), |state, card| Hearts.apply(&state, &Move::Deal { card }).unwrap())
}

/// The state in which the first trick is to be led from these hands.
fn ready(hands: [Cards; 4]) -> State {
    let got = hands.map(|hand| hand.iter().take(3).collect::<Cards>());
    let before = dealt([0, 1, 2, 3].map(|seat| (hands[seat] - got[seat]) | got[(seat + 1) % 4]));
    let state = (0..4).fold(before, |state, seat| {
        let pass = Move::Pass { seat: Seat::new(seat), cards: got[(seat + 1) % 4] };
        Hearts.apply(&state, &pass).unwrap()
    });
    assert_eq!([0, 1, 2, 3].map(|seat| state.hand(Seat::new(seat))), hands);
    state
}

/// The state after these moves, or the reason for the first refusal.
fn after(state: &State, moves: &str) -> Result<State, String> {
    moves.split_whitespace().try_fold(*state, |state, text| {
        let mv = Hearts.parse_move(&state, text).map_err(|error| error.to_string())?;
        Hearts.apply(&state, &mv).map_err(|error| error.to_string())
    })
}
