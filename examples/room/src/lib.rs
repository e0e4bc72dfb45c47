//! The list of games, the table's protocol and a room's logic, free of I/O.

pub mod catalog;
