//! A learner without its game's type, so that the subcommand is compiled once and not for each game.

use std::ops::ControlFlow;

use colony_ai::LineChart;
use colony_ai::arena::Shard;
use colony_ai::learn::{Features, LearnError, Learner, Progress, Weights};

type Watch<'a> = &'a mut dyn FnMut(Progress, &dyn AnyLearner) -> ControlFlow<()>;
type SaveShard<'a> = &'a mut dyn FnMut(&[u8], u64) -> ControlFlow<()>;

/// The methods of [`Learner`] with these names.
pub trait AnyLearner {
    fn checkpoint(&self) -> Vec<u8>;
    fn weights(&self) -> Weights;
    fn chart(&self) -> LineChart;
    fn round_count(&self) -> usize;
    fn resume(self: Box<Self>, checkpoint: &[u8]) -> Result<Box<dyn AnyLearner>, LearnError>;
    fn merge(&mut self, shard: &[u8]) -> Result<u64, LearnError>;
    fn run_with(&mut self, watch: Watch<'_>) -> Result<Weights, LearnError>;
    fn play_shard(
        &self,
        shard: Shard,
        earlier: Option<&[u8]>,
        save: SaveShard<'_>,
    ) -> Result<(), LearnError>;
}

impl<G: Features + 'static> AnyLearner for Learner<G> {
    fn checkpoint(&self) -> Vec<u8> {
        self.checkpoint()
    }

    fn weights(&self) -> Weights {
        self.weights()
    }

    fn chart(&self) -> LineChart {
        self.chart()
    }

    fn round_count(&self) -> usize {
        self.rounds().len()
    }

    fn resume(self: Box<Self>, checkpoint: &[u8]) -> Result<Box<dyn AnyLearner>, LearnError> {
        Ok(Box::new(Learner::resume(*self, checkpoint)?))
    }

    fn merge(&mut self, shard: &[u8]) -> Result<u64, LearnError> {
        self.merge(shard)
    }

    fn run_with(&mut self, watch: Watch<'_>) -> Result<Weights, LearnError> {
        self.run_with(|progress, learner| watch(progress, learner))
    }

    fn play_shard(
        &self,
        shard: Shard,
        earlier: Option<&[u8]>,
        save: SaveShard<'_>,
    ) -> Result<(), LearnError> {
        self.play_shard(shard, earlier, save)
    }
}
