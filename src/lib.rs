//! This package only owns the programs in `examples/` and the benchmarks in `benches/`.

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
mod embedding {}

#[cfg(doctest)]
#[doc = include_str!("../docs/arena.md")]
mod arena {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
