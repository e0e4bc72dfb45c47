//! What must hold of any state and any match, however they were come by.

use std::fmt::Debug;

use colony_room::catalog::Playable;
use colony_rules::pgn::PgnReader;
use colony_rules::{Match, Meta, Record, Seed, Snapshots, Status};

/// A game whose states can be compared and stored.
pub trait Fuzzed:
    Playable<State: PartialEq + Debug, Move: Debug, View: PartialEq> + Snapshots
{
}

impl<G> Fuzzed for G where
    G: Playable<State: PartialEq + Debug, Move: Debug, View: PartialEq> + Snapshots
{
}

/// The moves are legal and read back from their text, and the state reads back from its snapshot.
pub fn check_state<G: Fuzzed>(game: &G, state: &G::State) {
    const MOVES_TO_READ_BACK: usize = 4;
    let status = game.status(state);
    let moves = game.legal_moves(state);
    assert_eq!(moves.is_empty(), status.acting().is_empty());
    let counted = status.acting().iter().map(|seat| game.count_moves(state, seat));
    assert_eq!(counted.sum::<usize>(), moves.len());
    for mv in moves.iter().step_by(1 + moves.len() / MOVES_TO_READ_BACK) {
        assert_eq!(game.check(state, mv), Ok(()));
        assert_eq!(game.parse_move(state, &game.move_text(state, mv)).as_ref(), Ok(mv));
    }
    // No match rests in a state that waits for chance, so none is stored.
    if status != Status::Chance {
        let restored = game.restore(game.snapshot(state)).unwrap();
        assert_eq!((game.key(&restored), &restored), (game.key(state), state));
    }
}

/// The match reads back from its record and from its PGN.
pub fn check_match<G: Fuzzed>(played: &Match<G>, meta: &Meta) {
    let mut record = played.record();
    *record.meta_mut() = meta.clone();
    let read: Record = record.to_string().parse().unwrap();
    assert_eq!(read, record);

    let pgn = played.pgn(meta);
    let games = Vec::from_iter(PgnReader::new(pgn.as_bytes()));
    let [Ok(game)] = &games[..] else { panic!("{pgn} is read as {games:?}") };
    for replay in [read.verify::<G>().unwrap(), game.replay().unwrap()] {
        assert_eq!((replay.entries(), replay.state()), (played.entries(), played.state()));
    }
}

/// Makes a few random moves: a state that was accepted must be one that the rules can go on from.
pub fn play_on<G: Fuzzed>(game: &G, mut state: G::State) {
    const STEPS: usize = 6;
    let (mut rng, mut chances) = (Seed::default().rng(), colony_rules::Chances::new());
    for _ in 0..STEPS {
        check_state(game, &state);
        chances.clear();
        if game.status(&state) == Status::Chance {
            game.chances(&state, &mut chances);
            assert_ne!(chances.total(), 0);
        }
        let moves = game.legal_moves(&state);
        let Some(mv) = chances.draw(&mut rng).or_else(|| rng.choose(&moves)) else { return };
        state = game.apply(&state, mv).unwrap();
    }
}
