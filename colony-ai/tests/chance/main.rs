//! The searchers that handle chance: MCTS and expectimax.

mod expectimax;
mod maze;
mod mcts;
mod mcts_guides;
mod mcts_secrets;
mod nim;
