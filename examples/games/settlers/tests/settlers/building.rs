//! The opening, and what may be built where.

use colony_boards::{Corner, Edge};
use colony_rules::Viewer;
use colony_settlers::{Move, Phase, Resources};

use crate::scene::{A, B, Draft, options};

#[test]
fn the_opening_snakes_and_the_second_settlement_pays() {
    for seats in 2..=6 {
        let mut played = options(seats).start(seats as u64).unwrap();
        let hexes = played.game().layout().hexes;
        for (placed, index) in (0..seats).chain((0..seats).rev()).enumerate() {
            let seat = played.turn().unwrap();
            assert_eq!(seat.index(), index);
            let moves = played.moves(seat);
            let Move::Settlement { corner } = moves[moves.len() / 2] else { panic!() };
            played.play(Move::Settlement { corner }).unwrap();
            let around =
                hexes.iter().filter(|hex| placed >= seats && hex.corners.contains(&corner));
            let earned = around
                .filter_map(|hex| hex.resource)
                .fold(Resources::NONE, |sum, kind| sum + kind.into());
            assert_eq!(played.view(seat).players[index].hand.unwrap().resources, earned);
            played.play(played.moves(seat)[0]).unwrap();
        }
        let view = played.view(Viewer::Spectator);
        assert_eq!((view.phase, view.turn), (Phase::Roll, A));
    }
}

#[test]
fn an_opening_road_touches_the_new_settlement_and_a_refusal_changes_nothing() {
    let mut played = options(2).start(1).unwrap();
    for text in ["settle:0", "road:0-3", "settle:53", "road:50-53", "settle:22"] {
        played.play_text(text).unwrap();
    }
    let before = (played.state().clone(), played.entries().to_vec());
    let refused = played.play_text("road:49-53").unwrap_err();
    assert_eq!(refused.reason(), "this road must touch your new settlement");
    assert_eq!((played.state().clone(), played.entries().to_vec()), before);
}

#[test]
fn each_refusal_to_build_says_why() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    let scene = draft
        .settle(A, coast[0])
        .roads(A, &coast[..=2])
        .settle(B, coast[10])
        .hold(A, [1, 0, 0, 1, 0])
        .scene();
    let road = |from: usize| Move::Road { edge: draft.edge(coast[from], coast[from + 1]) };
    let settle = |at: usize| Move::Settlement { corner: coast[at] };
    for (mv, reason) in [
        (settle(0), "there is a building there already"),
        (settle(1), "a settlement must be two corners from any other"),
        (settle(9), "a settlement must be two corners from any other"),
        (settle(5), "a settlement must be on one of your roads"),
        (
            settle(2),
            "a settlement takes 1 wood, 1 brick, 1 wool, 1 grain, and you lack 1 brick, 1 wool",
        ),
        (road(0), "there is a road there already"),
        (road(5), "a road must join one of your roads or buildings"),
        (road(2), "a road takes 1 wood, 1 brick, and you lack 1 brick"),
        (Move::City { corner: coast[10] }, "a city must replace one of your settlements"),
        (
            Move::City { corner: coast[0] },
            "a city takes 2 grain, 3 ore, and you lack 1 grain, 3 ore",
        ),
        (Move::Road { edge: Edge::new(200) }, "the island has no such edge"),
        (Move::Settlement { corner: Corner::new(54) }, "the island has no such corner"),
        (Move::City { corner: Corner::new(60_000) }, "the island has no such corner"),
        (Move::Roll, "the dice have been rolled this turn"),
        (Move::Dice { faces: [6, 6] }, "that is for chance to decide"),
    ] {
        assert_eq!(scene.refusal_of(mv), reason);
    }
    assert_eq!(draft.before_roll().scene().refusal("end"), "roll the dice first");
}

#[test]
fn pieces_run_out_and_a_city_frees_a_settlement() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    draft.roads(A, &coast[..=15]).hold(A, [5; 5]);
    for at in [0, 2, 4, 6, 8] {
        draft.settle(A, coast[at]);
    }
    let (sixth, mut scene) = (Move::Settlement { corner: coast[10] }, draft.scene());
    let road = Move::Road { edge: draft.edge(coast[15], coast[16]) };
    assert_eq!(scene.refusal_of(road), "all 15 of your roads are built");
    assert_eq!(scene.refusal_of(sixth), "all 5 of your settlements are built");
    assert_eq!(scene.apply(Move::City { corner: coast[0] }).apply(sixth).hand(A), [4, 4, 4, 2, 2]);

    let mut draft = Draft::new();
    for at in [0, 2, 4, 6] {
        draft.city(A, coast[at]);
    }
    let scene = draft.settle(A, coast[8]).hold(A, [5; 5]).scene();
    assert_eq!(scene.refusal_of(Move::City { corner: coast[8] }), "all 4 of your cities are built");
}
