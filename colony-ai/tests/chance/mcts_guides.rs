use colony_ai::{CutOff, Guide, Limits, Mcts, Report, Request, Searcher};
use colony_rules::{Match, MoveList, Rng, Seat};

use crate::nim::Nim;

type Pile = (u32, Seat);

/// Searches piles from which random playouts learn nothing, and counts the winning moves found.
fn solved(guide: impl Guide<Nim> + Clone) -> usize {
    let piles = (400..440).filter(|sticks| sticks % 4 != 0);
    piles.filter(|&sticks| *search(guide.clone(), sticks, 60).best() == sticks % 4).count()
}

fn search(guide: impl Guide<Nim>, sticks: u32, simulations: u64) -> Report<u32> {
    let played = Match::new(Nim::of(sticks), u64::from(sticks));
    let mut bot = Mcts::new().with_guide(guide).with_limits(Limits::nodes(simulations));
    bot.search(&Request::new(&played, Seat::FIRST).with_lines(3)).unwrap()
}

#[derive(Clone, PartialEq)]
enum Advice {
    None,
    Priors,
    Playouts,
    PruneToOne,
    PruneAll,
    Nonsense,
}

impl Guide<Nim> for Advice {
    fn prune(&mut self, _: &Nim, pile: &Pile, _: Seat, moves: &mut MoveList<u32>) {
        match self {
            Advice::PruneToOne if pile.1 == Seat::SECOND => moves.truncate(1),
            Advice::PruneAll => moves.clear(),
            _ => {}
        }
    }

    fn priors(&mut self, _: &Nim, pile: &Pile, _: Seat, moves: &[u32], weights: &mut [f32]) {
        for (&take, weight) in moves.iter().zip(weights) {
            match self {
                Advice::Priors if take == pile.0 % 4 => *weight = 1e4,
                Advice::Nonsense => *weight = [f32::NAN, f32::INFINITY, -1.0][take as usize % 3],
                _ => {}
            }
        }
    }

    fn playout_move(
        &mut self,
        _: &Nim,
        pile: &Pile,
        _: Seat,
        _: &mut MoveList<u32>,
        rng: &mut Rng,
    ) -> u32 {
        match self {
            Advice::Playouts => (pile.0 % 4).max(1),
            _ => 1 + rng.below(pile.0.min(3) as usize) as u32,
        }
    }

    fn cut_off(&mut self, _: &Nim, _: &Pile, _: u32, values: &mut [f32]) -> bool {
        values.fill(f32::NAN);
        *self == Advice::Nonsense
    }
}

#[test]
fn priors_playouts_and_evaluations_each_steer_the_search() {
    let judge = |_: &Nim, &(sticks, turn): &Pile, seat: Seat| {
        if sticks.is_multiple_of(4) == (seat == turn) { -50 } else { 50 }
    };
    assert!(solved(Advice::None) < 20);
    assert_eq!(solved(Advice::Priors), 30);
    assert_eq!(solved(Advice::Playouts), 30);
    assert_eq!(solved(CutOff::new(judge, 10)), 30);
}

#[test]
fn a_lead_is_worth_three_games_in_four_after_the_random_plies() {
    let judge = |_: &Nim, &(sticks, turn): &Pile, seat: Seat| {
        assert!(sticks <= 94 && turn == Seat::FIRST);
        if seat == Seat::FIRST { 8 } else { -8 }
    };
    let report = search(CutOff::new(judge, 8).with_random_plies(5), 100, 3);
    assert_eq!(report.score(), Some(500.into()));
}

#[test]
fn pruned_replies_prove_no_win() {
    // Eight sticks lose, but would win against a rival that takes one at a time.
    let report = search(Advice::PruneToOne, 8, 500);
    assert!(report.score().unwrap().estimate().is_some_and(|estimate| estimate > 500));
}

#[test]
fn useless_advice_does_no_harm() {
    assert_eq!(search(Advice::PruneAll, 7, 500).best(), &3);
    assert_eq!(search(Advice::Nonsense, 99, 50).score(), Some(0.into()));
}

/// Stops the tree when the turn comes back, and counts the simulations.
struct OneRound<'a>(&'a mut u64);

impl Guide<Nim> for OneRound<'_> {
    fn begin(&mut self, _: &Nim, root: &Pile) {
        assert_eq!(*root, (400, Seat::FIRST));
        *self.0 += 1;
    }

    fn is_horizon(&mut self, _: &Nim, pile: &Pile) -> bool {
        pile.1 == Seat::FIRST
    }
}

#[test]
fn a_guide_sees_each_simulation_begin_and_the_tree_stops_at_its_horizon() {
    let mut begun = 0;
    let report = search(OneRound(&mut begun), 400, 300);
    assert_eq!((begun, report.depth()), (300, 2));
    assert!(search(Advice::None, 400, 300).depth() > 2);
}
