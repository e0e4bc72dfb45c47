//! One search on several threads, which help each other through the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use colony_rules::PerfectInformation;

use super::AlphaBeta;
use super::history::History;
use super::root::Root;
use super::search::{Search, Stack};
use crate::budget::NODES_PER_POLL;
use crate::{Budget, Evaluator, Limits, Report, Request, SearchError, Searcher};

/// An [`AlphaBeta`] on several threads, from [`AlphaBeta::into_parallel`]. They share a node limit evenly.
#[derive(Debug)]
#[doc(alias("Lazy SMP"))]
pub struct Parallel<E> {
    main: AlphaBeta<E>,
    helpers: Vec<History>,
}

/// Tells the helpers to stop when the main search ends, even by a panic.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl<E> Parallel<E> {
    pub(super) fn new(main: AlphaBeta<E>, threads: usize) -> Parallel<E> {
        Parallel { main, helpers: vec![History::default(); threads.saturating_sub(1)] }
    }

    /// The evaluator. Each further thread searches with a copy of it.
    pub fn evaluator_mut(&mut self) -> &mut E {
        self.main.evaluator_mut()
    }

    #[cfg(feature = "colony")]
    pub(crate) fn set_margins(&mut self, pruning: super::Pruning) {
        self.main.settings.pruning = Some(pruning);
    }

    #[cfg(feature = "colony")]
    pub(crate) fn into_table(self) -> super::Table {
        self.main.table
    }
}

impl<G, E> Searcher<G> for Parallel<E>
where
    G: PerfectInformation<State: Sync, Move: Sync> + Sync,
    E: Evaluator<G> + Clone + Send,
{
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        if self.helpers.is_empty() {
            return self.main.search(request);
        }
        let AlphaBeta { evaluator, history, table, settings } = &mut self.main;
        let limits = request.limits().or(settings.limits);
        let share = limits.max_nodes().map(|nodes| nodes / (self.helpers.len() as u64 + 1));
        let own_share = share.map_or(limits, |nodes| limits.and_nodes(nodes));
        let mut budget = request.budget_of(own_share).checked()?;
        let root = Root::new(request, settings, &mut budget)?;
        let game = request.game();
        table.begin_search()?;

        let (done, helped) = (AtomicBool::new(false), AtomicU64::new(0));
        let (root, table) = (&root, &*table);
        // Counting here is a little ahead of the truth, which is good enough for progress reports.
        let poll = || {
            helped.fetch_add(NODES_PER_POLL, Relaxed);
            done.load(Relaxed)
        };
        let with_nodes = |report: Report<G::Move>, more: u64| {
            let (depth, nodes) = (report.depth(), report.nodes());
            report.with_effort(depth, nodes + more)
        };
        std::thread::scope(|scope| {
            let stop = StopOnDrop(&done);
            let mut threads = Vec::new();
            for history in &mut self.helpers {
                let mut evaluator = evaluator.clone();
                let budget =
                    Budget::new(share.map_or(Limits::INFINITE, Limits::nodes), Some(&poll), None);
                let help = move || {
                    let stack = Stack::new(game, root);
                    let search =
                        Search::new(game, root, &mut evaluator, history, table, budget, stack);
                    search.run(root, &|_| {}).map_or(0, |report| report.nodes())
                };
                // Where no thread can be had, the search is only weaker.
                threads.extend(std::thread::Builder::new().spawn_scoped(scope, help));
            }
            let progress = |report: &dyn Fn() -> Report<G::Move>| {
                request.report_progress(|| with_nodes(report(), helped.load(Relaxed)))
            };
            let stack = Stack::new(game, root);
            let search = Search::new(game, root, evaluator, history, table, budget, stack);
            let report = search.run(root, &progress);
            drop(stop);
            let joined = threads.into_iter().map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            let more = joined.sum();
            Ok(with_nodes(report?, more))
        })
    }

    fn reset(&mut self) {
        Searcher::<G>::reset(&mut self.main);
        self.helpers.iter_mut().for_each(History::clear);
    }
}
