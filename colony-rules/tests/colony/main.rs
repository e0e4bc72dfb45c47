//! The rules of Colony.

#![cfg(feature = "colony")]

mod perft;
mod plain;
mod rules;
mod shortcuts;
