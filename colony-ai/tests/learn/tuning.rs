//! SPSA.

use std::ops::ControlFlow;

use colony_ai::arena::{Arena, Tuner};
use colony_ai::{Report, Request, SearchError, Searcher};

use crate::nim::{Nim, nim};

/// It errs more, the further its first two numbers are from 30 and -10. The third does nothing.
struct Fussy(Vec<f64>);

impl Searcher<Nim> for Fussy {
    fn search(&mut self, request: &Request<'_, Nim>) -> Result<Report<u8>, SearchError> {
        let mut rng = request.rng();
        let errs =
            100.0 * rng.fraction() < 10.0 + (self.0[0] - 30.0).abs() + (self.0[1] + 10.0).abs();
        let winning = Some(request.view().0 % 4).filter(|&take| take > 0 && !errs);
        Ok(Report::new(winning.unwrap_or_else(|| *rng.choose(request.moves()).unwrap())))
    }
}

fn tuner() -> Tuner<'static, Nim> {
    Tuner::new(|| Arena::new(nim()), |values| Fussy(values.into()))
}

#[test]
fn it_finds_the_best_numbers_and_keeps_to_their_ranges() {
    let tuner = tuner()
        .with_parameter(0.0, -50.0..=50.0, 6.0)
        .with_parameter(15.0, -50.0..=50.0, 6.0)
        .with_parameter(0.5, 0.0..=1.0, 5.0)
        .with_openings(8);
    let watch = |_, values: &[f64]| {
        assert!((0.0..=1.0).contains(&values[2]));
        ControlFlow::Continue(())
    };
    let values = tuner.run_with(watch).unwrap();
    assert!((values[0] - 30.0).abs() < 5.0 && (values[1] + 10.0).abs() < 5.0, "{values:?}");
}

#[test]
fn bad_parameters_and_broken_bots_are_errors() {
    let cause = |tuner: Tuner<Nim>| tuner.run().unwrap_err().to_string();
    assert_eq!(cause(tuner()), "there is no parameter to tune");
    for (start, step) in [(2.0, 1.0), (f64::NAN, 1.0), (0.5, 0.0)] {
        assert!(
            cause(tuner().with_parameter(start, 0.0..=1.0, step)).starts_with("parameter 1 must")
        );
    }
    // With one number, the bot panics.
    assert!(cause(tuner().with_parameter(0.5, 0.0..=1.0, 0.1)).ends_with("forfeits a game"));
}
