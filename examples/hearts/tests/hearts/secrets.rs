use colony_hearts::{Card, Cards, Event, Hearts, Move, State};
use colony_rules::conformance::Conformance;
use colony_rules::{Entry, Game, Match, Seat, Seats, Status, Viewer, Views};

/// Whether some deal leads to `state` by legal play and shows the viewer this history. The hands
/// after the pass are those of `state` and the cards played since, so the rules can judge them.
fn can_follow(_: &Hearts, state: &State, history: &[Entry<Event>]) -> Result<(), String> {
    if matches!(Hearts.status(state), Status::Together(_)) {
        return Ok(());
    }
    let events = history.iter().filter_map(Entry::applied);
    let mut hands = [0, 1, 2, 3].map(|seat| state.hand(Seat::new(seat)));
    let mut plays = Vec::new();
    for event in events.clone() {
        if let Event::Play { seat, card, .. } = *event {
            hands[seat.index()] |= card;
            plays.push(card.to_string());
        }
    }
    for event in events {
        if let Event::Pass { seat, cards: Some(cards), .. } = *event
            && !(cards - hands[seat.next(4).index()]).is_empty()
        {
            return Err(format!("{cards} went elsewhere"));
        }
    }
    let replayed = crate::after(&crate::ready(hands), &plays.join(" "))?;
    if replayed == *state { Ok(()) } else { Err("the same cards lead elsewhere".into()) }
}

#[test]
fn the_game_conforms() {
    let is_hidden = |_: &Hearts, state: &State, mv: &Move, viewer: Viewer| match *mv {
        Move::Deal { .. } => {
            let dealt: usize = Seats::all(4).iter().map(|seat| state.hand(seat).len()).sum();
            viewer != Seat::new(dealt % 4).into()
        }
        // The last pass shows its receiver the cards.
        Move::Pass { seat, .. } => {
            let is_last = Hearts.status(state).acting().len() == 1;
            viewer != seat.into() && !(is_last && viewer == seat.next(4).into())
        }
        Move::Play { .. } => false,
    };
    let kit = Conformance::new(Hearts).notation().records().views();
    kit.secret_moves(is_hidden).history(can_follow).check().unwrap();
}

#[test]
fn a_guess_without_the_history_is_found_out() {
    let mut played = Match::new(Hearts, 3);
    let mut rng = played.seed().rng();
    while played.plies() < 32 {
        played.play(*rng.choose(&played.moves(played.turn().unwrap())).unwrap()).unwrap();
    }
    let (view, history) = (played.view(Seat::FIRST), played.events(Seat::FIRST));
    let remembering = Hearts.imagine_with_history(&view, &history);
    let mut possible = |imagine: &dyn Fn(&mut _) -> State| {
        (0..100).filter(|_| can_follow(&Hearts, &imagine(&mut rng), &history).is_ok()).count()
    };
    assert_eq!(possible(&remembering), 100);
    assert!(possible(&|rng| Hearts.imagine(&view, rng)) < 50);
}

#[test]
fn views_and_events_name_no_card_of_another_hand() {
    let mut played = Match::new(Hearts, 5);
    while let Some(turn) = played.turn() {
        let shown = (played.view(Viewer::Spectator), played.events(Viewer::Spectator));
        let public = serde_json::to_string(&shown).unwrap();
        let own = serde_json::to_string(&played.view(Seat::FIRST)).unwrap();
        let names = |json: &str| -> Cards {
            json.split('"').filter_map(|word| word.parse::<Card>().ok()).collect()
        };
        let view = played.view(Seat::FIRST);
        assert_eq!(names(&public), view.played);
        assert_eq!(names(&own) - view.played - view.passing, played.state().hand(Seat::FIRST));
        played.play(played.moves(turn)[0]).unwrap();
    }
}
