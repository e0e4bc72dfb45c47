//! The nodes a second of `level3`, on boards of each size.

use colony_ai::colony::{Greedy, level3};
use colony_ai::{Limits, Request, Searcher};
use colony_boards::Board;
use colony_rules::Match;
use colony_rules::colony::{Colony, Options};

use crate::timing::Comparison;

/// A greedy game is searched when its plies are these shares of its cells, in percent.
const SAMPLES: [(&str, &[usize]); 2] = [("the start", &[0]), ("a whole game", &[0, 25, 50, 75])];
/// For all the positions together: what `level3` spends on one move.
const NODES: u64 = 400_000;

fn search(preset: &str, seats: usize, stages: &[usize]) -> impl FnMut() -> u64 + use<> {
    let mut options = Options::default();
    options.seats = Some(seats);
    let game = Colony::with_options(Board::preset(preset).unwrap(), options).unwrap();
    let mut played = Match::new(game.clone(), 1);
    let positions = stages.iter().map(|share| {
        while played.plies() < game.board().len() * share / 100 {
            played.play(Greedy.choose(&played).unwrap()).unwrap();
        }
        played.state().clone()
    });
    let positions = Vec::from_iter(positions);
    let limits = Limits::nodes(NODES / stages.len() as u64);
    let mut bot = level3();
    move || {
        Searcher::<Colony>::reset(&mut bot);
        let nodes = positions.iter().map(|position| {
            let request = Request::from_state(&game, position, position.turn());
            bot.search(&request.with_limits(limits)).unwrap().nodes()
        });
        nodes.sum()
    }
}

pub fn compare() {
    for (name, stages) in SAMPLES {
        let mut comparison = Comparison::new(format!("level3, nodes, {name}"));
        for (preset, seats) in [("hex58", 2), ("hex91", 2), ("square81", 2), ("hex61", 3)] {
            comparison.add(format!("{preset}, {seats} seats"), search(preset, seats, stages));
        }
        comparison.run();
    }
}
