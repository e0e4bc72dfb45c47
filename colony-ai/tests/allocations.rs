//! On up to 64 cells, a search allocates for each depth and never for each node.

#![cfg(feature = "colony")]

use colony_ai::colony::{Master, level3};
use colony_ai::{Bot, Limits, Request};
use colony_rules::colony::Colony;
use colony_rules::{Match, Seat};

#[test]
fn a_search_allocates_nothing_per_node() {
    const NODES: u64 = 200_000;
    for board in ["ataxx", "hex58", "stack50"] {
        let played = Match::new(Colony::preset(board).unwrap(), 1);
        let request = |nodes| Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(nodes));
        for mut bot in [Box::new(level3()) as Bot<Colony>, Box::new(Master::new())] {
            bot.search(&request(1)).unwrap();
            let counted = allocation_counter::measure(|| {
                assert_eq!(bot.search(&request(NODES)).unwrap().nodes(), NODES);
            });
            assert!((1..NODES / 400).contains(&counted.count_total), "{board}: {counted:?}");
        }
    }
}
