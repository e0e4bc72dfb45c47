//! Lines: k in a row on any board, with or without gravity.
