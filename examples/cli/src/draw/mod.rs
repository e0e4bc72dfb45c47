//! Drawing a [`Scene`](colony_room::catalog::Scene) as text or as a picture.

pub mod axes;
pub mod caption;
pub mod grid;
pub mod style;
pub mod svg;
pub mod text;
