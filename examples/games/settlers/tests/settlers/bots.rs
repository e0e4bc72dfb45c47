//! The opponents, and the harmless move.

use colony_ai::arena::Arena;
use colony_ai::{Bot, Limited, Limits, Random, Request, Searcher};
use colony_rules::{Entry, Game, Reason, Seed, Viewer, Views};
use colony_settlers::bots::{Easy, Hard, Normal, Trainer};
use colony_settlers::{Move, Phase, Settlers};

use crate::scene::{A, B, C, Draft, Scene, options};
use crate::self_play::mixed_game;

fn quick_hard() -> Limited<Hard> {
    Limited::new(Hard::new(), Limits::nodes(4))
}

fn all_bots() -> [Bot<Settlers>; 3] {
    [Box::new(Easy), Box::new(Normal), Box::new(Hard::new())]
}

fn decision(bot: &mut Bot<Settlers>, scene: &Scene) -> Move {
    let seat = scene.status().acting().first().unwrap();
    bot.search(&Request::from_state(&scene.game, &scene.state, seat)).unwrap().into_best()
}

/// A settlement of each seat, well apart, so that the position looks like a game.
fn settled() -> Draft {
    let mut draft = Draft::new();
    let corners = draft.hex(|hex| hex.name == "c3").corners;
    draft.settle(A, corners[0]).settle(B, corners[2]).settle(C, corners[4]);
    for (seat, name) in [(A, "a1"), (B, "e3"), (C, "c5")] {
        let corner = draft.hex(|hex| hex.name == name).corners[3];
        draft.settle(seat, corner);
    }
    draft
}

#[test]
fn each_level_beats_the_one_below() {
    fn score<S: Searcher<Settlers>, W: Searcher<Settlers>>(
        strong: fn() -> S,
        weak: fn() -> W,
        games: usize,
    ) -> f64 {
        let arena = Arena::from_fn(|seed| options(2).start(seed))
            .with_player("strong", strong)
            .with_player("weak", weak);
        let results = arena.with_games(games).with_threads(1).run().unwrap();
        assert!(results.games().iter().all(|game| game.forfeit().is_none()));
        results.players()[0].score().value()
    }
    assert!(score(|| Easy, || Random, 20) >= 0.9);
    assert!(score(|| Normal, || Easy, 60) >= 0.7);
    assert!(score(quick_hard, || Normal, 30) >= 0.6);
}

#[test]
fn games_between_normal_bots_end_by_victory() {
    for seats in 2..=6 {
        let mut played = options(seats).start(9).unwrap();
        while played.outcome().is_none() {
            played.play(Normal.choose(&played).unwrap()).unwrap();
        }
        assert_eq!(played.outcome().unwrap().reason(), Reason::Rules);
    }
}

#[test]
fn bots_trade_but_neither_pester_nor_repeat_a_refused_offer() {
    let bots: [Bot<Settlers>; 3] = [Box::new(Easy), Box::new(Normal), Box::new(quick_hard())];
    for mut bot in bots {
        let mut played = options(3).start(3).unwrap();
        let mut offers = Vec::new();
        while let Some(seat) = played.turn() {
            let view = played.view(seat);
            let is_asked = matches!(view.phase, Phase::Offer { .. });
            let mv = if is_asked { Move::Decline { seat } } else { bot.choose(&played).unwrap() };
            if seat == A && matches!(mv, Move::Offer { .. }) {
                offers.push((mv, view.turns_played / 3));
            }
            played.play(mv).unwrap();
        }
        assert!(offers.len() >= 2, "{offers:?}");
        for (refusals, &(offer, round)) in offers.iter().enumerate().skip(1) {
            assert!(offers[..refusals].iter().all(|&(earlier, _)| earlier != offer));
            assert!(round > offers[refusals - 1].1 + refusals as u32);
        }

        let mut played = options(4).start(3).unwrap();
        while played.outcome().is_none() {
            played.play(bot.choose(&played).unwrap()).unwrap();
        }
        let moves: Vec<_> = played.entries().iter().filter_map(Entry::applied).collect();
        assert!(moves.iter().any(|mv| matches!(mv, Move::Confirm { .. })));
        assert!(moves.iter().any(|mv| mv.card().is_some()));
    }
}

#[test]
fn bots_take_the_card_that_completes_a_city_and_refuse_to_be_fleeced() {
    for mut bot in all_bots() {
        let mut draft = settled();
        draft.hold(A, [0, 0, 0, 0, 1]).hold(B, [0, 0, 2, 2, 2]);
        assert_eq!(
            decision(&mut bot, draft.scene().play("offer:ore=wool")),
            Move::Accept { seat: B }
        );
        assert_eq!(
            decision(&mut bot, draft.scene().play("offer:ore=2wool+2grain")),
            Move::Decline { seat: B }
        );
    }
}

#[test]
fn hard_finds_a_win_that_takes_several_moves() {
    let mut draft = settled();
    let coast = draft.coast(0);
    // Two more roads win the award, and each needs a brick from the bank.
    let mut scene = draft
        .roads(A, &coast[5..=8])
        .cards(A, [0, 4, 0, 0, 0])
        .army(A, 3)
        .hold(A, [2, 0, 8, 0, 0])
        .scene();
    let mut hard: Bot<Settlers> = Box::new(Hard::new());
    while scene.status().acting().contains(A) {
        let request = Request::from_state(&scene.game, &scene.state, A);
        let best = hard
            .search(&request.with_only(|mv| !matches!(mv, Move::Offer { .. })))
            .unwrap()
            .into_best();
        scene.apply(best);
    }
    assert_eq!(scene.status().outcome().map(|end| end.winners()), Some(A.into()));
}

#[test]
fn a_view_alone_is_enough_to_discard_any_hand_and_to_buy_a_card() {
    for mut bot in all_bots() {
        for hand in [[8, 0, 0, 0, 0], [4; 5], [19; 5]] {
            let mut scene = settled().before_roll().hold(B, hand).scene();
            let discard = decision(&mut bot, scene.roll(7));
            assert_eq!(scene.apply(discard).public().phase, Phase::Robber);
        }
    }
    let scene = settled().hold(A, [0, 0, 1, 1, 1]).scene();
    let received = serde_json::from_str(&serde_json::to_string(&scene.view(A)).unwrap()).unwrap();
    let imagined = scene.game.imagine(&received, &mut Seed::from(1).rng());
    assert!(scene.game.legal_moves(&imagined).contains(&Move::BuyCard));
}

#[test]
fn a_search_that_is_stopped_at_once_still_gives_a_legal_move() {
    let mut played = options(4).start(1).unwrap();
    let report = Hard::new().search(&Request::new(&played, A).with_stop(&|| true)).unwrap();
    assert_eq!(report.nodes(), 0);
    played.play(report.into_best()).unwrap();
}

#[test]
fn the_harmless_move_is_legal_and_spends_only_what_it_must() {
    for seed in [0, 6, 9] {
        mixed_game(seed, |played, seat| {
            let (game, view) = (played.game(), played.view(seat));
            let mv = game.harmless_move(&view).unwrap();
            let after = game.view(&game.apply(played.state(), &mv).unwrap(), seat.into());
            let [before, after] = [&view, &after].map(|view| &view.players[seat.index()]);
            assert!(after.resource_count + before.must_discard >= before.resource_count);
            assert_eq!(after.card_count, before.card_count);
            assert!(!matches!(mv, Move::Offer { .. } | Move::Accept { .. } | Move::Confirm { .. }));
            assert_eq!(game.harmless_move(&played.view(Viewer::Spectator)), None);
        });
    }
}

#[test]
fn a_round_of_training_changes_the_weights() {
    let mut trainer = Trainer::new(1);
    let before = trainer.weights();
    assert!(trainer.next_round().is_some() && trainer.next_round().is_none());
    assert_ne!(trainer.weights(), before);
    assert!(!trainer.weights().contains("NaN"));
}
