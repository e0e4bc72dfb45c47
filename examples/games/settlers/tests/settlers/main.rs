//! Settlers through its public API.

mod bots;
mod building;
mod cards;
mod conformance;
mod counting;
mod invariants;
mod island;
mod json;
mod piles;
mod production;
mod roads;
mod robber;
mod scene;
mod secrets;
mod self_play;
mod storage;
mod text;
mod trade;
mod victory;
