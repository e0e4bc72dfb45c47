//! Finished games, and what they add up to.

use std::collections::BTreeMap;

use colony_rules::{Meta, Seats, Verdict};

use crate::batch::Batch;
use crate::ids::PlayerId;
use crate::json;
use crate::play::Play;
use crate::protocol::{History, Statistic, Summary, Unfinished};
use crate::storage::keys;

const PAGE: usize = 50;

/// A game on its way into the history.
pub struct Finished {
    record: String,
    summary: Summary,
}

impl Summary {
    /// What is the same for everyone who played, without an id and a date.
    pub fn of(play: &dyn Play, meta: &Meta) -> Summary {
        Summary {
            record: String::new(),
            game: play.traits().id.to_owned(),
            board: play.board_name(),
            date: 0,
            players: meta.players.clone(),
            seats: Seats::NONE,
            opponent: None,
            verdict: None,
            result: play.result_text(),
            plies: play.plies(),
            assisted: false,
            imported: false,
            shared: false,
            playing_in: None,
            experience: 0.0,
        }
    }
}

impl Finished {
    pub fn new(play: &dyn Play, meta: &Meta) -> Finished {
        Finished { record: play.record(meta).to_string(), summary: Summary::of(play, meta) }
    }

    /// Stores the record, and gives the summary that points to it.
    pub fn store(self, id: String, date: u64, batch: &mut Batch) -> Summary {
        batch.put(keys::record(&id), self.record);
        Summary { record: id, date, ..self.summary }
    }
}

pub fn add(player: &PlayerId, summary: &Summary, batch: &mut Batch) {
    batch.put(keys::history(player) + &summary.record, json::to_text(summary));
}

/// One page of a player's games, which are given oldest first, with the totals of them all.
pub fn page(games: Vec<Summary>, offset: usize, unfinished: Vec<Unfinished>) -> History {
    let mut rows = BTreeMap::new();
    for summary in &games {
        let (Some(verdict), Some(opponent)) = (summary.verdict, &summary.opponent) else {
            continue;
        };
        let row = rows.entry((summary.game.as_str(), opponent.clone())).or_insert(Statistic {
            game: summary.game.clone(),
            opponent: opponent.clone(),
            wins: 0,
            draws: 0,
            losses: 0,
            experience: 0.0,
        });
        match verdict {
            Verdict::Win => row.wins += 1,
            Verdict::Draw => row.draws += 1,
            Verdict::Loss => row.losses += 1,
        }
        row.experience += summary.experience;
    }
    History {
        total: games.len(),
        experience: rows.values().fold(0.0, |sum, row| sum + row.experience),
        statistics: rows.into_values().collect(),
        games: games.into_iter().rev().skip(offset).take(PAGE).collect(),
        unfinished,
    }
}
