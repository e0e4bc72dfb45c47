//! What players are shown of a listed game. Every hook gets a view or an event and, until the game is
//! over, never the state, so none can show a secret.

use colony_rules::{Match, Seats, Viewer};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Listable, Listing, OfView};
use crate::json;
use crate::pictures::Canvas;
use crate::scene::{Gesture, Panel, Scene, SeatStyle};

type Gestures<G, V, M> = Box<dyn Fn(&G, &V, &M) -> Vec<Gesture> + Send + Sync>;
type EventText<G, V, E> = fn(&G, &V, &E) -> String;
type Picture<G, V> = fn(&G, &V, &[SeatStyle]) -> Canvas;
type FinalView<G, S, V> = fn(&G, &S, Viewer) -> V;
type LayoutData<G> = Box<dyn Fn(&G) -> Value + Send + Sync>;

pub struct Hooks<G: Listable> {
    scene: Option<OfView<G, Scene>>,
    pub text: Option<OfView<G, String>>,
    gestures: Option<Gestures<G, G::View, G::Move>>,
    pub event_text: Option<EventText<G, G::View, G::Event>>,
    pub picture: Option<Picture<G, G::View>>,
    pub layout: Option<LayoutData<G>>,
    pub data: Option<ViewData<G>>,
    final_view: Option<FinalView<G, G::State, G::View>>,
}

/// Views and events as JSON.
pub struct ViewData<G: Listable> {
    pub write_view: fn(&G::View) -> Value,
    pub write_event: fn(&G::Event) -> Value,
    pub read_view: fn(&Value) -> Option<G::View>,
    pub read_event: fn(&Value) -> Option<G::Event>,
}

impl<G: Listable> Default for Hooks<G> {
    fn default() -> Self {
        Hooks {
            scene: None,
            text: None,
            gestures: None,
            event_text: None,
            picture: None,
            layout: None,
            data: None,
            final_view: None,
        }
    }
}

impl<G: Listable> Listing<G> {
    /// Draws a view as a board, as cards, or as both.
    ///
    /// ```
    /// # use colony_rules::Seat;
    /// # use colony_table::{Card, Listing, Pile, Scene, Step};
    #[doc = include_str!("../nim.md")]
    /// let nim = Listing::<Nim>::new("Nim")
    ///     .with_scene(|_, &(left, _)| {
    ///         let mut scene = Scene::default();
    ///         scene.piles.push(Pile::row("Sticks", (1..=left).map(|number| Card::new(number, ""))));
    ///         scene
    ///     })
    ///     .with_gestures(|_, &(left, _), take| [Card::new(left + 1 - take, "").step().into()]);
    /// assert_eq!(nim.gestures(&Nim(21), &(21, Seat::FIRST), &3)[0].steps(), [Step::Card("19".into())]);
    /// ```
    pub fn with_scene(mut self, scene: fn(&G, &G::View) -> Scene) -> Self {
        self.drawing.scene = Some(scene);
        self
    }

    /// Gives the ways to make a legal move by pointing, as an `Option`, an array or a `Vec`. The
    /// first is the one to mark afterwards.
    pub fn with_gestures<I: IntoIterator<Item = Gesture>>(
        mut self,
        gestures: impl Fn(&G, &G::View, &G::Move) -> I + Send + Sync + 'static,
    ) -> Self {
        self.drawing.gestures =
            Some(Box::new(move |game, view, mv| gestures(game, view, mv).into_iter().collect()));
        self
    }

    /// Shows a view as this text in the terminal, and in the browser too if there is no scene. A game
    /// with neither is shown by its view's `Debug`.
    pub fn with_text(mut self, text: fn(&G, &G::View) -> String) -> Self {
        self.drawing.text = Some(text);
        self
    }

    /// Draws a view in place of the scene's board wherever there are pictures, given each seat's
    /// style. The terminal then plays the game in its plain form, by its [text](Listing::with_text).
    pub fn with_picture(mut self, draw: fn(&G, &G::View, &[SeatStyle]) -> Canvas) -> Self {
        self.drawing.picture = Some(draw);
        self
    }

    /// Says what a viewer learnt from a move or from chance, in whole sentences, given their view
    /// before it. Write `seat 2` or `Seat 2` for a seat, and the page puts the player's name there.
    /// An empty text gets no line.
    pub fn with_event_text(mut self, text: fn(&G, &G::View, &G::Event) -> String) -> Self {
        self.drawing.event_text = Some(text);
        self
    }

    /// Sends views, events and moves to clients as JSON too. A view of the game's own in the browser
    /// may want them, and a remote bot needs them in a game with secrets.
    pub fn with_view_data(mut self) -> Self
    where
        G::View: Serialize + DeserializeOwned,
        G::Event: Serialize + DeserializeOwned,
    {
        self.drawing.data = Some(ViewData {
            write_view: |view| json::to_value(view),
            write_event: |event| json::to_value(event),
            read_view: |json| Deserialize::deserialize(json).ok(),
            read_event: |json| Deserialize::deserialize(json).ok(),
        });
        self
    }

    /// Sends every client this data about the whole game, as `stage.layout`, for a view of its own.
    pub fn with_layout<T: Serialize>(
        mut self,
        layout: impl Fn(&G) -> T + Send + Sync + 'static,
    ) -> Self {
        self.drawing.layout = Some(Box::new(move |game| json::to_value(&layout(game))));
        self
    }

    /// Gives what a viewer is shown once the game is over, such as every hand. The rules' own view
    /// cannot tell that a game was resigned.
    pub fn with_final_view(mut self, view: fn(&G, &G::State, Viewer) -> G::View) -> Self {
        self.drawing.final_view = Some(view);
        self
    }

    pub(crate) fn view(&self, played: &Match<G>, viewer: Viewer) -> G::View {
        match self.drawing.final_view.filter(|_| played.status().is_over()) {
            Some(view) => view(played.game(), played.state(), viewer),
            None => played.view(viewer),
        }
    }

    /// What is drawn for a view.
    pub fn scene(&self, game: &G, view: &G::View) -> Scene {
        let Some(draw) = self.drawing.scene else {
            let mut scene = Scene::default();
            scene.text = Some(self.view_text(game, view));
            return scene;
        };
        let mut scene = draw(game, view);
        if !scene.panels.is_empty() {
            scene.panels.resize_with(game.seats(), Panel::default);
        }
        for (seat, panel) in Seats::all(game.seats()).iter().zip(&mut scene.panels) {
            panel.team = Some(game.team(seat)).filter(|team| team.len() > 1);
        }
        scene
    }

    /// The ways to make a legal move by pointing.
    pub fn gestures(&self, game: &G, view: &G::View, mv: &G::Move) -> Vec<Gesture> {
        self.drawing.gestures.as_ref().map_or_else(Vec::new, |gestures| gestures(game, view, mv))
    }

    fn view_text(&self, game: &G, view: &G::View) -> String {
        self.drawing.text.map_or_else(|| format!("{view:?}"), |text| text(game, view))
    }
}
