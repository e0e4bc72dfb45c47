//! Imagined hands agree with the resources that were seen to come and go.

use colony_ai::{Limits, Request, Searcher};
use colony_rules::{Entry, Game, Match, Seat, Seed, Snapshots, Views};
use colony_settlers::bots::Hard;
use colony_settlers::{Action, Event, Kind, Move, Phase, Resource, Settlers, State};

use crate::self_play::mixed_game;

fn hands(game: &Settlers, state: &State) -> Vec<[i32; 5]> {
    let players = game.snapshot(state).players;
    players.iter().map(|player| player.hand.resources.to_array().map(i32::from)).collect()
}

/// The plain count: it follows every way in which the unseen thefts can have gone, with its chance.
/// It gives up when there are more than a few hundred.
fn plain_count(seats: usize, history: &[Entry<Event>]) -> Option<Vec<(Vec<[i32; 5]>, f64)>> {
    let mut ways = vec![(vec![[0; 5]; seats], 1.0)];
    for event in history.iter().filter_map(Entry::applied) {
        let mut next = Vec::new();
        for (mut hands, mut chance) in ways {
            let actor = event.seat.index();
            if let Action::Theft { victim, resource } = event.action {
                let held = hands[victim.index()];
                let share =
                    |kind: usize| f64::from(held[kind]) / f64::from(held.iter().sum::<i32>());
                let Some(resource) = resource else {
                    for kind in (0..5).filter(|&kind| held[kind] > 0) {
                        let mut after = hands.clone();
                        after[victim.index()][kind] -= 1;
                        after[actor][kind] += 1;
                        next.push((after, chance * share(kind)));
                    }
                    continue;
                };
                chance *= share(resource.index());
            }
            for change in &event.changes {
                for kind in Resource::ALL {
                    let net = i32::from(change.gained.get(kind)) - i32::from(change.lost.get(kind));
                    hands[change.seat.index()][kind.index()] += net;
                }
            }
            let escaped =
                |kind: usize| (0..seats).any(|seat| seat != actor && hands[seat][kind] > 0);
            let is_possible = match event.action {
                Action::Open(Move::Monopoly { resource }) => !escaped(resource.index()),
                _ => true,
            };
            if is_possible && hands.iter().flatten().all(|&held| held >= 0) {
                next.push((hands, chance));
            }
        }
        ways = Some(next).filter(|ways| ways.len() < 400)?;
    }
    Some(ways)
}

#[test]
fn imagined_hands_come_as_often_as_a_plain_count_says() {
    const DRAWS: usize = 500;
    let mut rng = Seed::from(1).rng();
    let mut uncertain = 0;
    // These games have three or four seats, and no offers, which the plain count does not read.
    for seed in [1, 2, 11, 32] {
        mixed_game(seed, |played, seat| {
            if played.plies() % 23 != 0 || played.plies() > 500 {
                return;
            }
            let (game, view, history) = (played.game(), played.view(seat), played.events(seat));
            let Some(ways) = plain_count(game.seats(), &history) else { return };
            let imagine = game.imagine_with_history(&view, &history);
            let drawn = Vec::from_iter((0..DRAWS).map(|_| hands(game, &imagine(&mut rng))));
            assert!(drawn.iter().all(|hands| ways.iter().any(|(way, _)| way == hands)));
            let total: f64 = ways.iter().map(|(_, chance)| chance).sum();
            for (hands, _) in &ways {
                let same = ways.iter().filter(|(way, _)| way == hands);
                let expected = same.map(|(_, chance)| chance).sum::<f64>() / total;
                let found = drawn.iter().filter(|&way| way == hands).count() as f64 / DRAWS as f64;
                assert!((found - expected).abs() < 0.09, "{found} for {expected}");
            }
            uncertain += usize::from(ways.iter().any(|(way, _)| *way != ways[0].0));
        });
    }
    assert!(uncertain > 10, "{uncertain}");
}

#[test]
fn counting_misplaces_far_fewer_resources_than_guessing() {
    let mut rng = Seed::from(2).rng();
    let (mut counted, mut guessed) = (0, 0);
    for seed in [7, 8, 17, 29] {
        mixed_game(seed, |played, seat| {
            if played.plies() % 31 != 0 || played.plies() > 2_000 {
                return;
            }
            let (game, view) = (played.game(), played.view(seat));
            let truth = hands(game, played.state()).concat();
            let misplaced = |state: State| {
                game.restore(game.snapshot(&state)).unwrap();
                let held = hands(game, &state).concat();
                held.iter().zip(&truth).map(|(held, truly)| (held - truly).max(0)).sum::<i32>()
            };
            counted += misplaced(game.imagine_with_history(&view, played.events(seat))(&mut rng));
            guessed += misplaced(game.imagine(&view, &mut rng));
        });
    }
    println!("{counted} misplaced with the count, {guessed} without");
    assert!(counted > 0 && 3 * counted < guessed, "{counted} against {guessed}");
}

#[test]
fn hard_decides_from_the_count_and_never_from_the_true_hands() {
    let mut rng = Seed::from(3).rng();
    let (mut twins, mut changed) = (0, 0);
    let mut compare = |played: &Match<Settlers>, seat: Seat| {
        let (game, view) = (played.game(), played.view(seat));
        if !played.plies().is_multiple_of(11) || view.phase != Phase::Build {
            return;
        }
        let history = played.events(seat);
        let twin = game.imagine_with_history(&view, &history)(&mut rng);
        let decide = |request: Request<'_, Settlers>| {
            Hard::new().search(&request.with_seed(1).with_limits(Limits::nodes(8))).unwrap()
        };
        let truly = decide(Request::new(played, seat));
        assert_eq!(truly, decide(Request::from_state(game, &twin, seat).with_history(history)));
        twins += usize::from(twin != *played.state());
        changed += usize::from(truly != decide(Request::from_state(game, played.state(), seat)));
    };
    for seed in [2, 32] {
        mixed_game(seed, &mut compare);
    }
    assert!(twins > 10 && changed > 0, "{twins} {changed}");
}
