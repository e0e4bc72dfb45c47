//! Replaying a record and comparing it entry by entry.

use super::entries::read_entry;
use super::file::{check_format, move_json, read_setup, to_json};
use super::recordable::deals_again;
use super::{Record, RecordError, Recordable};
use crate::error::excerpt;
use crate::{Entry, Match, Reason};

impl Record {
    /// Deals again, replays the seats' moves and compares every entry with what the rules and the
    /// seed give. That proves that the record is a legal game, not who played it.
    ///
    /// A record may say that its setup was chosen and not dealt. [`Match::is_dealt`] reports that:
    /// ask it wherever a chosen setup would be cheating.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Record, RecordError};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("b6")?;
    /// let forged: Record = played.record().to_string().replace("b6", "d4").parse()?;
    /// assert!(matches!(forged.verify::<Colony>(), Err(RecordError::Entry { .. })));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the record is of another game, its setup is not valid or not the seed's deal, or an
    /// entry is forged, missing or surplus.
    pub fn verify<G: Recordable>(&self) -> Result<Match<G>, RecordError> {
        check_format(self.format)?;
        let mut setup = read_setup::<G>(&self.game, &self.setup)?;
        if self.dealt != Some(false)
            && !deals_again::<G>(&mut setup, &self.seed).map_err(RecordError::Setup)?
        {
            return Err(RecordError::Deal);
        }
        let mut replay = Match::new(G::from_setup(setup).map_err(RecordError::Setup)?, self.seed);

        for (index, json) in self.entries.iter().enumerate() {
            let refuse = |expected: String, why: Option<String>| {
                let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
                let found = excerpt(json) + &why;
                RecordError::Entry { index, expected, found }
            };
            let found = read_entry(replay.game(), json)
                .map_err(|why| refuse(expectation(&replay, index), Some(why)))?;
            if index == replay.entries().len() {
                decide(&mut replay, &found)
                    .map_err(|why| refuse(expectation(&replay, index), why))?;
            }
            if replay.entries().get(index) != Some(&found) {
                return Err(refuse(expectation(&replay, index), None));
            }
        }

        let index = self.entries.iter().count();
        if index < replay.entries().len() {
            let expected = expectation(&replay, index);
            return Err(RecordError::Entry { index, expected, found: "no more entries".into() });
        }
        Ok(replay)
    }
}

/// Repeats a choice that was the players' to make. The error holds the reason, if it needs one.
fn decide<G: Recordable>(
    replay: &mut Match<G>,
    entry: &Entry<G::Move>,
) -> Result<(), Option<String>> {
    let decided = match entry {
        Entry::Move { seat, mv } | Entry::Pass { seat, mv } => replay.play_as(*seat, mv.clone()),
        Entry::End { outcome, seat: Some(seat) } => replay.concede(*seat, outcome.reason()),
        Entry::End { outcome, .. } if outcome.reason() == Reason::Agreement => replay.agree_draw(),
        _ => return Err(None),
    };
    decided.map_err(|illegal| Some(illegal.to_string()))
}

fn expectation<G: Recordable>(replay: &Match<G>, index: usize) -> String {
    if let Some(entry) = replay.entries().get(index) {
        return to_json(&entry.map(|mv| move_json(replay.game(), mv))).to_string();
    }
    let acting: Vec<String> =
        replay.status().acting().iter().map(|seat| seat.to_string()).collect();
    if acting.is_empty() {
        "nothing after the end".into()
    } else {
        format!("a legal move of seat {}", acting.join(" or "))
    }
}
