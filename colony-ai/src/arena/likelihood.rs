//! The greatest likelihood of a match's scores under a hypothesis.
//!
//! Among the distributions under which some function of the score averages 0, the likeliest divides
//! each observed frequency by `1 + tilt * f(score)`, where the tilt is a Lagrange multiplier. Each
//! function here gives the log-likelihood that is lost against the observed frequencies.

/// The loss if scores from 0 to 1, each with its count, have this mean.
pub(super) fn loss_at_mean(scores: &[(f64, f64)], mean: f64) -> f64 {
    let offsets: Vec<_> = scores.iter().map(|&(score, count)| (score - mean, count)).collect();
    loss(&offsets, best_tilt(&offsets, -mean, 1.0 - mean))
}

/// The loss if the mean score of a pair of games lies `t` standard deviations above one half.
///
/// The deviation is not linear in the distribution. So it is replaced by its tangent at the best
/// distribution so far, until that stops moving.
pub(super) fn loss_at_t_value(pentanomial: [f64; 5], t: f64) -> f64 {
    /// The count of an outcome that has not occurred, as in fishtest. It must stay possible.
    const UNSEEN: f64 = 1e-3;
    const MOST_STEPS: usize = 200;
    const SETTLED: f64 = 1e-10;
    const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

    let counts = pentanomial.map(|count| count.max(UNSEEN));
    let mut weights = [1.0; 5];
    let mut last_loss = f64::INFINITY;
    for _ in 0..MOST_STEPS {
        let total: f64 = weights.iter().sum();
        let average =
            |of: [f64; 5]| of.iter().zip(weights).map(|(x, w)| x * w).sum::<f64>() / total;
        let mean = average(SCORES);
        let squares = SCORES.map(|score| (score - mean) * (score - mean));
        let deviation = average(squares).sqrt();
        let offsets: [(f64, f64); 5] = std::array::from_fn(|index| {
            let tangent = (deviation + squares[index] / deviation) / 2.0;
            (SCORES[index] - 0.5 - t * tangent, counts[index])
        });
        let least = offsets.iter().map(|&(by, _)| by).fold(f64::INFINITY, f64::min);
        let most = offsets.iter().map(|&(by, _)| by).fold(f64::NEG_INFINITY, f64::max);
        let tilt = best_tilt(&offsets, least, most);
        weights = offsets.map(|(by, count)| count / (1.0 + tilt * by));
        let before = std::mem::replace(&mut last_loss, loss(&offsets, tilt));
        if (last_loss - before).abs() <= SETTLED * (1.0 + last_loss) {
            break;
        }
    }
    last_loss
}

/// The loss is concave in the tilt, and the right tilt maximises it. `least` and `most` are the
/// extremes that an offset can have, on either side of 0.
fn best_tilt(offsets: &[(f64, f64)], least: f64, most: f64) -> f64 {
    const BISECTIONS: usize = 50;
    let mut low = -1.0 / most;
    let mut high = -1.0 / least;
    for _ in 0..BISECTIONS {
        let tilt = (low + high) / 2.0;
        let slope: f64 = offsets.iter().map(|(by, count)| count * by / (1.0 + tilt * by)).sum();
        if slope > 0.0 { low = tilt } else { high = tilt }
    }
    (low + high) / 2.0
}

fn loss(offsets: &[(f64, f64)], tilt: f64) -> f64 {
    offsets.iter().map(|(by, count)| count * libm::log1p(tilt * by)).sum()
}
