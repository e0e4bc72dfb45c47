//! Playing the moves of a PGN game and checking its result.

use super::PgnErrorKind::{CutShort, IllegalMove, Setup, WrongResult};
use super::game::Located;
use super::termination::{end_early, is_own_termination};
use super::write::{generated_tags, is_placeholder};
use super::{DEALT_TAG, Pgn, PgnError, PgnGame, player_tags, tokens};
use crate::error::excerpt;
use crate::input::quoted;
use crate::record::deals_again;
use crate::{Match, Meta, Notation, Seat, Seed};

impl PgnGame {
    /// Plays the game, and checks the stated result against the rules.
    ///
    /// A result for a game that the rules have not ended is taken as a resignation or an agreed
    /// draw, unless the `Termination` tag speaks of time or a forfeit.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, pgn::PgnReader, Reason};
    /// let game = PgnReader::new("1. b6 a2 1-0".as_bytes()).next().unwrap()?;
    /// assert_eq!(game.replay::<Colony>()?.outcome().unwrap().reason(), Reason::Resignation);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the tags describe no game, a move is illegal, the result is not the game's, or the moves
    /// have lost their beginning or their end.
    pub fn replay<G: Pgn>(&self) -> Result<Match<G>, PgnError> {
        let mut replay = self.start::<G>()?;
        self.check_beginning(replay.game())?;
        let closing = self.play_words(&mut replay)?;

        let line = self.result.as_ref().or(self.moves.last()).map_or(self.line, |word| word.line);
        let stated =
            self.stated_result(closing).map_err(|cause| self.error(WrongResult, line, cause))?;
        let Some(stated) = stated else { return Ok(replay) };
        if replay.outcome().is_none() {
            if closing.is_none() {
                let cause = format!(
                    "the game is cut short: the Result tag says {stated}, but the moves stop before \
                     the end and no result follows them"
                );
                return Err(self.error(CutShort, line, cause));
            }
            end_early(self, &mut replay, &stated);
        }
        let found = replay.result_text();
        if found != stated {
            let cause = format!("the result is given as {stated}, but the moves lead to {found}");
            return Err(self.error(WrongResult, line, cause));
        }
        Ok(replay)
    }

    /// The match that the tags describe, before its first move.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{colony::Colony, pgn::PgnReader};
    ///
    /// let game = PgnReader::new("1. b6 a2 1-0".as_bytes()).next().unwrap()?;
    /// let mut played = game.start::<Colony>()?;
    /// game.play_moves(&mut played)?;
    /// assert_eq!((played.plies(), played.outcome()), (2, None));
    /// # }
    /// # Ok::<(), colony_rules::pgn::PgnError>(())
    /// ```
    ///
    /// # Errors
    /// If they describe no game, or another deal than the seed's without saying so.
    pub fn start<G: Pgn>(&self) -> Result<Match<G>, PgnError> {
        let in_tags = |cause: String| self.error(Setup, self.line, cause);
        if let Some(id) = self.game_id().filter(|id| !id.eq_ignore_ascii_case(G::ID)) {
            return Err(in_tags(format!("this is a game of {}, not `{}`", quoted(id), G::ID)));
        }
        let game = G::from_tags(self).map_err(|error| in_tags(error.to_string()))?;
        let seed = self.tag("Seed").map_or(Ok(Seed::default()), str::parse);
        let seed = seed.map_err(|error| in_tags(format!("Seed tag: {error}")))?;
        if self.tag(DEALT_TAG).map(str::trim) != Some("0") {
            let is_dealt = deals_again::<G>(&mut game.setup(), &seed);
            if !is_dealt.map_err(|error| in_tags(error.to_string()))? {
                return Err(in_tags("the board is not the one that the seed deals".into()));
            }
        }
        Ok(Match::new(game, seed))
    }

    /// Plays the moves in a match of the caller's, and pays no heed to the tags or the result.
    /// [`start`](PgnGame::start) has an example.
    ///
    /// # Errors
    /// If a move is illegal. The moves before it stay played.
    pub fn play_moves<G: Notation>(&self, played: &mut Match<G>) -> Result<(), PgnError> {
        self.play_words(played).map(drop)
    }

    /// The players, and the tags that a replay does not give back and that are no placeholders.
    pub fn meta<G: Pgn>(&self, game: &G) -> Meta {
        let player_tags = player_tags(game);
        let mut meta = Meta::default();
        if player_tags.iter().any(|tag| self.tag(tag).is_some_and(|name| name != "?")) {
            meta.players =
                player_tags.iter().map(|tag| self.tag(tag).unwrap_or("?").into()).collect();
        }
        let generated = generated_tags(game);
        let kept = self.tags.iter().filter(|(name, value)| {
            !generated.iter().any(|tag| tag.eq_ignore_ascii_case(name))
                && !is_own_termination(name, value)
                && !is_placeholder(name, value)
        });
        meta.tags = kept.cloned().collect();
        meta
    }

    /// A game from the usual start whose numbers begin late is the second half of another.
    fn check_beginning<G: Pgn>(&self, game: &G) -> Result<(), PgnError> {
        let Some((number, words_before)) = self.first_number else { return Ok(()) };
        let latest = u64::from(game.first_move_number()) + (words_before / 2) as u64;
        if number <= latest || G::SETUP_TAGS.iter().any(|tag| self.tag(tag).is_some()) {
            return Ok(());
        }
        let cause = format!("the beginning is missing: the first move number is {number}");
        Err(self.error(CutShort, self.line, cause))
    }

    /// Plays every word that is a move, and returns the result that closes them.
    fn play_words<G: Notation>(&self, played: &mut Match<G>) -> Result<Option<&str>, PgnError> {
        let plies_before = played.plies();
        let mut round = self.first_number.filter(|&(_, place)| place == 0).map(|(first, _)| first);
        let mut mover: Option<Seat> = None;
        for (index, word) in self.moves.iter().enumerate() {
            let turn = played.turn();
            let due = round.map(|round| round.saturating_add(u64::from(turn < mover)));
            if let Err(why) = played.play_text(&word.text) {
                let has_move = index + 1 < self.moves.len();
                match undotted_number(played, word) {
                    Some(number) if has_move && due.is_none() => round = Some(number),
                    Some(number) if has_move && due == Some(number) => {}
                    _ => {
                        let ply = played.plies() - plies_before + 1;
                        let cause =
                            format!("ply {ply}, {}, is illegal: {why}", excerpt(&word.text));
                        return Err(self.error(IllegalMove, word.line, cause));
                    }
                }
                continue;
            }
            round = due.or(Some(1));
            mover = turn;
        }
        let closing = self.result.as_ref().map(|word| word.text.as_str());
        Ok(closing
            .filter(|text| !(tokens::may_be_castling(text) && played.play_text(text).is_ok())))
    }

    fn stated_result(&self, closing: Option<&str>) -> Result<Option<String>, String> {
        let is_open = |text: &&str| matches!(*text, "*" | "?" | "");
        let closing = closing.filter(|text| !is_open(text));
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
}

/// The word as a number, in a game whose moves cannot be taken for numbers. Where they can, an
/// illegal one must not slip through as a move number.
fn undotted_number<G: Notation>(played: &Match<G>, word: &Located) -> Option<u64> {
    let is_move = |text| played.game().parse_move(played.state(), text).is_ok();
    let number = word.text.parse().ok().filter(|_| tokens::is_digits(&word.text))?;
    (!played.status().is_over() && !is_move(&word.text) && !is_move("1")).then_some(number)
}
