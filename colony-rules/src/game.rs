//! The trait that a game implements.

use crate::{Chances, IllegalMove, MoveList, Seat, Seats, Status};

/// The rules of a turn-based game. `self` is the board and the options, and never changes.
///
/// Five methods make a game. Override the others to add dice, teams or better error messages, or
/// to go faster. A state belongs to the game that made it: another game gives it meaningless
/// answers or panics.
///
/// ```
/// use colony_rules::{Game, MoveList, Outcome, Seat, Status};
///
/// /// Take one or two sticks. Whoever takes the last one wins.
/// struct Nim;
///
/// impl Game for Nim {
///     type State = (u8, Seat);
///     type Move = u8;
///
///     fn seats(&self) -> usize { 2 }
///     fn start(&self) -> (u8, Seat) { (4, Seat::FIRST) }
///     fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
///         if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
///     }
///     fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
///         out.extend(1..=sticks.min(2));
///     }
///     fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
///         (sticks - take, turn.next(2))
///     }
/// }
///
/// assert_eq!(Nim.apply(&Nim.start(), &1), Ok((3, Seat::SECOND)));
/// assert!(Nim.apply(&Nim.start(), &3).is_err());
/// ```
pub trait Game {
    /// Everything that changes. It holds no random generator and no deck order.
    type State: Clone;
    /// A seat's move, or a result of chance.
    type Move: Clone + Eq;

    /// How many seats play, at most [`MAX_SEATS`](crate::MAX_SEATS).
    fn seats(&self) -> usize;

    /// The state before the first move.
    fn start(&self) -> Self::State;

    /// Who acts next, or how the game ended.
    fn status(&self, state: &Self::State) -> Status;

    /// Adds the moves of `seat` to `out`. Call it only for a seat that [`status`](Game::status)
    /// names; such a seat has at least one move, if only a pass.
    ///
    /// `out` may hold moves already, so compare its length, not `is_empty`, to see if a pass is due.
    /// Where legal moves are too many to list, list some and let [`check`](Game::check) decide.
    #[doc(alias("movegen"))]
    fn moves(&self, state: &Self::State, seat: Seat, out: &mut MoveList<Self::Move>);

    /// The state after a move that is known to be legal. Any other move gives a meaningless state
    /// or a panic.
    fn apply_unchecked(&self, state: &Self::State, mv: &Self::Move) -> Self::State;

    /// The reducer: the state after a move.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Notation, Seat, Status};
    /// let game = Colony::preset("ataxx")?;
    /// let start = game.start();
    /// let next = game.apply(&start, &game.parse_move(&start, "b6")?)?;
    /// assert_eq!(game.status(&next), Status::Turn(Seat::SECOND));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason that [`check`](Game::check) gives.
    #[doc(alias("make_move", "reducer"))]
    fn apply(&self, state: &Self::State, mv: &Self::Move) -> Result<Self::State, IllegalMove> {
        self.check(state, mv)?;
        Ok(self.apply_unchecked(state, mv))
    }

    /// [`apply_unchecked`](Game::apply_unchecked) in place. Override it if a state is costly to copy.
    #[inline]
    fn advance_unchecked(&self, state: &mut Self::State, mv: &Self::Move) {
        *state = self.apply_unchecked(state, mv);
    }

    /// Whether a move, or a result of chance, is legal. By default it must be listed.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Notation};
    /// let game = Colony::preset("ataxx")?;
    /// let start = game.start();
    /// let refusal = game.check(&start, &game.parse_move(&start, "d4d6")?).unwrap_err();
    /// assert_eq!(refusal.reason(), "there is no piece on d4");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason, in words that a player understands.
    fn check(&self, state: &Self::State, mv: &Self::Move) -> Result<(), IllegalMove> {
        let listed = match self.status(state) {
            Status::Over(_) => return Err(IllegalMove::GAME_OVER),
            Status::Chance => {
                let mut chances = Chances::new();
                self.chances(state, &mut chances);
                chances.iter().any(|(result, _)| result == mv)
            }
            Status::Turn(_) | Status::Together(_) => self.legal_moves(state).contains(mv),
        };
        if listed { Ok(()) } else { Err(IllegalMove::new("that is not one of the legal moves")) }
    }

    /// The listed moves of every seat that may act, in a new list. It is empty once the game is over.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game};
    /// let game = Colony::preset("ataxx")?;
    /// assert_eq!(game.legal_moves(&game.start()).len(), 16);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn legal_moves(&self, state: &Self::State) -> MoveList<Self::Move> {
        let mut moves = MoveList::new();
        for seat in self.status(state).acting().iter() {
            self.moves(state, seat, &mut moves);
        }
        moves
    }

    /// How many moves [`moves`](Game::moves) would add.
    fn count_moves(&self, state: &Self::State, seat: Seat) -> usize {
        let mut moves = MoveList::new();
        self.moves(state, seat, &mut moves);
        moves.len()
    }

    /// The seat that makes this move, or `None` for chance. Override it if several seats may act
    /// at once with moves that are not listed.
    fn actor(&self, state: &Self::State, mv: &Self::Move) -> Option<Seat> {
        match self.status(state) {
            Status::Turn(seat) => Some(seat),
            status => status.acting().iter().find(|&seat| {
                let mut moves = MoveList::new();
                self.moves(state, seat, &mut moves);
                moves.contains(mv)
            }),
        }
    }

    /// Adds what may happen when the status is [`Status::Chance`]: at least one result.
    fn chances(&self, _state: &Self::State, _out: &mut Chances<Self::Move>) {}

    /// A hash of the position, which lets searchers recognise it again. It covers whose turn it is
    /// and leaves out the counters behind [`plies_to_cap`](Game::plies_to_cap). It need not be
    /// well mixed, only different for different positions.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Match, input::play_moves};
    /// let game = Colony::preset("ataxx")?;
    /// let (mut one, mut other) = (Match::new(game.clone(), 0), Match::new(game.clone(), 0));
    /// play_moves(&mut one, "b6 a2 f2")?;
    /// play_moves(&mut other, "f2 a2 b6")?;
    /// assert_eq!(game.key(one.state()), game.key(other.state()));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[doc(alias("zobrist", "hash"))]
    fn key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// The fewest moves after which a counter could end the game with
    /// [`Reason::Cap`](crate::Reason::Cap), or `None` if there is no such counter. Searchers reuse no
    /// score that looked that far ahead.
    #[inline]
    fn plies_to_cap(&self, _state: &Self::State) -> Option<u32> {
        None
    }

    /// The counters that [`key`](Game::key) leaves out, as one number: states with the same key and
    /// the same counters have the same future. Override it if the game has more than one counter.
    #[inline]
    fn counters(&self, state: &Self::State) -> u64 {
        self.plies_to_cap(state).map_or(0, u64::from)
    }

    /// The occurrence of a position at which the game is drawn: `Some(3)` for threefold repetition,
    /// and at least 2. Positions are told apart by [`key`](Game::key), and those in which a seat must
    /// act are counted. The state needs no history: a [`Match`](crate::Match) and every searcher apply
    /// the rule, and end the game with [`Reason::Repetition`](crate::Reason::Repetition).
    #[inline]
    #[doc(alias = "threefold")]
    fn repetition_limit(&self) -> Option<u32> {
        None
    }

    /// What `seat` gains, in points, chips or tiles, from a game that has ended in this state: a finite
    /// number, and the more the better. A game without payoffs gives `None`.
    ///
    /// It is also asked of a state that repetition has drawn, whose own status is not yet over.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Game, Seat, colony::Colony};
    ///
    /// let wiped_out = Colony::from_fen("xxx4/7/7/7/7/7/7 o 0 1")?;
    /// assert_eq!(wiped_out.payoff(&wiped_out.start(), Seat::SECOND), Some(-3.0));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[doc(alias = "utility", alias = "returns")]
    fn payoff(&self, _state: &Self::State, _seat: Seat) -> Option<f64> {
        None
    }

    /// The seats that win and lose with `seat`, itself included.
    #[inline]
    fn team(&self, seat: Seat) -> Seats {
        seat.into()
    }

    /// Whether this move is a pass. A record marks it as one.
    #[inline]
    fn is_pass(&self, _mv: &Self::Move) -> bool {
        false
    }

    /// The seats that are out of the game for good. A record notes when each one leaves.
    #[inline]
    fn eliminated(&self, _state: &Self::State) -> Seats {
        Seats::NONE
    }

    /// Counts the sequences of exactly `depth` listed moves, results of chance included. Every
    /// position but the last ply's is made; the last ply is counted in bulk. A game that ends
    /// sooner counts for nothing.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game};
    /// let game = Colony::preset("ataxx")?;
    /// assert_eq!(game.perft(&game.start(), 3), 6_460);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn perft(&self, state: &Self::State, depth: u32) -> u64 {
        crate::perft::count(self, state, depth)
    }
}
