//! How one player, or one seat, did.

use std::time::Duration;

use colony_rules::{Seats, Verdict};

use super::estimate::Sample;
use super::game_result::{Effort, WIN};
use super::{Estimate, GameResult, Results};

/// How one player, or one seat, did in a match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    name: String,
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: usize,
    losses_on_time: usize,
    sample: Sample,
    payoffs: Sample,
    effort: Effort,
    sides: usize,
    timed: bool,
}

impl Standing {
    /// Sums up the seats that `seats_in` picks from each game. They must be of one side.
    pub(super) fn of(
        results: &Results,
        name: String,
        seats_in: impl Fn(&GameResult) -> Seats,
    ) -> Standing {
        let mut standing = Standing::empty(results, name);
        for opening in results.by_opening() {
            standing.add_opening(opening, &results.plan.sides, &seats_in);
        }
        standing
    }

    pub(super) fn empty(results: &Results, name: String) -> Standing {
        let (sides, timed) = (results.plan.sides.len(), results.elapsed.is_some());
        Standing { name, sides, timed, ..Standing::default() }
    }

    pub(super) fn add_opening(
        &mut self,
        games: &[GameResult],
        sides: &[Seats],
        seats_in: impl Fn(&GameResult) -> Seats,
    ) {
        let games_before = self.games();
        let mut points = 0;
        let mut paid_games = 0;
        let mut payoff = 0.0;
        for game in games {
            let seats = seats_in(game);
            let Some(seat) = seats.first() else { continue };
            match game.outcome.verdict(seat) {
                Verdict::Win => self.wins += 1,
                Verdict::Draw => self.draws += 1,
                Verdict::Loss => self.losses += 1,
            }
            points += game.points(seat, sides);
            if let Some(sum) = seats.iter().map(|seat| game.payoff(seat)).sum::<Option<f64>>() {
                paid_games += 1;
                payoff += sum / seats.len() as f64;
            }
            if let Some(forfeit) = game.forfeit().filter(|by| seats.contains(by.seat)) {
                self.forfeits += 1;
                self.losses_on_time += usize::from(forfeit.on_time);
            }
            seats.iter().for_each(|seat| self.effort.add(game.efforts[seat.index()]));
        }
        self.sample.add_opening(self.games() - games_before, points as f64 / WIN as f64);
        self.payoffs.add_opening(paid_games, payoff);
    }

    /// The player's name, or `seat 1` and so on.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The games played.
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The games won, alone or with a team.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// The games in which it shared first place with a rival.
    pub fn draws(&self) -> usize {
        self.draws
    }

    /// The games lost, forfeits included.
    pub fn losses(&self) -> usize {
        self.losses
    }

    /// The games forfeited, those on time included.
    pub fn forfeits(&self) -> usize {
        self.forfeits
    }

    /// The games in which its [game clock](super::Arena::with_game_clock) ran out.
    pub fn losses_on_time(&self) -> usize {
        self.losses_on_time
    }

    /// The moves that took over one and a half times the time in its
    /// [limits](super::Arena::with_player_limits), and 10 ms more.
    pub fn overruns(&self) -> usize {
        self.effort.overruns as usize
    }

    /// The time of the longest of those moves.
    pub fn longest_overrun(&self) -> Option<Duration> {
        self.effort.longest_overrun()
    }

    /// The mean [payoff](colony_rules::Game::payoff) of the games that had one; for a team, per
    /// seat. `None` if none had. After one opening, both ends of the interval are open.
    pub fn payoff(&self) -> Option<Estimate> {
        self.payoffs.mean()
    }

    /// The games that [`payoff`](Standing::payoff) leaves out: those that were forfeited or
    /// [cut off](super::Arena::with_max_plies), or all in a game without payoffs.
    pub fn games_without_payoff(&self) -> usize {
        self.games() - self.payoffs.games()
    }

    /// Points per game, from 0 to 1. A win is one point, and the sides that draw share one.
    pub fn score(&self) -> Estimate {
        self.sample.score()
    }

    /// The lead in Elo over its opponents. It is 0 at an even share: 50% of two sides, 25% of four.
    /// At a score of 0 or 1, the value is that with one more game, drawn.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let elo = arena.with_games(20).run()?.players()[0].elo();
    /// assert!(0.0 < elo.low() && elo.low() < elo.value());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn elo(&self) -> Estimate {
        self.sample.elo(self.sides)
    }

    /// The moves that it was asked for.
    pub fn moves(&self) -> u64 {
        self.effort.moves
    }

    /// The mean of the nodes that it reported per move.
    pub fn nodes_per_move(&self) -> f64 {
        self.effort.nodes as f64 / self.effort.moves.max(1) as f64
    }

    /// The mean time per move, if the match was [timed](super::Arena::with_timing). It includes listing
    /// the moves and playing the chosen one, but not the reset before a game.
    pub fn time_per_move(&self) -> Option<Duration> {
        self.timed.then(|| Duration::from_nanos(self.effort.nanos / self.effort.moves.max(1)))
    }
}
