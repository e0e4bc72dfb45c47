//! Counting move sequences in any game.

use crate::{Chances, Game, MoveList, Status};

/// A position on the current path, with the moves that remain to be tried from it.
struct Frame<G: Game + ?Sized> {
    state: G::State,
    untried: MoveList<G::Move>,
    /// The plies from here to the full depth.
    depth: u32,
}

/// [`Game::perft`] in bounded memory, for a depth that a user typed. `None` if one line of play
/// passes tens of thousands of choices, as it does in a game that can go on for ever.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Game, checked_perft, colony::Colony};
///
/// let game = Colony::preset("ataxx")?;
/// assert_eq!(checked_perft(&game, &game.start(), 2), Some(256));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn checked_perft<G: Game>(game: &G, state: &G::State, depth: u32) -> Option<u64> {
    /// No line of this length fills the memory, so the game's own, faster count is safe.
    const SHALLOW: u32 = 256;
    const MOST_BYTES: usize = 64 << 20;
    if depth <= SHALLOW {
        Some(game.perft(state, depth))
    } else {
        walk(game, state, depth, MOST_BYTES)
    }
}

pub(crate) fn count<G: Game + ?Sized>(game: &G, root: &G::State, depth: u32) -> u64 {
    walk(game, root, depth, usize::MAX).expect("no path takes all the memory")
}

/// Walks with a stack of its own, as a line can be as deep as it is asked to be. A position leaves
/// the stack with its last move, so forced moves take no memory.
fn walk<G: Game + ?Sized>(game: &G, root: &G::State, depth: u32, most_bytes: usize) -> Option<u64> {
    /// An allowance for what a state holds on the heap.
    const STATE_BYTES: usize = 1 << 10;
    let bytes_of = |frame: &Frame<G>| {
        size_of::<Frame<G>>() + STATE_BYTES + frame.untried.0.capacity() * size_of::<G::Move>()
    };
    if depth == 0 {
        return Some(1);
    }
    let mut total = 0;
    let mut bytes = 0;
    let mut path: Vec<Frame<G>> = Vec::new();
    let mut spare_lists = Vec::new();
    let mut last_moves = MoveList::new();
    let mut next = Some((root.clone(), depth));
    while let Some((state, depth)) = next.take() {
        let status = game.status(&state);
        if depth == 1 {
            total += count_successors(game, &state, status) as u64;
        } else if depth == 2 {
            // Nearly all positions are made here, and need no place on the stack.
            last_moves.clear();
            list_successors(game, &state, status, &mut last_moves);
            for mv in &last_moves {
                let child = game.apply_unchecked(&state, mv);
                total += count_successors(game, &child, game.status(&child)) as u64;
            }
        } else {
            let mut untried = spare_lists.pop().unwrap_or_default();
            list_successors(game, &state, status, &mut untried);
            let frame = Frame { state, untried, depth };
            bytes += bytes_of(&frame);
            path.push(frame);
            if bytes > most_bytes {
                return None;
            }
        }
        while let (None, Some(frame)) = (&next, path.last_mut()) {
            let mv = frame.untried.0.pop();
            next = mv.map(|mv| (game.apply_unchecked(&frame.state, &mv), frame.depth - 1));
            if frame.untried.is_empty() {
                bytes -= bytes_of(frame);
                spare_lists.extend(path.pop().map(|frame| frame.untried));
            }
        }
    }
    Some(total)
}

#[inline(always)]
fn count_successors<G: Game + ?Sized>(game: &G, state: &G::State, status: Status) -> usize {
    match status {
        Status::Turn(seat) => game.count_moves(state, seat),
        Status::Chance => chances(game, state).iter().len(),
        _ => status.acting().iter().map(|seat| game.count_moves(state, seat)).sum(),
    }
}

fn list_successors<G: Game + ?Sized>(
    game: &G,
    state: &G::State,
    status: Status,
    out: &mut MoveList<G::Move>,
) {
    if status == Status::Chance {
        out.extend(chances(game, state).iter().map(|(result, _)| result.clone()));
    }
    for seat in status.acting().iter() {
        game.moves(state, seat, out);
    }
}

fn chances<G: Game + ?Sized>(game: &G, state: &G::State) -> Chances<G::Move> {
    let mut chances = Chances::new();
    game.chances(state, &mut chances);
    chances
}
