//! Going back through a match, and telling it again.

use super::{Match, chance_rng};
use crate::{Entry, Game, Notation, Seat, Seats, Viewer, Views};

impl<G: Game> Match<G> {
    /// Takes back the last move and all that followed it, and returns the move with its seat.
    /// Chance is rewound too: the same move brings the same roll. To take back only a resignation,
    /// [`rewind`](Match::rewind) to the present [`plies`](Match::plies).
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("b6")?;
    /// played.undo();
    /// assert_eq!(played.state(), &played.game().start());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<(Seat, G::Move)> {
        let (seat, mv) = self.entries.iter().rev().find_map(Entry::played)?;
        let undone = (seat, mv.clone());
        self.rewind(self.plies - 1);
        Some(undone)
    }

    /// Goes back to just after the first `plies` moves, by replaying them. A concession or an
    /// agreed draw is taken back even if no move is.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, input::play_moves};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// play_moves(&mut played, "b6 a2 f2")?;
    /// played.rewind(1);
    /// assert_eq!(played.played_text(), ["b6"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rewind(&mut self, plies: usize) {
        let history = std::mem::take(&mut self.entries);
        self.state = self.game.start();
        self.eliminated = Seats::NONE;
        self.keys.clear();
        self.occurrences.clear();
        self.plies = 0;
        self.chance = chance_rng(&self.seed);
        self.settle();
        for (seat, mv) in history.iter().filter_map(Entry::played).take(plies) {
            self.advance(seat, mv.clone());
        }
    }

    /// The entries, each move converted with the help of the state in which it was played.
    pub fn map_entries<N>(
        &self,
        mut convert: impl FnMut(&G::State, &G::Move) -> N,
    ) -> Vec<Entry<N>> {
        let mut state = self.game.start();
        let mut step = |mv: &G::Move| {
            let converted = convert(&state, mv);
            self.game.advance_unchecked(&mut state, mv);
            converted
        };
        self.entries.iter().map(|entry| entry.map(&mut step)).collect()
    }
}

impl<G: Views> Match<G> {
    /// The history as `viewer` saw it.
    pub fn events(&self, viewer: impl Into<Viewer>) -> Vec<Entry<G::Event>> {
        let viewer = viewer.into();
        self.map_entries(|before, mv| self.game.event(before, mv, viewer))
    }
}

impl<G: Notation> Match<G> {
    /// The moves that the seats have made, as text.
    pub fn played_text(&self) -> Vec<String> {
        let entries = self.map_entries(|before, mv| self.game.move_text(before, mv));
        entries.iter().filter_map(Entry::played).map(|(_, text)| text.clone()).collect()
    }
}
