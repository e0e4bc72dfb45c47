//! Games of Settlers: no resource is made or lost, and a view settles its seat's moves.

#![no_main]

use colony_room::catalog::types::Settlers;
use colony_rules::{Game, Viewer, Views};

const RULES: [(&str, &str); 3] = [("offers", "0"), ("offers", "1"), ("cap", "12")];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut input = input;
    let Some(start) = colony_fuzz::choose_game::<Settlers>(&mut input, &RULES) else { return };
    let supply = start.view(Viewer::Spectator).bank.total();
    colony_fuzz::walk(start, input, |_, _, played| {
        let Some(seat) = played.turn() else { return };
        let (game, view) = (played.game(), played.view(seat));
        let held: u8 = view.players.iter().map(|player| player.resource_count).sum();
        assert_eq!(held + view.bank.total(), supply);
        assert!(view.players.iter().all(|player| player.hand.is_some() == (player.seat == seat)));

        let imagined = game.imagine(&view, &mut played.seed().rng());
        assert_eq!(game.view(&imagined, seat.into()), view);
        assert_eq!(game.count_moves(&imagined, seat), played.moves(seat).len());
    });
});
