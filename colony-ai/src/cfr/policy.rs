//! A way to play, as a bot.

use std::sync::Arc;

use colony_rules::Game;
use serde::{Deserialize, Serialize};

use super::Observable;
use super::keys::Key;
use super::orders::Aliases;
use super::table::{Table, normalise, pick};
use crate::{Report, Request, SearchError, Searcher};

/// What a [`Policy`] does in an information set that it never met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unmet {
    /// It plays any listed move, each as likely, and reports 0 nodes where it usually reports 1.
    #[default]
    Uniform,
    /// It answers [`SearchError::Unsupported`], so that the caller can ask another searcher.
    Refuse,
}

/// The probability of each move in each information set, for every seat. As a [`Searcher`] it draws
/// a move with the request's seed. A clone shares its table.
///
/// It finds the information set from the request's view and history, so a request without the
/// history is one that it [never met](Unmet), unless the game's
/// [`information_key`](colony_rules::Views::information_key) needs none.
///
/// ```
/// use colony_ai::cfr::{Cfr, GameTree, Policy, Unmet};
/// use colony_ai::{Request, Searcher};
/// use colony_rules::Match;
#[doc = include_str!("example.md")]
///
/// let tree = GameTree::new(&Pennies)?;
/// let mut cfr = Cfr::new(&tree)?;
/// cfr.run(1_000);
/// let played = Match::new(Pennies, 7);
/// let request = Request::new(&played, Seat::SECOND);
/// let heads = cfr.policy().probabilities(&request).unwrap()[0];
/// assert!((heads - 0.4).abs() < 0.001);
///
/// assert!(Policy::uniform().with_unmet(Unmet::Refuse).search(&request).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Policy<G: Game> {
    pub(super) learnt: Arc<Learnt<G::Move>>,
    pub(super) unmet: Unmet,
}

pub(super) struct Learnt<M> {
    pub table: Table<M>,
    /// For each place in the table.
    pub probabilities: Vec<f64>,
    pub aliases: Aliases,
}

impl<G: Game> Policy<G> {
    /// The policy that has met no information set, and so plays at random.
    pub fn uniform() -> Self {
        Policy::from_weights(Table::new(), &[], Aliases::default())
    }

    pub(super) fn from_weights(table: Table<G::Move>, weights: &[f64], aliases: Aliases) -> Self {
        let mut probabilities = vec![0.0; table.moves.len()];
        for (_, places) in table.sets() {
            normalise(&weights[places.clone()], &mut probabilities[places]);
        }
        let learnt = Arc::new(Learnt { table, probabilities, aliases });
        Policy { learnt, unmet: Unmet::Uniform }
    }

    /// Sets what it does in an information set that it never met.
    #[must_use]
    pub fn with_unmet(self, unmet: Unmet) -> Self {
        Policy { unmet, ..self }
    }

    /// How many information sets it has met.
    pub fn information_sets(&self) -> usize {
        self.learnt.table.len()
    }

    /// Writes the probabilities of `moves` under the first of the `keys` that it knows, and returns
    /// whether it would ever play one of them. Moves are matched by value, not by their order.
    pub(super) fn fill(
        &self,
        keys: impl IntoIterator<Item = Key>,
        moves: &[G::Move],
        out: &mut [f64],
    ) -> bool {
        let Learnt { table, probabilities, .. } = &*self.learnt;
        let Some(places) = keys.into_iter().find_map(|key| table.find(key)) else { return false };
        let known = &table.moves[places.clone()];
        let probabilities = &probabilities[places];
        if known == moves {
            out.copy_from_slice(probabilities);
            return true;
        }
        for (out, mv) in out.iter_mut().zip(moves) {
            *out = known.iter().position(|other| other == mv).map_or(0.0, |i| probabilities[i]);
        }
        let total: f64 = out.iter().sum();
        out.iter_mut().for_each(|probability| *probability /= total);
        total > 0.0
    }
}

impl<G: Observable> Policy<G> {
    /// The probability of each of the request's [moves](Request::moves). There is none if the policy
    /// never met this information set, or would play none of those moves.
    ///
    /// ```
    /// # use colony_ai::{cfr::Policy, Request, cfr::Unmet};
    /// # use colony_rules::Match;
    #[doc = include_str!("example.md")]
    /// let played = Match::new(Pennies, 7);
    /// let request = Request::new(&played, Seat::FIRST);
    /// assert_eq!(Policy::uniform().with_unmet(Unmet::Refuse).probabilities(&request), None);
    /// ```
    pub fn probabilities(&self, request: &Request<'_, G>) -> Option<Vec<f64>> {
        let compact = request.game().information_key(request.view(), request.history());
        let compact = compact.map(|key| Key::compact(request.seat(), key));
        let full = self.full_key(request);
        let earlier = full.and_then(|key| self.learnt.aliases.get(&key).copied());
        let mut probabilities = vec![0.0; request.moves().len()];
        let keys = [full, earlier, compact].into_iter().flatten();
        self.fill(keys, request.moves(), &mut probabilities).then_some(probabilities)
    }

    /// What cannot be written as JSON has no key, and so was never met.
    fn full_key(&self, request: &Request<'_, G>) -> Option<Key> {
        let mut text = Vec::new();
        let mut history = Key::START;
        for entry in request.history() {
            history = history.after(entry, &mut text).ok()?;
            history = self.learnt.aliases.get(&history).copied().unwrap_or(history);
        }
        history.seeing(request.seat(), request.view(), &mut text).ok()
    }
}

impl<G: Observable> Searcher<G> for Policy<G> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let moves = request.candidates()?;
        let (index, nodes) = match (self.probabilities(request), self.unmet) {
            (Some(probabilities), _) => (pick(probabilities, request.rng().fraction()), 1),
            (None, Unmet::Uniform) => (request.rng().below(moves.len()), 0),
            (None, Unmet::Refuse) => {
                let reason = "the policy never met this information set";
                return Err(SearchError::Unsupported(reason.into()));
            }
        };
        Ok(Report::new(moves[index].clone()).with_effort(0, nodes))
    }
}

impl<G: Game> Clone for Policy<G> {
    fn clone(&self) -> Self {
        Policy { learnt: Arc::clone(&self.learnt), unmet: self.unmet }
    }
}

impl<G: Game> std::fmt::Debug for Policy<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Policy");
        fields.field("information_sets", &self.information_sets()).field("unmet", &self.unmet);
        fields.finish_non_exhaustive()
    }
}
