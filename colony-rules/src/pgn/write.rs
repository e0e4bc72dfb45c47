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
    /// blanks, and anything in the name that PGN forbids becomes `_`.
    pub fn pgn(&self, meta: &Meta) -> String {
        let mut text = String::new();
        for (name, value) in self.tags(meta) {
            let name: String =
                name.chars().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
            let value = value.replace('\\', r"\\").replace('"', "\\\"").replace('”', "\\”");
            text += &format!("[{name} \"{}\"]\n", value.replace(char::is_control, " "));
        }
        let mut width = LINE_WIDTH;
        for word in self.numbered_moves().into_iter().chain([self.result_text()]) {
            let fits = width + 1 + word.len() <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 + word.len() } else { word.len() };
            text += &word;
        }
        text + "\n\n"
    }

    fn tags(&self, meta: &Meta) -> Vec<(String, String)> {
        let seats = self.game().seats();
        let mut tags: Vec<(String, String)> = Vec::new();
        let mut add = |name: &str, value: &str| {
            if !name.is_empty()
                && !tags.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name))
            {
                tags.push((name.to_owned(), value.to_owned()));
            }
        };
        let given = |name: &str| meta.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        for (name, value) in LEADING_TAGS.into_iter().filter_map(given) {
            add(name, value);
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
        match self.entries().last() {
            Some(Entry::End { outcome, seat: Some(seat) }) => {
                add("Termination", &format!("{}, seat {seat}", outcome.reason()));
            }
            Some(Entry::End { outcome, .. }) if outcome.reason() == Reason::Agreement => {
                add("Termination", "agreement");
            }
            _ => {}
        }
        for (name, value) in meta.tags.iter().filter(|(name, _)| !is_generated::<G>(name, seats)) {
            add(name, value);
        }
        tags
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
