//! This package only owns the programs in `examples/` and the benchmarks in `benches/`.
