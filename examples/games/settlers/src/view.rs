//! What one viewer may see of a state.

use colony_boards::{Cell, Corner, Edge};
use colony_rules::{Entry, Rng, Seat, Viewer, Views};
use serde::{Deserialize, Serialize};

use crate::counting::Count;
use crate::state::Player;
use crate::{Card, Cards, Event, Move, Phase, Resources, Settlers, State};

/// The table as one seat, or a spectator, sees it. The island is in the [`Layout`](crate::Layout).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view this is; `None` for a spectator.
    pub viewer: Option<Seat>,
    /// What the game waits for.
    pub phase: Phase,
    /// Whose turn it is.
    pub turn: Seat,
    /// How many turns have ended.
    pub turns_played: u32,
    /// This turn's roll, once it is made.
    pub dice: Option<[u8; 2]>,
    /// Whether this turn's one card has been played.
    pub card_played: bool,
    /// How many more offers may be made this turn.
    pub offers_left: u8,
    /// Where the robber is.
    pub robber: Cell,
    /// Who holds the longest road.
    pub longest_road: Option<Seat>,
    /// Who holds the largest army.
    pub largest_army: Option<Seat>,
    /// What the bank holds.
    pub bank: Resources,
    /// How many development cards can still be bought.
    pub deck_count: u8,
    /// The seats, in order.
    pub players: Vec<PlayerView>,
}

/// One seat, as a viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerView {
    /// Which seat this is.
    pub seat: Seat,
    /// Its points, with its victory cards only if `hand` is shown.
    pub points: u8,
    /// Its roads.
    pub roads: Vec<Edge>,
    /// Its settlements.
    pub settlements: Vec<Corner>,
    /// Its cities.
    pub cities: Vec<Corner>,
    /// The length of its longest route.
    pub road_length: u8,
    /// How many of each resource it pays the bank for one other.
    pub rates: Resources,
    /// The cards that it has played. The knights are its army.
    pub played: Cards,
    /// How many resources it holds.
    pub resource_count: u8,
    /// How many unplayed development cards it holds.
    pub card_count: u8,
    /// How many of those it bought this turn.
    pub new_card_count: u8,
    /// How many resources it must discard now.
    pub must_discard: u8,
    /// What it holds: absent unless this is the viewer's seat or the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
}

/// A seat's secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hand {
    /// Its resources.
    pub resources: Resources,
    /// Its unplayed development cards, the new ones included.
    pub cards: Cards,
    /// Those that it bought this turn.
    pub new_cards: Cards,
}

impl Views for Settlers {
    type View = View;
    type Event = Event;

    fn view(&self, state: &State, viewer: Viewer) -> View {
        // No `..` here or in `player_view`: a new field does not compile until it is shown or hidden.
        let State {
            phase,
            turn,
            turns_played,
            dice,
            card_played,
            offers_made,
            robber,
            longest_road,
            largest_army,
            bank,
            deck,
            occupied: _,
            ref players,
        } = *state;
        let viewer = viewer.seat();
        let seats = self.table().iter().zip(players);
        View {
            viewer,
            phase,
            turn,
            turns_played,
            dice,
            card_played,
            offers_left: self.options.offers - offers_made,
            robber,
            longest_road,
            largest_army,
            bank,
            deck_count: deck.total(),
            players: seats.map(|(seat, player)| player_view(state, seat, player, viewer)).collect(),
        }
    }

    fn event(&self, before: &State, mv: &Move, viewer: Viewer) -> Event {
        self.witness(before, *mv, viewer.seat())
    }

    fn imagine(&self, view: &View, rng: &mut Rng) -> State {
        let mut state = self.bare_state(view);
        self.deal_secrets(&mut state, view, None, rng);
        state
    }

    /// Counts the resources that have come and gone, which leaves only unseen thefts to guess.
    fn imagine_with_history(
        &self,
        view: &View,
        history: impl AsRef<[Entry<Event>]>,
    ) -> impl Fn(&mut Rng) -> State {
        let bare = self.bare_state(view);
        let count = Count::of(self, &bare, view, history.as_ref());
        move |rng| {
            let mut state = bare.clone();
            let counted = count.as_ref().map(|count| count.draw(rng));
            self.deal_secrets(&mut state, view, counted, rng);
            state
        }
    }
}

fn player_view(state: &State, seat: Seat, player: &Player, viewer: Option<Seat>) -> PlayerView {
    let Player { resources, cards, new_cards, played, roads, settlements, cities, estate } =
        *player;
    let is_open = viewer == Some(seat) || matches!(state.phase, Phase::Over { .. });
    let hand = is_open.then_some(Hand { resources, cards, new_cards });
    let is_discarding = matches!(state.phase, Phase::Discard { waiting } if waiting.contains(seat));
    PlayerView {
        seat,
        points: state.public_points(seat) + hand.map_or(0, |hand| hand.cards.get(Card::Victory)),
        roads: roads.iter().collect(),
        settlements: settlements.iter().collect(),
        cities: cities.iter().collect(),
        road_length: estate.road_length,
        rates: estate.rates,
        played,
        resource_count: resources.total(),
        card_count: cards.total(),
        new_card_count: new_cards.total(),
        must_discard: if is_discarding { player.discard_due() } else { 0 },
        hand,
    }
}
