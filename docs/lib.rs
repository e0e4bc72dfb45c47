//! The pages of the manual whose code runs as tests.

#[cfg(doctest)]
#[doc = include_str!("application.md")]
mod application {}

#[cfg(doctest)]
#[doc = include_str!("embedding.md")]
mod embedding {}

#[cfg(doctest)]
#[doc = include_str!("arena.md")]
mod arena {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
