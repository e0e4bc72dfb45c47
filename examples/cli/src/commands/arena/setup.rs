//! From flags to an arena.

use anyhow::{Context, Result, ensure};
use colony_ai::arena::{Arena, Shard, read_openings};
use colony_ai::{Bot, Report, Request, SearchError, Searcher};
use colony_room::catalog::{Playable, PlayerSpec};
use colony_rules::{Match, Seed};

use super::Args;
use crate::{files, players};

const RANDOM_PLIES: usize = 4;
const SPRT_GAMES: usize = 20_000;

pub fn arena<G: Playable>(args: &Args) -> Result<Arena<'_, G>> {
    let seats = (!args.round_robin).then_some(args.players.len());
    let flags = players::with_their_board(&args.game, &args.players);
    let start = flags.start::<G>(seats, flags.seed())?;
    ensure!(!start.status().is_over(), "the game is already over in that position");

    let mut arena = openings(args, &start)?.seed(flags.seed()).threads(args.threads).timed();
    for spec in &args.players {
        ensure!(!spec.is_human(), "a match is between bots; `colony play` seats a human");
        players::bot(spec, start.game())?;
        let game = start.game().clone();
        arena = arena.player(players::name(spec), move || bot(spec, &game));
    }
    if let Some(games) = args.games.or(args.sprt.map(|_| SPRT_GAMES)) {
        arena = arena.games(games);
    }
    if let Some(plies) = args.random_plies {
        arena = arena.random_plies(plies);
    }
    if let Some(plies) = args.max_plies {
        arena = arena.max_plies(plies);
    }
    if let Some(sprt) = args.sprt {
        arena = arena.sprt(sprt);
    }
    if args.round_robin {
        arena = arena.round_robin();
    }
    Ok(arena.shard(args.shard.unwrap_or(Shard::WHOLE)))
}

fn openings<'a, G: Playable>(args: &Args, start: &Match<G>) -> Result<Arena<'a, G>> {
    let game = start.game().clone();
    let mut conditions = vec![setup_text(&game), start.played_text().join(" ")];
    conditions.extend(args.players.iter().map(PlayerSpec::to_string));
    let arena = if let Some(path) = &args.openings {
        let listed = read_openings(&files::read_text(path)?, start, G::at_position);
        let listed = listed.with_context(|| path.display().to_string())?;
        for opening in &listed {
            conditions.extend([setup_text(opening.game()), opening.played_text().join(" ")]);
        }
        Arena::from_openings(listed).board_key(setup_text)
    } else if args.game.position.is_some() || start.plies() > 0 {
        Arena::from_openings(vec![start.clone()]).random_plies(RANDOM_PLIES)
    } else if G::DEALT {
        Arena::dealt(move |seed| Match::deal(game.setup(), seed)).board_key(setup_text)
    } else {
        Arena::new(game).random_plies(RANDOM_PLIES)
    };
    let digest = conditions.iter().fold(Seed::default(), |all, part| all.derive(part, 0));
    Ok(arena.conditions(format!("{} {} {digest}", G::ID, env!("CARGO_PKG_VERSION"))))
}

fn setup_text<G: Playable>(game: &G) -> String {
    serde_json::to_string(&game.setup()).expect("a game's setup is JSON")
}

/// Each bot was made once before the match, but an engine's file may be gone since.
fn bot<G: Playable>(spec: &PlayerSpec, game: &G) -> Bot<G> {
    players::bot(spec, game).unwrap_or_else(|error| Box::new(Absent(format!("{error:#}"))))
}

/// Forfeits every game, for this reason.
struct Absent(String);

impl<G: Playable> Searcher<G> for Absent {
    fn search(&mut self, _: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        Err(SearchError::Failed(self.0.clone()))
    }
}
