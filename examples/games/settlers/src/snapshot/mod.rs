//! A state as plain data.

mod validate;

use colony_boards::{Cell, Corner, Edge};
use colony_rules::{Game, Seat, SetupError, Snapshots};
use serde::{Deserialize, Serialize};

use crate::{Cards, Hand, Phase, Settlers, State};

/// A position with all its secrets, to store or to edit. The bank and the deck hold the rest.
///
/// The fields mean what they do in a [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Snapshot {
    /// What the game waits for.
    pub phase: Phase,
    /// Whose turn it is.
    pub turn: Seat,
    /// How many turns have ended.
    pub turns_played: u32,
    /// This turn's roll.
    pub dice: Option<[u8; 2]>,
    /// Whether this turn's card has been played.
    pub card_played: bool,
    /// How many offers have been made this turn.
    pub offers_made: u8,
    /// Where the robber is.
    pub robber: Cell,
    /// Who holds the longest road.
    pub longest_road: Option<Seat>,
    /// Who holds the largest army.
    pub largest_army: Option<Seat>,
    /// The seats, in order.
    pub players: Vec<PlayerSnapshot>,
}

/// One seat of a [`Snapshot`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerSnapshot {
    /// Its roads.
    pub roads: Vec<Edge>,
    /// Its settlements.
    pub settlements: Vec<Corner>,
    /// Its cities.
    pub cities: Vec<Corner>,
    /// The cards that it has played.
    pub played: Cards,
    /// What it holds.
    pub hand: Hand,
}

impl Snapshots for Settlers {
    type Snapshot = Snapshot;

    fn snapshot(&self, state: &State) -> Snapshot {
        let players = state.players[..self.seats()].iter().map(|player| PlayerSnapshot {
            roads: player.roads.iter().collect(),
            settlements: player.settlements.iter().collect(),
            cities: player.cities.iter().collect(),
            played: player.played,
            hand: Hand {
                resources: player.resources,
                cards: player.cards,
                new_cards: player.new_cards,
            },
        });
        Snapshot {
            phase: state.phase,
            turn: state.turn,
            turns_played: state.turns_played,
            dice: state.dice,
            card_played: state.card_played,
            offers_made: state.offers_made,
            robber: state.robber,
            longest_road: state.longest_road,
            largest_army: state.largest_army,
            players: players.collect(),
        }
    }

    fn restore(&self, snapshot: Snapshot) -> Result<State, SetupError> {
        self.validate_parts(&snapshot)?;
        let mut state = State {
            phase: snapshot.phase,
            turn: snapshot.turn,
            turns_played: snapshot.turns_played,
            dice: snapshot.dice,
            card_played: snapshot.card_played,
            offers_made: snapshot.offers_made,
            robber: snapshot.robber,
            longest_road: snapshot.longest_road,
            largest_army: snapshot.largest_army,
            ..self.start()
        };
        for (seat, stored) in self.table().iter().zip(&snapshot.players) {
            self.place_all(&mut state, seat, &stored.roads, &stored.settlements, &stored.cities);
            state.give_hand(seat, stored.hand, stored.played);
            state.bank -= stored.hand.resources;
        }
        self.validate_whole(&state)?;
        Ok(state)
    }
}
