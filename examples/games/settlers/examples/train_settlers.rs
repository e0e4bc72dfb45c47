//! Trains the evaluation of `hard` by self-play, and prints its weights.
//!
//! `cargo run --release --example train_settlers -- ROUNDS > weights.txt`

use colony_settlers::bots::Trainer;

const ROUNDS_PER_NOTE: usize = 20;

fn main() -> Result<(), String> {
    let rounds = std::env::args().nth(1).and_then(|text| text.parse().ok());
    let mut trainer = Trainer::new(rounds.ok_or("give the number of rounds, each of 100 games")?);
    let rounds = std::iter::from_fn(|| trainer.next_round());
    for (round, turns) in rounds.enumerate().step_by(ROUNDS_PER_NOTE) {
        eprintln!("round {round}: {turns:.1} turns a seat");
    }
    print!("{}", trainer.weights());
    Ok(())
}
