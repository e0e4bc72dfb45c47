//! The `colony` command, run as people run it.

mod arena;
