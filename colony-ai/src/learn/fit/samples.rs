//! Positions to learn from, packed one game at a time.

use crate::learn::shape::Viewpoint;
use crate::learn::{Inputs, MoveInputs};

/// One position from one seat's view.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub cells: &'a [u8],
    pub facts: &'a [u16],
    pub from: Viewpoint,
    /// The share of the points that the seat can expect.
    pub target: f32,
    /// The moves, with the one that the search chose first. Only the mover's view has any.
    pub moves: &'a [MoveInputs],
}

#[derive(Clone, Copy)]
struct Head {
    target: f32,
    from: Viewpoint,
    facts_end: u32,
    moves_end: u32,
}

#[derive(Clone, Default)]
pub struct Samples {
    heads: Vec<Head>,
    cells: Vec<u8>,
    facts: Vec<u16>,
    moves: Vec<MoveInputs>,
}

impl Samples {
    /// Adds a sample, whose target is [set](Samples::set_target) once the game's result is known.
    pub fn push(&mut self, inputs: &Inputs, from: Viewpoint, moves: &[MoveInputs]) {
        self.cells.extend(&inputs.cells);
        self.facts.extend(&inputs.facts);
        self.moves.extend(moves);
        let facts_end = self.facts.len() as u32;
        self.heads.push(Head { target: 0.0, from, facts_end, moves_end: self.moves.len() as u32 });
    }

    pub fn set_target(&mut self, index: usize, target: f32) {
        self.heads[index].target = target;
    }

    pub fn len(&self) -> usize {
        self.heads.len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Sample<'_> {
        let Head { target, from, facts_end, moves_end } = self.heads[index];
        let before = index.checked_sub(1).map(|index| self.heads[index]);
        let cells = self.cells.len() / self.len();
        Sample {
            cells: &self.cells[index * cells..][..cells],
            facts: &self.facts[before.map_or(0, |it| it.facts_end) as usize..facts_end as usize],
            from,
            target,
            moves: &self.moves[before.map_or(0, |it| it.moves_end) as usize..moves_end as usize],
        }
    }

    /// The memory that a clone takes, which has no spare room.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.heads[..])
            + self.cells.len()
            + size_of_val(&self.facts[..])
            + size_of_val(&self.moves[..])
    }
}
