//! Counting move sequences in any game.

use crate::{Chances, Game, MoveList, Status};

/// A position on the current path, with the moves that remain to be tried from it.
struct Frame<G: Game + ?Sized> {
    state: G::State,
    untried: MoveList<G::Move>,
}

/// Walks with a stack of its own, as a line of forced moves can be as deep as it is asked to be.
pub(crate) fn count<G: Game + ?Sized>(game: &G, root: &G::State, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut total = 0;
    let mut path: Vec<Frame<G>> = Vec::new();
    let mut spare_lists = Vec::new();
    let mut next = Some(root.clone());
    while let Some(state) = next.take() {
        let status = game.status(&state);
        if path.len() + 1 == depth as usize {
            total += count_successors(game, &state, status) as u64;
        } else {
            let mut untried = spare_lists.pop().unwrap_or_default();
            list_successors(game, &state, status, &mut untried);
            path.push(Frame { state, untried });
        }
        while let Some(frame) = path.last_mut() {
            if let Some(mv) = frame.untried.0.pop() {
                next = Some(game.apply_unchecked(&frame.state, &mv));
                break;
            }
            spare_lists.extend(path.pop().map(|frame| frame.untried));
        }
    }
    total
}

fn count_successors<G: Game + ?Sized>(game: &G, state: &G::State, status: Status) -> usize {
    if status == Status::Chance {
        return chances(game, state).iter().len();
    }
    status.acting().iter().map(|seat| game.count_moves(state, seat)).sum()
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
