//! A record is replayed entry by entry, so a forged one is refused with the place of the forgery.

use colony_rules::colony::Colony;
use colony_rules::{Match, Record};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Match::new(Colony::preset("ataxx")?, 1);
    for text in ["b6", "a1c3", "b6c4"] {
        game.play_text(text)?;
    }
    let honest = game.record().to_string();
    let forged = honest.replace("a1c3", "a1d4");

    for (name, json) in [("honest", honest), ("forged", forged)] {
        match json.parse::<Record>()?.verify::<Colony>() {
            Ok(replay) => println!("{name}: verified, {}", replay.played_text().join(" ")),
            Err(refusal) => println!("{name}: refused, {refusal}"),
        }
    }
    Ok(())
}
