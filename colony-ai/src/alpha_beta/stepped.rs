//! Running a search, in one go or in steps.

use colony_rules::{Game, PerfectInformation};

use super::AlphaBeta;
use super::deepening::Deepening;
use super::root::Root;
use super::search::{Search, Stack};
use crate::stepper::Resumable;
use crate::{Budget, Evaluator, Report, Request, SearchError, Searcher};

/// A search between two steps.
pub struct Paused<G: Game> {
    root: Root<G>,
    deepening: Deepening<G::Move>,
    stack: Stack<G::Move>,
}

impl<G: PerfectInformation, E: Evaluator<G>> Searcher<G> for AlphaBeta<E> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let mut budget = request.budget(self.settings.limits).checked()?;
        let root = Root::new(request, &self.settings, &mut budget)?;
        self.table.begin_search()?;
        let AlphaBeta { evaluator, history, table, .. } = self;
        let stack = Stack::new(request.game(), &root);
        let search = Search::new(request.game(), &root, evaluator, history, table, budget, stack);
        search.run(&root, &|report| request.report_progress(report))
    }

    fn reset(&mut self) {
        self.table.clear();
        self.history.clear();
    }
}

/// Is handed a way to make a report, which it need not use.
type Listener<'a, M> = &'a dyn Fn(&dyn Fn() -> Report<M>);

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    pub(super) fn run(
        mut self,
        root: &Root<G>,
        progress: Listener<'_, G::Move>,
    ) -> Result<Report<G::Move>, SearchError> {
        let mut deepening = Deepening::new(self.game, root, self.evaluator);
        self.deepen(root, &mut deepening, &|so_far, nodes| {
            progress(&|| so_far.report(root, nodes))
        })?;
        Ok(deepening.report(root, self.budget.nodes()))
    }
}

impl<G: PerfectInformation, E: Evaluator<G>> Resumable<G> for AlphaBeta<E> {
    type Paused = Paused<G>;

    fn prepare<'a>(
        &mut self,
        request: &Request<'a, G>,
    ) -> Result<(Paused<G>, Budget<'a>), SearchError> {
        let mut budget = request.budget(self.settings.limits).checked()?;
        let root = Root::new(request, &self.settings, &mut budget)?;
        self.table.begin_search()?;
        let deepening = Deepening::new(request.game(), &root, &mut self.evaluator);
        Ok((Paused { stack: Stack::new(request.game(), &root), root, deepening }, budget))
    }

    fn resume(
        &mut self,
        game: &G,
        Paused { root, deepening, stack }: &mut Paused<G>,
        budget: &mut Budget<'_>,
    ) -> Result<bool, SearchError> {
        let AlphaBeta { evaluator, history, table, .. } = self;
        let taken = std::mem::take(stack);
        let mut search = Search::new(game, root, evaluator, history, table, budget.clone(), taken);
        let is_done = search.deepen(root, deepening, &|_, _| {});
        *stack = search.stack;
        *budget = search.budget;
        is_done
    }

    fn report_of(&self, _: &G, paused: &Paused<G>, nodes: u64) -> Report<G::Move> {
        paused.deepening.report(&paused.root, nodes)
    }
}
