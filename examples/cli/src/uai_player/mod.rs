//! An outside engine that speaks UAI, as a searcher.

mod config;
mod process;
mod protocol;

use anyhow::{Result, bail, ensure};
use colony_ai::{Limits, Report, Request, SearchError, Searcher};
use colony_room::catalog::{GameId, Playable, PlayerSpec};

use self::config::Config;
use self::protocol::{Engine, StartError};

/// The most of an engine's text that goes into a message.
const QUOTED_CHARS: usize = 160;

/// After any fault the engine is ended, and the next game or search starts another.
pub struct UaiPlayer {
    config: Config,
    /// A failure to start is kept for the next search, which reports it.
    engine: Option<Result<Engine, String>>,
}

impl UaiPlayer {
    /// Refuses what is the user's mistake, such as a missing file. An engine that runs and then
    /// misbehaves is accepted, and forfeits.
    pub fn new<G: Playable>(spec: &PlayerSpec, game: &G) -> Result<UaiPlayer> {
        ensure!(
            G::ID == GameId::Colony.as_str() && game.seats() == 2,
            "a uai player can play only Colony, with two seats"
        );
        let config = Config::read(spec)?;
        let engine = match Engine::start(&config) {
            Err(StartError::Mistake(cause)) => bail!("uai: {cause}"),
            started => started.map_err(StartError::into_cause),
        };
        Ok(UaiPlayer { config, engine: Some(engine) })
    }

    fn take_engine(&mut self) -> Result<Engine, String> {
        let start = || Engine::start(&self.config).map_err(StartError::into_cause);
        self.engine.take().unwrap_or_else(start)
    }

    fn ask<G: Playable>(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, String> {
        let game = request.game();
        let limits = request.limits().or(self.config.limits);
        let mut signal = request.clone().with_limits(Limits::INFINITE).budget(Limits::UNSET);
        let mut engine = self.take_engine()?;
        let patience = self.config.patience_for_move(limits);
        let answer =
            engine.go(&game.position(request.view()), limits, patience, || signal.must_stop())?;

        let state = game.imagine(request.view(), &mut request.rng());
        let illegal = |cause: String| format!("illegal move `{}`: {cause}", quote(&answer.best));
        let best = game.parse_move(&state, &answer.best).map_err(|e| illegal(e.to_string()))?;
        game.check(&state, &best).map_err(|error| illegal(error.to_string()))?;
        self.engine = Some(Ok(engine));
        Ok(Report::new(best).with_effort(answer.depth, answer.nodes))
    }
}

impl<G: Playable> Searcher<G> for UaiPlayer {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        match request.candidates()? {
            // Engines disagree on how to write a pass, and there is nothing to ask.
            [only] if request.game().is_pass(only) => Ok(Report::new(only.clone())),
            _ => self.ask(request).map_err(SearchError::Failed),
        }
    }

    fn reset(&mut self) {
        let engine = self.take_engine();
        self.engine = Some(engine.and_then(|engine| engine.new_game(&self.config)));
    }
}

fn quote(text: &str) -> String {
    crate::output::printable(&text.trim().chars().take(QUOTED_CHARS).collect::<String>())
}
