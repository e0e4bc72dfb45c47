//! What the searchers have in common: repetition, payoffs, limits and thinking in steps.

#[path = "../toys/amazons.rs"]
mod amazons;
mod frames;
mod many_moves;
mod payoffs;
mod plain;
mod repetition;
mod tactics;
#[allow(dead_code)]
#[path = "../toys/web.rs"]
mod web;
