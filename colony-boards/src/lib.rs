#![doc = include_str!("../README.md")]

mod automorphisms;
mod board;
mod build;
mod cell;
mod direction;
mod distance;
mod error;
mod fingerprint;
mod geometry;
mod graph;
mod grid;
mod layout;
mod lines;
mod mask;
mod mesh;
mod names;
mod presets;
mod set;
mod spec;
mod start;
mod symmetry;
mod write;

pub use board::Board;
pub use cell::{Cell, MAX_CELLS, Point};
pub use direction::Direction;
pub use error::{BoardError, Fault};
pub use grid::Grid;
pub use mesh::{Corner, Edge, HexMesh};
pub use names::CellError;
pub use set::{CellSet, Cells};
pub use spec::{BoardSpec, GraphSpec};
pub use start::Start;
pub use symmetry::Symmetry;
