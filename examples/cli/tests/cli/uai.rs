//! `colony uai`, spoken to as a host does, and `colony bench`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use colony_rules::colony::Simd;

use crate::run::{Folder, colony};

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start() -> Engine {
        Engine::with("uai")
    }

    fn with(words: &str) -> Engine {
        let folder = Folder::new();
        let mut child = folder.command(words, &[]).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Engine(child, lines)
    }

    /// Sends `text`, and returns the answer up to the line that starts with `last`.
    fn ask(&mut self, text: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{text}").unwrap();
        let mut answer = String::new();
        for line in self.1.by_ref().map(Result::unwrap) {
            answer += &format!("{line}\n");
            if line.starts_with(last) {
                return answer;
            }
        }
        panic!("no {last} in {answer:?}");
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // This closes its input first, which ends it.
        self.0.wait().unwrap();
    }
}

#[test]
fn it_introduces_itself_and_takes_options_in_any_case() {
    let mut engine = Engine::start();
    let greeting = engine.ask("uai", "uaiok");
    for part in ["id name Colony", "name Hash type spin", "name Threads", "name MultiPV"] {
        assert!(greeting.contains(part), "{greeting}");
    }
    let options = "setoption name hash value 1\r\nsetoption name OwnBook value false\n\
                   setoption name MULTIPV value 2\nsetoption name Threads value 2\nisready";
    assert_eq!(engine.ask(options, "readyok"), "readyok\n");
    assert!(engine.ask("go depth 2", "bestmove").contains("info depth 2 multipv 2 score cp"));
    assert!(engine.ask("setoption name Hash value lots", "info").contains("Hash must be from 1"));
}

#[test]
fn a_bot_that_errs_by_chance_does_so_in_some_positions_only() {
    let mut engine = Engine::with("uai --player level1:miss=0.5");
    let wins = (0..25).filter(|index| {
        let [left, right] = [index % 5 + 1, index / 5 + 1].map(|gap| format!("{gap}x{}", 6 - gap));
        let position = format!("position fen x1o4/7/7/7/7/{left}/{right} x\ngo depth 2");
        let answer = engine.ask(&position, "bestmove");
        ["b7", "b6", "c6"].iter().any(|cell| answer.trim_end().ends_with(cell))
    });
    let wins = wins.count();
    assert!((6..20).contains(&wins), "{wins} of 25");
}

#[test]
fn it_finds_a_win_passes_and_counts() {
    let mut engine = Engine::start();
    let won = engine.ask("position fen x1o4/7/7/7/7/7/7 x\ngo nodes 500 simulations 9", "bestmove");
    assert!(won.contains("score mate 1"), "{won}");
    let stuck = "position fen xoo4/ooo4/ooo4/7/7/7/7 x 0 1\ngo btime 900 wtime -5 binc 10 winc 10";
    assert!(engine.ask(stuck, "bestmove").ends_with("bestmove 0000\n"));
    assert!(engine.ask("uainewgame\rperft 3", "nodes").ends_with("nodes 6460\n"));
}

#[test]
fn it_listens_while_it_searches() {
    let mut engine = Engine::start();
    assert!(!engine.ask("go infinite\nisready", "readyok").contains("bestmove"));
    assert!(!engine.ask("stop", "bestmove").contains("0000"));
    let ended =
        Folder::new().run_with("uai", &[], "position startpos moves b6\ngo infinite\n").ok();
    assert!(ended.out.lines().last().unwrap().starts_with("bestmove "));
}

#[test]
fn it_ponders_until_it_is_hit_or_stopped() {
    let mut engine = Engine::start();
    engine.ask("setoption name Ponder value true\nisready", "readyok");
    for end in ["ponderhit", "stop"] {
        // Without `ponder`, it would have answered at depth 3.
        assert!(!engine.ask("go ponder depth 3", "info depth 5").contains("bestmove"));
        let answer = engine.ask(end, "bestmove");
        assert!(answer.lines().last().unwrap().contains(" ponder "), "{answer}");
        assert_eq!(engine.ask("ponderhit\nisready", "readyok"), "readyok\n");
    }
}

#[test]
fn searchmoves_ends_at_the_next_keyword_and_refuses_an_illegal_move() {
    let mut engine = Engine::start();
    assert!(engine.ask("go searchmoves g1e3 depth 3", "bestmove").ends_with("bestmove g1e3\n"));
    assert!(engine.ask("go depth 3 searchmoves b6 d4", "bestmove").contains("d4 is illegal"));
    assert!(engine.ask("moves d4\ngo depth 1", "bestmove").ends_with("bestmove 0000\n"));
}

#[test]
fn a_refused_position_is_never_searched_as_the_one_before() {
    let mut engine = Engine::start();
    let answer = engine.ask("position startpos moves b6 d4\ngo depth 1", "bestmove");
    assert!(answer.contains("move 2, d4, is illegal") && answer.ends_with("bestmove 0000\n"));
    assert!(engine.ask("position fen 7/7 x", "info").contains("2 rows, expected 7"));
    assert!(
        engine.ask("position startpos\ngo depth deep", "bestmove").contains("must be a number")
    );
    assert!(!engine.ask("go movetime 1", "bestmove").contains("0000"));
}

#[test]
fn bench_counts_the_same_nodes_at_every_simd_level() {
    let nodes = |simd: colony_rules::colony::Simd| {
        let printed = colony(&format!("bench --depth 5 --simd {simd}"), &[]).ok().out;
        let (count, rest) = printed.split_once(" nodes ").unwrap();
        assert!(rest.ends_with(" nps\n"));
        count.parse::<u64>().unwrap()
    };
    let counts = Vec::from_iter(simd_levels().map(nodes));
    assert!(counts.iter().all(|&count| count == counts[0] && count > 0), "{counts:?}");
}

/// The SIMD levels of this processor. It names the others past the harness's capture of output.
fn simd_levels() -> impl Iterator<Item = Simd> {
    use std::io::Write;
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    for level in [Simd::Avx2, Simd::Avx512].into_iter().filter(|&level| level > Simd::detect()) {
        let line = format!("{test}: skipped {level}, which this processor lacks\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Simd::available()
}
