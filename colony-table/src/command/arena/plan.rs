//! From flags to the settings of an arena.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use colony_ai::arena::{Arena, Results, Shard};
use colony_ai::{GameClock, Limits};
use colony_rules::{Entry, Seed, Views};

use super::Args;
use crate::App;
use crate::command::players;
use crate::listing::PlayerSpec;
use crate::play::Play;

const RANDOM_PLIES: usize = 4;
const SPRT_GAMES: usize = 20_000;

pub struct Plan<'a> {
    pub args: &'a Args,
    pub openings: Openings<'a>,
    pub players: &'a [Entrant],
    /// All that the arena cannot see, and that shards must agree on.
    pub conditions: String,
    pub so_far: Option<Results>,
}

#[derive(Clone, Copy)]
pub enum Openings<'a> {
    Start,
    /// That of `--position` and `--moves`.
    Position,
    Deals,
    /// A file and its text.
    Book(&'a Path, &'a str),
}

/// A player of the match.
pub struct Entrant {
    pub name: String,
    /// Without its clock, which the arena keeps.
    pub spec: PlayerSpec,
    clock: Option<GameClock>,
    /// For the arena to time each move against.
    limits: Option<Limits>,
}

impl Entrant {
    pub fn new(app: &App, start: &dyn Play, typed: &PlayerSpec) -> Result<Entrant> {
        ensure!(
            !typed.is_human(),
            "a match is between bots; `{} play` seats a human",
            app.games.name()
        );
        let clock = typed.option(players::CLOCK).map(str::parse).transpose();
        let clock = clock.with_context(|| format!("{}: {}", typed.name(), players::CLOCK))?;
        let spec = typed.without(players::CLOCK);
        let mut limits = spec.limits()?;
        match players::local(start.traits(), &spec) {
            // An engine is not started just to see whether it starts: the arena finds that out.
            Some(local) if clock.is_none() => limits = limits.or(local.usual_limits),
            Some(_) => {}
            None => drop(players::bot(app, start, &spec)?),
        }
        let is_timed = clock.is_some() || limits.max_time().is_some();
        Ok(Entrant { name: players::name(typed), spec, clock, limits: is_timed.then_some(limits) })
    }
}

impl<'a> Plan<'a> {
    /// `book` is the text of `--openings`.
    pub fn new(
        app: &App,
        args: &'a Args,
        start: &dyn Play,
        players: &'a [Entrant],
        book: Option<&'a str>,
    ) -> Plan<'a> {
        let is_drawn = matches!(start.outline().first(), Some(Entry::Chance { .. }));
        let openings = match args.openings.as_deref().zip(book) {
            Some((path, text)) => Openings::Book(path, text),
            None if args.game.position.is_some() || start.plies() > 0 => Openings::Position,
            None if start.is_dealt() || is_drawn && start.traits().has_secrets => Openings::Deals,
            None => Openings::Start,
        };
        let mut parts =
            vec![start.setup().to_string(), app.tools_of(start).played_text(start).join(" ")];
        parts.extend(args.players.iter().map(PlayerSpec::to_string));
        // The same book may have been saved on another system.
        parts.extend(book.map(|text| text.trim().replace('\r', "")));
        let digest = parts.iter().fold(Seed::default(), |all, part| all.derive(part, 0));
        let conditions = format!("{} {} {digest}", start.traits().id, app.version);
        Plan { args, openings, players, conditions, so_far: None }
    }

    /// Gives an arena all but its openings and its players.
    pub fn apply<'b, G: Views + 'b>(self, arena: Arena<'b, G>) -> Arena<'b, G> {
        let args = self.args;
        let is_one_position = matches!(self.openings, Openings::Start | Openings::Position);
        let mut arena = arena
            .with_seed(args.game.seed())
            .with_threads(args.threads)
            .with_timing()
            .with_random_plies(args.random_plies.unwrap_or(if is_one_position {
                RANDOM_PLIES
            } else {
                0
            }))
            .with_shard(args.shard.unwrap_or(Shard::WHOLE))
            .with_conditions(self.conditions);
        for (index, player) in self.players.iter().enumerate() {
            if let Some(clock) = player.clock {
                arena = arena.with_game_clock(index, clock);
            }
            if let Some(limits) = player.limits {
                arena = arena.with_player_limits(index, limits);
            }
        }
        if let Some(games) = args.games.or(args.sprt().map(|_| SPRT_GAMES)) {
            arena = arena.with_games(games);
        }
        if let Some(plies) = args.max_plies {
            arena = arena.with_max_plies(plies);
        }
        if let Some(sprt) = args.sprt() {
            arena = arena.with_sprt(sprt);
        }
        if args.round_robin {
            arena = arena.with_round_robin();
        }
        match self.so_far {
            Some(results) => arena.with_results_so_far(results),
            None => arena,
        }
    }

    /// A short name that the shards of this match and its resumed runs share, and no other match.
    pub fn id(&self) -> String {
        const DIGITS: usize = 12;
        let args = self.args;
        let settings =
            (args.games, args.random_plies, args.max_plies, args.round_robin, args.sprt());
        let digest = args
            .game
            .seed()
            .derive(&self.conditions, 0)
            .derive(&crate::json::to_text(&settings), 0);
        digest.to_bytes()[..DIGITS / 2].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
