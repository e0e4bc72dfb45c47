//! The JSON that clients rely on.

use colony_rules::{Viewer, Views};
use colony_settlers::{Event, Move, View};
use serde_json::{from_value, json, to_value};

use crate::scene::{A, B, C, Draft};
use crate::self_play::mixed_game;

#[test]
fn moves_have_a_type_and_named_fields() {
    let scene = Draft::new().scene();
    for (text, expected) in [
        ("end", json!({"type": "end_turn"})),
        ("road:0-3", json!({"type": "road", "edge": 0})),
        ("robber:c3@2", json!({"type": "robber", "hex": 9, "victim": 2})),
        ("offer:2wool=ore", json!({"type": "offer", "give": {"wool": 2}, "get": {"ore": 1}})),
        ("discard:4ore@3", json!({"type": "discard", "seat": 3, "resources": {"ore": 4}})),
    ] {
        assert_eq!(to_value(scene.read(text)).unwrap(), expected);
        assert_eq!(from_value::<Move>(expected).unwrap(), scene.read(text));
    }
    for (resources, cause) in [
        (json!({"ore": 32}), "no game has 32 ore"),
        (json!({"ore": -1}), "-1"),
        (json!({"gold": 1}), "unknown variant `gold`"),
    ] {
        let error =
            from_value::<Move>(json!({"type": "plenty", "resources": resources})).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn what_is_hidden_is_absent() {
    let mut draft = Draft::new();
    let hex = draft.hex(|hex| hex.number == Some(6));
    let mut scene =
        draft.settle(B, hex.corners[0]).hold(B, [0, 0, 0, 0, 2]).cards(A, [1, 0, 0, 0, 0]).scene();
    let view = to_value(scene.view(B)).unwrap();
    assert_eq!(view["players"][0].get("hand"), None);
    assert_eq!(
        view["players"][1]["hand"],
        json!({"resources": {"ore": 2}, "cards": {}, "new_cards": {}})
    );

    scene.play(&format!("knight robber:{}", hex.name));
    let theft = |viewer: Viewer| {
        to_value(scene.game.event(&scene.state, &scene.read("theft:ore"), viewer)).unwrap()
    };
    assert_eq!(theft(C.into()), json!({"seat": 1, "action": {"type": "theft", "victim": 2}}));
    assert_eq!(theft(B.into())["changes"][1], json!({"seat": 2, "gained": {}, "lost": {"ore": 1}}));
}

#[test]
fn views_and_events_round_trip() {
    let played = mixed_game(7, |played, seat| {
        let view = played.view(seat);
        assert_eq!(from_value::<View>(to_value(&view).unwrap()).unwrap(), view);
    });
    for event in played.events(B).iter().filter_map(|entry| entry.applied()) {
        assert_eq!(from_value::<Event>(to_value(event).unwrap()).unwrap(), *event);
    }
}
