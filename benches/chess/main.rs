//! The chess example's alpha-beta against the crate `minimax`, with one evaluator and equal processor time.
//!
//! Arguments: the games (400), the milliseconds of a move (2), and the peer's settings, such as
//! `null=3,quiescence=8,countermoves`.

mod deadline;
mod peer;
mod rules;

use std::sync::Mutex;
use std::time::Duration;

use colony_ai::arena::Arena;
use colony_ai::{Limits, Report, Request, SearchError, Searcher};
use colony_chess::{Chess, Move};

use peer::Peer;

/// The settings with which the peer scored best.
const BEST_SETTINGS: &str = "null=3,quiescence=16";
const TABLE_BYTES: usize = 1 << 20;

/// Gives a searcher so much processor time a move, and adds up what it takes.
struct Timed<'a, S>(S, Duration, &'a Mutex<Duration>);

impl<S: Searcher<Chess>> Searcher<Chess> for Timed<'_, S> {
    fn search(&mut self, request: &Request<'_, Chess>) -> Result<Report<Move>, SearchError> {
        let Timed(searcher, time, total) = self;
        let request = request.clone().with_limits(Limits::time(*time)).with_clock(deadline::now);
        let started = deadline::now();
        let report = searcher.search(&request);
        *total.lock().unwrap() += deadline::now() - started;
        report
    }

    fn reset(&mut self) {
        self.0.reset();
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games = arguments.next().map_or(Ok(400), |games| games.parse())?;
    let time = Duration::from_millis(arguments.next().map_or(Ok(2), |ms| ms.parse())?);
    let settings = arguments.next().unwrap_or(BEST_SETTINGS.into());
    let options = peer::options(&settings)?.with_table_byte_size(TABLE_BYTES);

    let totals = [Mutex::default(), Mutex::default()];
    let bot = || colony_chess::bot().with_table_bytes(TABLE_BYTES);
    let results = Arena::new(Chess::default())
        .with_player("colony", || Timed(bot(), time, &totals[0]))
        .with_player("minimax", || Timed(Peer::new(options), time, &totals[1]))
        .with_random_plies(4)
        .with_games(games)
        .with_seed(1)
        .run()?;
    let [ours, theirs] = totals.map(|total| total.into_inner().unwrap());
    println!("{results}");
    println!("minimax with {settings}; processor time {theirs:.1?}, and ours {ours:.1?}");
    Ok(())
}
