//! Targets by temporal differences.

/// The λ-return of TD(λ), for a model of your own. It starts at a game's result, and takes in the
/// estimates from the last to the first. Later ones saw further, but owe more to luck.
///
/// ```
/// use colony_ai::learn::LambdaReturn;
///
/// let mut won = LambdaReturn::new(1.0, 0.5);
/// assert_eq!([0.5, 0.25].map(|estimate| won.back(estimate)), [0.75, 0.5]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "td")]
pub struct LambdaReturn {
    value: f32,
    lambda: f32,
}

impl LambdaReturn {
    /// `lambda`, from 0 to 1, is the share of each return that is the next one.
    pub fn new(result: f32, lambda: f32) -> LambdaReturn {
        LambdaReturn { value: result, lambda }
    }

    /// The return so far.
    pub fn value(self) -> f32 {
        self.value
    }

    /// Steps back over a position with this estimate, and gives its return.
    pub fn back(&mut self, estimate: f32) -> f32 {
        self.value = self.lambda * self.value + (1.0 - self.lambda) * estimate;
        self.value
    }
}
