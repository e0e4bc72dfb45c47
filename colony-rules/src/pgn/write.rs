//! Writing a match as PGN.

use super::{Pgn, player_tag};
use crate::{Entry, Match, Meta, Reason, Seat, Seed};

const LINE_WIDTH: usize = 79;
/// The tags that PGN puts first, in its order.
const LEADING_TAGS: [&str; 4] = ["Event", "Site", "Date", "Round"];

impl<G: Pgn> Match<G> {
    /// The match as one game of a PGN, ending in a blank line so that games can be joined.
    ///
    /// Results of chance are left out: they follow from the `Seed` tag. In a tag, line breaks become
    /// blanks, anything in the name that PGN forbids becomes `_`, and a name that is taken gains a `_`.
    pub fn pgn(&self, meta: &Meta) -> String {
        let mut text = String::new();
        for (name, value) in self.tags(meta) {
            let value = value.replace('\\', r"\\").replace('"', "\\\"").replace('”', "\\”");
            text += &format!("[{name} \"{}\"]\n", value.replace(|c| c < ' ', " "));
        }
        let mut width = LINE_WIDTH;
        // A result of one part would be read as a move, so only the tag gives it.
        let closing = if self.game().seats() > 1 { self.result_text() } else { "*".into() };
        for word in self.numbered_moves().into_iter().chain([closing]) {
            let fits = width + 1 + word.len() <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            // A line that starts with `%` is skipped.
            if !fits && word.starts_with('%') {
                text.push(' ');
            }
            width = if fits { width + 1 + word.len() } else { word.len() };
            text += &word;
        }
        text + "\n\n"
    }

    fn tags(&self, meta: &Meta) -> Vec<(String, String)> {
        let seats = self.game().seats();
        let mut tags: Vec<(String, String)> = Vec::new();
        let mut add = |name: &str, value: &str| {
            let mut name = name.replace(|c: char| !c.is_alphanumeric(), "_");
            while name.is_empty() || tags.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name))
            {
                name.push('_');
            }
            tags.push((name, value.to_owned()));
        };
        let notes = meta.tags.iter().filter(|(name, _)| !is_generated::<G>(name, seats));
        for leading in LEADING_TAGS {
            for (name, value) in
                notes.clone().filter(|(name, _)| name.eq_ignore_ascii_case(leading))
            {
                add(name, value);
            }
        }
        for index in 0..seats {
            add(&player_tag(index, seats), meta.players.get(index).map_or("?", String::as_str));
        }
        add("Result", &self.result_text());
        add("Game", G::ID);
        for (name, value) in self.game().setup_tags() {
            add(name, &value);
        }
        if self.seed() != Seed::default() {
            add("Seed", &self.seed().to_string());
        }
        let termination = self.termination();
        if let Some(termination) = &termination {
            add("Termination", termination);
        }
        for (name, value) in notes {
            let is_named = |tag: &str| name.eq_ignore_ascii_case(tag);
            let is_replaced = termination.is_some() && is_named("Termination");
            if !is_replaced && !LEADING_TAGS.into_iter().any(is_named) {
                add(name, value);
            }
        }
        tags
    }

    /// Why the match ended, unless the rules ended it.
    fn termination(&self) -> Option<String> {
        match self.entries().last()? {
            Entry::End { outcome, seat: Some(seat) } => {
                Some(format!("{}, seat {seat}", outcome.reason()))
            }
            Entry::End { outcome, .. } if outcome.reason() == Reason::Agreement => {
                Some(Reason::Agreement.to_string())
            }
            _ => None,
        }
    }

    /// A new number starts whenever the turn goes back round the table.
    fn numbered_moves(&self) -> Vec<String> {
        let seats = self.entries().iter().filter_map(Entry::played).map(|(seat, _)| seat);
        let mut round = 0;
        let mut previous: Option<Seat> = None;
        let number = |(seat, text): (Seat, String)| match previous.replace(seat) {
            Some(previous) if previous <= seat => text,
            previous => {
                round += 1;
                let dots = if previous.is_none() && seat != Seat::FIRST { "..." } else { "." };
                format!("{round}{dots} {text}")
            }
        };
        seats.zip(self.played_text()).map(number).collect()
    }
}

/// Whether a tag is written from the match itself, so that a note must not stand in for it.
pub(super) fn is_generated<G: Pgn>(name: &str, seats: usize) -> bool {
    let fixed = ["Result", "Game", "Seed"].iter().chain(G::SETUP_TAGS);
    let players = (0..seats).map(|index| player_tag(index, seats));
    fixed.map(|&tag| tag.to_owned()).chain(players).any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Whether a tag only repeats how the match ended, which would turn false if the end were undone.
pub(super) fn is_own_termination(name: &str, value: &str) -> bool {
    let reason = match value.split_once(", seat ") {
        Some((reason, seat)) if seat.parse::<u8>().is_ok() => reason,
        _ => value,
    };
    let own = [Reason::Resignation, Reason::Forfeit, Reason::Time, Reason::Agreement];
    name == "Termination" && own.iter().any(|own| own.to_string() == reason)
}
