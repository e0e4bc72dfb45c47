//! How a game sits at the table.

mod about;
mod bots;
mod choice;
mod drawing;
mod games;
pub(crate) mod learning;
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
mod loops;
mod player;
mod setup;
mod solving;
mod web;

use std::fmt::Debug;

use colony_rules::{Game, Notation, Recordable, Seat, SetupError, Verdict, Views};

pub(crate) use about::unknown;
pub use about::{About, BotInfo, MenuItem};
pub use choice::{BoardChoice, Choice};
pub use games::Games;
pub(crate) use games::ListedGame;
pub use player::PlayerSpec;
pub use solving::Solved;
pub use web::Folder;

use crate::scene::SeatStyle;

/// What a game must have in order to be listed: rules, views, records and a notation. Every game
/// that has those implements it.
pub trait Listable:
    Game<State: Send + Sync, Move: Send + Sync>
    + Views<View: Debug + Send + Sync, Event: Debug + Send + Sync>
    + Recordable
    + Notation
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<G> Listable for G where
    G: Game<State: Send + Sync, Move: Send + Sync>
        + Views<View: Debug + Send + Sync, Event: Debug + Send + Sync>
        + Recordable
        + Notation
        + Clone
        + Send
        + Sync
        + 'static
{
}

/// A game as the table offers it.
///
/// [`new`](Listing::new) alone makes it playable everywhere, with its view as text and three levels
/// of Monte Carlo tree search. Each `with_…` adds something:
///
/// | To get | Add |
/// |---|---|
/// | A drawn board or cards | [`with_scene`](Listing::with_scene), [`with_gestures`](Listing::with_gestures) |
/// | Better bots | [`with_evaluator`](Listing::with_evaluator), [`with_bot`](Listing::with_bot) |
/// | A bot that teaches itself | [`with_learning`](Listing::with_learning) |
/// | Boards, rules and seats to choose | [`from_choice`](Listing::from_choice) |
/// | PGN and positions as text | [`with_pgn`](Listing::with_pgn), [`with_positions`](Listing::with_positions) |
/// | A view of its own in the browser | [`with_web`](Listing::with_web) |
///
/// A game has secrets unless it is declared with
/// [`perfect_information!`](colony_rules::perfect_information).
#[must_use = "a listing does nothing until it is added to an application"]
pub struct Listing<G: Listable> {
    pub(crate) traits: Traits,
    setup: setup::Hooks<G>,
    pub(crate) drawing: drawing::Hooks<G>,
    bots: bots::Hooks<G>,
    pub(crate) solving: solving::Hooks<G>,
    #[cfg(all(feature = "command", not(target_arch = "wasm32")))]
    pub(crate) loops: loops::Loops<G>,
    #[cfg(all(feature = "command", not(target_arch = "wasm32")))]
    pub(crate) learn: Option<crate::command::learn::Learn<G>>,
}

/// The part of a listing that does not depend on the game's type.
pub(crate) struct Traits {
    pub id: &'static str,
    pub about: About,
    /// The bots that only the command line can seat.
    pub local_bots: Vec<BotInfo>,
    pub has_secrets: bool,
    pub has_pgn: bool,
    pub has_positions: bool,
    /// Whether what [`Recordable::deal`] deals is for all to see.
    pub has_open_deal: bool,
    pub seat_styles: Vec<SeatStyle>,
    pub experience: Option<fn(Verdict, &str, usize) -> f64>,
    pub score_scale: Option<i32>,
    pub web: Option<Folder>,
}

impl<G: Listable> Listing<G> {
    /// Lists a game that has nothing to choose.
    ///
    /// ```
    /// # use colony_rules::Seat;
    /// # use colony_table::{Choice, Listing};
    #[doc = include_str!("../nim.md")]
    /// let nim = Listing::<Nim>::new("Nim").with_summary("Whoever takes the last stick wins.");
    /// assert_eq!(nim.about().seats, [2, 2]);
    /// assert_eq!(nim.start(&Choice::default(), 7)?.moves(Seat::FIRST).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(title: &'static str) -> Listing<G>
    where
        G: Default,
    {
        let seats = G::default().seats();
        Listing::from_choice(title, |_| Ok(G::default().setup())).with_seats(seats..=seats)
    }

    /// Lists a game whose setup follows from a [`Choice`]. Say what there is to choose with
    /// [`with_board`](Listing::with_board), [`with_rule`](Listing::with_rule) and
    /// [`with_seats`](Listing::with_seats); without the last, it takes two seats.
    ///
    /// `setup` leaves the deal to the table, and refuses a rule that it does not know.
    ///
    /// ```
    /// # use colony_rules::{Seat, SetupError};
    /// # use colony_table::{Choice, Listing};
    #[doc = include_str!("../nim.md")]
    /// fn setup(choice: &Choice) -> Result<u8, SetupError> {
    ///     match &choice.rules[..] {
    ///         [] => Ok(21),
    ///         [(name, sticks)] if name == "sticks" => sticks.parse().map_err(|_| SetupError::new("give a number")),
    ///         _ => Err(SetupError::new("the only rule is sticks")),
    ///     }
    /// }
    /// let nim = Listing::<Nim>::from_choice("Nim", setup).with_rule("sticks", "How many there are");
    ///
    /// let mut choice = Choice::default();
    /// choice.rules.push(("sticks".into(), "2".into()));
    /// assert_eq!(nim.start(&choice, 7)?.moves(Seat::FIRST).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_choice(
        title: &'static str,
        setup: fn(&Choice) -> Result<G::Setup, SetupError>,
    ) -> Listing<G> {
        let listing = Listing {
            traits: Traits::new(G::ID, title, !G::HIDES_NOTHING),
            setup: setup::Hooks::new(setup),
            drawing: drawing::Hooks::default(),
            bots: bots::Hooks::default(),
            solving: solving::Hooks::default(),
            #[cfg(all(feature = "command", not(target_arch = "wasm32")))]
            loops: loops::Loops::new(),
            #[cfg(all(feature = "command", not(target_arch = "wasm32")))]
            learn: None,
        };
        listing.with_usual_bots()
    }

    /// What a menu says of the game.
    pub fn about(&self) -> &About {
        &self.traits.about
    }

    /// Says how the game is played, in a sentence or two.
    pub fn with_summary(mut self, summary: &'static str) -> Self {
        self.traits.about.summary = summary;
        self
    }

    /// Says how moves are typed.
    pub fn with_notation(mut self, help: &'static str) -> Self {
        self.traits.about.notation = help;
        self
    }

    /// Gives the first seats these colours and names, as White and Black have in chess.
    pub fn with_seat_styles(mut self, styles: impl IntoIterator<Item = SeatStyle>) -> Self {
        for (own, style) in self.traits.seat_styles.iter_mut().zip(styles) {
            *own = style;
        }
        self
    }

    /// Pays experience for a game against bots without help. `pay` is given the player's verdict,
    /// the weakest opponent's name with its options, and how many moves the player made.
    pub fn with_experience(mut self, pay: fn(Verdict, &str, usize) -> f64) -> Self {
        self.traits.experience = Some(pay);
        self
    }

    /// Carries the game's own view, tutorial or editor to the browser, as the ES modules of a
    /// [`folder!`](crate::folder).
    pub fn with_web(mut self, folder: Folder) -> Self {
        self.traits.web = Some(folder);
        self
    }
}

impl<G: Listable> Debug for Listing<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Listing").field("about", self.about()).finish_non_exhaustive()
    }
}

impl Traits {
    fn new(id: &'static str, title: &'static str, has_secrets: bool) -> Traits {
        Traits {
            id,
            about: About {
                title,
                summary: "",
                notation: "",
                seats: [2, 2],
                boards: Vec::new(),
                rules: Vec::new(),
                bots: Vec::new(),
            },
            local_bots: Vec::new(),
            has_secrets,
            has_pgn: false,
            has_positions: false,
            has_open_deal: !has_secrets,
            seat_styles: SeatStyle::USUAL.into(),
            experience: None,
            score_scale: None,
            web: None,
        }
    }

    /// The styles of a table with this many seats.
    pub fn styles(&self, seats: usize) -> &[SeatStyle] {
        &self.seat_styles[..seats]
    }
}

/// What the table asks of a game about one seat's view.
type OfSeat<G, T> = fn(&G, &<G as Views>::View, Seat) -> T;
/// What the table asks of a game about a view.
type OfView<G, T> = fn(&G, &<G as Views>::View) -> T;
