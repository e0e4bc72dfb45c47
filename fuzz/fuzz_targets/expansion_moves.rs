//! Games of Color Expansion: a move takes all that it touches of its colour, and nothing from the rival.

#![no_main]

use colony_room::catalog::types::Expansion;

const RULES: [(&str, &str); 5] =
    [("colours", "3"), ("colours", "16"), ("size", "5"), ("size", "2x9"), ("width", "30")];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut input = input;
    let Some(start) = colony_fuzz::choose_game::<Expansion>(&mut input, &RULES) else { return };
    colony_fuzz::walk(start, input, |before, &colour, played| {
        let (game, after) = (played.game(), played.state());
        let (mover, rival) = (before.turn(), before.turn().next(2));
        assert_eq!(game.tiles(after, mover), game.tiles(before, mover) + game.gain(before, colour));
        assert_eq!(game.tiles(after, rival), game.tiles(before, rival));
        let owned = game.board().cells().filter(|&cell| game.owner(after, cell) == Some(mover));
        assert_eq!(owned.clone().count(), game.tiles(after, mover));
        for &near in owned.flat_map(|cell| game.board().neighbours(cell)) {
            assert!(game.owner(after, near).is_some() || game.colour(after, near) != Some(colour));
        }
    });
});
