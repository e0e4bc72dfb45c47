//! What a game adds in order to be stored.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::to_json;
use crate::{Game, Match, Rng, Seed, SetupError};

/// A game whose matches can be saved as a [`Record`](crate::Record) and verified.
///
/// ```
/// # use colony_rules::{Game, MoveList, Seat, Status};
/// # struct Nim(u8);
/// # impl Game for Nim {
/// #     type State = u8;
/// #     type Move = u8;
/// #     fn seats(&self) -> usize { 2 }
/// #     fn start(&self) -> u8 { self.0 }
/// #     fn status(&self, _: &u8) -> Status { Status::Turn(Seat::FIRST) }
/// #     fn moves(&self, _: &u8, _: Seat, out: &mut MoveList<u8>) { out.push(1) }
/// #     fn apply_unchecked(&self, sticks: &u8, take: &u8) -> u8 { sticks - take }
/// # }
/// use colony_rules::{Recordable, SetupError};
///
/// impl Recordable for Nim {
///     const ID: &str = "nim";
///     type Setup = u8;
///
///     fn setup(&self) -> u8 { self.0 }
///     fn from_setup(sticks: u8) -> Result<Nim, SetupError> {
///         if sticks == 0 { Err(SetupError::new("Nim needs a stick")) } else { Ok(Nim(sticks)) }
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Recordable: Game<Move: Serialize + DeserializeOwned> + Sized {
    /// The game's name in records. It never changes.
    const ID: &'static str;

    /// The most JSON values that a setup, a state or a move of this game can need, with an object
    /// counted as four. Text with more is refused unread, which bounds the memory that a stranger's
    /// file can take. Set it if your types hold nested lists, maps or internally tagged enums: a
    /// value in those may take 200 bytes.
    const MAX_JSON_VALUES: usize = usize::MAX;

    /// All that is needed to make the game again: the whole board, the start and every option.
    /// Give it a [revision number](crate::input::check_revision) if the rules may ever change.
    type Setup: Serialize + DeserializeOwned;

    /// This game's setup.
    fn setup(&self) -> Self::Setup;

    /// Makes the game.
    ///
    /// # Errors
    /// If the setup, which may come from anywhere, is not a valid one.
    fn from_setup(setup: Self::Setup) -> Result<Self, SetupError>;

    /// Deals the parts of a setup that are random, such as tiles, overwriting any earlier deal.
    /// Verification deals again and compares.
    ///
    /// # Errors
    /// If nothing can be dealt with these options.
    fn deal(_setup: &mut Self::Setup, _rng: &mut Rng) -> Result<(), SetupError> {
        Ok(())
    }

    /// Writes a move into a record. Override this and [`read_move`](Recordable::read_move) if the
    /// readable form needs the board, as cell names do.
    ///
    /// # Errors
    /// Those of the serializer.
    fn write_move<S: Serializer>(&self, mv: &Self::Move, serializer: S) -> Result<S::Ok, S::Error> {
        mv.serialize(serializer)
    }

    /// Reads a move from a record.
    ///
    /// # Errors
    /// If the data is no move.
    fn read_move<'de, D: Deserializer<'de>>(
        &self,
        deserializer: D,
    ) -> Result<Self::Move, D::Error> {
        Self::Move::deserialize(deserializer)
    }
}

impl<G: Recordable> Match<G> {
    /// Deals the setup's random parts from the seed, makes the game and starts a match.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn deal(mut setup: G::Setup, seed: impl Into<Seed>) -> Result<Match<G>, SetupError> {
        let seed = seed.into();
        deal_from::<G>(&mut setup, &seed)?;
        Ok(Match::new(G::from_setup(setup)?, seed))
    }

    /// Whether the setup is the one that the seed deals, and not one that somebody chose. It always
    /// is in a game that deals nothing.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Match, colony::Colony};
    ///
    /// let record = Match::new(Colony::preset("ataxx")?, 7).record();
    /// assert!(record.verify::<Colony>()?.is_dealt());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_dealt(&self) -> bool {
        deals_again::<G>(&mut self.game().setup(), &self.seed()) == Ok(true)
    }
}

/// Deals over a setup, and returns whether that changed nothing.
pub(crate) fn deals_again<G: Recordable>(
    setup: &mut G::Setup,
    seed: &Seed,
) -> Result<bool, SetupError> {
    let before = to_json(setup);
    deal_from::<G>(setup, seed)?;
    Ok(to_json(setup) == before)
}

pub(crate) fn deal_from<G: Recordable>(
    setup: &mut G::Setup,
    seed: &Seed,
) -> Result<(), SetupError> {
    G::deal(setup, &mut seed.derive("deal", 0).rng())
}
