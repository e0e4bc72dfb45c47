//! The solver, against plain minimax.

#[cfg(feature = "colony")]
mod colony;
mod graphs;
mod limits;
mod plain;
mod web;
