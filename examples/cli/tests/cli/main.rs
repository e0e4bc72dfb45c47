//! The `colony` command, run as people run it.

mod analyse;
mod arena;
mod case_files;
mod cases;
mod convert;
mod golden;
mod learning;
mod limits;
mod outputs;
mod play;
mod refusals;
mod run;
mod show;
mod solve;
mod table;
mod training;
mod uai;
mod verify;
