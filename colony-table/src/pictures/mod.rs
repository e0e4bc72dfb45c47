//! Pictures of positions.
//!
//! The command draws any [`Scene`](crate::Scene) as text, SVG and PNG. A game that a scene cannot
//! do justice to draws on a [`Canvas`] itself: see [`Listing::with_picture`](crate::Listing::with_picture).

mod canvas;
mod colours;
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
pub(crate) mod diagram;
#[cfg(all(feature = "pictures", not(target_arch = "wasm32")))]
pub(crate) mod png;

pub use canvas::{Canvas, Font, Ink, ring};
pub use colours::{INK, PAPER, blend};
