//! How many moves a seat needs to reach each neutral region.

use colony_rules::Seat;

use crate::Position;
use crate::regions::Regions;
use crate::set::Set;

/// Calls `visit` with 1 and the seat's frontier, with 2 and the neutral regions behind that, and so
/// on, until every `wanted` region has been met. Returns those that cannot be reached.
#[inline]
pub(super) fn spread<const N: usize>(
    regions: &Regions,
    position: &Position,
    seat: Seat,
    wanted: Set<N>,
    mut visit: impl FnMut(i32, Set<N>),
) -> Set<N> {
    let (mut unreached, mut wave) = (position.neutral(), position.frontier(seat));
    for distance in 1.. {
        visit(distance, wave);
        unreached = unreached - wave;
        if wave.is_empty() || (wanted & unreached).is_empty() {
            break;
        }
        wave = regions.around(wave) & unreached;
    }
    wanted & unreached
}

/// The distance of a region that a seat cannot reach.
pub(super) const UNREACHABLE: i32 = colony_boards::MAX_CELLS as i32;

/// Each seat's distance to each region. Only the neutral regions' entries mean anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Distances(Vec<[i32; 2]>);

impl Distances {
    #[inline]
    pub fn measure<const N: usize>(
        &mut self,
        regions: &Regions,
        position: &Position,
    ) -> &[[i32; 2]] {
        self.0.resize(regions.sizes.len(), [0; 2]);
        for seat in [Seat::FIRST, Seat::SECOND] {
            let mut note = |distance, wave: Set<N>| {
                wave.for_each(|region| self.0[region][seat.index()] = distance);
            };
            let unreached = spread(regions, position, seat, position.neutral(), &mut note);
            note(UNREACHABLE, unreached);
        }
        &self.0
    }
}
