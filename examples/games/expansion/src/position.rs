//! The state of a game.

use colony_rules::Seat;
use smallvec::{SmallVec, smallvec};

use crate::Colour;
use crate::picture::{Picture, Tile};
use crate::regions::Regions;
use crate::set::{NARROW, Set, Sets, with_width};

/// The places of a position's sets of regions. Seat 2's frontier follows seat 1's.
const NEUTRAL: usize = 0;
const FIRST_TERRITORY: usize = 1;
const FRONTIERS: usize = 2;
const SETS: usize = 4;

/// The two territories. Read them with [`Expansion::owner`](crate::Expansion::owner).
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Position {
    sets: SmallVec<[u64; SETS * NARROW]>,
    /// A hash of the territories alone.
    pub(crate) key: u64,
    pub(crate) tiles: [u16; 2],
    pub(crate) colours: [Colour; 2],
    pub(crate) turn: Seat,
    pub(crate) idle: u8,
}

impl Clone for Position {
    #[inline]
    fn clone(&self) -> Position {
        // The derived clone would copy the words one by one.
        Position { sets: SmallVec::from_slice(&self.sets), ..*self }
    }
}

impl Position {
    /// The seat to move, or that would be if the game went on.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// How many plies in a row have gained nothing.
    pub fn idle_plies(&self) -> u8 {
        self.idle
    }

    /// The position in a picture whose territories are made of whole regions.
    pub(crate) fn new(regions: &Regions, picture: &Picture) -> Position {
        let Picture { turn, colours, idle, .. } = *picture;
        let words = regions.words;
        let sets = smallvec![0; SETS * words];
        let mut position = Position { sets, key: 0, tiles: [0; 2], colours, turn, idle };
        let mut territories = vec![0; 2 * words];
        for (tile, region) in picture.tiles.iter().zip(&regions.of_cell) {
            let Some(region) = *region else { continue };
            position.sets.add(words, NEUTRAL, region);
            if let Tile::Owned(seat) = tile {
                territories.add(words, seat.index(), region);
            }
        }
        for seat in [Seat::FIRST, Seat::SECOND] {
            with_width!(words, N => position.take::<N>(regions, seat, territories.set(seat.index())));
        }
        position
    }

    #[inline]
    pub(crate) fn neutral<const N: usize>(&self) -> Set<N> {
        self.sets.set(NEUTRAL)
    }

    #[inline]
    pub(crate) fn first_territory<const N: usize>(&self) -> Set<N> {
        self.sets.set(FIRST_TERRITORY)
    }

    /// The neutral regions that touch a seat's territory.
    #[inline]
    pub(crate) fn frontier<const N: usize>(&self, seat: Seat) -> Set<N> {
        self.sets.set(FRONTIERS + seat.index())
    }

    pub(crate) fn owner(&self, regions: &Regions, region: usize) -> Option<Seat> {
        let is_in = |set| self.sets.has(regions.words, set, region);
        (!is_in(NEUTRAL)).then(|| if is_in(FIRST_TERRITORY) { Seat::FIRST } else { Seat::SECOND })
    }

    /// The regions that the seat to move gains with a colour.
    #[inline]
    pub(crate) fn gain<const N: usize>(&self, regions: &Regions, colour: Colour) -> Set<N> {
        let touched = self.frontier(self.turn) & regions.coloured(colour);
        let rival = self.frontier(self.turn.next(2));
        touched | regions.cut_off(self.neutral() - touched, rival - touched)
    }

    /// Gives neutral regions to a seat, and keeps the frontiers, counts and key in step.
    #[inline]
    pub(crate) fn take<const N: usize>(&mut self, regions: &Regions, seat: Seat, gain: Set<N>) {
        let rival = seat.next(2);
        let neutral = self.neutral() - gain;
        let own_frontier = (self.frontier(seat) | regions.around(gain)) & neutral;
        let rival_frontier = self.frontier(rival) & neutral;
        let sets = &mut self.sets[..];
        sets.store(NEUTRAL, neutral);
        sets.store(FRONTIERS + seat.index(), own_frontier);
        sets.store(FRONTIERS + rival.index(), rival_frontier);
        if seat == Seat::FIRST {
            sets.store(FIRST_TERRITORY, sets.set(FIRST_TERRITORY) | gain);
        }
        gain.for_each(|region| {
            self.tiles[seat.index()] += regions.sizes[region];
            self.key ^= regions.keys[region][seat.index()];
        });
    }
}
