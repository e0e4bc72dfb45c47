//! A pure reducer for turn-based games, with seeded chance and verified replays.
