//! Which vector instructions to use.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// A set of processor instructions, from least to most. Every level gives the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// Only what the build's target always has.
    Portable,
    /// x86-64 with AVX2, BMI1, BMI2 and POPCNT.
    Avx2,
    /// Also AVX-512 F, BW, VL, VBMI, VBMI2 and VPOPCNTDQ, as from Ice Lake and Zen 4 on.
    Avx512,
}

impl Simd {
    const NAMES: [(Simd, &'static str); 3] =
        [(Simd::Portable, "portable"), (Simd::Avx2, "avx2"), (Simd::Avx512, "avx512")];

    /// The best level that this processor has.
    pub fn detect() -> Simd {
        #[cfg(target_arch = "x86_64")]
        {
            macro_rules! has {
                ($($feature:tt),*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
            }
            if has!("avx2", "bmi1", "bmi2", "popcnt") {
                let wide = has!(
                    "avx512f",
                    "avx512bw",
                    "avx512vl",
                    "avx512vbmi",
                    "avx512vbmi2",
                    "avx512vpopcntdq"
                );
                return if wide { Simd::Avx512 } else { Simd::Avx2 };
            }
        }
        Simd::Portable
    }

    /// Every level that this processor has.
    pub fn available() -> impl Iterator<Item = Simd> {
        Simd::NAMES.into_iter().map(|(level, _)| level).filter(|&level| level <= Simd::detect())
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Simd::NAMES[*self as usize].1)
    }
}

impl FromStr for Simd {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Simd, ParseError> {
        let wanted = text.trim().replace('-', "");
        let found = Simd::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(&wanted));
        found.map(|&(level, _)| level).ok_or_else(|| {
            ParseError::new(format!("`{text}` is not a SIMD level: try portable, avx2 or avx512"))
        })
    }
}
