//! A game whose options and moves the fuzzer picks.

use colony_room::catalog::{BoardChoice, Choice};
use colony_rules::{Match, Meta, Reason, Seat, Seed};

use crate::{Fuzzed, check_match, check_state};

/// Takes four bytes off the front: the board, the seats, one bit for each of `rules`, and the seed.
pub fn choose_game<G: Fuzzed>(input: &mut &[u8], rules: &[(&str, &str)]) -> Option<Match<G>> {
    let (&[board, seats, switches, seed], rest) = input.split_first_chunk()?;
    *input = rest;
    let about = G::about();
    let [fewest, most] = about.seats;
    let chosen = rules.iter().enumerate().filter(|(bit, _)| switches >> bit & 1 == 1);
    let board = about.boards[usize::from(board) % about.boards.len()].name;
    let choice = Choice {
        board: Some(BoardChoice::Preset(board.into())),
        rules: chosen.map(|(_, &(name, value))| (name.into(), value.into())).collect(),
        seats: Some(fewest + usize::from(seats) % (most - fewest + 1)),
        position: None,
    };
    choice.start(Seed::from(u64::from(seed))).ok()
}

/// Each byte is a listed move, an earlier move again, an undo or a resignation. `audit` gets the state
/// before each move, the move, and the match after it.
pub fn walk<G: Fuzzed>(
    mut played: Match<G>,
    input: &[u8],
    audit: impl Fn(&G::State, &G::Move, &Match<G>),
) {
    let mut earlier: Vec<(G::State, G::Move)> = Vec::new();
    for (step, &byte) in input.iter().enumerate() {
        let (before, moves) = (played.state().clone(), played.game().legal_moves(played.state()));
        // The step's number lets one byte reach every move of a long list.
        let pick = usize::from(byte) + 251 * step;
        let mv = match byte {
            255 => {
                let (undone, last) = (played.undo(), earlier.pop());
                assert_eq!(undone.map(|(_, mv)| (played.state().clone(), mv)), last);
                continue;
            }
            254 => {
                let _ = played.concede(Seat::new(step % 8), Reason::Resignation);
                continue;
            }
            240.. if !earlier.is_empty() => earlier[pick % earlier.len()].1.clone(),
            _ if moves.is_empty() => continue,
            _ => moves[pick % moves.len()].clone(),
        };
        let must_pass = !played.status().is_over() && moves.contains(&mv);
        if played.play(mv.clone()).is_ok() {
            // Only a game with secrets, Settlers, has legal moves that it does not list.
            assert!(must_pass || G::SECRETS, "{mv:?} is not listed");
            audit(&before, &mv, &played);
            check_state(played.game(), played.state());
            earlier.push((before, mv));
        } else {
            assert!(!must_pass && *played.state() == before, "{mv:?}");
        }
    }
    check_match(&played, &Meta::default());
}
