//! Counterfactual regret minimisation: Leduc beside OpenSpiel's CFR+, Monte Carlo CFR on liar's dice,
//! and how exploitable each kind of bot is. Name `leduc`, `dice` or `bots` to run only that part.
//!
//! `PYTHON` names an interpreter that has the package `open_spiel`. Without one, only ours is timed.
//! All times are the processor's.

#[allow(dead_code, unused_imports)]
#[path = "../colony-ai/tests/cfr/games/mod.rs"]
mod games;
#[allow(dead_code)]
#[path = "../examples/leduc.rs"]
mod leduc;

use std::error::Error;
use std::process::Command;

use colony_ai::cfr::{Cfr, GameTree, MonteCarloCfr, Observable, Policy};
use colony_ai::{Limits, Mcts};
use cpu_time::ProcessTime;

use games::{KUHN, LiarsDice};
use leduc::Leduc;

type Done = Result<(), Box<dyn Error>>;

const TARGET: f64 = 0.00026;
const ROUNDS: usize = 5;

/// Prints the seconds and the iterations that it takes to reach the target. The time to
/// start Python and to measure the exploitability is left out, though ours includes the latter.
const PEER: &str = "
import sys, time, pyspiel
game = pyspiel.load_game('leduc_poker')
solver, seconds, iterations = pyspiel.CFRPlusSolver(game), 0, 0
while pyspiel.exploitability(game, solver.average_policy()) > float(sys.argv[1]):
    start = time.process_time()
    for _ in range(10):
        solver.evaluate_and_update_policy()
    seconds += time.process_time() - start
    iterations += 10
print(seconds, iterations)
";

/// The seconds and iterations from the rules to the target.
fn solve_leduc() -> Result<(f64, u64), Box<dyn Error>> {
    let start = ProcessTime::now();
    let tree = GameTree::new(&Leduc)?;
    let mut cfr = Cfr::new(&tree)?;
    while cfr.evaluation().exploitability() > TARGET {
        cfr.run(10);
    }
    Ok((start.elapsed().as_secs_f64(), cfr.iterations()))
}

fn peer() -> Option<(f64, u64)> {
    let python = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let output = Command::new(python).args(["-c", PEER, &TARGET.to_string()]).output().ok()?;
    let (seconds, iterations) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    seconds.parse().ok().zip(iterations.parse().ok())
}

fn leduc() -> Done {
    let mut runs = (0..ROUNDS).map(|_| solve_leduc()).collect::<Result<Vec<_>, _>>()?;
    let peer = peer();
    for _ in 0..ROUNDS {
        runs.push(solve_leduc()?);
    }
    runs.sort_by(|left, right| left.0.total_cmp(&right.0));
    let (ours, iterations) = runs[ROUNDS];
    println!("Leduc to {TARGET}: {iterations} iterations in {ours:.4} s, the tree included");
    match peer {
        Some((seconds, iterations)) => {
            println!("OpenSpiel: {iterations} iterations in {seconds:.2} s");
            println!("ratio: {:.0}", seconds / ours);
        }
        None => println!("OpenSpiel: not installed"),
    }
    Ok(())
}

fn dice() -> Done {
    let game = LiarsDice { faces: 7 };
    let start = ProcessTime::now();
    let tree = GameTree::new(&game)?;
    let seconds = start.elapsed().as_secs_f64();
    println!("Liar's dice: {} information sets, a tree in {seconds:.1} s", tree.information_sets());
    println!("uniform play: {:.4}", tree.evaluate(&Policy::uniform()).exploitability());
    let mut sampled = MonteCarloCfr::new(&game, 1);
    let mut seconds = 0.0;
    for iterations in [1_000, 10_000, 100_000, 300_000] {
        let start = ProcessTime::now();
        sampled.run(iterations - sampled.iterations())?;
        seconds += start.elapsed().as_secs_f64();
        let exploitability = tree.evaluate(&sampled.policy()).exploitability();
        let met = sampled.information_sets();
        println!("Monte Carlo, {iterations}: {exploitability:.4}, {met} sets met, {seconds:.2} s");
    }
    let start = ProcessTime::now();
    let mut whole = Cfr::new(&tree)?;
    whole.run(100);
    let seconds = start.elapsed().as_secs_f64();
    println!("whole tree, 100: {:.5}, {seconds:.2} s", whole.evaluation().exploitability());
    Ok(())
}

fn bots<G: Observable>(name: &str, game: &G, samples: u32) -> Done {
    let tree = GameTree::new(game)?;
    let show = |bot: &str, policy: &Policy<G>| {
        println!("{name}, {bot}: {:.5}", tree.evaluate(policy).exploitability());
    };
    show("Random", &Policy::uniform());
    for simulations in [100, 1_000] {
        let mut mcts = Mcts::new().with_limits(Limits::nodes(simulations));
        show(&format!("Mcts at {simulations}"), &tree.sample(&mut mcts, samples, 1)?);
    }
    let mut sampled = MonteCarloCfr::new(game, 1);
    sampled.run(100_000)?;
    show("MonteCarloCfr at 100,000", &sampled.policy());
    let mut whole = Cfr::new(&tree)?;
    whole.run(1_000);
    show("Cfr at 1,000", &whole.policy());
    Ok(())
}

fn main() -> Done {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if is_wanted("leduc") {
        leduc()?;
    }
    if is_wanted("dice") {
        dice()?;
    }
    if is_wanted("bots") {
        bots("Kuhn", &KUHN, 200)?;
        bots("Leduc", &Leduc, 10)?;
    }
    Ok(())
}
