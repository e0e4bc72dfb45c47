//! Each level against three of the one below, and a bot that remembers against three that do not.

use colony_ai::arena::{Arena, ArenaError};
use colony_ai::{Random, Report, Request, SearchError, Searcher};
use colony_hearts::bots::{level1, level2, level3};
use colony_hearts::{Hearts, Move};

/// The same bot without its history.
struct Forgetful<S>(S);

impl<S: Searcher<Hearts>> Searcher<Hearts> for Forgetful<S> {
    fn search(&mut self, request: &Request<'_, Hearts>) -> Result<Report<Move>, SearchError> {
        self.0.search(&request.clone().with_history(Vec::new()))
    }
}

fn one_against_three<S: Searcher<Hearts> + 'static, R: Searcher<Hearts> + 'static>(
    title: &str,
    games: usize,
    bot: fn() -> S,
    rival: fn() -> R,
) -> Result<(), ArenaError> {
    let mut arena = Arena::new(Hearts).with_random_plies(0).with_player("bot", bot);
    for number in 1..=3 {
        arena = arena.with_player(format!("rival {number}"), rival);
    }
    let results = arena.with_games(games).with_threads(1).run()?;
    let payoff = results.players()[0].payoff().expect("Hearts has payoffs");
    let (mean, low, high) = (payoff.value(), payoff.low(), payoff.high());
    println!("{title}, {games} games: {mean:+.2} ({low:+.2} to {high:+.2})");
    Ok(())
}

fn main() -> Result<(), ArenaError> {
    println!("Points a game better than the table's mean, with a 95% interval");
    one_against_three("level1 against random", 600, level1, || Random)?;
    one_against_three("level2 against level1", 600, level2, level1)?;
    one_against_three("level3 against level2", 240, level3, level2)?;
    one_against_three("level2 against itself without memory", 3_000, level2, || Forgetful(level2()))
}
