//! What an application needs of a game.

use colony_ai::{Bot, Limits, SolveError};
use colony_rules::colony::Simd;
use colony_rules::pgn::Pgn;
use colony_rules::{Game, MoveList, ParseError, Seat, SetupError, Views};
use serde_json::Value;

use super::{About, Choice, Gesture, PlayerSpec, Scene, Solution};

/// A game that the applications can set up, draw and give bots.
pub trait Playable:
    Game<State: Send + Sync, Move: Send + Sync>
    + Views<View: Send + Sync, Event: Send + Sync>
    + Pgn
    + Clone
    + Send
    + Sync
    + 'static
{
    /// Whether the seed deals the board, so that each seed is a new opening.
    const DEALT: bool = false;
    /// Whether seats know things that others must not see.
    const SECRETS: bool = false;
    /// Whether the table pays experience for beating the game's bots.
    const PAYS_EXPERIENCE: bool = false;

    /// The game's title, boards, rules and bots.
    fn about() -> About;

    /// The setup, not yet dealt, for a choice's board, rules and seats. Applications call
    /// [`Choice::game`].
    ///
    /// # Errors
    /// If they make no game.
    fn setup_for(choice: &Choice) -> Result<Self::Setup, SetupError>;

    /// The same game, starting at a position given as text.
    ///
    /// # Errors
    /// If the text is no position of this game.
    fn at_position(&self, text: &str) -> Result<Self, ParseError>;

    /// What a viewer sees, as one line.
    fn position(&self, view: &Self::View) -> String;

    /// One of the game's own bots. Applications call [`PlayerSpec::bot`], which checks the name and
    /// the options' names, and applies the limits.
    ///
    /// # Errors
    /// If an option has a bad value.
    fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Self>, SetupError>;

    /// Solves a position in which one seat is to move.
    ///
    /// # Errors
    /// If the game is over or has no exact value, or the limits run out.
    fn solve(
        &self,
        _state: &Self::State,
        _limits: Limits,
    ) -> Result<Solution<Self::Move>, SolveError> {
        Err(SolveError::Unsupported("a game with dice or secrets".into()))
    }

    /// In a finished game, the seat whose turn it would be.
    fn turn_at_end(&self, _state: &Self::State) -> Seat {
        Seat::FIRST
    }

    /// The same game using no more than these vector instructions, if it uses any.
    #[must_use]
    fn with_simd(self, _most: Simd) -> Self {
        self
    }

    /// The move to make for a seat that is out of time: legal, and committing it to little.
    /// `None` if the seat may not act.
    fn harmless_move(&self, state: &Self::State, seat: Seat) -> Option<Self::Move> {
        let mut moves = MoveList::new();
        if self.status(state).acting().contains(seat) {
            self.moves(state, seat, &mut moves);
        }
        moves.first().cloned()
    }

    /// What to draw for a view.
    fn scene(&self, view: &Self::View) -> Scene;

    /// The view as a screen of text, if the scene's cells would say too little.
    fn own_text(&self, _view: &Self::View) -> Option<String> {
        None
    }

    /// The ways to make a legal move by pointing; the first is the one to mark afterwards. A move
    /// without any, such as a pass, is typed or picked from a list.
    fn gestures(&self, _view: &Self::View, _mv: &Self::Move) -> Vec<Gesture> {
        Vec::new()
    }

    /// What a viewer learnt from a move or from chance, in whole sentences. `before` is their view
    /// before it.
    fn event_text(&self, before: &Self::View, event: &Self::Event) -> String;

    /// Whether an offer is open, so that a move timer should wait.
    fn is_negotiating(&self, _view: &Self::View) -> bool {
        false
    }

    /// What a client needs, beyond the board, to draw this game in its own way.
    fn layout_json(&self) -> Option<Value> {
        None
    }

    /// A view as JSON. A game with [secrets](Playable::SECRETS) gives it, and the three below,
    /// because a client cannot work its views out from the moves.
    fn view_json(&self, _view: &Self::View) -> Option<Value> {
        None
    }

    /// An event as JSON.
    fn event_json(&self, _event: &Self::Event) -> Option<Value> {
        None
    }

    /// Reads what [`view_json`](Playable::view_json) wrote.
    fn read_view(&self, _json: &Value) -> Option<Self::View> {
        None
    }

    /// Reads what [`event_json`](Playable::event_json) wrote.
    fn read_event(&self, _json: &Value) -> Option<Self::Event> {
        None
    }
}

/// `Seat 1 plays b6.`, for a game whose moves need no more words than `text`.
pub(super) fn plain_event<G: Game>(
    game: &G,
    before: &G::State,
    mv: &G::Move,
    text: &str,
) -> String {
    let seat = game.actor(before, mv).unwrap_or(Seat::FIRST);
    if game.is_pass(mv) {
        format!("Seat {seat} must pass.")
    } else {
        format!("Seat {seat} plays {text}.")
    }
}
