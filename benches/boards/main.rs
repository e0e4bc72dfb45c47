//! What boards as data cost: the cell set, paths and Colony's search, each beside a yardstick.

mod levels;
mod paths;
mod reversi;
#[path = "../timing/mod.rs"]
mod timing;

fn main() {
    reversi::compare();
    paths::compare();
    levels::compare();
}
