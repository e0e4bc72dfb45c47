//! The crate through its public API.

mod presets;
