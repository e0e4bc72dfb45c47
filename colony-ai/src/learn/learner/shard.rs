//! Self-play on other machines.

use std::ops::ControlFlow;

use super::Learner;
use super::episode::Episode;
use super::round::Clock;
use crate::arena::Shard;
use crate::envelope::checksum;
use crate::learn::file::{SHARD, take_u64};
use crate::learn::{Features, LearnError, LearnErrorKind};

impl<G: Features> Learner<G> {
    /// Plays one part of the best net's self-play, and learns nothing. The parts have no game in
    /// common. It goes on from an `earlier` file of this part, until a limit is reached or the
    /// file fills a quarter of the memory. After each round's worth of games, `save` gets the file,
    /// for [`merge`](Learner::merge), and the number of its games.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use colony_ai::{arena::Shard, learn::Learner};
    #[doc = include_str!("../nim.md")]
    /// # impl colony_ai::learn::Features for Nim {
    /// #     fn layout(&self) -> colony_ai::learn::Layout { colony_ai::learn::Layout::new("nim") }
    /// #     fn inputs(&self, _: &Self::View, _: colony_rules::Seat, _: &mut colony_ai::learn::Inputs) {}
    /// # }
    ///
    /// let mut file = Vec::new();
    /// Learner::new(Nim)?.play_shard(Shard::new(2, 8)?, None, |bytes, _games| {
    ///     file = bytes.to_vec();
    ///     ControlFlow::Break(())
    /// })?;
    ///
    /// let mut learner = Learner::new(Nim)?;
    /// assert!(learner.merge(&file)? > 100);
    /// assert_eq!(learner.merge(&file)?, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `earlier` is damaged, or was played with other weights, another seed or as another part.
    /// Otherwise as [`run`](Learner::run).
    pub fn play_shard(
        &self,
        shard: Shard,
        earlier: Option<&[u8]>,
        mut save: impl FnMut(&[u8], u64) -> ControlFlow<()>,
    ) -> Result<(), LearnError> {
        let clock = Clock::start(self.time);
        let best = &self.state.best;
        let seed = self.seed.derive(&format!("shard {shard}"), checksum(&best.to_bytes()));
        let id = seed.rng().next_u64();
        let (earlier_id, episodes) =
            earlier.map_or(Ok((id, Vec::new())), |file| self.read_shard(file))?;
        if earlier_id != id {
            let cause = "the shard was played with other weights, another seed or as another part";
            return Err(LearnErrorKind::WrongGame.because(cause));
        }
        let mut games = episodes.len() as u64;
        let mut body = id.to_le_bytes().to_vec();
        episodes.into_iter().for_each(|episode| episode.write(&mut body));

        let series = self.series(seed, &[best])?;
        for _ in 0..self.round_limit() {
            let mut positions = 0;
            let mut has_time = true;
            while positions < series.schedule.positions && has_time {
                for lesson in series.play_all(games..games + self.batch(1)?, self.threads)? {
                    if positions < series.schedule.positions {
                        positions += lesson.samples.len() as u64;
                        games += 1;
                        lesson.episode.write(&mut body);
                    }
                }
                has_time = clock.has_left(0.0);
            }
            let file = SHARD.write(best.subject(), |out| out.extend(&body));
            if save(&file, games).is_break() || !has_time || body.len() > self.memory / 4 {
                break;
            }
        }
        Ok(())
    }

    /// Takes in the games of a [shard](Learner::play_shard) that it does not have yet, and gives
    /// their number. The next round fits to them in place of playing its own.
    ///
    /// # Errors
    /// If the file is something else, damaged, or of another game.
    pub fn merge(&mut self, shard: &[u8]) -> Result<u64, LearnError> {
        let (id, episodes) = self.read_shard(shard)?;
        let known = self.state.merged.get(&id).copied().unwrap_or(0);
        let mut taken = 0;
        for episode in episodes.into_iter().skip(known as usize) {
            self.add(self.course.replay(episode)?)?;
            taken += 1;
            self.state.merged.insert(id, known + taken);
        }
        Ok(taken)
    }

    fn read_shard(&self, file: &[u8]) -> Result<(u64, Vec<Episode>), LearnError> {
        let (subject, body) =
            SHARD.read(file, |body| Some((take_u64(body)?, Episode::read_all(body)?)))?;
        SHARD.check_subject(&subject, self.state.best.subject()).map(|()| body)
    }
}
