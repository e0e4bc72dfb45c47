//! The evaluation: a small net gives each seat a strength, whose softmax is its chance to win.

use std::fmt;
use std::sync::LazyLock;

use colony_rules::{Seat, Verdict};

use super::features::{FEATURES, Features, features};
use crate::bots::situation::Situation;
use crate::numbers::MAX_SEATS;
use crate::{Phase, Settlers, State};

pub(super) const HIDDEN: usize = 32;
pub(super) const BIAS_ROW: usize = FEATURES;
pub(super) const OUTPUT_ROW: usize = FEATURES + 1;
/// The odds of a game that is won, beyond any that the net gives.
const DECIDED: f32 = 30.0;

pub(super) type Row = [f32; HIDDEN];

pub(super) static TRAINED: LazyLock<Net> =
    LazyLock::new(|| Net::parse(include_str!("weights.txt")));

/// A row of weights for each feature, then the biases, then the output's weights.
#[derive(Clone, Debug)]
pub(super) struct Net(pub Vec<Row>);

/// The seats' strengths.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standings {
    strengths: [f32; MAX_SEATS],
    seats: usize,
}

impl Net {
    pub fn zeroed() -> Net {
        Net(vec![[0.0; HIDDEN]; OUTPUT_ROW + 1])
    }

    fn parse(text: &str) -> Net {
        let mut net = Net::zeroed();
        let weights =
            text.split_whitespace().map(|word| word.parse().expect("a weight is a number"));
        net.0.as_flattened_mut().copy_from_slice(&weights.collect::<Vec<f32>>());
        net
    }

    #[inline]
    pub fn hidden(&self, features: &Features) -> Row {
        let mut sums = self.0[BIAS_ROW];
        for (feature, row) in features.iter().zip(&self.0) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += feature * weight;
            }
        }
        sums.map(|sum| sum.max(0.0))
    }

    #[inline]
    pub fn strength(&self, hidden: &Row) -> f32 {
        hidden.iter().zip(&self.0[OUTPUT_ROW]).map(|(unit, weight)| unit * weight).sum()
    }

    pub fn standings(&self, game: &Settlers, state: &State) -> Standings {
        Standings::of(game.table().iter().map(|seat| match state.phase {
            Phase::Over { outcome } if outcome.verdict(seat) == Verdict::Loss => -DECIDED,
            Phase::Over { .. } => 0.0,
            _ => self.strength(&self.hidden(&features(Situation { game, state, seat }))),
        }))
    }
}

/// The form of `weights.txt`: a row a line.
impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| {
            writeln!(f, "{}", row.map(|weight| format!("{weight:.4}")).join(" "))
        })
    }
}

impl Standings {
    pub fn of(strengths: impl Iterator<Item = f32>) -> Standings {
        let mut standings = Standings::default();
        for strength in strengths {
            standings.strengths[standings.seats] = strength;
            standings.seats += 1;
        }
        standings
    }

    /// The logarithm of a seat's odds of winning.
    pub fn odds(&self, seat: Seat) -> f32 {
        let own = self.strengths[seat.index()];
        let rivals = (0..self.seats)
            .filter(|&index| index != seat.index())
            .map(|index| self.strengths[index]);
        match self.seats {
            2 => own - rivals.sum::<f32>(),
            _ => -libm::logf(rivals.map(|rival| libm::expf(rival - own)).sum()),
        }
    }

    pub fn chance(&self, seat: Seat) -> f32 {
        1.0 / (1.0 + libm::expf(-self.odds(seat)))
    }
}
