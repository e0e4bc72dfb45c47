//! Rated matches between searchers, for any game.
//!
//! An [`Arena`] plays each opening once per rotation of the seats, and its [`Results`] give every
//! player's score, Elo and payoff with a 95% interval. It starts no thread and reads no clock unless asked.
//!
//! ```
//! use colony_ai::Random;
//! use colony_ai::arena::Arena;
//! # use colony_rules::{Game, MoveList, Outcome, Seat, Status};
//! # #[derive(Clone)]
//! # struct Nim;
//! # impl Game for Nim {
//! #     type State = (u8, Seat);
//! #     type Move = u8;
//! #     fn seats(&self) -> usize { 2 }
//! #     fn start(&self) -> (u8, Seat) { (21, Seat::FIRST) }
//! #     fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
//! #         if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
//! #     }
//! #     fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
//! #         out.extend(1..=sticks.min(3));
//! #     }
//! #     fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
//! #         (sticks - take, turn.next(2))
//! #     }
//! # }
//! # colony_rules::perfect_information!(Nim);
//!
//! let arena = Arena::new(Nim).with_player("a", || Random).with_player("b", || Random);
//! let results = arena.with_games(200).run()?;
//! assert!(results.players()[0].elo().contains(0.0));
//! println!("{results}");
//! # Ok::<(), colony_ai::arena::ArenaError>(())
//! ```

mod builder;
mod chart;
mod error;
mod estimate;
mod fingerprint;
mod game_result;
mod likelihood;
mod opening_file;
mod opening_line;
mod openings;
mod plan;
mod players;
mod referee;
mod results;
mod run;
mod seating;
mod shard;
mod sprt;
mod standing;
mod stored;
mod text;
mod threads;
mod timing;
mod tuner;

pub use builder::Arena;
pub use error::ArenaError;
pub use estimate::Estimate;
pub use game_result::{Forfeit, GameResult};
pub use opening_file::{OpeningBook, read_openings};
pub use results::{Lengths, Results};
pub use shard::Shard;
pub use sprt::{Hypothesis, Sprt, SprtStatus};
pub use standing::Standing;
pub use tuner::Tuner;
