//! How a match ends, and what it was worth.

use super::Match;
use crate::IllegalMoveKind::WrongSeat;
use crate::{Entry, Game, IllegalMove, Outcome, Reason, Seat, Seats, Status};

impl<G: Game> Match<G> {
    /// The [`Game::payoff`] of `seat`, once the rules have ended the match. A concession or an agreed
    /// draw has none.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Match, Seat, colony::Colony};
    ///
    /// let mut played = Match::new(Colony::from_fen("x1o4/7/7/7/7/7/7 x 0 1")?, 0);
    /// assert_eq!(played.payoff(Seat::FIRST), None);
    /// played.play_text("b7")?;
    /// assert_eq!(played.payoff(Seat::FIRST), Some(3.0));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn payoff(&self, seat: Seat) -> Option<f64> {
        let reason = self.outcome()?.reason();
        let is_played_out = matches!(reason, Reason::Rules | Reason::Cap | Reason::Repetition);
        if is_played_out && seat.index() < self.game.seats() {
            self.game.payoff(&self.state, seat)
        } else {
            None
        }
    }

    /// The result as PGN writes it: `1-0`, `0-1`, `1/2-1/2`, or `*` while the match goes on.
    pub fn result_text(&self) -> String {
        self.outcome().map_or_else(|| "*".into(), |end| end.result_text(self.game.seats()))
    }

    /// Ends the match because `seat` resigns, forfeits or is out of time. Its team loses. The
    /// seats still in the game win if they are one side, and draw otherwise.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Reason, Seat};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.concede(Seat::SECOND, Reason::Time)?;
    /// assert_eq!(played.result_text(), "1-0");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the match is over, the seat is not in it, or the reason is not one of those three.
    pub fn concede(&mut self, seat: Seat, reason: Reason) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        if !matches!(reason, Reason::Resignation | Reason::Forfeit | Reason::Time) {
            return Err(IllegalMove::new(format!("a seat cannot concede by {reason}")));
        }
        if !self.remaining().contains(seat) {
            return Err(WrongSeat.because(format!("seat {seat} is not in the game")));
        }
        let rivals = self.remaining().without(self.game.team(seat));
        let leaders = self.with_teammates(rivals);
        let one_side = rivals.first().is_none_or(|rival| self.game.team(rival) == leaders);
        let outcome = if one_side { Outcome::win(leaders) } else { Outcome::draw_between(leaders) };
        self.end(outcome.because(reason), Some(seat));
        Ok(())
    }

    /// Ends the match as a draw between the sides still in the game.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, IllegalMoveKind, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.agree_draw()?;
    /// assert_eq!(played.play_text("b6").unwrap_err().kind(), IllegalMoveKind::GameOver);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the match is over.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        self.draw(Reason::Agreement);
        Ok(())
    }

    fn remaining(&self) -> Seats {
        Seats::all(self.game.seats()).without(self.eliminated)
    }

    fn with_teammates(&self, seats: Seats) -> Seats {
        seats.iter().fold(seats, |all, seat| all.with(self.game.team(seat)))
    }

    pub(super) fn draw(&mut self, reason: Reason) {
        let leaders = self.with_teammates(self.remaining());
        self.end(Outcome::draw_between(leaders).because(reason), None);
    }

    pub(super) fn end(&mut self, outcome: Outcome, seat: Option<Seat>) {
        let outcome = outcome.at_table_of(self.game.seats());
        self.status = Status::Over(outcome);
        self.entries.push(Entry::End { outcome, seat });
    }
}
