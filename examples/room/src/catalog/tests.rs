//! What every game of the catalog must hold to.

use colony_rules::{Seats, Seed, Viewer};

use super::{Choice, GameId, Playable, PlayerSpec};
use crate::with_game;

#[test]
fn every_game_is_what_its_menu_says() {
    fn check<G: Playable>(id: GameId) {
        assert_eq!((id.as_str(), id.as_str().parse()), (G::ID, Ok(id)));
        let about = G::about();
        for seats in about.seats {
            let choice = Choice { seats: Some(seats), ..Choice::default() };
            assert_eq!(choice.game::<G>(Seed::default()).unwrap().seats(), seats);
        }
        for rule in &about.rules {
            let choice =
                Choice { rules: vec![(rule.name.into(), "?".into())], ..Choice::default() };
            let refusal = choice.game::<G>(Seed::default()).err().unwrap().to_string();
            assert!(!refusal.contains("no rule"), "{refusal}");
        }
        let game = Choice::default().game::<G>(Seed::default()).unwrap();
        let everywhere = ["random", "level1", "level2", "level3"];
        for name in about.bots.iter().flat_map(|bot| bot.names()).chain(everywhere) {
            assert!(PlayerSpec::named(name).bot(&game).is_ok(), "{id} {name}");
        }
    }
    for id in GameId::ALL {
        with_game!(id, G => check::<G>(id));
    }
}

#[test]
fn harmless_moves_end_every_game_and_no_gesture_means_two_moves() {
    fn check<G: Playable>() {
        let mut played = Choice::default().start::<G>(1.into()).unwrap();
        let game = played.game().clone();
        while let Some(seat) = played.turn() {
            let view = played.view(Viewer::Spectator);
            let moves = played.moves(seat);
            let gestures: Vec<_> = moves.iter().flat_map(|mv| game.gestures(&view, mv)).collect();
            assert!((0..gestures.len()).all(|at| !gestures[..at].contains(&gestures[at])));
            let waiting = Seats::all(game.seats()).without(played.status().acting());
            assert!(
                waiting.iter().all(|other| game.harmless_move(played.state(), other).is_none())
            );
            played.play_as(seat, game.harmless_move(played.state(), seat).unwrap()).unwrap();
        }
    }
    for id in GameId::ALL {
        with_game!(id, G => check::<G>());
    }
}

#[test]
fn a_player_is_read_loosely_and_written_plainly() {
    let spec: PlayerSpec = " Level3: Nodes = 5_000, depth=4,".parse().unwrap();
    assert_eq!(spec.to_string(), "level3:nodes=5_000,depth=4");
    assert_eq!(spec.limits(), Ok(colony_ai::Limits::nodes(5_000).and_depth(4)));
    for bad in ["", ":nodes=1", "level3:nodes", "level3:ms=1,ms=2"] {
        assert!(bad.parse::<PlayerSpec>().is_err(), "{bad}");
    }
}
