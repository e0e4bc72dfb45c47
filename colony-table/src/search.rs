//! The jobs in which a bot thinks. They are plain data, so a shell without threads can send one to
//! another instance of the program.

use std::ops::Range;

use colony_ai::SearchError;
use colony_rules::{Meta, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::analysis::Review;
use crate::job::Product;
use crate::limits::Limits;
use crate::listing::Games;
use crate::play::{Play, Question, Stop};
use crate::protocol::{Message, Refusal, RefusalKind};
use crate::queries::records::Verified;

/// `id` is that of the request which it answers.
#[derive(Serialize, Deserialize)]
pub enum Search {
    Move { game: Snapshot, seat: Seat, bot: String },
    Hint { game: Snapshot, seat: Seat, at: u64, id: Option<u64> },
    Analysis { record: String, plies: Range<usize>, limits: Limits, id: Option<u64> },
    Review { record: String, so_far: Option<Review>, limits: Limits, id: Option<u64> },
}

impl Search {
    pub fn run(&self, games: &Games, stop: Stop) -> Result<Product, Refusal> {
        Ok(match *self {
            Search::Move { ref game, seat, ref bot } => {
                let play = game.play(games)?;
                let report = play.player(&bot.parse()?)?.search(&*play, &Question::new(seat, stop));
                Product::Move(report.map_err(|error| failure(bot, &error))?.into_best())
            }
            Search::Hint { ref game, seat, at, id } => {
                let play = game.play(games)?;
                let best = play.hint(&Question::new(seat, stop));
                let mv =
                    play.show_move(seat, &best.map_err(|error| failure("the hint", &error))?)?;
                Product::Text(Message::Hint { at, mv }.to_json(id))
            }
            Search::Analysis { ref record, ref plies, ref limits, id } => {
                let game = Verified::read(record, games, limits)?;
                Product::Text(game.analyse(plies.clone(), limits.analysis_nodes, stop)?.to_json(id))
            }
            Search::Review { ref record, ref so_far, ref limits, id } => {
                let game = Verified::read(record, games, limits)?;
                Product::Text(game.review(so_far.clone(), stop)?.to_json(id))
            }
        })
    }
}

pub fn failure(bot: &str, error: &SearchError) -> Refusal {
    RefusalKind::Internal.because(format!("{bot}: {error}"))
}

/// A copy of a game under way. It travels as its record.
pub enum Snapshot {
    Here(Box<dyn Play>),
    Sent(String),
}

impl Snapshot {
    pub fn of(play: &dyn Play) -> Snapshot {
        Snapshot::Here(play.copy())
    }

    fn play(&self, games: &Games) -> Result<Box<dyn Play>, Refusal> {
        match self {
            Snapshot::Here(play) => Ok(play.copy()),
            Snapshot::Sent(record) => Ok(Verified::of_record(record, games)?.play),
        }
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Snapshot::Here(play) => serializer.collect_str(&play.record(&Meta::default())),
            Snapshot::Sent(record) => record.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        String::deserialize(deserializer).map(Snapshot::Sent)
    }
}
