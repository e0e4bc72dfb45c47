//! The rules of Colony.

#![cfg(feature = "colony")]

mod perft;
mod pgn;
mod plain;
mod rules;
mod shortcuts;

use colony_rules::colony::Simd;

/// The SIMD levels of this processor. It names the others past the harness's capture of output.
fn simd_levels() -> impl Iterator<Item = Simd> {
    use std::io::Write;
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    for level in [Simd::Avx2, Simd::Avx512].into_iter().filter(|&level| level > Simd::detect()) {
        let line = format!("{test}: skipped {level}, which this processor lacks\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Simd::available()
}
