//! A table, driven through its messages alone.

mod desk;
mod failing;
mod harness;
mod history;
mod moves;
mod refusals;
mod seats;
mod secrets;
mod shield;
mod timer;
