//! From flags to an arena.

use anyhow::{Context, Result, ensure};
use colony_ai::arena::{Arena, Shard, read_openings};
use colony_ai::{Bot, Report, Request, SearchError, Searcher};
use colony_room::catalog::{Playable, PlayerSpec};
use colony_rules::{Match, Seed};

use super::Args;
use crate::{files, limits, players};

const RANDOM_PLIES: usize = 4;
const SPRT_GAMES: usize = 20_000;

pub fn arena<G: Playable>(args: &Args) -> Result<Arena<'_, G>> {
    let seats = (!args.round_robin).then_some(args.players.len());
    let flags = players::with_their_board(&args.game, &args.players);
    let start = flags.start::<G>(seats, flags.seed())?;
    ensure!(!start.status().is_over(), "the game is already over in that position");

    let mut arena =
        openings(args, &start)?.with_seed(flags.seed()).with_threads(args.threads).with_timing();
    for spec in &args.players {
        ensure!(!spec.is_human(), "a match is between bots; `colony play` seats a human");
        players::bot(spec, start.game())?;
        let game = start.game().clone();
        arena = arena.with_player(players::name(spec), move || bot(spec, &game));
    }
    if let Some(games) = args.games.or(args.sprt.map(|_| SPRT_GAMES)) {
        arena = arena.with_games(games);
    }
    if let Some(plies) = args.random_plies {
        arena = arena.with_random_plies(plies);
    }
    if let Some(plies) = args.max_plies {
        arena = arena.with_max_plies(plies);
    }
    if let Some(sprt) = args.sprt {
        arena = arena.with_sprt(sprt);
    }
    if args.round_robin {
        arena = arena.with_round_robin();
    }
    Ok(arena.with_shard(args.shard.unwrap_or(Shard::WHOLE)))
}

fn openings<'a, G: Playable>(args: &Args, start: &Match<G>) -> Result<Arena<'a, G>> {
    let game = start.game().clone();
    let with_opening = |digest: Seed, opening: &Match<G>| {
        digest.derive(&setup_text(opening.game()), 0).derive(&opening.played_text().join(" "), 0)
    };
    let players = args.players.iter().map(PlayerSpec::to_string);
    let mut digest =
        players.fold(with_opening(Seed::default(), start), |all, one| all.derive(&one, 0));
    let arena = if let Some(path) = &args.openings {
        let listed =
            read_openings(&files::read_text(path, limits::OPENINGS_MIB)?, start, G::at_position);
        let listed = listed.with_context(|| path.display().to_string())?;
        digest = listed.iter().fold(digest, with_opening);
        Arena::from_openings(listed).with_board_key(setup_text)
    } else if args.game.position.is_some() || start.plies() > 0 {
        Arena::from_openings(vec![start.clone()]).with_random_plies(RANDOM_PLIES)
    } else if G::DEALT {
        Arena::from_fn(move |seed| Match::deal(game.setup(), seed)).with_board_key(setup_text)
    } else {
        Arena::new(game).with_random_plies(RANDOM_PLIES)
    };
    Ok(arena.with_conditions(format!("{} {} {digest}", G::ID, env!("CARGO_PKG_VERSION"))))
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
