//! From the steps that a player takes to the move that they mean.

use std::collections::BTreeSet;

use colony_boards::Cell;

use crate::command::play::Legal;
use crate::pictures::diagram::cell_of;
use crate::scene::{Gesture, Step};

#[derive(Default)]
pub struct Picker {
    /// None unless a person is to move.
    pub moves: Vec<Legal>,
    /// The steps so far, such as the piece in hand.
    pub taken: Vec<Step>,
}

/// What came of a step.
#[derive(Debug, PartialEq, Eq)]
pub enum Pressed {
    /// It made the move with this index.
    Move(usize),
    /// It was taken, or taken back, and more is to come.
    Step,
    Nothing,
}

impl Picker {
    /// Every step that can come next, perhaps more than once.
    pub fn next_steps(&self) -> impl Iterator<Item = &Step> {
        self.ways().flat_map(|gesture| {
            let rest = rest(gesture, &self.taken).unwrap_or_default();
            rest.into_iter().take(if gesture.is_ordered { 1 } else { usize::MAX })
        })
    }

    pub fn next_cells(&self) -> BTreeSet<Cell> {
        self.next_steps().filter_map(cell_of).collect()
    }

    /// The cells that are a whole move, as where a new piece can go.
    pub fn places(&self) -> BTreeSet<Cell> {
        let single = self.ways().filter(|gesture| gesture.steps().len() == 1);
        single.filter_map(|gesture| cell_of(&gesture.steps()[0])).collect()
    }

    /// The moves to offer by their text: those that the steps so far complete, or before any step
    /// those without a gesture.
    pub fn listed(&self) -> Vec<usize> {
        let is_listed = |legal: &Legal| match self.taken[..] {
            [] => legal.gestures.iter().all(|gesture| gesture.steps().is_empty()),
            _ => legal.gestures.iter().any(|gesture| self.completes(gesture)),
        };
        (0..self.moves.len()).filter(|&index| is_listed(&self.moves[index])).collect()
    }

    /// Takes a step, or else takes it back, or else starts anew with it.
    pub fn press(&mut self, step: &Step) -> Pressed {
        if !self.next_steps().any(|next| next == step) {
            if let Some(place) = self.taken.iter().position(|taken| taken == step) {
                // What followed it stays only if the order is free.
                self.taken.remove(place);
                if self.ways().all(|way| way.is_ordered || rest(way, &self.taken).is_none()) {
                    self.taken.truncate(place);
                }
                return Pressed::Step;
            }
            let earlier = std::mem::take(&mut self.taken);
            if !self.next_steps().any(|next| next == step) {
                self.taken = earlier;
                return Pressed::Nothing;
            }
        }
        self.taken.push(step.clone());
        // A set of cards waits to be confirmed, since any of them may have been a slip.
        let is_certain = self.next_steps().next().is_none()
            && self.ways().any(|gesture| gesture.is_ordered && self.completes(gesture));
        match self.listed()[..] {
            [only] if is_certain => Pressed::Move(only),
            _ => Pressed::Step,
        }
    }

    /// Whether some move has this step, though not as its first.
    pub fn comes_later(&self, step: &Step) -> bool {
        self.ways().any(|gesture| gesture.steps().iter().skip(1).any(|later| later == step))
    }

    fn completes(&self, gesture: &Gesture) -> bool {
        rest(gesture, &self.taken).is_some_and(|rest| rest.is_empty())
    }

    fn ways(&self) -> impl Iterator<Item = &Gesture> {
        self.moves.iter().flat_map(|legal| &legal.gestures)
    }
}

/// What is left of a gesture after these steps, unless they belong to another.
fn rest<'a>(gesture: &'a Gesture, taken: &[Step]) -> Option<Vec<&'a Step>> {
    if gesture.is_ordered {
        return gesture.steps().strip_prefix(taken).map(Vec::from_iter);
    }
    let mut rest = Vec::from_iter(gesture.steps());
    for step in taken {
        rest.remove(rest.iter().position(|&own| own == step)?);
    }
    Some(rest)
}
