//! The table with a stranger's games, through the protocol.

mod bench;
mod conformance;
mod faults;
mod plain;
mod records;
mod seats;
mod secrets;
mod toys;
