//! How a round is played and fitted. It follows from how much has been learned, and from no clock.

/// Early rounds are short, since each teaches much. No round is so long that losing it hurts.
const LEAST_POSITIONS: u64 = 2_000;
const MOST_POSITIONS: u64 = 100_000;
/// Shallow searches teach a new net the most. Later only deeper ones know more than it does.
const LEAST_NODES: u64 = 30;
const MOST_NODES: u64 = 1_000;
const POSITIONS_PER_NODE: u64 = 4_000;
/// After this many positions, the settings are half way to those of a long run.
const HALF_WAY: f32 = 400_000.0;

#[derive(Clone, Copy)]
pub struct Schedule {
    /// The new positions to fit to.
    pub positions: u64,
    /// How many of the latest positions the fit draws from.
    pub window: u64,
    /// A factor on the learning rates.
    pub pace: f32,
    /// For each move, beyond those that a first look at the legal moves takes.
    pub nodes: u64,
    /// The share of a game's length over which a target looks ahead. It shrinks as the estimates
    /// come to be worth more than the result.
    pub horizon: f32,
}

impl Schedule {
    pub fn after(positions: u64) -> Schedule {
        let maturity = positions as f32 / (positions as f32 + HALF_WAY);
        let between = |first: f32, last: f32| first + (last - first) * maturity;
        Schedule {
            positions: (positions / 4).clamp(LEAST_POSITIONS, MOST_POSITIONS),
            window: positions / 5 * 3,
            pace: between(1.0, 0.1),
            nodes: (LEAST_NODES + positions / POSITIONS_PER_NODE).min(MOST_NODES),
            horizon: between(0.3, 0.1),
        }
    }
}
