//! Stopping a run, and going on with it.

use super::episode::Episode;
use super::window::Window;
use super::{Learner, Round, State};
use crate::learn::file::{CHECKPOINT, put_bytes, take_bytes, take_u64};
use crate::learn::{Features, LearnError, Weights};

impl<G: Features> Learner<G> {
    /// All that has been learned and played, as a file for [`resume`](Learner::resume). It holds no
    /// setting. [`Learner`] has an example.
    pub fn checkpoint(&self) -> Vec<u8> {
        let State { best, latest, rounds, window, positions, fresh, merged } = &self.state;
        CHECKPOINT.write(best.subject(), |out| {
            put_bytes(out, &best.to_bytes());
            put_bytes(out, &if latest == best { Vec::new() } else { latest.to_bytes() });
            let counts = [*positions, *fresh, rounds.len() as u64, merged.len() as u64];
            out.extend(counts.into_iter().flat_map(u64::to_le_bytes));
            rounds.iter().for_each(|round| round.write(out));
            out.extend(
                merged.iter().flat_map(|(&id, &games)| [id, games]).flat_map(u64::to_le_bytes),
            );
            window.lessons.iter().for_each(|lesson| lesson.episode.write(out));
        })
    }

    /// Goes on from a [`checkpoint`](Learner::checkpoint).
    ///
    /// # Errors
    /// If it is something else, damaged, or of another game.
    pub fn resume(self, checkpoint: &[u8]) -> Result<Self, LearnError> {
        let (subject, (mut state, episodes)) = CHECKPOINT
            .read(checkpoint, |body| Some((read_state(body)?, Episode::read_all(body)?)))?;
        CHECKPOINT.check_subject(&subject, self.state.best.subject())?;
        self.check(&state.best)?;
        self.check(&state.latest)?;
        let bytes = self.memory_for_games()?;
        for episode in episodes {
            state.window.push(self.course.replay(episode)?, u64::MAX, bytes);
        }
        Ok(Learner { state, ..self })
    }
}

fn read_state(body: &mut &[u8]) -> Option<State> {
    let best = Weights::from_bytes(take_bytes(body)?).ok()?;
    let latest = match take_bytes(body)? {
        [] => best.clone(),
        file => Weights::from_bytes(file).ok()?,
    };
    let positions = take_u64(body)?;
    let fresh = take_u64(body)?;
    let rounds = take_u64(body)?;
    let shards = take_u64(body)?;
    let rounds = (0..rounds).map(|_| Round::read(body)).collect::<Option<_>>()?;
    let merged =
        (0..shards).map(|_| Some((take_u64(body)?, take_u64(body)?))).collect::<Option<_>>()?;
    Some(State { best, latest, rounds, window: Window::default(), positions, fresh, merged })
}
