//! The command's two inner loops over a game's rules.
//!
//! They are part of the listing so that they are compiled where it is made, with the game's searchers.
//! An application can then optimise its own crate less, and build sooner.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use colony_ai::arena::{Arena, ArenaError, GameResult, Results};
use colony_rules::{Match, checked_perft};

use super::Listable;

type Watch<'a, G> = &'a mut dyn FnMut(&GameResult, &Match<G>, &Results) -> ControlFlow<()>;
type Run<G> = fn(Arena<'_, G>, &'static AtomicUsize, Watch<'_, G>) -> Result<Results, ArenaError>;

pub struct Loops<G: Listable> {
    pub perft: fn(&G, &G::State, u32) -> Option<u64>,
    /// Plays a match, until the number is no longer 0.
    pub run_arena: Run<G>,
}

impl<G: Listable> Loops<G> {
    pub fn new() -> Loops<G> {
        Loops {
            perft: checked_perft,
            run_arena: |arena, signal, watch| {
                arena.with_stop(|| signal.load(Ordering::Relaxed) != 0).run_with(watch)
            },
        }
    }
}
