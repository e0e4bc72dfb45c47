//! Searches in steps and by the host's clock, as a game in a browser would. A failure traps.

use std::time::Duration;

use colony_ai::{Limits, Mcts, Request, SearchError, Searcher, Steppable, Stepper, colony};
use colony_rules::{Match, Seat, colony::Colony};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

fn start() -> Match<Colony> {
    Match::new(Colony::preset("ataxx").unwrap(), 1)
}

/// How many steps of 1,000 nodes the search takes.
fn steps<S: Steppable<Colony>>(make: fn() -> S, request: &Request<'_, Colony>) -> u32 {
    let mut stepper = Stepper::new(make());
    stepper.start(request).unwrap();
    let mut steps = 1;
    let report = loop {
        match stepper.step(1_000).unwrap() {
            Some(report) => break report,
            None => steps += 1,
        }
    };
    assert!(request.limits().max_time().is_some() || Ok(report) == make().search(request));
    steps
}

#[unsafe(no_mangle)]
extern "C" fn alpha_beta_steps(nodes: u32) -> u32 {
    let limits = Limits::nodes(nodes.into());
    steps(colony::level3, &Request::new(&start(), Seat::FIRST).with_limits(limits))
}

#[unsafe(no_mangle)]
extern "C" fn mcts_steps(nodes: u32) -> u32 {
    let limits = Limits::nodes(nodes.into());
    steps(
        || Mcts::new().with_max_playout(20),
        &Request::new(&start(), Seat::FIRST).with_limits(limits),
    )
}

#[unsafe(no_mangle)]
extern "C" fn timed_steps(limit: u32) -> u32 {
    let played = start();
    let limits = Limits::time(Duration::from_millis(limit.into()));
    let request = Request::new(&played, Seat::FIRST).with_limits(limits);
    assert_eq!(colony::level3().search(&request), Err(SearchError::NoClock));
    assert_eq!(Mcts::new().search(&request), Err(SearchError::NoClock));
    steps(colony::level3, &request.with_clock(|| Duration::from_secs_f64(milliseconds() / 1e3)))
}
