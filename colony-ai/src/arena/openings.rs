//! The positions from which games are played.

use colony_rules::{Game, Match, Rng, Seed, SetupError};

use super::ArenaError;
use super::fingerprint::Fingerprint;
use super::plan::Settings;

/// Random plies that end the game are drawn again, this many times at most.
const ATTEMPTS: usize = 1_000;

type Start<'a, G> = Box<dyn Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync + 'a>;
type BoardKey<'a, G> = Box<dyn Fn(&G) -> String + Send + Sync + 'a>;

pub(super) enum Source<'a, G: Game> {
    OneBoard(Start<'a, G>),
    Dealt(Start<'a, G>),
    Listed { count: usize, get: Box<dyn Fn(usize) -> Match<G> + Send + Sync + 'a> },
}

pub(super) struct Openings<'a, G: Game> {
    pub(super) source: Source<'a, G>,
    pub(super) board_key: Option<BoardKey<'a, G>>,
}

/// The openings of one match. Each depends on the seed and its number alone.
pub(super) struct Book<'a, G: Game> {
    openings: &'a Openings<'a, G>,
    seed: Seed,
    random_plies: usize,
    shuffled: Vec<usize>,
}

impl<'a, G: Game> Book<'a, G> {
    pub(super) fn new(
        openings: &'a Openings<'a, G>,
        settings: &Settings,
    ) -> Result<Self, ArenaError> {
        let mut shuffled = Vec::new();
        if let Source::Listed { count, .. } = openings.source {
            if count == 0 {
                return Err(ArenaError::Opening("the list of openings is empty".into()));
            }
            shuffled.extend(0..count);
            settings.seed.derive("opening order", 0).rng().shuffle(&mut shuffled);
        }
        Ok(Book { openings, seed: settings.seed, random_plies: settings.random_plies, shuffled })
    }

    /// The opening with this number, and what identifies it.
    pub(super) fn open(&self, number: usize) -> Result<(Match<G>, Fingerprint), ArenaError> {
        let seed = self.seed.derive("opening", number as u64);
        let (mut played, board) = match &self.openings.source {
            Source::OneBoard(start) => (start(seed)?, 0),
            Source::Dealt(deal) => (deal(seed)?, number),
            Source::Listed { count, get } => {
                let index = self.shuffled[number % count];
                (get(index), index)
            }
        };
        if played.status().is_over() {
            let cause = format!("opening {} is a finished game", board + 1);
            return Err(ArenaError::Opening(cause));
        }
        if self.random_plies > 0 {
            self.play_at_random(&mut played, seed.derive("random plies", 0).rng())?;
        }
        let board = match &self.openings.board_key {
            Some(key) => Fingerprint::default().with_all(key(played.game()).bytes().map(u64::from)),
            None => Fingerprint::default().with(board as u64),
        };
        let fingerprint = board.with_position(&played);
        Ok((played, fingerprint))
    }

    /// Listed openings bring their own seeds, and come round again.
    pub(super) fn has_a_seed_per_opening(&self) -> bool {
        self.shuffled.is_empty()
    }

    fn play_at_random(&self, played: &mut Match<G>, mut rng: Rng) -> Result<(), ArenaError> {
        let given = played.plies();
        for _ in 0..ATTEMPTS {
            for _ in 0..self.random_plies {
                let Some(seat) = played.turn() else { break };
                let Some(mv) = rng.choose(&played.moves(seat)).cloned() else { break };
                played.play_as(seat, mv).map_err(|error| {
                    ArenaError::Opening(format!("the game refuses a move that it lists: {error}"))
                })?;
            }
            if !played.status().is_over() {
                return Ok(());
            }
            played.rewind(given);
        }
        let plies = self.random_plies;
        Err(ArenaError::Opening(format!("the game is over within {plies} random plies: use fewer")))
    }
}
