//! Fitting weights to games.

use colony_boards::Cell;
use colony_rules::{Rng, Seed};

use super::games::Samples;
use super::imitation::Imitation;
use super::model::Model;
use super::{Games, LearnError};
use crate::colony::net::patches::Patches;
use crate::colony::net::{BLOCK, MOST_HIDDEN, SCORE_PER_LOGIT};
use crate::colony::{Weights, cells};
use crate::cpu::Cpu;
use crate::learn::LearnErrorKind::{Settings, WrongGame};
use crate::learn::{LambdaReturn, sigmoid};

const BATCH: usize = 4_096;
/// The rate climbs for this many batches, while Adam's averages are still empty.
const WARM_UP: f32 = 200.0;
/// The move order has few numbers, and learns no more from further positions than these.
const IMITATED: usize = 8_000_000;
/// Beyond this score, most moves keep the result, and the choice says little.
const STILL_OPEN: u16 = 1_200;

/// How to train. Start from `Training::default()`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Training {
    /// Passes over the games: 10.
    pub epochs: u32,
    /// About how wide the hidden layer is, up to 256: 128. It is rounded to a multiple of 16 filters
    /// under each symmetry.
    pub hidden: usize,
    /// The highest learning rate, from which it falls to nothing: 0.004.
    pub rate: f32,
    /// The share of each position's target that is the next one's, the rest being the search's score:
    /// 0.8. At 1 every target is the game's result.
    pub lambda: f32,
    /// The seed of the first weights and of the order of the positions.
    pub seed: Seed,
}

impl Default for Training {
    fn default() -> Training {
        Training { epochs: 10, hidden: 128, rate: 0.004, lambda: 0.8, seed: Seed::default() }
    }
}

/// The mean squared error of the predicted share of the points, in one epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// On the games that it learns from, as the epoch went.
    pub training: f64,
    /// On the games that are held out, at the epoch's end.
    pub held_out: f64,
}

/// Trains one epoch each time that it is iterated. The same games and settings give the same weights.
pub struct Trainer<'g> {
    games: &'g Games,
    settings: Training,
    model: Model,
    imitation: Option<Imitation>,
    /// For the training games, and the held out ones.
    targets: [Vec<f32>; 2],
    order: Vec<u32>,
    rng: Rng,
    epoch: u32,
}

impl<'g> Trainer<'g> {
    /// Starts from random weights.
    ///
    /// # Errors
    /// If there are too few games to hold some out, or a setting is out of range.
    pub fn new(games: &'g Games, settings: Training) -> Result<Trainer<'g>, LearnError> {
        let Training { epochs, hidden, rate, lambda, seed } = settings;
        let count = u32::try_from(games.training.labels.len());
        let faults = [
            (
                count == Ok(0) || games.held_out.labels.is_empty(),
                "there are too few games: play 20 or more",
            ),
            (count.is_err(), "there are more than 4 billion positions"),
            (epochs == 0, "there must be at least one epoch"),
            (
                !(BLOCK..=MOST_HIDDEN).contains(&hidden),
                "the hidden layer must be from 16 to 256 wide",
            ),
            (!(rate > 0.0 && rate <= 1.0), "the rate must be above 0 and at most 1"),
            (!(0.0..=1.0).contains(&lambda), "lambda must be from 0 to 1"),
        ];
        if let Some((_, cause)) = faults.into_iter().find(|&(holds, _)| holds) {
            return Err(LearnError::new(Settings, cause));
        }
        let patches = Patches::new(&games.board);
        let filters = BLOCK * (hidden / BLOCK / patches.symmetries).max(1);
        let mut rng = seed.derive("training", 0).rng();
        let model = Model::new(patches, filters, &mut rng);
        Ok(Trainer {
            games,
            settings,
            model,
            imitation: Imitation::new(&games.board),
            targets: [&games.training, &games.held_out].map(|samples| targets(samples, lambda)),
            order: (0..count.unwrap_or(0)).collect(),
            rng,
            epoch: 0,
        })
    }

    /// Starts from these weights instead, and keeps the width of their hidden layer. A
    /// [`rate`](Training::rate) of about 0.001 keeps most of what they know.
    ///
    /// # Errors
    /// If they are for another board.
    pub fn with_weights(mut self, weights: &Weights) -> Result<Trainer<'g>, LearnError> {
        let board = &self.games.board;
        weights.network(board).map_err(|error| LearnError::new(WrongGame, error))?;
        let parameters = weights.parameters();
        self.model = Model::new(Patches::new(board), parameters.filters, &mut self.rng);
        self.model.load(parameters);
        if let (Some(imitation), Some(policy)) = (&mut self.imitation, &parameters.policy) {
            imitation.load(policy);
        }
        Ok(self)
    }

    /// The weights as they stand.
    pub fn weights(&self) -> Weights {
        let mut parameters = self.model.rounded(self.games.board.fingerprint());
        parameters.policy = self.imitation.as_ref().map(Imitation::rounded);
        Weights::new(parameters)
    }

    /// The summed squared error. With a `rate`, it also learns from the positions.
    fn pass(model: &mut Model, sets: &[u64], targets: &[f32], rate: Option<f32>) -> f64 {
        let words = model.patches.cells.div_ceil(64);
        Cpu::best().run(
            #[inline(always)]
            |bits| {
                let mut error = 0.0;
                for (sets, &target) in sets.chunks_exact(2 * words).zip(targets) {
                    let (own, other) = sets.split_at(words);
                    let miss = model.visit(bits, own, other, rate.map(|_| target)) - target;
                    error += f64::from(miss * miss);
                }
                if let Some(rate) = rate {
                    model.step(rate);
                }
                error
            },
        )
    }

    /// Learns the move order from this epoch's share of the positions whose game is still open.
    fn imitate(&mut self) {
        let Some(imitation) = &mut self.imitation else { return };
        let Samples { sets, labels, .. } = &self.games.training;
        let board = &self.games.board;
        let symmetries = Vec::from_iter(board.symmetries().iter().map(|symmetry| {
            Vec::from_iter(
                (0..board.len()).map(|cell| 1u64 << symmetry.apply(Cell::new(cell)).index()),
            )
        }));
        let open = self.order.iter().map(|&index| index as usize);
        let open = open.filter(|&index| labels[index].score.unsigned_abs() < STILL_OPEN);
        let cpu = Cpu::best();
        // Gathering first lets the processor wait for many cache misses at once.
        let mut pairs: Vec<[u64; 4]> = Vec::new();
        for index in open.take(IMITATED / self.settings.epochs as usize) {
            // After a game's last position comes no position that a move leads to, so none is learned.
            pairs.extend(sets[2 * index..].first_chunk::<4>());
        }
        for pair in pairs {
            // Each epoch sees it under another symmetry, which the tables do not share.
            let images = &symmetries[self.rng.below(symmetries.len())];
            let turned = |set| cells::members(0, set).fold(0, |set, cell| set | images[cell]);
            let pair = pair.map(turned);
            cpu.run_up_to_avx2(
                #[inline(always)]
                |bits| imitation.learn(bits, pair),
            );
        }
    }
}

/// Each position's expected share of the points, by TD(λ): later searches saw further.
fn targets(samples: &Samples, lambda: f32) -> Vec<f32> {
    let mut targets = Vec::with_capacity(samples.labels.len());
    let mut labels = samples.labels.iter().rev();
    for &length in samples.lengths.iter().rev() {
        let mut next = None;
        for label in labels.by_ref().take(length) {
            let later = next.map_or(f32::from(label.half_points) / 2.0, |next: f32| 1.0 - next);
            let searched = sigmoid(f32::from(label.score) / SCORE_PER_LOGIT as f32);
            targets.push(*next.insert(LambdaReturn::new(later, lambda).back(searched)));
        }
    }
    targets.reverse();
    targets
}

impl Iterator for Trainer<'_> {
    type Item = Loss;

    fn next(&mut self) -> Option<Loss> {
        let Training { epochs, rate, .. } = self.settings;
        if self.epoch == epochs {
            return None;
        }
        let Games { board, training, held_out } = self.games;
        let words = 2 * cells::word_count(board);
        let batches = self.order.len().div_ceil(BATCH) as f32;
        self.rng.shuffle(&mut self.order);
        let (mut error, mut sets, mut targets) = (0.0, Vec::new(), Vec::new());
        for (number, indices) in self.order.chunks(BATCH).enumerate() {
            // Gathering first lets the processor wait for many cache misses at once.
            sets.clear();
            targets.clear();
            for &index in indices {
                sets.extend(training.sets[index as usize * words..][..words].iter().copied());
                targets.push(self.targets[0][index as usize]);
            }
            let done = self.epoch as f32 * batches + number as f32;
            let rate =
                rate * ((done + 1.0) / WARM_UP).min(1.0) * (1.0 - done / (epochs as f32 * batches));
            error += Trainer::pass(&mut self.model, &sets, &targets, Some(rate));
        }
        self.imitate();
        self.epoch += 1;
        let unseen = Trainer::pass(&mut self.model, &held_out.sets, &self.targets[1], None);
        Some(Loss {
            training: error / self.order.len() as f64,
            held_out: unseen / held_out.labels.len() as f64,
        })
    }
}

impl std::fmt::Debug for Trainer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Trainer")
            .field("settings", &self.settings)
            .field("epoch", &self.epoch)
            .finish_non_exhaustive()
    }
}
