//! Alpha-beta, against plain negamax and the faults that such searches are known for.

mod exact;
mod faults;
mod plain;
#[path = "../toys/web.rs"]
mod web;
