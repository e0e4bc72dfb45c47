//! One round: self-play, a fit, and a match.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use colony_rules::Seed;

use super::schedule::Schedule;
use super::self_play::Series;
use super::{Learner, Progress, Round};
use crate::cpu::Cpu;
use crate::learn::fit::Fit;
use crate::learn::{Features, LearnError, Weights};

/// The match is an eighth of the next fit's positions: its games are learned from too.
const POSITIONS_PER_MATCH_POSITION: u64 = 8;
/// How many samples a fit draws for each new one.
const REUSE: u64 = 4;
const LEAST_OPENINGS: u64 = 3;

type Watch<'w, G> = dyn FnMut(Progress, &Learner<G>) -> ControlFlow<()> + 'w;

/// The time of a run, if it has a limit.
pub struct Clock(Option<(Instant, Duration)>);

impl Clock {
    pub fn start(limit: Option<Duration>) -> Clock {
        Clock(limit.map(|limit| (Instant::now(), limit)))
    }

    fn seconds(&self) -> f64 {
        self.0.map_or(0.0, |(started, _)| started.elapsed().as_secs_f64())
    }

    pub fn has_left(&self, seconds: f64) -> bool {
        self.0.is_none_or(|(_, limit)| self.seconds() + seconds < limit.as_secs_f64())
    }
}

/// Why a round ends early.
enum Halt {
    Asked,
    Failed(LearnError),
}

impl From<LearnError> for Halt {
    fn from(error: LearnError) -> Halt {
        Halt::Failed(error)
    }
}

impl<G: Features> Learner<G> {
    pub(super) fn run_rounds(&mut self, watch: &mut Watch<'_, G>) -> Result<(), LearnError> {
        self.memory_for_games()?;
        let clock = Clock::start(self.time);
        let earlier = self.rounds().last().map_or(0.0, |round| round.seconds);
        if self.state.positions == 0 {
            self.state.best = self.course.primed(&self.state.latest, self.stage_seed("primer"))?;
            self.state.latest = self.state.best.clone();
        }
        // How long the fit and the match take, for each second of self-play.
        let mut overhead = 1.0;
        for _ in 0..self.round_limit() {
            let begun = clock.seconds();
            let played = self.self_play(&clock, overhead, watch).map(|()| clock.seconds());
            let round = played.and_then(|played| Ok((played, self.improve(&clock, watch)?)));
            let (played, round) = match round {
                Ok(done) => done,
                Err(Halt::Asked) => break,
                Err(Halt::Failed(error)) => return Err(error),
            };
            let ended = clock.seconds();
            overhead = ((ended - played) / (played - begun + f64::EPSILON)).min(4.0);
            let round = Round { seconds: earlier + ended, ..round };
            self.state.rounds.push(round);
            // A sliver of a round would learn nothing.
            if watch(Progress::Finished(round), self).is_break()
                || !clock.has_left((ended - begun) / 5.0)
            {
                break;
            }
        }
        Ok(())
    }

    fn self_play(
        &mut self,
        clock: &Clock,
        overhead: f64,
        watch: &mut Watch<'_, G>,
    ) -> Result<(), Halt> {
        let wanted = Schedule::after(self.state.latest.positions()).positions;
        let seed = self.stage_seed("self-play");
        let begun = clock.seconds();
        let mut games = 0;
        while self.state.fresh < wanted {
            self.report(watch, Progress::Playing(self.state.fresh as f64 / wanted as f64))?;
            let series = self.series(seed, &[&self.state.best])?;
            let batch = games..games + self.batch(1)?;
            games = batch.end;
            // Games beyond the last one that is needed are dropped, so the threads do not matter.
            for lesson in series.play_all(batch, self.threads)? {
                if self.state.fresh < wanted {
                    self.add(lesson)?;
                }
            }
            if !clock.has_left(overhead * (clock.seconds() - begun)) {
                break;
            }
        }
        Ok(())
    }

    fn improve(&mut self, clock: &Clock, watch: &mut Watch<'_, G>) -> Result<Round, Halt> {
        let schedule = Schedule::after(self.state.latest.positions());
        let window = &self.state.window;
        let fresh = self.state.fresh.min(window.positions);
        // The views of one position say much the same, so each is drawn less often.
        let reuse = if self.course.shape.is_duel { REUSE } else { REUSE / 2 };
        let fit = Fit {
            shape: &self.course.shape,
            games: window.lessons.iter().map(|lesson| &lesson.samples).collect(),
            draws: (reuse * fresh) as usize,
            pace: schedule.pace,
            cpu: Cpu::best(),
        };
        let mut rng = self.stage_seed("fit").rng();
        let report = &mut |done| watch(Progress::Fitting(done), self);
        let Continue((blocks, loss)) = fit.run(self.state.latest.blocks(), &mut rng, report) else {
            return Err(Halt::Asked);
        };
        let usual_game = window.positions.div_ceil(window.lessons.len().max(1) as u64).max(1);
        let games = fresh.min(schedule.positions) / POSITIONS_PER_MATCH_POSITION / usual_game;
        self.state.latest = Weights::new(&self.course.shape, self.state.positions, blocks);
        self.state.fresh = 0;

        let (games, score) = self.play_match(games, clock, watch)?;
        let mut elo = self.rounds().last().map_or(0.0, |round| round.elo);
        if score >= 0.5 {
            self.state.best = self.state.latest.clone();
            let tempered = (score * games as f64 + 0.5) / (games as f64 + 1.0);
            elo += 400.0 * libm::log10(tempered / (1.0 - tempered));
        }
        let number = self.rounds().len() as u64 + 1;
        Ok(Round { number, positions: self.state.positions, seconds: 0.0, loss, games, score, elo })
    }

    /// Plays about this many games. Gives their number, and the candidate's score.
    fn play_match(
        &mut self,
        games: u64,
        clock: &Clock,
        watch: &mut Watch<'_, G>,
    ) -> Result<(u64, f64), Halt> {
        let seed = self.stage_seed("match");
        let rotations = self.course.shape.sides.len().max(2) as u64;
        let wanted = (games / rotations).max(LEAST_OPENINGS) * rotations;
        let mut games = 0;
        let mut own = 0.0;
        let mut others = 0.0;
        while games < wanted && (games == 0 || clock.has_left(0.0)) {
            self.report(watch, Progress::Matching(games as f64 / wanted as f64))?;
            let series = self.series(seed, &[&self.state.best, &self.state.latest])?;
            let batch = games..wanted.min(games + self.batch(rotations)?);
            for lesson in series.play_all(batch, self.threads)? {
                for (side, &points) in lesson.points.iter().enumerate() {
                    let is_own = side as u64 == games % rotations;
                    *(if is_own { &mut own } else { &mut others }) += f64::from(points);
                }
                games += 1;
                self.add(lesson)?;
            }
        }
        let total = own + others / (rotations - 1) as f64;
        Ok((games, if total > 0.0 { own / total } else { 0.5 }))
    }

    pub(super) fn series(
        &self,
        seed: Seed,
        nets: &[&Weights],
    ) -> Result<Series<'_, G>, LearnError> {
        let tables = nets.iter().map(|weights| weights.tables(&self.course.shape));
        Ok(Series {
            course: &self.course,
            maker: self.maker,
            schedule: Schedule::after(nets[0].positions()),
            seed,
            nets: tables.collect::<Result<_, _>>()?,
        })
    }

    /// No two stages start at the same count of positions, so no game is played twice.
    fn stage_seed(&self, stage: &str) -> Seed {
        self.seed.derive(stage, self.state.positions)
    }

    fn report(&self, watch: &mut Watch<'_, G>, progress: Progress) -> Result<(), Halt> {
        match watch(progress, self) {
            Continue(()) => Ok(()),
            Break(()) => Err(Halt::Asked),
        }
    }
}
