//! A fixed search by Colony's master. Its node count must be the same on every platform.

use colony_ai::colony::Master;
use colony_ai::{Limits, Request, Searcher};
use colony_rules::colony::{Colony, Simd};
use colony_rules::{Match, PositionText};

/// The depth at which the count is quoted.
pub const DEPTH: u32 = 13;

/// Openings, middle games and endings, with gaps, on three geometries.
const POSITIONS: [(&str, &str); 9] = [
    ("ataxx", "startpos"),
    ("ataxx", "xx2ooo/xxx1oo1/1xxo3/2oox2/1o1xxx1/oo3xx/o4xx x 0 16"),
    ("ataxx", "xx3oo/x4oo/7/7/3oo2/o2ooxx/oo2xxx o 0 9"),
    ("ataxx", "xxxoooo/xxxoooo/xx1xxoo/oo2xxx/ooo1xxx/oooxxx1/o1oxx2 x 1 30"),
    ("ataxx-posts", "startpos"),
    ("ataxx", "xx1-1oo/x2-1oo/2---2/2xx3/2---x1/oo1-1xx/oo1-2x o 0 11"),
    ("hex58", "startpos"),
    ("hex61", "xx1oo/xx2oo/1xx1o2/3xo3/oo2xx2x/oo3xxx/1oo2x1/2o3/x2oo x 0 14"),
    ("stack50", "startpos"),
];

/// Searches each position to `depth` with a new master, and returns the sum of the nodes.
pub fn nodes(depth: u32, simd: Simd) -> u64 {
    let search = |(board, position): (&str, &str)| {
        let game = Colony::preset(board).ok()?.starting_at(position).ok()?;
        let played = Match::new(game.with_simd(simd), 0);
        // With a node limit too, it deepens ply by ply, as it does in a game.
        let request =
            Request::new(&played, played.turn()?).with_limits(Limits::INFINITE.and_depth(depth));
        Master::new().search(&request).ok()
    };
    POSITIONS
        .map(|position| search(position).expect("the positions are valid").nodes())
        .iter()
        .sum()
}
