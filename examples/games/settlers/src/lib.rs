//! Settlers: dice, hidden hands and trade on a hex island.
