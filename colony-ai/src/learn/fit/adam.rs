//! The Adam optimiser.

/// The Adam optimiser, for a model of your own: its running averages for one list of weights.
///
/// ```
/// use colony_ai::learn::Adam;
///
/// let mut adam = Adam::new(1);
/// let mut weights = [0.0];
/// for _ in 0..500 {
///     let mut slopes = [2.0 * (weights[0] - 3.0)];
///     adam.step(&mut weights, &mut slopes, 0.05);
/// }
/// assert!((weights[0] - 3.0).abs() < 0.01);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    beta2: f32,
    epsilon: f32,
    bound: f32,
}

impl Adam {
    const BETA1: f32 = 0.9;
    /// Added to each gradient. It keeps the averages of an unused weight clear of the slow subnormals.
    const FLOOR: f32 = 1e-12;

    /// An optimiser for this many weights.
    pub fn new(weights: usize) -> Adam {
        let zeros = vec![0.0; weights];
        Adam { means: zeros.clone(), squares: zeros, beta2: 0.999, epsilon: 1e-3, bound: f32::MAX }
    }

    /// Sets how much of the mean squared gradient is kept from step to step: 0.999 by default.
    pub fn with_beta2(self, beta2: f32) -> Adam {
        Adam { beta2, ..self }
    }

    /// Sets the size of gradient below which steps shrink with it: 0.001 by default.
    pub fn with_epsilon(self, epsilon: f32) -> Adam {
        Adam { epsilon, ..self }
    }

    /// Lets no weight grow beyond this, so that its integer form cannot overflow.
    pub(crate) fn with_bound(self, bound: f32) -> Adam {
        Adam { bound, ..self }
    }

    /// Moves each weight against its gradient by about `rate`, and clears the gradients. The result
    /// is the same on every platform.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        self.step_from(0, weights, gradients, rate, 0.0);
    }

    /// A step for the weights from number `first` on, which also shrinks them by `rate` times `decay`.
    #[inline(always)]
    pub(crate) fn step_from(
        &mut self,
        first: usize,
        weights: &mut [f32],
        gradients: &mut [f32],
        rate: f32,
        decay: f32,
    ) {
        let Adam { beta2, epsilon, bound, .. } = *self;
        let count = weights.len();
        let means = &mut self.means[first..][..count];
        let squares = &mut self.squares[first..][..count];
        let averages = means.iter_mut().zip(squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages)
        {
            let gradient = std::mem::take(gradient) + Self::FLOOR;
            *mean += (1.0 - Self::BETA1) * (gradient - *mean);
            *square += (1.0 - beta2) * (gradient * gradient - *square);
            let moved = *weight * (1.0 - rate * decay) - rate * *mean / (square.sqrt() + epsilon);
            *weight = moved.max(-bound).min(bound);
        }
    }
}
