//! One game being played: its state, its history and its chance.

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
    pub fn turn(&self) -> Option<Seat> {
        self.status.acting().first()
    }

    /// The outcome, once the match is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.status.outcome()
    }

    /// The [`Game::payoff`] of `seat`, once the rules have ended the match. A concession or an agreed
    /// draw has none.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Match, Seat, colony::Colony};
    ///
    /// let mut played = Match::new(Colony::from_fen("x1o4/7/7/7/7/7/7 x 0 1")?, 0);
    /// assert_eq!(played.payoff(Seat::FIRST), None);
    /// played.play_text("b7")?;
    /// assert_eq!(played.payoff(Seat::FIRST), Some(3.0));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn payoff(&self, seat: Seat) -> Option<f64> {
        let reason = self.outcome()?.reason();
        let is_played_out = matches!(reason, Reason::Rules | Reason::Cap | Reason::Repetition);
        if is_played_out && seat.index() < self.game.seats() {
            self.game.payoff(&self.state, seat)
        } else {
            None
        }
    }

    /// The result as PGN writes it: `1-0`, `0-1`, `1/2-1/2`, or `*` while the match goes on.
    pub fn result_text(&self) -> String {
        self.outcome().map_or_else(|| "*".into(), |end| end.result_text(self.game.seats()))
    }

    /// The listed moves of `seat`: none unless it may act.
    pub fn moves(&self, seat: Seat) -> MoveList<G::Move> {
        const USUAL_MOVES: usize = 32;
        let mut moves = MoveList::with_capacity(USUAL_MOVES);
        if self.status.acting().contains(seat) {
            self.game.moves(&self.state, seat, &mut moves);
        }
        moves
    }

    /// Everything that has happened, secrets included.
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
    /// # Errors
    /// If the move is illegal. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        let seat = self.checked_actor(&mv)?;
        self.advance(seat, mv);
        Ok(())
    }

    /// Plays a move that must be `seat`'s own. Use it for moves from a client or a bot.
    ///
    /// # Errors
    /// If the seat may not act, or the move is illegal or another seat's. Nothing changes.
    pub fn play_as(&mut self, seat: Seat, mv: G::Move) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        if !self.status.acting().contains(seat) {
            return Err(IllegalMove::new(format!("it is not seat {seat}'s turn")));
        }
        // Asked first, so that the reason for a refusal cannot give away another seat's secrets.
        if self.game.actor(&self.state, &mv) != Some(seat) {
            return Err(IllegalMove::new(format!("that is not a move of seat {seat}")));
        }
        self.game.check(&self.state, &mv)?;
        self.advance(seat, mv);
        Ok(())
    }

    /// Ends the match because `seat` resigns, forfeits or is out of time. Its team loses. The
    /// seats still in the game win if they are one side, and draw otherwise.
    ///
    /// # Errors
    /// If the match is over, the seat is not in it, or the reason is not one of those three.
    pub fn concede(&mut self, seat: Seat, reason: Reason) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        if !matches!(reason, Reason::Resignation | Reason::Forfeit | Reason::Time) {
            return Err(IllegalMove::new(format!("a seat cannot concede by {reason}")));
        }
        if !self.remaining().contains(seat) {
            return Err(IllegalMove::new(format!("seat {seat} is not in the game")));
        }
        let rivals = self.remaining().without(self.game.team(seat));
        let leaders = self.with_teammates(rivals);
        let one_side = rivals.first().is_none_or(|rival| self.game.team(rival) == leaders);
        let outcome = if one_side { Outcome::win(leaders) } else { Outcome::draw_between(leaders) };
        self.end(outcome.because(reason), Some(seat));
        Ok(())
    }

    /// Ends the match as a draw between the sides still in the game.
    ///
    /// # Errors
    /// If the match is over.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        self.draw(Reason::Agreement);
        Ok(())
    }

    /// Takes back the last move and all that followed it, and returns the move with its seat.
    /// Chance is rewound too: the same move brings the same roll. To take back only a resignation,
    /// [`rewind`](Match::rewind) to the present [`plies`](Match::plies).
    pub fn undo(&mut self) -> Option<(Seat, G::Move)> {
        let (seat, mv) = self.entries.iter().rev().find_map(Entry::played)?;
        let undone = (seat, mv.clone());
        self.rewind(self.plies - 1);
        Some(undone)
    }

    /// Goes back to just after the first `plies` moves, by replaying them. A concession or an
    /// agreed draw is taken back even if no move is.
    pub fn rewind(&mut self, plies: usize) {
        let history = std::mem::take(&mut self.entries);
        self.state = self.game.start();
        self.eliminated = Seats::NONE;
        self.keys.clear();
        self.occurrences.clear();
        self.plies = 0;
        self.chance = chance_rng(&self.seed);
        self.settle();
        for (seat, mv) in history.iter().filter_map(Entry::played).take(plies) {
            self.advance(seat, mv.clone());
        }
    }

    /// The entries, each move converted with the help of the state in which it was played.
    pub fn map_entries<N>(
        &self,
        mut convert: impl FnMut(&G::State, &G::Move) -> N,
    ) -> Vec<Entry<N>> {
        let mut state = self.game.start();
        let mut step = |mv: &G::Move| {
            let converted = convert(&state, mv);
            self.game.advance_unchecked(&mut state, mv);
            converted
        };
        self.entries.iter().map(|entry| entry.map(&mut step)).collect()
    }

    fn ensure_running(&self) -> Result<(), IllegalMove> {
        if self.status.is_over() { Err(IllegalMove::GAME_OVER) } else { Ok(()) }
    }

    fn checked_actor(&self, mv: &G::Move) -> Result<Seat, IllegalMove> {
        self.ensure_running()?;
        self.game.check(&self.state, mv)?;
        let actor = self.game.actor(&self.state, mv);
        actor.ok_or_else(|| IllegalMove::new("that is no seat's move"))
    }

    fn remaining(&self) -> Seats {
        Seats::all(self.game.seats()).without(self.eliminated)
    }

    fn with_teammates(&self, seats: Seats) -> Seats {
        seats.iter().fold(seats, |all, seat| all.with(self.game.team(seat)))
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

    fn draw(&mut self, reason: Reason) {
        let leaders = self.with_teammates(self.remaining());
        self.end(Outcome::draw_between(leaders).because(reason), None);
    }

    fn end(&mut self, outcome: Outcome, seat: Option<Seat>) {
        let outcome = outcome.at_table_of(self.game.seats());
        self.status = Status::Over(outcome);
        self.entries.push(Entry::End { outcome, seat });
    }
}

/// The generator from which a match draws chance.
pub(crate) fn chance_rng(seed: &Seed) -> Rng {
    seed.derive("chance", 0).rng()
}

impl<G: Views> Match<G> {
    /// What `viewer` sees now.
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.game.view(&self.state, viewer.into())
    }

    /// The history as `viewer` saw it.
    pub fn events(&self, viewer: impl Into<Viewer>) -> Vec<Entry<G::Event>> {
        let viewer = viewer.into();
        self.map_entries(|before, mv| self.game.event(before, mv, viewer))
    }
}

impl<G: Notation> Match<G> {
    /// Reads a move and plays it.
    ///
    /// # Errors
    /// If the text is no move, or an illegal one. Nothing changes.
    pub fn play_text(&mut self, text: &str) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        self.play(self.game.parse_move(&self.state, text)?)
    }

    /// The moves that the seats have made, as text.
    pub fn played_text(&self) -> Vec<String> {
        let entries = self.map_entries(|before, mv| self.game.move_text(before, mv));
        entries.iter().filter_map(Entry::played).map(|(_, text)| text.clone()).collect()
    }
}
