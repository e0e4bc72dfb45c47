//! A game of self-play, as it is stored and as it is learned from.

use crate::envelope::take;
use crate::learn::file::{take_u32, take_u64};
use crate::learn::fit::Samples;

/// A move that was searched, by its place among the listed ones.
#[derive(Clone, Copy)]
pub struct Ply {
    pub chosen: u32,
    /// Another than the chosen one where the game explores.
    pub played: u32,
}

/// All that is needed to make a game's samples again, at a small part of their size.
#[derive(Clone)]
pub struct Episode {
    /// The seed of its deal and its dice.
    pub seed: u64,
    /// The share of the game's length over which its targets look ahead, in 65,535ths.
    pub horizon: u16,
    pub plies: Vec<Ply>,
    /// For each sample, the share of the points that its seat could expect, in 65,535ths.
    pub estimates: Vec<u16>,
}

/// An episode that has been replayed.
pub struct Lesson {
    pub episode: Episode,
    pub samples: Samples,
    /// What each side gained, from 0 to 1. A game that was cut off has none.
    pub points: Vec<f32>,
}

pub fn packed(share: f32) -> u16 {
    (share * f32::from(u16::MAX)).round() as u16
}

pub fn unpacked(share: u16) -> f32 {
    f32::from(share) / f32::from(u16::MAX)
}

impl Episode {
    pub fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.seed.to_le_bytes());
        out.extend(self.horizon.to_le_bytes());
        out.extend((self.plies.len() as u32).to_le_bytes());
        out.extend((self.estimates.len() as u32).to_le_bytes());
        out.extend(
            self.plies.iter().flat_map(|ply| [ply.chosen, ply.played]).flat_map(u32::to_le_bytes),
        );
        out.extend(self.estimates.iter().flat_map(|estimate| estimate.to_le_bytes()));
    }

    pub fn read(bytes: &mut &[u8]) -> Option<Episode> {
        let seed = take_u64(bytes)?;
        let horizon = u16::from_le_bytes(take(bytes)?);
        let plies = take_u32(bytes)?;
        let estimates = take_u32(bytes)?;
        let plies =
            (0..plies).map(|_| Some(Ply { chosen: take_u32(bytes)?, played: take_u32(bytes)? }));
        let plies = plies.collect::<Option<_>>()?;
        let estimates = (0..estimates).map(|_| take(bytes).map(u16::from_le_bytes));
        Some(Episode { seed, horizon, plies, estimates: estimates.collect::<Option<_>>()? })
    }

    /// The episodes that fill the rest of a file.
    pub fn read_all(bytes: &mut &[u8]) -> Option<Vec<Episode>> {
        std::iter::from_fn(|| (!bytes.is_empty()).then(|| Episode::read(bytes))).collect()
    }
}

impl Lesson {
    /// The memory that it takes: also in a checkpoint, as that is written, and in a fit's index.
    pub fn bytes(&self) -> usize {
        const ALLOCATIONS: usize = 7 * 32;
        let Episode { plies, estimates, .. } = &self.episode;
        let stored = size_of_val(&plies[..]) + size_of_val(&estimates[..]);
        let index = self.samples.len() * size_of::<(u32, u32)>();
        2 * size_of::<Lesson>() + ALLOCATIONS + self.samples.bytes() + 3 * stored + index
    }
}
