//! Without pruning or deeper entries, every score is plain minimax's.

use colony_ai::{AlphaBeta, Limits};
use colony_rules::{Game, Seat, Seed};

use crate::plain::assert_exact;
use crate::web::{State, Web};

/// Few different values, so that moves often tie. What one side gains, the other loses.
fn scatter(web: &Web, &(node, _): &State, seat: Seat) -> i32 {
    let value = (node * 7919 % 5) as i32 - 2;
    if web.team(seat).contains(Seat::FIRST) { value } else { -value }
}

/// The graphs have repeated turns, transpositions, cycles, counters, and the weakest of keys.
#[test]
fn scores_are_exact_on_random_graphs() {
    for seed in 0..3000 {
        let rng = &mut Seed::from(seed).rng();
        let (seats, teams) = *rng.choose(&[(2, false), (2, false), (3, false), (4, true)]).unwrap();
        let mut counter = || (rng.below(3) == 0).then(|| 2 + rng.below(7) as u32);
        let (cap, clock, has_key) = (counter(), counter(), seed % 8 != 0);
        let web = Web { seats, teams, has_key, cap, clock, ..Web::default() };
        let web = web.woven(10 + rng.below(60), rng.below(2) == 0, rng);
        let table_bytes = *rng.choose(&[0, 64, 1 << 14]).unwrap();
        let mut bot = AlphaBeta::new(scatter).with_exact_depth().with_table_bytes(table_bytes);
        // One bot plays on, so that its table is full of earlier searches.
        let mut state = web.start();
        for _ in 0..4 {
            let Some(&mv) = rng.choose(&web.legal_moves(&state)) else { break };
            let limits = rng.choose(&[Limits::UNSET, Limits::INFINITE]).unwrap();
            let asked = (limits.and_depth(1 + rng.below(8) as u32), 1 + rng.below(3));
            assert_exact(&mut bot, &web, &state, asked, &seed);
            state = web.apply_unchecked(&state, &mv);
        }
    }
}

#[cfg(feature = "colony")]
#[test]
fn scores_are_exact_in_colony() {
    use colony_ai::colony::{Handmade, Material};
    use colony_rules::colony::Colony;

    // Small boards, so that passes and endings are within sight.
    let masks = ["1..\n.#.\n..2", "1...\n.##.\n...2", "1_.\n.#.\n_.2\n..#", "1.2\n...\n.3."];
    for seed in 0..40 {
        let rng = &mut Seed::from(seed).rng();
        let file =
            format!("grid = 'square'\nmask = '''\n{}'''", masks[seed as usize % masks.len()]);
        let game = Colony::new(file.parse().unwrap()).unwrap();
        let mut counting = AlphaBeta::new(Material).with_exact_depth();
        let mut ordering = AlphaBeta::new(Handmade::new(&game)).with_exact_depth();
        let mut state = game.start();
        for _ in 0..12 {
            let Some(&mv) = rng.choose(&game.legal_moves(&state)) else { break };
            let asked = (Limits::depth(1 + rng.below(5) as u32), 1 + rng.below(4));
            assert_exact(&mut counting, &game, &state, asked, &seed);
            assert_exact(&mut ordering, &game, &state, asked, &seed);
            state = game.apply_unchecked(&state, &mv);
        }
    }
}
