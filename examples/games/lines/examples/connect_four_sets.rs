//! Checks the solver against Connect Four test sets in Pascal Pons' format, and times it.
//!
//! `cargo run --release -p colony-lines --example connect_four_sets -- [--peer PROGRAM] FILE...`
//!
//! A line holds the columns played and the score for the side to move. A peer is a solver that reads
//! the columns from its input and prints such lines.

use std::error::Error;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use colony_ai::{Solution, Solver};
use colony_boards::Cell;
use colony_lines::{Lines, Tactics};
use colony_rules::{Game, Notation, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One more than the stones that a seat has on a full board.
const SCORE_BASE: i32 = 22;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (peer, paths) = match &arguments[..] {
        [flag, program, paths @ ..] if flag == "--peer" => (Some(program.as_str()), paths),
        paths => (None, paths),
    };
    if paths.is_empty() {
        eprintln!("usage: connect_four_sets [--peer PROGRAM] FILE...");
        return ExitCode::from(2);
    }
    for path in paths {
        if let Err(error) = check(path, peer) {
            eprintln!("{path}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn check(path: &str, peer: Option<&str>) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    let cases = read_cases(&text)?;
    let game = Lines::preset("four")?;
    let started = Instant::now();
    let mut solver = Solver::new().with_hints(Tactics);
    let mut nodes = 0;
    for &(columns, expected) in &cases {
        let solution =
            solve(&mut solver, &game, columns).map_err(|why| format!("{columns}: {why}"))?;
        let found = pons_score(&solution, columns.len());
        if found != expected {
            return Err(format!("{columns}: the score is {expected}, but {found} was found").into());
        }
        nodes += solution.nodes();
    }
    let ours = started.elapsed();
    println!("{path}: {} positions exact, {nodes} nodes, {ours:.2?}", cases.len());
    if let Some(program) = peer {
        let theirs = time_peer(program, &cases).map_err(|why| format!("{program}: {why}"))?;
        println!("  peer: {theirs:.2?}; ours takes {:.2}× that", ours.div_duration_f64(theirs));
    }
    Ok(())
}

fn read_cases(text: &str) -> Result<Vec<(&str, i32)>> {
    let mut cases = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let malformed = || format!("line {}: expected the columns, then a score", index + 1);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [columns, score] => cases.push((columns, score.parse().map_err(|_| malformed())?)),
            _ => return Err(malformed().into()),
        }
    }
    if cases.is_empty() { Err("there is no position".into()) } else { Ok(cases) }
}

fn solve(solver: &mut Solver<Tactics>, game: &Lines, columns: &str) -> Result<Solution<Cell>> {
    let mut position = game.start();
    for column in columns.chars() {
        position = game.apply(&position, &game.parse_move(&position, &column.to_string())?)?;
    }
    Ok(solver.solve(game, &position)?)
}

/// 0 for a draw; else the fewer stones the winner needs, the further from 0.
fn pons_score(solution: &Solution<Cell>, played: usize) -> i32 {
    let Some(plies) = solution.plies() else { return 0 };
    let size = SCORE_BASE - (played as u32 + plies).div_ceil(2) as i32;
    if solution.verdict() == Verdict::Win { size } else { -size }
}

fn time_peer(program: &str, cases: &[(&str, i32)]) -> Result<Duration> {
    let input: String = cases.iter().map(|(columns, _)| format!("{columns}\n")).collect();
    let started = Instant::now();
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut pipe = child.stdin.take().ok_or("it has no input")?;
    let writer = std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    let output = child.wait_with_output()?;
    let elapsed = started.elapsed();
    writer.join().map_err(|_| "its input could not be written")??;
    if read_cases(&String::from_utf8(output.stdout)?)? != cases {
        return Err("its scores are not those of the file".into());
    }
    Ok(elapsed)
}
