//! [`Playable`] for the four games, by way of their listings.

use std::sync::LazyLock;

use colony_ai::{Bot, Limits, SolveError};
use colony_rules::colony::Simd;
use colony_rules::{Notation, ParseError, PositionText, Seat, SetupError, Views};
use colony_settlers::{Event, Move, Phase, State, View};
use colony_table::{Games, Listing};
use serde::Deserialize;
use serde_json::Value;

use super::playable::plain_event;
use super::types::{Colony, Expansion, Lines, Settlers};
use super::{About, Building, Choice, Gesture, Playable, PlayerSpec, Port, Road, Scene, Solution};

static COLONY: LazyLock<Listing<Colony>> = LazyLock::new(colony_game::listing);
static LINES: LazyLock<Listing<Lines>> = LazyLock::new(colony_lines::listing);
static EXPANSION: LazyLock<Listing<Expansion>> = LazyLock::new(colony_expansion::listing);
static SETTLERS: LazyLock<Listing<Settlers>> = LazyLock::new(colony_settlers::listing);

/// The four games, for `colony-table`.
#[doc(hidden)]
pub fn games() -> Games {
    Games::named("colony")
        .with(colony_game::listing())
        .with(colony_lines::listing())
        .with(colony_expansion::listing())
        .with(colony_settlers::listing())
}

/// The methods that every game takes from its listing.
macro_rules! from_listing {
    ($listing:ident) => {
        fn about() -> About {
            About::of($listing.about())
        }

        fn setup_for(choice: &Choice) -> Result<Self::Setup, SetupError> {
            $listing.setup(&choice.to_table())
        }

        fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Self>, SetupError> {
            $listing.bot(self, &spec.0)
        }

        fn solve(
            &self,
            state: &Self::State,
            limits: Limits,
        ) -> Result<Solution<Self::Move>, SolveError> {
            $listing.solve(self, state, limits).map(Solution::of)
        }

        fn gestures(&self, view: &Self::View, mv: &Self::Move) -> Vec<Gesture> {
            $listing.gestures(self, view, mv).iter().filter_map(Gesture::of).collect()
        }
    };
}

/// The methods of a game whose view is its position.
macro_rules! from_position {
    () => {
        fn at_position(&self, text: &str) -> Result<Self, ParseError> {
            self.starting_at(text)
        }

        fn position(&self, view: &Self::View) -> String {
            self.position_text(view)
        }

        fn turn_at_end(&self, position: &Self::State) -> Seat {
            position.turn()
        }
    };
}

impl Playable for Colony {
    const PAYS_EXPERIENCE: bool = true;

    from_listing!(COLONY);
    from_position!();

    fn with_simd(self, most: Simd) -> Colony {
        Colony::with_simd(self, most)
    }

    fn scene(&self, view: &Self::View) -> Scene {
        Scene::of(COLONY.scene(self, view))
    }

    fn event_text(&self, before: &Self::View, mv: &Self::Move) -> String {
        plain_event(self, before, mv, &self.move_text(before, mv))
    }
}

impl Playable for Lines {
    from_listing!(LINES);
    from_position!();

    fn scene(&self, view: &Self::View) -> Scene {
        Scene::of(LINES.scene(self, view))
    }

    fn event_text(&self, before: &Self::View, mv: &Self::Move) -> String {
        plain_event(self, before, mv, &self.move_text(before, mv))
    }
}

impl Playable for Expansion {
    const DEALT: bool = true;

    from_listing!(EXPANSION);
    from_position!();

    fn scene(&self, view: &Self::View) -> Scene {
        Scene::of(EXPANSION.scene(self, view))
    }

    fn event_text(&self, before: &Self::View, colour: &Self::Move) -> String {
        let name = &self.scene(before).palette[colour.index()].name;
        plain_event(self, before, colour, &format!("{colour} ({name})"))
    }
}

impl Playable for Settlers {
    const DEALT: bool = true;
    const SECRETS: bool = true;

    from_listing!(SETTLERS);

    fn at_position(&self, _: &str) -> Result<Settlers, ParseError> {
        Err(ParseError::new("Settlers starts only from a deal: give a seed and moves, or a record"))
    }

    fn position(&self, view: &View) -> String {
        serde_json::to_string(view).expect("a view is plain data")
    }

    fn harmless_move(&self, state: &State, seat: Seat) -> Option<Move> {
        Settlers::harmless_move(self, &self.view(state, seat.into()))
    }

    fn scene(&self, view: &View) -> Scene {
        let mut scene = Scene::of(SETTLERS.scene(self, view));
        scene.ports.extend(self.layout().harbours.iter().map(|harbour| Port {
            edge: harbour.edge,
            goods: harbour.resource.map(|resource| resource.to_string()),
            rate: harbour.rate,
        }));
        for player in &view.players {
            let seat = player.seat;
            scene.roads.extend(player.roads.iter().map(|&edge| Road { edge, seat }));
            for (corners, large) in [(&player.settlements, false), (&player.cities, true)] {
                let buildings = corners.iter().map(|&corner| Building { corner, seat, large });
                scene.buildings.extend(buildings);
            }
        }
        scene
    }

    fn own_text(&self, view: &View) -> Option<String> {
        Some(self.view_text(view))
    }

    fn event_text(&self, _: &View, event: &Event) -> String {
        Settlers::event_text(self, event)
    }

    fn is_negotiating(&self, view: &View) -> bool {
        matches!(view.phase, Phase::Offer { .. })
    }

    fn layout_json(&self) -> Option<Value> {
        serde_json::to_value(self.layout()).ok()
    }

    fn view_json(&self, view: &View) -> Option<Value> {
        serde_json::to_value(view).ok()
    }

    fn event_json(&self, event: &Event) -> Option<Value> {
        serde_json::to_value(event).ok()
    }

    fn read_view(&self, json: &Value) -> Option<View> {
        View::deserialize(json).ok()
    }

    fn read_event(&self, json: &Value) -> Option<Event> {
        Event::deserialize(json).ok()
    }
}
