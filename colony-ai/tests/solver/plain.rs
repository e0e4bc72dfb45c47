//! Minimax over every reachable state, with no pruning and no key.

use std::collections::HashMap;
use std::hash::Hash;

use colony_ai::Score;
use colony_rules::{Game, Seat, Status};

/// The score one ply before a position with this score.
pub fn earlier(score: Score) -> Score {
    let win = score.plies_to_win().map(|plies| Score::win_in(plies + 1));
    win.or(score.plies_to_loss().map(|plies| Score::loss_in(plies + 1))).unwrap_or(score)
}

/// The value for `seat` of each state that can follow `root`. Each round looks one ply further,
/// until nothing changes; what is undecided by then is a draw.
pub fn values<G: Game<State: Eq + Hash>>(
    game: &G,
    root: &G::State,
    seat: Seat,
) -> HashMap<G::State, Score> {
    let mut states = vec![root.clone()];
    let mut indices = HashMap::from([(root.clone(), 0)]);
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some(state) = states.get(successors.len()).cloned() {
        let after = game.legal_moves(&state).into_iter().map(|mv| {
            *indices.entry(game.apply_unchecked(&state, &mv)).or_insert_with_key(|next| {
                states.push(next.clone());
                states.len() - 1
            })
        });
        successors.push(after.collect());
    }

    let mut scores = vec![Score::ZERO; states.len()];
    loop {
        let back_up = |(state, after): (&G::State, &Vec<usize>)| {
            let after = after.iter().map(|&index| earlier(scores[index]));
            match game.status(state) {
                Status::Over(outcome) => Score::from_verdict(outcome.verdict(seat), 0),
                Status::Turn(mover) if game.team(seat).contains(mover) => after.max().unwrap(),
                _ => after.min().unwrap(),
            }
        };
        let deeper: Vec<Score> = states.iter().zip(&successors).map(back_up).collect();
        if deeper == scores {
            return states.into_iter().zip(scores).collect();
        }
        scores = deeper;
    }
}
