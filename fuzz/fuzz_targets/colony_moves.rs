//! Games of Colony: pieces are conserved, and the vector paths agree with the portable one.

#![no_main]

use colony_rules::colony::{Colony, MoveKind, Position, Simd};
use colony_rules::{Game, Seats};

const RULES: [(&str, &str); 5] =
    [("fill", "on"), ("cap", "30"), ("clock", "4"), ("teams", "1+2"), ("teams", "1+3/2+4")];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut input = input;
    let Some(start) = colony_fuzz::choose_game::<Colony>(&mut input, &RULES) else { return };
    let levels = Vec::from_iter(Simd::available().map(|simd| start.game().clone().with_simd(simd)));
    colony_fuzz::walk(start, input, |before, mv, played| {
        let (game, after) = (played.game(), played.state());
        let pieces = |position: &Position| -> usize {
            Seats::all(game.seats()).iter().map(|seat| game.pieces(position, seat)).sum()
        };
        let is_copy = matches!(mv.kind(), MoveKind::Copy { .. });
        assert_eq!(pieces(after), pieces(before) + usize::from(is_copy));
        for &near in mv.target().map_or(&[][..], |target| game.board().neighbours(target)) {
            let team = game.team(before.turn());
            assert!(game.owner(after, near).is_none_or(|owner| team.contains(owner)));
        }
        let moves = game.legal_moves(after);
        for level in &levels {
            assert_eq!(&level.apply_unchecked(before, mv), after);
            assert_eq!(level.legal_moves(after), moves);
        }
    });
});
