//! From no knowledge to weights.

use colony_ai::colony::learn::{Games, SelfPlay, Trainer, Training};

use crate::{games_file, rough_weights, square};

const BOARD: &str = "1...\n....\n....\n...2";

#[test]
fn training_lowers_the_loss_on_games_that_it_has_not_seen() {
    let game = square(BOARD);
    let mut games = Games::new(game.board());
    games.add(&games_file(&game, 300, 60)).unwrap();
    let mut settings = Training::default();
    (settings.epochs, settings.rate) = (12, 0.1);
    let losses = Vec::from_iter(Trainer::new(&games, settings).unwrap());
    assert!(losses[11].held_out < 0.8 * losses[0].held_out, "{losses:?}");
}

#[test]
fn one_seed_gives_the_same_games_and_weights() {
    let game = square(BOARD);
    assert_eq!(rough_weights(&game, 16).to_bytes(), rough_weights(&game, 16).to_bytes());
    let play =
        |seed, number| SelfPlay::new(game.clone(), seed).unwrap().with_nodes(50).play(number);
    assert_eq!(play(1, 5), play(1, 5));
    assert_ne!(play(1, 5), play(2, 5));
}

#[test]
fn a_cut_game_is_left_out_and_a_damaged_one_is_refused() {
    let game = square(BOARD);
    let (mut file, mut games) = (games_file(&game, 3, 20), Games::new(game.board()));
    let found = games.clone().add(&file[..file.len() - 1]).unwrap();
    assert_eq!((found.numbers, found.whole_bytes), (vec![0, 1], games_file(&game, 2, 20).len()));

    let other = Games::new(square("1..\n..2").board()).add(&file).unwrap_err();
    assert!(other.to_string().contains("another board"));
    *file.last_mut().unwrap() ^= 1;
    let damaged = games.add(&file).unwrap_err().to_string();
    assert_eq!(damaged, format!("the game at byte {} is damaged", found.whole_bytes));
    assert_eq!(games.positions(), 0);
}

#[test]
fn training_goes_on_from_given_weights() {
    let game = square("1...2\n.....\n.....\n.....\n2...1");
    let mut games = Games::new(game.board());
    games.add(&games_file(&game, 200, 50)).unwrap();
    let mut first = Trainer::new(&games, Training::default()).unwrap();
    let learned = first.by_ref().last().unwrap().held_out;

    let mut settings = Training::default();
    (settings.epochs, settings.rate, settings.hidden) = (1, 1e-9, 256);
    let fresh = || Trainer::new(&games, settings).unwrap();
    let kept = fresh().with_weights(&first.weights()).unwrap().next().unwrap().held_out;
    assert!((kept / learned - 1.0).abs() < 0.05, "{kept} against {learned}");
    assert!(fresh().next().unwrap().held_out > 1.1 * learned);

    let other = rough_weights(&square("1.\n.2\n.."), 16);
    assert!(fresh().with_weights(&other).unwrap_err().to_string().contains("another board"));
}
