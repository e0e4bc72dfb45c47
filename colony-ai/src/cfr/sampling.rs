//! Any bot as a policy.

use colony_rules::{MoveList, Seat, Seed};

use super::bounds::Meter;
use super::cursor::Cursor;
use super::error::{CfrErrorKind, Result};
use super::table::Table;
use super::walk::{Sequence, Visitor, walk};
use super::{GameTree, Observable, Policy};
use crate::{Request, Searcher};

impl<G: Observable> GameTree<'_, G> {
    /// How any bot plays: it is asked `samples` times, at least once, in each information set,
    /// after a [`reset`](Searcher::reset) and with another seed each time.
    ///
    /// A best response also exploits the noise of the sample, so the exploitability of a bot that
    /// mixes its moves comes out too high, by less the more samples there are.
    ///
    /// ```
    /// use colony_ai::Random;
    /// use colony_ai::cfr::GameTree;
    #[doc = include_str!("example.md")]
    ///
    /// let tree = GameTree::new(&Pennies)?;
    /// let policy = tree.sample(&mut Random, 10_000, 7)?;
    /// assert!((tree.evaluate(&policy).exploitability() - 0.25).abs() < 0.02);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the bot fails or plays a move that is not listed, or the tree's bounds are reached.
    pub fn sample(
        &self,
        bot: &mut impl Searcher<G>,
        samples: u32,
        seed: impl Into<Seed>,
    ) -> Result<Policy<G>> {
        let mut sampler = Sampler {
            bot,
            samples: samples.max(1),
            seed: seed.into(),
            meter: self.meter.clone(),
            table: Table::new(),
            counts: Vec::new(),
        };
        walk(self.game, &mut sampler)?;
        Ok(Policy::from_weights(sampler.table, &sampler.counts, self.aliases.clone()))
    }
}

struct Sampler<'a, M, S> {
    bot: &'a mut S,
    samples: u32,
    seed: Seed,
    meter: Meter<'a>,
    table: Table<M>,
    counts: Vec<f64>,
}

impl<G: Observable, S: Searcher<G>> Visitor<G> for Sampler<'_, G::Move, S> {
    fn poll(&mut self) -> Result<()> {
        self.meter.poll()
    }

    #[inline(never)]
    fn decision(
        &mut self,
        cursor: &mut Cursor<'_, G>,
        seat: Seat,
        _: Sequence,
        moves: &MoveList<G::Move>,
    ) -> Result<Sequence> {
        let places = self.table.meet(cursor.full_key(seat)?, seat, moves, &mut self.meter)?;
        if places.start < self.counts.len() {
            return Ok(0);
        }
        self.meter.reserve(&mut self.counts, moves.len())?;
        self.counts.resize(places.end, 0.0);

        let bounds = self.meter.bounds;
        let is_stopped = || bounds.is_stopped();
        let request = Request::from_view(cursor.game, cursor.view(seat), seat, moves.clone());
        let request = request.with_history(cursor.history(seat).to_vec()).with_stop(&is_stopped);
        let seed = self.seed.derive("set", self.table.len() as u64);
        for sample in 0..self.samples {
            self.bot.reset();
            let answer =
                self.bot.search(&request.clone().with_seed(seed.derive("sample", sample.into())));
            bounds.check_stop()?;
            let failed = |why: String| CfrErrorKind::Bot.because(format!("in seat {seat}, {why}"));
            let report = answer.map_err(|error| failed(format!("the bot failed: {error}")))?;
            let index = moves.iter().position(|mv| mv == report.best());
            let index = index.ok_or_else(|| failed("the bot's move is not listed".into()))?;
            self.counts[places.start + index] += 1.0;
        }
        Ok(0)
    }
}
