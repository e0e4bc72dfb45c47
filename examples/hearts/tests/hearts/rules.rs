use colony_hearts::{Cards, Hearts, Move, State, Suit};
use colony_rules::{Game, Match, Notation, Outcome, Seat, Seats, Viewer, Views};

use crate::{after, cards, dealt, ready};

fn mixed() -> State {
    ready([
        cards("2C 3C 4C 5C 6C 7C 2D 3D 2S 3S 2H 3H 4H"),
        cards("8C 9C TC JC QC KC AC 4S 5S 6S 5H 6H 7H"),
        cards("4D 5D 6D 7D 8D 9D 7S 8S 9S QS 8H 9H TH"),
        cards("TD JD QD KD AD TS JS KS AS JH QH KH AH"),
    ])
}

fn payoffs(state: &State) -> [f64; 4] {
    [0, 1, 2, 3].map(|seat| Hearts.payoff(state, Seat::new(seat)).unwrap())
}

#[test]
fn each_rule_refuses_with_its_reason() {
    for (moves, reason) in [
        ("3C", "the two of clubs leads"),
        ("2C 3C", "you do not hold 3C"),
        ("2C 4S", "you must follow clubs"),
        ("2C AC QS", "no heart or queen of spades may fall on the first trick"),
        ("2C AC 8H", "no heart or queen of spades may fall on the first trick"),
        ("2C AC 4D AD 5H", "no heart may be led before one has been played"),
        ("2C AC 4D AD KC QS KD 3C 5H", "no heart may be led before one has been played"),
        ("2C+3C+4C", "play one card"),
    ] {
        assert_eq!(after(&mixed(), moves).unwrap_err(), reason, "{moves}");
    }
    let state = after(&mixed(), "2C AC 4D AD KC QS AH 3C 5H").unwrap();
    assert_eq!(Hearts.view(&state, Viewer::Spectator).points, [0, 14, 0, 0]);
}

#[test]
fn all_pass_three_cards_of_their_own_once() {
    let state = dealt(Suit::ALL.map(Cards::of));
    assert_eq!(Hearts.count_moves(&state, Seat::FIRST), 286);
    for (moves, reason) in [
        ("2C", "choose three cards to pass"),
        ("2C+3C+4D", "you do not hold 4D"),
        ("2C+3C+3C", "3C is named twice"),
        ("2C+3C+4C 5C+6C+7C", "seat 1 has no cards to pass"),
    ] {
        assert_eq!(after(&state, moves).unwrap_err(), reason, "{moves}");
    }
}

#[test]
fn whoever_takes_every_point_scores_none() {
    // The last seat has nothing but hearts for the first trick.
    let mut state = ready(Suit::ALL.map(Cards::of));
    while let Some(mv) = Hearts.legal_moves(&state).first() {
        state = Hearts.apply(&state, mv).unwrap();
    }
    assert_eq!(Hearts.view(&state, Viewer::Spectator).points, [0, 26, 26, 26]);
    assert_eq!(Hearts.status(&state).outcome(), Some(Outcome::win(Seat::FIRST)));
    assert_eq!(payoffs(&state), [19.5, -6.5, -6.5, -6.5]);
}

#[test]
fn the_lowest_score_wins_and_the_payoffs_cancel() {
    for seed in 0..20 {
        let mut played = Match::new(Hearts, seed);
        let mut rng = played.seed().rng();
        while let Some(seat) = played.turn() {
            played.play(*rng.choose(&played.moves(seat)).unwrap()).unwrap();
        }
        let points = played.view(Viewer::Spectator).points;
        let lowest = (0..4).filter(|&seat| Some(&points[seat]) == points.iter().min());
        assert_eq!(played.outcome().unwrap().leaders(), lowest.map(Seat::new).collect::<Seats>());
        assert_eq!((played.plies(), payoffs(played.state()).iter().sum::<f64>()), (56, 0.0));
    }
}

#[test]
fn cards_are_read_as_people_type_them() {
    let state = dealt(Suit::ALL.map(Cards::of));
    let pass = Move::Pass { seat: Seat::new(3), cards: cards("2H TH AH") };
    for text in ["2H+TH+AH", " ah, 10h, 2h ", "2♥ 10♥ A♥", "2hthah"] {
        assert_eq!(Hearts.parse_move(&state, text), Ok(pass), "{text}");
    }
    for text in ["", "1H", "11H", "QX", "H", "2H 3H", "101H"] {
        assert!(Hearts.parse_move(&state, text).is_err(), "{text}");
    }
}

#[test]
fn views_and_events_read_as_text_and_as_json() {
    let before = after(&mixed(), "2C AC 4D AD KC QS AH").unwrap();
    let view = Hearts.view(&before, Seat::FIRST.into());
    let text = "Points      seat 1: 0, seat 2: 0, seat 3: 0, seat 4: 0
Last trick  2C from seat 1, AC from seat 2, 4D from seat 3, AD from seat 4
Trick       KC from seat 2, QS from seat 3, AH from seat 4
Your hand   3C 4C 5C 6C 7C 2D 3D 2S 3S 2H 3H 4H
Seat 1 plays";
    assert_eq!(view.to_string(), text);
    let mv = Hearts.parse_move(&before, "3C").unwrap();
    let event = Hearts.event(&before, &mv, Viewer::Spectator);
    assert_eq!(event.to_string(), "seat 1 plays 3C; seat 2 takes 14 points");
    let json = serde_json::to_string(&(&view, event)).unwrap();
    assert_eq!((view, event), serde_json::from_str(&json).unwrap());
}
