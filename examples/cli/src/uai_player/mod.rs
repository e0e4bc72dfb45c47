//! An outside engine that speaks UAI, as a searcher.

mod config;
mod process;
mod protocol;

use anyhow::{Result, ensure};
use colony_ai::{Limits, Report, Request, SearchError, Searcher};
use colony_rules::colony::{Colony, Move};
use colony_rules::{Game, Notation, PositionText, Seat};
use colony_table::command::output::printable;
use colony_table::{BotInfo, PlayerSpec};

use self::config::{Config, OWN_OPTIONS, USUAL_LIMITS};
use self::protocol::Engine;

/// The most of an engine's text that goes into a message.
const QUOTED_CHARS: usize = 160;

pub fn info() -> BotInfo {
    BotInfo::new("uai", "An outside Ataxx engine, as in uai:cmd=./engine,ms=100")
        .with_options(&OWN_OPTIONS)
        .with_options(&["option.NAME"])
        .local()
        .with_usual("ataxx", USUAL_LIMITS)
}

/// After any fault the engine is ended, and the next game or search starts another.
pub struct UaiPlayer {
    config: Config,
    /// A failure to start is kept for the next search, which reports it.
    engine: Option<Result<Engine, String>>,
}

impl UaiPlayer {
    /// Starts the engine, which ends when this is dropped.
    pub fn new(game: &Colony, spec: &PlayerSpec) -> Result<UaiPlayer> {
        ensure!(game.seats() == 2, "a uai player can play only Colony, with two seats");
        let config = Config::read(spec)?;
        let engine = Engine::start(&config).map_err(anyhow::Error::msg)?;
        Ok(UaiPlayer { config, engine: Some(Ok(engine)) })
    }

    fn take_engine(&mut self) -> Result<Engine, String> {
        self.engine.take().unwrap_or_else(|| Engine::start(&self.config))
    }

    fn ask(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, String> {
        let (game, state) = (request.game(), request.view());
        let own_clock = request.game_clock(request.seat());
        // An engine plans its own time. It is told that a rival without a clock has the same.
        let clocks = own_clock.map(|own| {
            [Seat::FIRST, Seat::SECOND].map(|seat| request.game_clock(seat).unwrap_or(own))
        });
        let (limits, allowed) = match own_clock {
            Some(clock) => (self.config.limits, Some(clock.left())),
            None => {
                let limits = request.limits().or(USUAL_LIMITS);
                (limits, limits.max_time())
            }
        };
        let mut signal = request.clone().with_limits(Limits::INFINITE).budget(Limits::UNSET);
        let mut engine = self.take_engine()?;
        let patience = self.config.patience_for_move(allowed);
        let answer = engine
            .go(&game.position_text(state), limits, clocks, patience, || signal.must_stop())?;

        let illegal = |cause: String| format!("illegal move `{}`: {cause}", quote(&answer.best));
        let best = game.parse_move(state, &answer.best).map_err(|e| illegal(e.to_string()))?;
        game.check(state, &best).map_err(|error| illegal(error.to_string()))?;
        self.engine = Some(Ok(engine));
        Ok(Report::new(best).with_effort(answer.depth, answer.nodes))
    }
}

impl Searcher<Colony> for UaiPlayer {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        match request.candidates()? {
            // Engines disagree on how to write a pass, and there is nothing to ask.
            [only] if request.game().is_pass(only) => Ok(Report::new(*only)),
            _ => self.ask(request).map_err(SearchError::Failed),
        }
    }

    fn reset(&mut self) {
        let engine = self.take_engine();
        self.engine = Some(engine.and_then(|engine| engine.new_game(&self.config)));
    }
}

fn quote(text: &str) -> String {
    printable(&text.trim().chars().take(QUOTED_CHARS).collect::<String>())
}
