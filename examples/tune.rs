//! Tunes the two numbers of a hand-written evaluator by SPSA, and lets the arena check the result.

use colony_ai::arena::{Arena, Tuner};
use colony_ai::{AlphaBeta, Limits, Searcher};
use colony_rules::Seat;
use colony_rules::colony::{Colony, Position};

/// A piece is worth 100, and more for each neighbour that is missing and each that is a friend.
fn bot(values: &[f64]) -> impl Searcher<Colony> + use<> {
    let [rim, friend] = [values[0], values[1]].map(|value| value.round() as i32);
    let evaluator = move |game: &Colony, position: &Position, seat: Seat| {
        let worth = |cell| {
            let owner = game.owner(position, cell)?;
            let near = game.board().neighbours(cell);
            let friends = near.iter().filter(|&&near| game.owner(position, near) == Some(owner));
            let worth = 100 + rim * (6 - near.len() as i32) + friend * friends.count() as i32;
            Some(if owner == seat { worth } else { -worth })
        };
        game.board().cells().filter_map(worth).sum::<i32>()
    };
    AlphaBeta::new(evaluator).with_limits(Limits::depth(1))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Colony::preset("hex58")?;
    let tuned = Tuner::new(|| Arena::new(game.clone()), bot)
        .with_parameter(0.0, -100.0..=100.0, 10.0)
        .with_parameter(0.0, -100.0..=100.0, 10.0)
        .with_iterations(100)
        .run()?;
    println!("rim {:.0}, friend {:.0}", tuned[0], tuned[1]);

    let arena = Arena::new(game.clone()).with_player("tuned", || bot(&tuned));
    println!("{}", arena.with_player("untuned", || bot(&[0.0, 0.0])).with_seed(1).run()?);
    Ok(())
}
