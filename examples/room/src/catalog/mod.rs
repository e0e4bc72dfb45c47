//! The four games of version 1.0, and its types for them. [`colony_table::Listing`] supersedes all
//! of this.

mod about;
mod choice;
mod games;
mod listed;
mod playable;
mod player;
mod scene;
mod solution;
#[cfg(test)]
mod tests;

pub use about::{About, BotInfo, Item};
pub use choice::{BoardChoice, Choice};
pub use games::{GameId, types};
pub use listed::games;
pub use playable::Playable;
pub use player::{PlayerSpec, master};
pub use scene::{Building, Gesture, Paint, Panel, Port, Road, Scene, Spot};
pub use solution::Solution;
