//! A game between bots, to compare with the one that `colony play` makes of the same seed.

use std::error::Error;

use colony_ai::{Bot, Request};
use colony_room::catalog::{Choice, GameId, Playable, PlayerSpec};
use colony_room::with_game;
use colony_rules::Seed;

pub fn record(game: GameId, seed: Seed, players: &[String]) -> Result<String, Box<dyn Error>> {
    with_game!(game, G => play::<G>(seed, players))
}

fn play<G: Playable>(seed: Seed, players: &[String]) -> Result<String, Box<dyn Error>> {
    let choice = Choice { seats: Some(players.len()), ..Choice::default() };
    let mut played = choice.start::<G>(seed)?;
    let bots = players.iter().map(|name| name.parse::<PlayerSpec>()?.bot(played.game()));
    let mut bots: Vec<Bot<G>> = bots.collect::<Result<_, _>>()?;
    while let Some(seat) = played.status().acting().first() {
        let mv = bots[seat.index()].search(&Request::new(&played, seat))?.into_best();
        played.play_as(seat, mv)?;
    }
    Ok(played.record().to_string())
}
