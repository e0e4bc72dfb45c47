//! The longest road.

use colony_boards::Corner;
use colony_rules::Seat;
use colony_settlers::Move;

use crate::scene::{A, B, C, Draft, Scene};

/// The corners of the middle hex, the first again at the end.
fn ring(draft: &Draft) -> Vec<Corner> {
    let corners = draft.hex(|hex| hex.name == "c3").corners;
    [&corners[..], &corners[..1]].concat()
}

#[test]
fn a_chain_counts_up_to_an_enemy_building_at_either_end() {
    for length in 2..=15 {
        for ends in [vec![], vec![0], vec![length], vec![0, length]] {
            for is_city in [false, true] {
                let mut draft = Draft::new();
                let coast = draft.coast(0);
                draft.roads(A, &coast[..=length]);
                for &end in &ends {
                    if is_city {
                        draft.city(B, coast[end])
                    } else {
                        draft.settle(B, coast[end])
                    };
                }
                assert_eq!(usize::from(draft.scene().road_length(A)), length, "{ends:?}");
            }
        }
    }
}

#[test]
fn an_enemy_building_cuts_a_chain_and_an_own_one_does_not() {
    for cut in 1..9 {
        for (owner, expected) in [(B, cut.max(9 - cut)), (A, 9)] {
            let mut draft = Draft::new();
            let coast = draft.coast(0);
            draft.roads(A, &coast[..=9]).settle(owner, coast[cut]);
            assert_eq!(usize::from(draft.scene().road_length(A)), expected);
        }
    }
}

#[test]
fn a_ring_with_a_tail_is_seven_and_six_when_cut_anywhere() {
    let with_tail = || {
        let mut draft = Draft::new();
        let ring = ring(&draft);
        let tail = draft.off(ring[0], &ring);
        draft.roads(A, &ring).roads(A, &[ring[0], tail]);
        (draft, ring)
    };
    assert_eq!(with_tail().0.scene().road_length(A), 7);
    for cut in 0..6 {
        let (mut draft, ring) = with_tail();
        assert_eq!(draft.settle(B, ring[cut]).scene().road_length(A), 6, "cut at {cut}");
    }
}

#[test]
fn two_rings_that_share_an_edge_are_one_route_of_eleven() {
    let mut draft = Draft::new();
    let hexes = ["c3", "d3"].map(|name| draft.hex(|hex| hex.name == name).hex);
    let mut edges = hexes.map(|hex| draft.mesh.cell_edges(hex)).concat();
    edges.sort();
    edges.dedup();
    draft.seat(A).roads = edges;
    assert_eq!(draft.scene().road_length(A), 11);
}

#[test]
fn a_road_that_joins_two_chains_counts_both() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    let edge = draft.edge(coast[3], coast[4]);
    let mut scene =
        draft.roads(A, &coast[..=3]).roads(A, &coast[4..=8]).hold(A, [1, 1, 0, 0, 0]).scene();
    assert_eq!((scene.road_length(A), scene.public().longest_road), (4, None));
    scene.apply(Move::Road { edge });
    assert_eq!((scene.road_length(A), scene.public().longest_road), (8, Some(A)));
}

/// `A`, with `own` roads, cuts the holder `B`'s into two parts. `C` has `third` roads.
fn after_cut([first_part, rest]: [usize; 2], own: usize, third: usize) -> Scene {
    let mut draft = Draft::new();
    let coast = draft.coast(first_part);
    let (corner, end) = (coast[first_part], first_part + rest);
    let inland = draft.off(corner, &coast);
    draft.roads(B, &coast[..=end]).roads(A, &[corner, inland]).hold(A, [1, 1, 1, 1, 0]);
    draft.roads(A, &coast[end + 2..=end + 2 + own]).roads(C, &coast[20..=20 + third]);
    draft.snapshot.longest_road = Some(B);
    let mut scene = draft.scene();
    scene.apply(Move::Settlement { corner });
    scene
}

#[test]
fn a_cut_passes_the_award_to_a_sole_leader_and_else_to_nobody() {
    let holder = |scene: Scene| -> Option<Seat> { scene.public().longest_road };
    assert_eq!(holder(after_cut([4, 3], 0, 5)), Some(C), "a rival with five takes it");
    assert_eq!(holder(after_cut([4, 3], 5, 4)), Some(A), "so does the seat that cut");
    assert_eq!(holder(after_cut([4, 3], 0, 4)), None, "nobody has five");
    assert_eq!(holder(after_cut([4, 3], 5, 5)), None, "two others tie");
    assert_eq!(holder(after_cut([5, 2], 0, 5)), Some(B), "the holder still ties");
    assert_eq!(holder(after_cut([5, 2], 6, 6)), None, "two others tie above the holder");
    assert_eq!(after_cut([4, 3], 0, 5).road_length(B), 4);
}

#[test]
fn the_holder_keeps_the_award_until_it_is_passed() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    let [fifth, sixth] =
        [4, 5].map(|from| Move::Road { edge: draft.edge(coast[from], coast[from + 1]) });
    let mut scene =
        draft.roads(A, &coast[..=4]).roads(B, &coast[10..=15]).hold(A, [2, 2, 0, 0, 0]).scene();
    assert_eq!(scene.apply(fifth).public().longest_road, Some(B));
    assert_eq!(scene.apply(sixth).public().longest_road, Some(A));
    assert_eq!(
        scene.public().players.iter().map(|player| player.points).collect::<Vec<_>>(),
        [2, 0, 0]
    );
}

#[test]
fn a_road_cannot_go_on_past_an_enemy_building_unless_it_joins_from_the_far_side() {
    for is_city in [false, true] {
        let mut draft = Draft::new();
        let coast = draft.coast(2);
        draft.roads(A, &coast[..=2]).hold(A, [1, 1, 0, 0, 0]);
        if is_city {
            draft.city(B, coast[2])
        } else {
            draft.settle(B, coast[2])
        };
        let onward = [coast[3], draft.off(coast[2], &coast)];
        let onward = onward.map(|next| Move::Road { edge: draft.edge(coast[2], next) });
        for road in onward {
            assert_eq!(
                draft.scene().refusal_of(road),
                "a road cannot go on past another seat's building"
            );
        }
        assert_eq!(draft.roads(A, &coast[3..=4]).scene().apply(onward[0]).road_length(A), 2);
    }
}

#[test]
fn a_new_settlement_closes_the_way_for_a_rival() {
    let mut draft = Draft::new();
    let coast = draft.coast(2);
    let (inland, edge) = (draft.off(coast[2], &coast), draft.edge(coast[2], coast[3]));
    draft.roads(B, &coast[..=2]).roads(A, &[inland, coast[2]]);
    let mut scene = draft.hold(A, [1, 1, 1, 1, 0]).hold(B, [1, 1, 0, 0, 0]).scene();
    assert!(scene.clone().play("end").roll(2).moves().contains(&Move::Road { edge }));
    scene.apply(Move::Settlement { corner: coast[2] }).play("end").roll(2);
    assert_eq!(
        scene.refusal_of(Move::Road { edge }),
        "a road cannot go on past another seat's building"
    );
}
