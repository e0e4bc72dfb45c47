//! The WebAssembly module of the `colony` command's static site: [`colony_table::wasm`] with its four
//! games and its bench.

#[cfg(test)]
mod tests;

use colony_room::{bench, catalog};
use colony_rules::colony::Simd;
use colony_table::wasm;

fn bench() -> u64 {
    bench::nodes(bench::DEPTH, Simd::detect())
}

/// Hands the games to the page.
#[cfg(target_arch = "wasm32")]
pub fn install() {
    wasm::Module::in_page(catalog::games()).with_bench(bench).install();
}

/// One instance.
pub struct Module(wasm::Module);

impl Module {
    /// An instance without a table. `clock` gives milliseconds since 1970.
    pub fn new(clock: fn() -> u64) -> Module {
        Module(wasm::Module::new(catalog::games(), clock).with_bench(bench))
    }

    /// Answers `{"ok": …}` or `{"error": "…"}`. `docs/website.md` lists the calls.
    pub fn call(&mut self, call: &[u8]) -> String {
        self.0.call(call)
    }
}
