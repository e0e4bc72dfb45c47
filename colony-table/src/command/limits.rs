//! How much of each kind of input is read, in MiB. `docs/limits.md` lists every limit.

pub const BOARD_MIB: usize = 8;
pub const RECORD_MIB: usize = colony_rules::Record::MAX_BYTES >> 20;
/// A file of records or of shards.
pub const JSON_MIB: usize = 256;
pub const OPENINGS_MIB: usize = 32;
pub const TYPED_LINE_MIB: usize = 1;
