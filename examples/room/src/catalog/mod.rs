//! The games that the applications offer, and what they need of each.
//!
//! [`GameId`] and [`with_game!`](crate::with_game) are the only list of the games. All other code
//! is generic over [`Playable`].

mod about;
mod choice;
mod colony;
mod expansion;
mod games;
mod lines;
mod playable;
mod player;
mod scene;
mod settlers;
mod solution;
#[cfg(test)]
mod tests;

pub use about::{About, BotInfo, Item};
pub use choice::{BoardChoice, Choice};
pub use colony::master;
pub use games::{GameId, types};
pub use playable::Playable;
pub use player::PlayerSpec;
pub use scene::{Building, Gesture, Paint, Panel, Port, Road, Scene, Spot};
pub use solution::Solution;
