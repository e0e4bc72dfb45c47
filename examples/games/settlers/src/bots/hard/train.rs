//! Fitting the evaluation to its own games, by temporal differences.

use colony_ai::learn::{Adam, LambdaReturn};
use colony_rules::{Game, Rng, Seat, Seed};

use super::features::{Features, features};
use super::greedy::Greedy;
use super::net::{BIAS_ROW, Net, OUTPUT_ROW, Row, Standings};
use crate::bots::normal;
use crate::bots::situation::Situation;
use crate::numbers::MAX_SEATS;
use crate::{Move, Options, Settlers, State};

/// The tables of a round's games, in turn.
const SEATS: [usize; 10] = [2, 4, 2, 3, 2, 4, 2, 4, 2, 6];
const GAMES_PER_ROUND: usize = 100;
/// These first rounds are played by `normal`, since an untrained net never finishes a game.
const TAUGHT_ROUNDS: u32 = 30;
const TURN_CAP: u32 = 300;
/// One choice in this many is made at random.
const EXPLORATION: usize = 40;
/// How much of a target comes from further on, and not from the next turn's estimate.
const LAMBDA: f32 = 0.75;
const BATCH: usize = 64;
const FIRST_RATE: f32 = 3e-3;
const LAST_RATE: f32 = 1e-4;
const FIRST_WEIGHTS: f32 = 0.2;
const BETA2: f32 = 0.995;
const EPSILON: f32 = 1e-4;

/// Makes the weights of [`Hard`](super::Hard) from nothing. The same rounds give the same weights.
#[derive(Debug)]
pub struct Trainer {
    net: Net,
    adam: Adam,
    rng: Rng,
    round: u32,
    rounds: u32,
}

/// The end of a turn: each seat's features, and the chance to win that they should give.
struct Sample {
    seats: Vec<Features>,
    target: [f32; MAX_SEATS],
}

// Inline, so that only a program that trains compiles it.
impl Trainer {
    /// A trainer that will play this many rounds of 100 games.
    pub fn new(rounds: u32) -> Trainer {
        let (mut net, mut rng) = (Net::zeroed(), Seed::default().rng());
        net.0.as_flattened_mut().fill_with(|| FIRST_WEIGHTS * (2.0 * rng.fraction() as f32 - 1.0));
        let adam = Adam::new(net.0.as_flattened().len()).with_beta2(BETA2).with_epsilon(EPSILON);
        Trainer { net, adam, rng, round: 0, rounds }
    }

    /// Plays and learns from one round. Returns its games' mean turns a seat, which falls as play
    /// improves, or `None` when all rounds are done.
    #[inline]
    pub fn next_round(&mut self) -> Option<f32> {
        if self.round == self.rounds {
            return None;
        }
        let mut samples = Vec::new();
        let tables = SEATS.into_iter().cycle().take(GAMES_PER_ROUND);
        let turns: f32 =
            tables.map(|seats| self.play(seats, &mut samples) as f32 / seats as f32).sum();
        self.rng.shuffle(&mut samples);
        let progress = self.round as f32 / self.rounds as f32;
        let rate = FIRST_RATE * libm::powf(LAST_RATE / FIRST_RATE, progress);
        let mut gradient = Net::zeroed();
        for batch in samples.chunks(BATCH) {
            batch.iter().for_each(|sample| add_gradient(&self.net, sample, &mut gradient));
            self.adam.step(self.net.0.as_flattened_mut(), gradient.0.as_flattened_mut(), rate);
        }
        self.round += 1;
        Some(turns / GAMES_PER_ROUND as f32)
    }

    /// The text of `weights.txt`.
    #[inline]
    pub fn weights(&self) -> String {
        self.net.to_string()
    }

    #[inline]
    fn play(&mut self, seats: usize, samples: &mut Vec<Sample>) -> u32 {
        let options = Options { seats, offers: 0, cap: Some(TURN_CAP), board: None };
        let mut played = options.start(self.rng.next_u64()).expect("the options are valid");
        let first = samples.len();
        while let Some(seat) = played.turn() {
            let (game, state) = (played.game(), played.state());
            let mv = self.choose(game, state, seat);
            if mv == Move::EndTurn || state.phase.is_opening() {
                let seats =
                    game.table().iter().map(|seat| features(Situation { game, state, seat }));
                samples.push(Sample { seats: seats.collect(), target: [0.0; MAX_SEATS] });
            }
            played.play(mv).expect("a listed move is legal");
        }
        let end = self.net.standings(played.game(), played.state());
        let result = |seat| LambdaReturn::new(end.chance(seat), LAMBDA);
        let mut returns = Vec::from_iter(played.game().table().iter().map(result));
        for sample in samples[first..].iter_mut().rev() {
            let estimate = Standings::of(
                sample.seats.iter().map(|seat| self.net.strength(&self.net.hidden(seat))),
            );
            for (index, later) in returns.iter_mut().enumerate() {
                sample.target[index] = later.value();
                later.back(estimate.chance(Seat::new(index)));
            }
        }
        played.state().turns_played
    }

    #[inline]
    fn choose(&mut self, game: &Settlers, state: &State, seat: Seat) -> Move {
        let greedy = Greedy { game, net: &self.net };
        let chosen = if self.rng.below(EXPLORATION) == 0 {
            self.rng.choose(&greedy.candidates(state, seat)).copied()
        } else if self.round < TAUGHT_ROUNDS {
            let mut moves = game.legal_moves(state);
            moves.retain(|mv| game.actor(state, mv) == Some(seat));
            let ratings = normal::rate(Situation { game, state, seat }, &moves);
            moves.into_iter().zip(ratings).max_by_key(|&(_, rating)| rating).map(|(mv, _)| mv)
        } else {
            Some(greedy.choose(state, seat))
        };
        chosen.expect("a seat has a move")
    }
}

/// Of the cross-entropy between the target and the net's chances.
#[inline]
fn add_gradient(net: &Net, sample: &Sample, gradient: &mut Net) {
    let hidden: Vec<_> = sample.seats.iter().map(|features| net.hidden(features)).collect();
    let estimate = Standings::of(hidden.iter().map(|units| net.strength(units)));
    for (index, (features, units)) in sample.seats.iter().zip(&hidden).enumerate() {
        let error = estimate.chance(Seat::new(index)) - sample.target[index];
        let unit_errors = std::array::from_fn(|unit| {
            if units[unit] > 0.0 { error * net.0[OUTPUT_ROW][unit] } else { 0.0 }
        });
        let mut add = |row: usize, scale: f32, values: &Row| {
            gradient.0[row].iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
        };
        add(OUTPUT_ROW, error, units);
        add(BIAS_ROW, 1.0, &unit_errors);
        features.iter().enumerate().for_each(|(row, &feature)| add(row, feature, &unit_errors));
    }
}
