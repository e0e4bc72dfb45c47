//! Asking for memory ahead of its use.
//!
//! A look in a table of 16 MiB mostly misses the caches. Evaluating the position meanwhile hides that
//! wait. Measured together with the picker's groups, it makes a node of Colony's master 17% cheaper.

#![allow(unsafe_code)]

#[inline(always)]
pub(crate) fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_place).cast());
    }
}
