//! Playing the moves of a PGN game and checking its result.

use super::write::{is_generated, is_own_termination};
use super::{Pgn, PgnError, PgnGame, player_tag, tokens};
use crate::error::excerpt;
use crate::input::quoted;
use crate::{Match, Meta, Reason, Seats, Seed};

impl PgnGame {
    /// Plays the game, and checks the stated result against the rules.
    ///
    /// A result for a game that the rules have not ended is taken as a resignation or an agreed
    /// draw, unless the `Termination` tag speaks of time or a forfeit.
    ///
    /// # Errors
    /// If the tags describe no game, a move is illegal, or the result is not the game's.
    pub fn replay<G: Pgn>(&self) -> Result<Match<G>, PgnError> {
        let in_tags = |cause: String| self.error(self.line, cause);
        if let Some(id) = self.game_id().filter(|id| !id.eq_ignore_ascii_case(G::ID)) {
            return Err(in_tags(format!("this is a game of {}, not `{}`", quoted(id), G::ID)));
        }
        let game = G::from_tags(self).map_err(|error| in_tags(error.to_string()))?;
        let seed = self.tag("Seed").map_or(Ok(Seed::default()), str::parse);
        let seed = seed.map_err(|error| in_tags(format!("Seed tag: {error}")))?;
        let mut replay =
            Match::<G>::deal(game.setup(), seed).map_err(|error| in_tags(error.to_string()))?;
        if super::setup_json(replay.game()) != super::setup_json(&game) {
            return Err(in_tags("the board is not the one that the seed deals".into()));
        }

        for (index, word) in self.moves.iter().enumerate() {
            replay.play_text(&word.text).map_err(|why| {
                let (ply, text) = (index + 1, excerpt(&word.text));
                self.error(word.line, format!("ply {ply}, {text}, is illegal: {why}"))
            })?;
        }

        let line = self.result.as_ref().map_or(self.line, |result| result.line);
        if let Some(stated) = self.stated_result().map_err(|cause| self.error(line, cause))? {
            if replay.outcome().is_none() {
                self.end_early(&mut replay, &stated);
            }
            let found = replay.result_text();
            if found != stated {
                return Err(self.error(
                    line,
                    format!("the result is given as {stated}, but the moves lead to {found}"),
                ));
            }
        }
        Ok(replay)
    }

    /// The players, and the tags that a replay does not give back.
    pub fn meta<G: Pgn>(&self, game: &G) -> Meta {
        let seats = game.seats();
        let player_tags: Vec<String> = (0..seats).map(|index| player_tag(index, seats)).collect();
        let mut meta = Meta::default();
        if player_tags.iter().any(|tag| self.tag(tag).is_some_and(|name| name != "?")) {
            meta.players =
                player_tags.iter().map(|tag| self.tag(tag).unwrap_or("?").into()).collect();
        }
        let kept = self.tags.iter().filter(|(name, value)| {
            !is_generated::<G>(name, seats) && !is_own_termination(name, value)
        });
        meta.tags = kept.cloned().collect();
        meta
    }

    fn stated_result(&self) -> Result<Option<String>, String> {
        let is_open = |text: &&str| matches!(*text, "*" | "?" | "");
        let closing =
            self.result.as_ref().map(|word| word.text.as_str()).filter(|text| !is_open(text));
        let Some(tag) = self.tag("Result").map(str::trim).filter(|text| !is_open(text)) else {
            return Ok(closing.map(String::from));
        };
        match (tokens::result(tag), closing) {
            (None, _) => Err(format!("the Result tag {} is not a result", quoted(tag))),
            (Some(tag), Some(closing)) if tag != closing => {
                Err(format!("the Result tag says {tag}, but the moves end with {closing}"))
            }
            (tag, _) => Ok(tag),
        }
    }

    /// Finds the concession or agreement that gives the stated result, if there is one.
    fn end_early<G: Pgn>(&self, replay: &mut Match<G>, stated: &str) {
        let explanation =
            self.tag("Termination").or(self.tag("Adjudicated")).unwrap_or("").to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| explanation.contains(word));
        let reason = if mentions(&["time"]) {
            Reason::Time
        } else if mentions(&["forfeit", "illegal", "infraction", "crash", "abandon"]) {
            Reason::Forfeit
        } else {
            Reason::Resignation
        };
        let seats = Seats::all(replay.game().seats());
        // In a team, the tag says which of the losers conceded.
        let named = seats.iter().filter(|seat| explanation.ends_with(&format!("seat {seat}")));
        for seat in named.chain(seats.iter()).map(Some).chain([None]) {
            let ended = match seat {
                Some(seat) => replay.concede(seat, reason),
                None => replay.agree_draw(),
            };
            if ended.is_ok() && replay.result_text() == stated {
                return;
            }
            replay.rewind(replay.plies());
        }
    }
}
