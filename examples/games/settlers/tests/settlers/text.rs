//! Notation, and the text that a terminal shows.

use colony_rules::{Notation, Viewer, Views};
use colony_settlers::NOTATION_HELP;

use crate::scene::{A, B, Draft, options};

const MANUAL: &str = include_str!("../../../../../docs/settlers.md");

#[test]
fn a_move_may_be_typed_in_many_ways() {
    let scene = Draft::new().scene();
    for (typed, usual) in [
        (" Road 3 0 ", "road:0-3"),
        ("r0–3", "road:0-3"),
        ("s12", "settle:12"),
        ("OFFER 2 sheep, wood for 1 wheat", "offer:wood+2wool=grain"),
        ("plenty ore ore", "plenty:2ore"),
        ("bank wool ore", "bank:wool=ore"),
        ("robber C3 2", "robber:c3@2"),
        ("yes", "accept@1"),
    ] {
        assert_eq!(scene.game.move_text(&scene.state, &scene.read(typed)), usual);
    }
}

#[test]
fn every_example_in_the_help_and_the_manual_is_a_move_on_both_islands() {
    let in_help = NOTATION_HELP.lines().flat_map(|line| line[..36].split_whitespace());
    let rows = MANUAL.lines().skip_while(|line| !line.starts_with("| Text |"));
    let cells = rows.take_while(|row| !row.is_empty()).filter_map(|row| row.split('|').nth(1));
    let in_manual = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let examples: Vec<_> = in_help.chain(in_manual).collect();
    assert_eq!(examples.iter().filter(|example| example.starts_with("road:")).count(), 2);
    for seats in [4, 6] {
        let scene = Draft::with(&options(seats)).scene();
        for example in &examples {
            let read = scene.game.parse_move(&scene.state, example);
            assert!(read.is_ok(), "{example} with {seats} seats: {read:?}");
        }
    }
}

#[test]
fn text_that_is_no_move_is_refused_with_what_was_expected() {
    let scene = Draft::new().scene();
    for (typed, reason) in [
        ("settle:54", "expected a corner from 0 to 53, and found `54`"),
        ("city", "expected a corner from 0 to 53, and found nothing"),
        ("road:0-53", "corners 0 and 53 are not neighbours"),
        ("monopoly:gold", "expected wood, brick, wool, grain or ore, and found `gold`"),
        ("discard:31ore+ore", "no game has that much ore"),
        ("accept@4", "expected a seat from 1 to 3, and found `4`"),
        ("robber:z9", "expected a hex of the island, such as c3, and found `z9`"),
        ("roll→", "expected the end of the move, and found `→`"),
        ("confirm", "name the seat to trade with, as in confirm@2"),
    ] {
        assert_eq!(scene.game.parse_move(&scene.state, typed).unwrap_err().reason(), reason);
    }
}

#[test]
fn the_map_names_every_corner_and_a_seat_sees_only_its_own_hand() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    let scene = draft
        .city(B, coast[0])
        .roads(B, &coast[..=2])
        .hold(A, [2, 0, 0, 0, 1])
        .hold(B, [1; 5])
        .scene();
    let text = scene.game.view_text(&scene.view(A));
    let words: Vec<_> = text.split([' ', '\n', '=']).collect();
    assert!((0..54).all(|corner| words.contains(&corner.to_string().as_str())));
    assert_eq!(words.iter().filter(|&&word| word == "r2").count(), 2);
    assert!(text.contains(&format!("{}=C2", coast[0].index())));
    assert!(text.contains("Seat 1 holds 2 wood, 1 ore.") && !text.contains("Seat 2 holds"));
}

#[test]
fn an_event_reads_as_a_sentence() {
    let mut draft = Draft::new();
    let hex = draft.hex(|hex| hex.number == Some(12));
    let mut scene = draft.before_roll().city(B, hex.corners[0]).hold(A, [4, 0, 0, 0, 0]).scene();
    let paid = format!("Seat 1 rolls 12 (6 + 6). Seat 2 gets 2 {}.", hex.resource.unwrap());
    for (text, line) in [
        ("roll", "Seat 1 takes the dice."),
        ("dice:6+6", &paid),
        ("bank:wood=ore", "Seat 1 gives the bank 4 wood for 1 ore."),
    ] {
        let event = scene.game.event(&scene.state, &scene.read(text), Viewer::Spectator);
        assert_eq!(scene.game.event_text(&event), line);
        scene.play(text);
    }
}
