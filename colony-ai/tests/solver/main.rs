//! The solver, against plain minimax.

#[cfg(feature = "colony")]
mod colony;
mod graphs;
mod limits;
mod plain;
#[path = "../toys/web.rs"]
mod web;
