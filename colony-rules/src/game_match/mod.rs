//! One game being played: its state, its history and its chance.

mod ending;
mod history;

use crate::IllegalMoveKind::WrongSeat;
use crate::repetition::Occurrences;
use crate::{
    Chances, Entry, Game, IllegalMove, MoveList, Notation, Outcome, Reason, Rng, Seat, Seats, Seed,
    Status, Viewer, Views,
};

/// A game in play. It checks each move, draws chance from the seed, and keeps the history from
/// which it can undo and write a [`Record`](crate::Record).
///
/// Chance acts as soon as it is due, so the status of a match is never [`Status::Chance`].
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Match, Reason, Seat, colony::Colony};
///
/// let mut played = Match::new(Colony::preset("ataxx")?, 7);
/// played.play_text("b6")?;
/// assert!(played.play_text("b6").is_err());
/// assert_eq!(played.undo().map(|(seat, _)| seat), Some(Seat::FIRST));
/// played.concede(Seat::FIRST, Reason::Resignation)?;
/// assert_eq!(played.result_text(), "0-1");
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    game: G,
    seed: Seed,
    bot_seeds: Vec<Seed>,
    state: G::State,
    status: Status,
    eliminated: Seats,
    entries: Vec<Entry<G::Move>>,
    keys: Vec<u64>,
    occurrences: Occurrences,
    plies: usize,
    chance: Rng,
    chances: Chances<G::Move>,
}

impl<G: Game> Match<G> {
    /// Starts a match. For a game with a randomly dealt board, use [`Match::deal`].
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// assert_eq!(played.turn(), Some(Seat::FIRST));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// Here or on a later move, if the game calls for chance and lists no result.
    pub fn new(game: G, seed: impl Into<Seed>) -> Match<G> {
        let seed = seed.into();
        let mut started = Match {
            bot_seeds: (0..game.seats() as u64).map(|seat| seed.derive("bot", seat)).collect(),
            state: game.start(),
            status: Status::Chance,
            eliminated: Seats::NONE,
            entries: Vec::new(),
            keys: Vec::new(),
            occurrences: Occurrences::default(),
            plies: 0,
            chance: chance_rng(&seed),
            chances: Chances::new(),
            game,
            seed,
        };
        started.settle();
        started
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The whole state, secrets included.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The seed. Whoever knows it can foresee chance.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The seed for the bot in `seat`, which tells nothing about chance or the deal.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn bot_seed(&self, seat: Seat) -> Seed {
        self.bot_seeds[seat.index()]
    }

    /// Who acts next, or how the match ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The first seat that may act; `None` once the match is over.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// while let Some(seat) = played.turn() {
    ///     played.play(played.moves(seat)[0])?;
    /// }
    /// assert!(played.outcome().is_some());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Option<Seat> {
        self.status.acting().first()
    }

    /// The outcome, once the match is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.status.outcome()
    }

    /// The listed moves of `seat`: none unless it may act.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// assert_eq!(played.moves(Seat::FIRST).len(), 16);
    /// assert!(played.moves(Seat::SECOND).is_empty());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, seat: Seat) -> MoveList<G::Move> {
        const USUAL_MOVES: usize = 32;
        let mut moves = MoveList::with_capacity(USUAL_MOVES);
        if self.status.acting().contains(seat) {
            self.game.moves(&self.state, seat, &mut moves);
        }
        moves
    }

    /// Everything that has happened, secrets included.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Entry, Match, Seat};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("b6")?;
    /// assert!(matches!(played.entries(), [Entry::Move { seat: Seat::FIRST, .. }]));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn entries(&self) -> &[Entry<G::Move>] {
        &self.entries
    }

    /// How many moves the seats have made, passes included and chance not.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The [`Game::key`] of each position so far, ending with the present one.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// Plays a move for whichever seat it belongs to.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mv = played.moves(Seat::FIRST)[0];
    /// played.play(mv)?;
    /// assert_eq!(played.plies(), 1);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is illegal. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        let seat = self.checked_actor(&mv)?;
        self.advance(seat, mv);
        Ok(())
    }

    /// Plays a move that must be `seat`'s own. Use it for moves from a client or a bot.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, IllegalMoveKind, Match, Seat};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mv = played.moves(Seat::FIRST)[0];
    /// assert_eq!(played.play_as(Seat::SECOND, mv).unwrap_err().kind(), IllegalMoveKind::WrongSeat);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the seat may not act, or the move is illegal or another seat's. Nothing changes.
    pub fn play_as(&mut self, seat: Seat, mv: G::Move) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        if !self.status.acting().contains(seat) {
            return Err(WrongSeat.because(format!("it is not seat {seat}'s turn")));
        }
        // Asked first, so that the reason for a refusal cannot give away another seat's secrets.
        if self.game.actor(&self.state, &mv) != Some(seat) {
            return Err(WrongSeat.because(format!("that is not a move of seat {seat}")));
        }
        self.game.check(&self.state, &mv)?;
        self.advance(seat, mv);
        Ok(())
    }

    fn ensure_running(&self) -> Result<(), IllegalMove> {
        if self.status.is_over() { Err(IllegalMove::GAME_OVER) } else { Ok(()) }
    }

    fn checked_actor(&self, mv: &G::Move) -> Result<Seat, IllegalMove> {
        self.ensure_running()?;
        self.game.check(&self.state, mv)?;
        let actor = self.game.actor(&self.state, mv);
        actor.ok_or_else(|| WrongSeat.because("that is no seat's move"))
    }

    fn advance(&mut self, seat: Seat, mv: G::Move) {
        self.game.advance_unchecked(&mut self.state, &mv);
        self.plies += 1;
        let is_pass = self.game.is_pass(&mv);
        self.entries.push(if is_pass {
            Entry::Pass { seat, mv }
        } else {
            Entry::Move { seat, mv }
        });
        self.settle();
    }

    /// Notes eliminations and lets chance act, until a seat must move or the game is over.
    fn settle(&mut self) {
        loop {
            let left = self.game.eliminated(&self.state).without(self.eliminated);
            self.entries.extend(left.iter().map(|seat| Entry::Eliminated { seat }));
            self.eliminated = self.eliminated.with(left);
            self.status = self.game.status(&self.state);
            if self.status != Status::Chance {
                break;
            }
            self.chances.clear();
            self.game.chances(&self.state, &mut self.chances);
            let drawn = self.chances.draw(&mut self.chance);
            let mv = drawn.expect("the game calls for chance but lists no result").clone();
            self.game.advance_unchecked(&mut self.state, &mv);
            self.entries.push(Entry::Chance { mv });
        }
        self.keys.extend(self.game.key(&self.state));
        if let Status::Over(outcome) = self.status {
            self.end(outcome, None);
        } else if self.occurrences.count(&self.game, &self.state) {
            self.draw(Reason::Repetition);
        }
    }
}

/// The generator from which a match draws chance.
pub(crate) fn chance_rng(seed: &Seed) -> Rng {
    seed.derive("chance", 0).rng()
}

impl<G: Views> Match<G> {
    /// What `viewer` sees now.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Viewer};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// // Colony hides nothing, so every view is the state.
    /// assert_eq!(&played.view(Viewer::Spectator), played.state());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.game.view(&self.state, viewer.into())
    }
}

impl<G: Notation> Match<G> {
    /// Reads a move and plays it.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, IllegalMoveKind, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("a7c5")?;
    /// assert_eq!(played.play_text("z9").unwrap_err().kind(), IllegalMoveKind::Unreadable);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no move, or an illegal one. Nothing changes.
    pub fn play_text(&mut self, text: &str) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        self.play(self.game.parse_move(&self.state, text)?)
    }
}
