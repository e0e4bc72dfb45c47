//! The rules of Colony.

#![cfg(feature = "colony")]

mod perft;
mod pgn;
mod plain;
mod rules;
mod shortcuts;
