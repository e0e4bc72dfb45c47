//! What the arena adds to a decision: the same random Settlers games, with and without it.

use colony_ai::Random;
use colony_ai::arena::Arena;
use colony_rules::{Game, Match, MoveList, Seed};
use colony_settlers::Options;
use criterion::{Criterion, Throughput};

const GAMES: usize = 40;

/// A loop without searchers, requests or statistics. Returns the decisions made.
fn plain_loop(options: &Options) -> u64 {
    let (mut rng, mut moves) = (Seed::from(1).rng(), MoveList::new());
    let mut play = |seed| {
        let mut played: Match<_> = options.start(seed).unwrap();
        while let Some(seat) = played.turn() {
            moves.clear();
            played.game().moves(played.state(), seat, &mut moves);
            played.play_as(seat, *rng.choose(&moves).unwrap()).unwrap();
        }
        played.plies() as u64
    };
    (0..GAMES as u64).map(&mut play).sum()
}

fn in_the_arena(options: &Options, timed: bool) -> u64 {
    let arena = Arena::from_fn(|seed| options.start(seed)).with_games(GAMES);
    let arena = (0..options.seats).fold(arena, |arena, _| arena.with_player("random", || Random));
    let results = if timed { arena.with_timing() } else { arena }.run().unwrap();
    results.games().iter().map(|game| game.plies() as u64).sum()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let options = Options::default();
    let mut group = criterion.benchmark_group("arena");
    let mut measure = |name: &str, play: &dyn Fn() -> u64| {
        group.throughput(Throughput::Elements(play()));
        group.bench_function(name, |bencher| bencher.iter(play));
    };
    measure("plain loop", &|| plain_loop(&options));
    measure("arena", &|| in_the_arena(&options, false));
    measure("arena, timed", &|| in_the_arena(&options, true));
}
