//! What holds for a game in play wherever it is played: at a table or in the terminal.

use colony_ai::SearchError;
use colony_rules::{Entry, IllegalMove, Seat, Seats};
use serde_json::Value;

use super::{Play, Question};

impl dyn Play {
    /// The result as PGN writes it.
    pub fn result_text(&self) -> String {
        self.status().outcome().map_or_else(|| "*".into(), |end| end.result_text(self.seats()))
    }

    pub fn board_name(&self) -> Option<String> {
        Some(self.scene(None).board?.name()?.to_owned())
    }

    /// How many moves other than passes these seats have made.
    pub fn moves_made(&self, seats: Seats) -> usize {
        self.outline().iter().filter(|entry| is_choice_of(entry, seats)).count()
    }

    /// How many moves stay if these seats take back their last one, and all that followed it.
    /// Nothing is taken back that showed a secret or a roll, for it could not be forgotten.
    pub fn undo_target(&self, seats: Seats) -> Result<usize, IllegalMove> {
        if self.traits().has_secrets {
            return Err(IllegalMove::new("what has been seen in this game cannot be taken back"));
        }
        let outline = self.outline();
        let last = outline.iter().rposition(|entry| is_choice_of(entry, seats));
        let last = last.ok_or_else(|| IllegalMove::new("there is no move to take back"))?;
        let (kept, undone) = outline.split_at(last);
        if undone.iter().any(|entry| matches!(entry, Entry::Chance { .. })) {
            return Err(IllegalMove::new("chance has acted since, and cannot be taken back"));
        }
        Ok(kept.iter().filter_map(Entry::played).count())
    }

    /// The move that the game's strongest bot would make.
    pub fn hint(&self, question: &Question) -> Result<Value, SearchError> {
        let adviser = self.player(&self.traits().about.strongest_bot());
        let mut adviser = adviser.map_err(|error| SearchError::Failed(error.to_string()))?;
        Ok(adviser.search(self, question)?.into_best())
    }

    /// Whether the setup holds what some seats may not see.
    pub fn has_secret_setup(&self) -> bool {
        !self.traits().has_open_deal && self.is_dealt()
    }

    /// Whether a seat may know something, before any move, that the others do not.
    pub fn starts_with_secrets(&self) -> bool {
        let is_drawn = matches!(self.outline().first(), Some(Entry::Chance { .. }));
        self.has_secret_setup() || self.traits().has_secrets && is_drawn
    }

    /// The seats that are out of the game for good.
    pub fn eliminated(&self) -> Seats {
        let seat = |entry| if let Entry::Eliminated { seat } = entry { Some(seat) } else { None };
        self.outline().into_iter().filter_map(seat).collect()
    }

    /// How many sides have a seat that is not in `gone`.
    pub fn sides_without(&self, gone: Seats) -> usize {
        let left = Seats::all(self.seats()).without(gone);
        let is_first_of_side = |&seat: &Seat| self.team(seat).without(gone).first() == Some(seat);
        left.iter().filter(is_first_of_side).count()
    }
}

fn is_choice_of(entry: &Entry<()>, seats: Seats) -> bool {
    matches!(entry, Entry::Move { seat, .. } if seats.contains(*seat))
}
