//! The jobs in which a bot thinks. They are plain data, so a shell without threads can send one to
//! another instance of the program.

use std::ops::Range;

use colony_rules::{Meta, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::bots;
use crate::desk::records::Verified;
use crate::job::{Product, Stop};
use crate::limits::Limits;
use crate::play::Play;
use crate::protocol::{Format, Message, Refusal};

/// `id` is that of the request which it answers.
#[derive(Serialize, Deserialize)]
pub enum Search {
    Move { game: Snapshot, seat: Seat, bot: String },
    Hint { game: Snapshot, seat: Seat, at: u64, id: Option<u64> },
    Analysis { record: String, plies: Range<usize>, limits: Limits, id: Option<u64> },
}

impl Search {
    pub fn run(self, stop: Stop) -> Result<Product, Refusal> {
        let usual = colony_ai::Limits::UNSET;
        Ok(match self {
            Search::Move { game: Snapshot(play), seat, bot } => {
                Product::Move(play.think(seat, &bot.parse()?, usual, stop)?.stored)
            }
            Search::Hint { game: Snapshot(play), seat, at, id } => {
                let bot = bots::strongest(&play.id().about());
                let mv = play.think(seat, &bot, usual, stop)?.shown;
                Product::Text(Message::Hint { at, mv }.to_json(id))
            }
            Search::Analysis { record, plies, limits, id } => {
                let game = Verified::read(&record, &limits)?;
                Product::Text(game.analyse(plies, limits.analysis_nodes, stop)?.to_json(id))
            }
        })
    }
}

/// A copy of a game under way. It travels as its record.
pub struct Snapshot(Box<dyn Play>);

impl Snapshot {
    pub fn of(play: &dyn Play) -> Snapshot {
        Snapshot(play.copy())
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.export(&Meta::default(), Format::Json).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        let verified = Verified::of_record(&String::deserialize(deserializer)?);
        Ok(Snapshot(verified.map_err(de::Error::custom)?.play))
    }
}
