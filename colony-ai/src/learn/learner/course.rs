//! The game that is being learned: how it starts, and what its games teach.

use std::sync::Arc;

use colony_rules::{Match, Seat, Seats, Seed, SetupError, Verdict};

use super::episode::{Episode, Lesson, Ply, unpacked};
use crate::learn::fit::Samples;
use crate::learn::shape::Shape;
use crate::learn::{Features, Inputs, LambdaReturn, LearnError, LearnErrorKind, sigmoid};

/// A game is cut off after this many plies, and its last estimates stand for its result.
pub const MOST_PLIES: usize = 2_000;
/// A target looks ahead about this many plies at most. What comes later is mostly noise.
const LONGEST_HORIZON: f32 = 6.0;
const SURVEYED_GAMES: u64 = 32;
/// The logit of a payoff that is one standard deviation above the mean.
const LOGIT_PER_DEVIATION: f32 = 1.5;

pub type Start<G> = Box<dyn Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync>;

pub struct Course<G: Features> {
    start: Start<G>,
    pub shape: Arc<Shape>,
    pub survey: Survey,
}

/// What random games say about the game, so that nothing has to be tuned for it.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub plies: usize,
    /// The memory that one game takes.
    pub bytes: usize,
    /// The mean and the standard deviation of the payoffs, if they vary.
    payoffs: Option<(f32, f32)>,
}

impl<G: Features> Course<G> {
    pub fn new(start: Start<G>) -> Result<Course<G>, LearnError> {
        let first =
            start(Seed::default()).map_err(|error| LearnErrorKind::SelfPlay.because(error))?;
        let shape = Arc::new(Shape::new(first.game())?);
        let mut course = Course { start, shape, survey: Survey::default() };
        course.survey = course.take_survey()?;
        Ok(course)
    }

    pub fn start(&self, seed: u64) -> Result<Match<G>, LearnError> {
        (self.start)(seed.into()).map_err(|error| LearnErrorKind::SelfPlay.because(error))
    }

    /// The seats from whose view a position is learned.
    pub fn viewers(&self, mover: Seat) -> Seats {
        if self.shape.is_duel { mover.into() } else { Seats::all(self.shape.seats) }
    }

    fn take_survey(&self) -> Result<Survey, LearnError> {
        let mut rng = Seed::default().rng();
        let mut survey = Survey::default();
        let mut payoffs = Vec::new();
        for seed in 0..SURVEYED_GAMES {
            let mut played = self.start(seed)?;
            let mut episode =
                Episode { seed, horizon: 0, plies: Vec::new(), estimates: Vec::new() };
            while let Some(seat) = played.turn().filter(|_| episode.plies.len() < MOST_PLIES) {
                let moves = played.moves(seat);
                let index = rng.below(moves.len());
                play(&mut played, seat, &moves[index])?;
                episode.plies.push(Ply { chosen: index as u32, played: index as u32 });
                episode.estimates.extend(self.viewers(seat).iter().map(|_| 0));
            }
            payoffs
                .extend(Seats::all(self.shape.seats).iter().filter_map(|seat| played.payoff(seat)));
            survey.plies += episode.plies.len();
            survey.bytes += self.replay(episode)?.bytes() / SURVEYED_GAMES as usize;
        }
        if survey.plies == 0 {
            return Err(LearnErrorKind::SelfPlay.because("the game is over before anybody moves"));
        }
        survey.plies = survey.plies.div_ceil(SURVEYED_GAMES as usize);
        let count = payoffs.len() as f64;
        let mean = payoffs.iter().sum::<f64>() / count;
        let variance = payoffs.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / count;
        survey.payoffs = (variance > 0.0).then(|| (mean as f32, variance.sqrt() as f32));
        Ok(survey)
    }

    /// Plays an episode's moves again, and makes its samples.
    pub fn replay(&self, episode: Episode) -> Result<Lesson, LearnError> {
        let other_rules =
            || LearnErrorKind::WrongGame.because("its games were played by other rules");
        let mut played = self.start(episode.seed)?;
        let mut inputs = Inputs::new(&self.shape);
        let mut samples = Samples::default();
        let mut described = Vec::new();
        // For each sample, its seat and whether the game then left the search's line.
        let mut steps = Vec::new();
        for ply in &episode.plies {
            let mover = played.turn().ok_or_else(other_rules)?;
            let moves = played.moves(mover);
            if ply.chosen.max(ply.played) as usize >= moves.len() {
                return Err(other_rules());
            }
            described.clear();
            described.extend(moves.iter().map(|mv| played.game().move_inputs(mv)));
            described.swap(0, ply.chosen as usize);
            for seat in self.viewers(mover).iter() {
                inputs.read(played.game(), &played.view(seat), seat);
                let from = self.shape.viewpoint(seat, played.status());
                samples.push(&inputs, from, if seat == mover { &described } else { &[] });
                steps.push((seat, ply.played != ply.chosen));
            }
            play(&mut played, mover, &moves[ply.played as usize])?;
        }
        let is_whole = played.outcome().is_some() || episode.plies.len() == MOST_PLIES;
        if !is_whole || episode.estimates.len() != steps.len() {
            return Err(other_rules());
        }
        self.set_targets(&mut samples, &episode, &steps, &played);
        let leaders = self.shape.sides.iter().filter_map(|side| side.first());
        let points = leaders.filter_map(|seat| Some(self.result(&played, seat)?.0)).collect();
        // A clone has none of the spare room that a growing list has.
        Ok(Lesson { episode: episode.clone(), samples: samples.clone(), points })
    }

    /// TD(λ). What follows an exploring move says nothing of the position before it (Watkins).
    fn set_targets(
        &self,
        samples: &mut Samples,
        episode: &Episode,
        steps: &[(Seat, bool)],
        end: &Match<G>,
    ) {
        let shape = &*self.shape;
        let horizon = unpacked(episode.horizon) * episode.plies.len() as f32;
        let lambda = 1.0 - 1.0 / horizon.clamp(2.0, LONGEST_HORIZON);
        let result = |seat| Some(LambdaReturn::new(self.result(end, seat)?.1, lambda));
        let mut returns = Vec::from_iter(Seats::all(shape.seats).iter().map(result));
        for (index, (&(seat, explores), &estimate)) in
            steps.iter().zip(&episode.estimates).enumerate().rev()
        {
            // A duel has one return, which is the first side's.
            let is_flipped = shape.is_duel && !shape.sides[0].contains(seat);
            let facing = |share: f32| if is_flipped { 1.0 - share } else { share };
            let estimate = facing(unpacked(estimate));
            let later = &mut returns[if shape.is_duel { 0 } else { seat.index() }];
            later.take_if(|_| explores);
            let target = later.get_or_insert(LambdaReturn::new(estimate, lambda)).back(estimate);
            samples.set_target(index, facing(target));
        }
    }

    /// What a finished game is worth to a seat, from 0 to 1: in a match, and as a target. A margin
    /// says more about a position than the result alone does, so the target has half of each.
    pub fn result(&self, end: &Match<G>, seat: Seat) -> Option<(f32, f32)> {
        let outcome = end.outcome()?;
        let sides = &self.shape.sides;
        let points = match outcome.verdict(seat) {
            Verdict::Win => 1.0,
            Verdict::Loss => 0.0,
            Verdict::Draw => {
                let leads =
                    |side: &&Seats| side.iter().any(|seat| outcome.leaders().contains(seat));
                1.0 / sides.iter().filter(leads).count().max(2) as f32
            }
        };
        Some(match (end.payoff(seat), self.shape.stake, self.survey.payoffs) {
            (Some(payoff), Some(stake), _) => {
                let share = (0.5 + payoff / (2.0 * stake)).clamp(0.0, 1.0) as f32;
                (share, share)
            }
            (Some(payoff), None, Some((mean, deviation))) => {
                let even = -libm::logf(sides.len().max(2) as f32 - 1.0);
                let margin =
                    sigmoid(even + LOGIT_PER_DEVIATION * (payoff as f32 - mean) / deviation);
                (if sides.len() == 1 { margin } else { points }, (points + margin) / 2.0)
            }
            _ => (points, points),
        })
    }
}

pub fn play<G: Features>(
    played: &mut Match<G>,
    seat: Seat,
    mv: &G::Move,
) -> Result<(), LearnError> {
    played.play_as(seat, mv.clone()).map_err(|error| {
        LearnErrorKind::SelfPlay
            .because(format_args!("the game refuses a move that it lists: {error}"))
    })
}
