//! Writing a match as PGN.

use super::tag::escaped;
use super::termination::termination;
use super::{DEALT_TAG, Pgn, PgnReader, player_tags};
use crate::{Entry, Match, Meta, RecordError, Seat, Seed};

const LINE_WIDTH: usize = 79;
/// The standard's Seven Tag Roster, in its order, each with the value that stands for none.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl<G: Pgn> Match<G> {
    /// The match as one game of a PGN, ending in a blank line so that games can be joined. To
    /// store it, prefer [`checked_pgn`](Match::checked_pgn).
    ///
    /// Results of chance are left out: they follow from the `Seed` tag. In a tag, line breaks become
    /// blanks, anything in the name that PGN forbids becomes `_`, and a name that is taken gains a `_`.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Meta, input::play_moves};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// play_moves(&mut played, "b6 a2")?;
    /// assert!(played.pgn(&Meta::default().with_players(["Ada", "Bo"])).contains("1. b6 a2 *"));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pgn(&self, meta: &Meta) -> String {
        let mut text = String::new();
        for (name, value) in self.tags(meta) {
            text += &format!("[{name} \"{}\"]\n", escaped(&value));
        }
        let line_width = if self.game().wraps_lines() { LINE_WIDTH } else { usize::MAX };
        let mut width = line_width;
        // A result of one part would be read as a move, so only the tag gives it.
        let closing = if self.game().seats() > 1 { self.result_text() } else { "*".into() };
        for word in self.numbered_moves().into_iter().chain([closing]) {
            let fits = word.len() < line_width.saturating_sub(width);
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

    /// [`pgn`](Match::pgn), unless [`PgnReader`] would refuse it.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Match, Meta, colony::Colony};
    ///
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let crowded = (0..1_000).fold(Meta::default(), |meta, n| meta.with_tag(format!("T{n}"), ""));
    /// assert!(played.checked_pgn(&Meta::default()).is_ok() && played.checked_pgn(&crowded).is_err());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has more moves, tags or text than a game of a PGN may have.
    pub fn checked_pgn(&self, meta: &Meta) -> Result<String, RecordError> {
        let text = self.pgn(meta);
        match PgnReader::new(text.as_bytes()).find_map(Result::err) {
            None => Ok(text),
            Some(error) => Err(RecordError::TooLarge(format!(
                "as PGN, this game could not be read again: {}",
                error.reason()
            ))),
        }
    }

    fn tags(&self, meta: &Meta) -> Vec<(String, String)> {
        let mut values = self.generated_values(meta);
        let mut reserved = generated_tags(self.game());
        reserved.extend(values.iter().map(|(name, _)| name.clone()));
        let is_free = |name: &str| !reserved.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let notes = meta.tags.iter().filter(|(name, _)| is_free(name));
        values.extend(notes.map(|(name, value)| (name.clone(), value.clone())));

        let mut tags = Vec::new();
        for (name, placeholder) in ROSTER {
            let place = values.iter().position(|(given, _)| given.eq_ignore_ascii_case(name));
            let value = place.map_or_else(|| placeholder.into(), |place| values.remove(place).1);
            tags.push((name.to_owned(), value));
        }
        for (name, value) in values {
            let mut name = name.replace(|c: char| !c.is_alphanumeric(), "_");
            while name.is_empty() || tags.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name))
            {
                name.push('_');
            }
            tags.push((name, value));
        }
        tags
    }

    /// The tags that follow from the match and its players.
    fn generated_values(&self, meta: &Meta) -> Vec<(String, String)> {
        let names = meta.players.iter().cloned().chain(std::iter::repeat_with(|| "?".into()));
        let mut tags: Vec<_> = player_tags(self.game()).into_iter().zip(names).collect();
        let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
        add("Result", self.result_text());
        add("Game", G::ID.into());
        for (name, value) in self.game().setup_tags() {
            if name == "FEN" && !G::SETUP_TAGS.contains(&"SetUp") {
                add("SetUp", "1".into());
            }
            add(name, value);
        }
        if self.seed() != Seed::default() {
            add("Seed", self.seed().to_string());
        }
        if !self.is_dealt() {
            add(DEALT_TAG, "0".into());
        }
        if let Some(termination) = termination(self) {
            add("Termination", termination);
        }
        tags
    }

    /// A new number starts whenever the turn goes back round the table.
    fn numbered_moves(&self) -> Vec<String> {
        let seats = self.entries().iter().filter_map(Entry::played).map(|(seat, _)| seat);
        let mut next_round = u64::from(self.game().first_move_number());
        let mut previous: Option<Seat> = None;
        let number = |(seat, text): (Seat, String)| match previous.replace(seat) {
            Some(previous) if previous <= seat => text,
            previous => {
                let dots = if previous.is_none() && seat != Seat::FIRST { "..." } else { "." };
                next_round += 1;
                format!("{}{dots} {text}", next_round - 1)
            }
        };
        seats.zip(self.played_text()).map(number).collect()
    }
}

/// The tags that are written from the match itself, so that a note must not stand in for one.
pub(super) fn generated_tags<G: Pgn>(game: &G) -> Vec<String> {
    let set_up = G::SETUP_TAGS.contains(&"FEN").then_some(&"SetUp");
    let fixed = ["Result", "Game", "Seed", DEALT_TAG].iter().chain(G::SETUP_TAGS).chain(set_up);
    fixed.map(|&tag| tag.to_owned()).chain(player_tags(game)).collect()
}

/// Whether a tag of the roster says only that its value is unknown.
pub(super) fn is_placeholder(name: &str, value: &str) -> bool {
    ROSTER.iter().any(|(tag, none)| tag.eq_ignore_ascii_case(name) && [*none, "?"].contains(&value))
}
