//! The colony command: play, show, count, verify, match and serve.

fn main() {}
