//! Resources and development cards.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Counts, Kind};

/// A pile of resources.
pub type Resources = Counts<Resource>;
/// A pile of development cards.
pub type Cards = Counts<Card>;

/// What a hex pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// From forest.
    Wood,
    /// From hills.
    Brick,
    /// From pasture.
    Wool,
    /// From fields.
    Grain,
    /// From mountains.
    Ore,
}

impl Kind for Resource {
    const ALL: [Self; 5] = [Self::Wood, Self::Brick, Self::Wool, Self::Grain, Self::Ore];

    #[inline]
    fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["wood", "brick", "wool", "grain", "ore"][self.index()])
    }
}

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    /// Moves the robber, and counts towards the largest army.
    Knight,
    /// A hidden point. It is never played.
    Victory,
    /// Two free roads.
    RoadBuilding,
    /// Two resources from the bank.
    Plenty,
    /// All that the other seats hold of one resource.
    Monopoly,
}

impl Kind for Card {
    const ALL: [Self; 5] =
        [Self::Knight, Self::Victory, Self::RoadBuilding, Self::Plenty, Self::Monopoly];

    #[inline]
    fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["knight", "victory", "road building", "plenty", "monopoly"][self.index()])
    }
}
