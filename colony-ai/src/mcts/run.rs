//! Running a search, in one go or in steps.

use colony_rules::{Entry, Rng, Views};

use super::pace::Pace;
use super::simulation::{Progress, Simulator};
use super::{DEFAULT_SIMULATIONS, Guide, Mcts, lines};
use crate::repetition::Repetitions;
use crate::stepper::Resumable;
use crate::{Budget, Report, Request, SearchError, Searcher};

/// Progress is reported after this many simulations, and then at doubling intervals up to the longest.
const FIRST_REPORT: u64 = 256;
const LONGEST_SILENCE: u64 = 1 << 16;

/// A search between two steps. Its tree is in the searcher.
pub struct Paused<G: Views> {
    view: G::View,
    history: Vec<Entry<G::Event>>,
    progress: Progress,
}

impl<G: Views, U: Guide<G>> Mcts<G, U> {
    fn budget<'a>(&self, request: &Request<'a, G>) -> Result<Budget<'a>, SearchError> {
        let mut limits = request.limits().or(self.limits);
        if limits.max_nodes().is_none() && limits.max_time().is_none() {
            limits = limits.and_nodes(self.limits.max_nodes().unwrap_or(DEFAULT_SIMULATIONS));
        }
        request.budget_of(limits).checked()
    }

    /// Readies the tree and its root.
    fn begin(
        &mut self,
        request: &Request<'_, G>,
        imagine: impl Fn(&mut Rng) -> G::State,
        budget: &mut Budget<'_>,
    ) -> Result<Progress, SearchError> {
        let candidates = request.candidates()?;
        let game = request.game();
        let mut rng = request.rng();
        let root = imagine(&mut rng);
        if !game.status(&root).acting().contains(request.seat()) {
            return Err(SearchError::NoMove);
        }
        let keys = game.repetition_limit().map(|_| request.known_keys(&root));
        match &mut self.reuse {
            Some(reuse) => reuse.move_root(game, &mut self.tree, &root, keys.as_deref()),
            None => self.tree.clear(),
        }
        let mut progress = Progress {
            seat: request.seat(),
            wanted_lines: request.wanted_lines(),
            rng,
            repetitions: Repetitions::new(game, || keys.unwrap_or_default()),
            deepest: 0,
            pace: Pace::default(),
        };
        Simulator::new(game, self, &mut progress, budget).list_root(&root, candidates);
        Ok(progress)
    }
}

impl<G: Views, U: Guide<G>> Simulator<'_, '_, G, U> {
    /// Simulates until the budget stops it. Returns whether nothing is left to do.
    fn run(
        &mut self,
        imagine: impl Fn(&mut Rng) -> G::State,
        mut after_each: impl FnMut(&mut Self),
    ) -> Result<bool, SearchError> {
        while !lines::is_settled(self.tree, self.progress) && !self.budget.has_had_its_share() {
            // A simulation can be slow, so the clock and the stop signal are asked before each one.
            if self.budget.must_stop() || !self.budget.spend() {
                return Ok(false);
            }
            self.simulate(&imagine)?;
            after_each(self);
        }
        Ok(true)
    }

    fn report(&self) -> Report<G::Move> {
        lines::report::<G>(self.tree, self.progress, self.budget.nodes())
    }
}

impl<G: Views, U: Guide<G>> Searcher<G> for Mcts<G, U> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        request.candidates()?;
        let mut budget = self.budget(request)?;
        let imagine = request.sampler();
        let mut progress = self.begin(request, &imagine, &mut budget)?;
        let mut simulator = Simulator::new(request.game(), self, &mut progress, &mut budget);
        let mut next_report = FIRST_REPORT;
        simulator.run(&imagine, |simulator| {
            if simulator.budget.nodes() >= next_report {
                next_report += next_report.min(LONGEST_SILENCE);
                request.report_progress(|| simulator.report());
            }
        })?;
        Ok(simulator.report())
    }

    fn reset(&mut self) {
        self.tree.clear();
        self.guide.reset();
        if let Some(reuse) = &mut self.reuse {
            reuse.forget();
        }
    }
}

impl<G: Views, U: Guide<G>> Resumable<G> for Mcts<G, U> {
    type Paused = Paused<G>;

    fn prepare<'a>(
        &mut self,
        request: &Request<'a, G>,
    ) -> Result<(Paused<G>, Budget<'a>), SearchError> {
        request.candidates()?;
        let mut budget = self.budget(request)?;
        let progress = self.begin(request, request.sampler(), &mut budget)?;
        let history = if G::HIDES_NOTHING { Vec::new() } else { request.history().to_vec() };
        Ok((Paused { view: request.view().clone(), history, progress }, budget))
    }

    fn resume(
        &mut self,
        game: &G,
        Paused { view, history, progress }: &mut Paused<G>,
        budget: &mut Budget<'_>,
    ) -> Result<bool, SearchError> {
        let imagine = game.imagine_with_history(view, history.as_slice());
        Simulator::new(game, self, progress, budget).run(imagine, |simulator| {
            let fewer =
                simulator.progress.pace.count(simulator.path.len(), simulator.playout_moves);
            simulator.budget.pause_sooner(fewer);
        })
    }

    fn report_of(&self, _: &G, paused: &Paused<G>, nodes: u64) -> Report<G::Move> {
        lines::report::<G>(&self.tree, &paused.progress, nodes)
    }
}
