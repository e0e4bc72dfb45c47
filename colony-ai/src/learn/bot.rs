//! The bot that plays with learned weights.

use colony_rules::PerfectInformation;

use super::{Features, LearnError, Net, SCORE_PER_LOGIT, Weights, sigmoid};
use crate::{Bot, Limits, Mcts, Report, Request, Score, SearchError, Searcher};

const NODES: u64 = 100_000;
const SIMULATIONS: u64 = 5_000;
const TABLE_BYTES: usize = 4 << 20;
/// The scale of the tree search's estimates.
const SURE_ESTIMATE: f32 = 1_000.0;

/// The bot that plays with learned [`Weights`]: a selective alpha-beta of 100,000 nodes a move where
/// the game allows one, and elsewhere Monte Carlo tree search with 5,000 simulations.
///
/// The [module](super) has an example.
pub struct Learned<G: Features> {
    net: Net,
    limits: Limits,
    alpha_beta: Option<Bot<G>>,
    mcts: Mcts<G, Net>,
}

/// Makes the bot for a net, with a table of so many bytes.
pub(super) type Maker<G> = fn(Net, usize) -> Learned<G>;

impl<G: Features> Learned<G> {
    /// The bot for a game without secrets. It uses the tree search only among more than two sides,
    /// where it meets chance, or for a [stake](super::Layout::with_stake).
    ///
    /// # Errors
    /// As [`Net::new`].
    pub fn new(game: &G, weights: &Weights) -> Result<Learned<G>, LearnError>
    where
        G: PerfectInformation,
    {
        Ok(Learned::with_alpha_beta(Net::new(game, weights)?, TABLE_BYTES))
    }

    /// The bot for any game. It searches states that it imagines from its view.
    ///
    /// # Errors
    /// As [`Net::new`].
    pub fn from_views(game: &G, weights: &Weights) -> Result<Learned<G>, LearnError> {
        Ok(Learned::with_mcts(Net::new(game, weights)?, 0))
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Learned<G> {
        Learned { limits, ..self }
    }

    pub(super) fn with_alpha_beta(net: Net, table_bytes: usize) -> Learned<G>
    where
        G: PerfectInformation,
    {
        let search = net
            .clone()
            .into_search()
            .with_limits(Limits::nodes(NODES))
            .with_table_bytes(table_bytes);
        let alpha_beta = net.shape().stake.is_none().then(|| Box::new(search) as Bot<G>);
        Learned { alpha_beta, ..Learned::with_mcts(net, 0) }
    }

    pub(super) fn with_mcts(net: Net, _table_bytes: usize) -> Learned<G> {
        let mcts = net.clone().into_tree_search().with_limits(Limits::nodes(SIMULATIONS));
        Learned { net, limits: Limits::UNSET, alpha_beta: None, mcts }
    }

    pub(super) fn net(&mut self) -> &mut Net {
        &mut self.net
    }

    /// Searches within one of two limits, for alpha-beta and for the tree search. It also gives the
    /// share of the points that the seat can expect, if the search tells that.
    pub(super) fn think(
        &mut self,
        request: &Request<'_, G>,
        [nodes, simulations]: [Limits; 2],
    ) -> Result<(Report<G::Move>, Option<f32>), SearchError> {
        if let Some(alpha_beta) = &mut self.alpha_beta {
            match alpha_beta.search(&request.clone().with_limits(nodes)) {
                Err(SearchError::Unsupported(_)) => {}
                // With more sides the search expects them all to gang up, so its score is too low.
                answer => {
                    let report = answer?;
                    let score = report.score().filter(|_| self.net.shape().is_duel);
                    let odds = |estimate| sigmoid(estimate / SCORE_PER_LOGIT as f32);
                    return Ok((report, score.map(|score| share(score, odds))));
                }
            }
        }
        let report = self.mcts.search(&request.clone().with_limits(simulations))?;
        let linear = |estimate: f32| (0.5 + estimate / (2.0 * SURE_ESTIMATE)).clamp(0.0, 1.0);
        let prospects = report.score().map(|score| share(score, linear));
        Ok((report, prospects))
    }
}

fn share(score: Score, of_estimate: impl Fn(f32) -> f32) -> f32 {
    score.estimate().map_or(f32::from(score > Score::ZERO), |it| of_estimate(it as f32))
}

impl<G: Features> Searcher<G> for Learned<G> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let limits = request.limits().or(self.limits);
        // Alpha-beta expects all the other sides to gang up. Self-play uses it only for a quick look.
        if self.net.shape().sides.len() > 2 {
            return self.mcts.search(&request.clone().with_limits(limits));
        }
        self.think(request, [limits; 2]).map(|(report, _)| report)
    }

    fn reset(&mut self) {
        self.alpha_beta.iter_mut().for_each(Searcher::reset);
        self.mcts.reset();
    }
}

impl<G: Features> std::fmt::Debug for Learned<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Learned");
        fields.field("net", &self.net).field("limits", &self.limits).finish_non_exhaustive()
    }
}
