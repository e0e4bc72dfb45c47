//! Evaluators, searchers and an arena for any turn-based game.
