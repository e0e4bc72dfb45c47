//! The open list of games, with their types erased, so that all else is compiled once.

use std::fmt;
use std::sync::Arc;

use colony_rules::pgn::PgnGame;
use colony_rules::{Match, Meta, Record, RecordError, Seed, SetupError};
use serde::Deserialize;
use serde_json::Value;

use super::{Choice, Listable, Listing, Traits, unknown};
use crate::play::{Live, Play};

/// The games of an application, in the order of its menu. The first is the default.
#[derive(Clone, Default)]
pub struct Games {
    name: Option<&'static str>,
    listed: Arc<Vec<Arc<dyn ListedGame>>>,
}

impl Games {
    /// No games yet, of the application with this name. The page takes its title from it.
    /// [`Games::default`] is named after its first game.
    pub fn named(name: &'static str) -> Games {
        Games { name: Some(name), ..Games::default() }
    }

    /// These games and one more.
    ///
    /// # Panics
    /// If one of them has the same [`ID`](colony_rules::Recordable::ID), since their records could not
    /// be told apart.
    #[must_use]
    pub fn with<G: Listable>(self, listing: Listing<G>) -> Games {
        self.with_erased(Arc::new(Arc::new(listing)))
    }

    fn with_erased(mut self, game: Arc<dyn ListedGame>) -> Games {
        let id = game.traits().id;
        assert!(self.find(id).is_err(), "the game `{id}` is listed twice");
        Arc::make_mut(&mut self.listed).push(game);
        self
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name.or(self.iter().next().map(|game| game.traits().id)).unwrap_or("table")
    }

    /// The name that people read: that of the game with the application's name, if there is one.
    pub(crate) fn title(&self) -> &'static str {
        self.find(self.name()).map_or(self.name(), |game| game.traits().about.title)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &dyn ListedGame> {
        self.listed.iter().map(|game| &**game)
    }

    /// The game with this id, as people type it.
    pub(crate) fn find(&self, id: &str) -> Result<&dyn ListedGame, SetupError> {
        let found = self.iter().find(|game| game.traits().id.eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| unknown("game", id, self.iter().map(|game| game.traits().id)))
    }

    /// The game with this id, or the first if none is named.
    pub(crate) fn find_or_first(&self, id: Option<&str>) -> Result<&dyn ListedGame, SetupError> {
        match id {
            Some(id) => self.find(id),
            None => self.iter().next().ok_or_else(|| SetupError::new("no game is listed")),
        }
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|game| game.traits().id)).finish()
    }
}

/// A [`Listing`] of any game.
pub(crate) trait ListedGame: Send + Sync {
    fn traits(&self) -> &Traits;
    fn start(&self, choice: &Choice, seed: Seed) -> Result<Box<dyn Play>, SetupError>;
    /// Starts a game from its stored setup, which does not depend on any preset, and deals nothing.
    fn start_from_setup(&self, setup: &Value, seed: Seed) -> Result<Box<dyn Play>, SetupError>;
    fn verify(&self, record: &Record) -> Result<Box<dyn Play>, RecordError>;
    fn read_pgn(&self, pgn: &PgnGame) -> Result<(Box<dyn Play>, Meta), SetupError>;
}

impl<G: Listable> ListedGame for Arc<Listing<G>> {
    fn traits(&self) -> &Traits {
        &self.traits
    }

    fn start(&self, choice: &Choice, seed: Seed) -> Result<Box<dyn Play>, SetupError> {
        Ok(Live::boxed(self, Listing::start(self, choice, seed)?))
    }

    fn start_from_setup(&self, setup: &Value, seed: Seed) -> Result<Box<dyn Play>, SetupError> {
        let setup =
            G::Setup::deserialize(setup).map_err(|error| SetupError::new(error.to_string()))?;
        Ok(Live::boxed(self, Match::new(G::from_setup(setup)?, seed)))
    }

    fn verify(&self, record: &Record) -> Result<Box<dyn Play>, RecordError> {
        Ok(Live::boxed(self, record.verify()?))
    }

    fn read_pgn(&self, pgn: &PgnGame) -> Result<(Box<dyn Play>, Meta), SetupError> {
        let (played, meta) = Listing::read_pgn(self, pgn)?;
        Ok((Live::boxed(self, played), meta))
    }
}
