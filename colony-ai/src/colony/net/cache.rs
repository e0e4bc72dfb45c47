//! The evaluation cache: each iteration of a search meets most positions of the last one again.

/// Few enough entries to leave the network in the processor's cache.
const INDEX_BITS: u32 = 14;
const SCORE_MASK: u64 = u16::MAX as u64;

/// An entry is a hash of the position, with the score in place of its low bits.
#[derive(Clone)]
pub(super) struct Cache(Vec<u64>);

impl Cache {
    pub(super) fn new() -> Cache {
        Cache(vec![0; 1 << INDEX_BITS])
    }

    #[inline(always)]
    pub(super) fn get_or_insert_with(
        &mut self,
        own: u64,
        other: u64,
        score: impl FnOnce() -> i32,
    ) -> i32 {
        let fold = |word: u64, odd: u64| {
            let product = u128::from(word ^ odd) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let hash = fold(fold(own, 0x9e37_79b9_7f4a_7c15) ^ other, 0xd6e8_feb8_6659_fd93);
        let entry = &mut self.0[hash as usize % (1 << INDEX_BITS)];
        if (*entry ^ hash) & !SCORE_MASK == 0 {
            return (*entry as i16).into();
        }
        let score = score();
        if let Ok(short) = i16::try_from(score) {
            *entry = hash & !SCORE_MASK | u64::from(short.cast_unsigned());
        }
        score
    }
}

impl std::fmt::Debug for Cache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
