//! Games of Lines: a move adds one stone, and wins exactly if a plain scan finds a line.

#![no_main]

use colony_room::catalog::types::Lines;

const RULES: [(&str, &str); 7] = [
    ("k", "2"),
    ("k", "3"),
    ("k", "6"),
    ("gravity", "on"),
    ("gravity", "off"),
    ("width", "9"),
    ("height", "2"),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut input = input;
    let Some(start) = colony_fuzz::choose_game::<Lines>(&mut input, &RULES) else { return };
    let (lines, k) = (start.game().board().lines(), start.game().options().k.unwrap());
    colony_fuzz::walk(start, input, |before, &cell, played| {
        let (game, after, mover) = (played.game(), played.state(), before.turn());
        assert_eq!(after.empty_cells() + 1, before.empty_cells());
        assert_eq!((game.owner(before, cell), game.owner(after, cell)), (None, Some(mover)));
        let mut runs = lines.iter().flat_map(|line| line.windows(k));
        let has_line =
            runs.any(|run| run.iter().all(|&cell| game.owner(after, cell) == Some(mover)));
        assert_eq!(played.outcome().is_some_and(|end| end.winners().contains(mover)), has_line);
    });
});
