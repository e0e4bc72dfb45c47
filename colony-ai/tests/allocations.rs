//! On up to 64 cells, a search allocates for each depth and never for each node. A table is claimed once.

#![cfg(feature = "colony")]

use colony_ai::colony::{Master, level3};
use colony_ai::{Bot, Limits, Request, Searcher};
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

#[test]
fn on_another_board_the_master_keeps_its_table_and_nothing_in_it() {
    const TABLE_BYTES: usize = 4 << 20;
    let new = || Master::new().with_table_bytes(TABLE_BYTES).with_limits(Limits::nodes(5_000));
    let mut master = new();
    for (index, board) in ["ataxx", "ataxx-cross", "stack50", "ataxx"].into_iter().enumerate() {
        let played = Match::new(Colony::preset(board).unwrap(), 1);
        let request = Request::new(&played, Seat::FIRST);
        let fresh = new().search(&request);
        let counted = allocation_counter::measure(|| assert_eq!(master.search(&request), fresh));
        assert_eq!(counted.bytes_total >= TABLE_BYTES as u64, index == 0, "{board}: {counted:?}");
    }
}
