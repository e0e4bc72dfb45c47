//! Random numbers that are the same on every platform and in every release.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::Seed;

/// A seeded generator: ChaCha12 words, with range and shuffle routines that never change.
///
/// ```
/// use colony_rules::Seed;
///
/// let mut rng = Seed::from(1).rng();
/// let die = 1 + rng.below(6);
/// assert_eq!(die, 1 + Seed::from(1).rng().below(6));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha12Rng);

impl Rng {
    /// One of the 2^64 independent generators that a seed has.
    pub fn new(seed: &Seed, stream: u64) -> Rng {
        let mut words = ChaCha12Rng::from_seed(seed.to_bytes());
        words.set_stream(stream);
        Rng(words)
    }

    /// The first half of one ChaCha block.
    pub(crate) fn block(seed: &Seed, stream: u64, index: u64) -> [u8; 32] {
        const WORDS_PER_BLOCK: u128 = 16;
        let Rng(mut words) = Rng::new(seed, stream);
        words.set_word_pos(u128::from(index) * WORDS_PER_BLOCK);
        let mut bytes = [0; 32];
        words.fill_bytes(&mut bytes);
        bytes
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each as likely.
    ///
    /// ```
    /// # use colony_rules::Seed;
    /// let mut rng = Seed::from(7).rng();
    /// assert!((0..100).all(|_| rng.below(6) < 6));
    /// ```
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    /// Multiplies and keeps the high word, and rejects the few words that would bias it.
    #[inline]
    pub(crate) fn below_u64(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "no number is below 0");
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        (self.next_u64() >> (64 - BITS)) as f64 / (1u64 << BITS) as f64
    }

    /// One of the items, each as likely; `None` if there is none.
    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts the items in a random order, each order as likely.
    ///
    /// ```
    /// # use colony_rules::Seed;
    /// let (mut one, mut other) = ([1, 2, 3, 4, 5], [1, 2, 3, 4, 5]);
    /// Seed::from(7).rng().shuffle(&mut one);
    /// Seed::from(7).rng().shuffle(&mut other);
    /// assert_eq!(one, other);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
