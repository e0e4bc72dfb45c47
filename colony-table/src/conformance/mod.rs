//! Checks in one call that a game sits well at the table.
//!
//! It looks at what a [`Listing`] adds. For the rules themselves there is
//! [`colony_rules::conformance`].

mod drawing;
mod playing;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use colony_rules::{Seats, Seed};

use crate::listing::{BoardChoice, Choice, Games, Listable, ListedGame, Listing};
use crate::play::Play;

/// Random play stops here, so that a long game is checked quickly too.
const MAX_PLIES: usize = 120;

/// What a listing must hold to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Check {
    /// Every board and the fewest and the most seats make a game, and an unknown rule is refused.
    Menu,
    /// A scene keeps its board, and names only cells, kinds, colours and seats that there are.
    Scene,
    /// A gesture points only at what its seat's scene shows.
    Gestures,
    /// A seat can play each of its listed moves by the text that it is shown.
    Moves,
    /// Every bot, and the move for a seat that is out of time, plays legally.
    Bots,
    /// A stored room, a record and a PGN give the same game again.
    Storage,
    /// What every client is sent at the start does not depend on a deal that is secret.
    Secrets,
    /// None of the game's code panics.
    Panic,
}

/// A broken promise, and where. `Debug` shows the same text as `Display`, so that `unwrap` reads well.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    check: Check,
    cause: String,
    place: String,
}

impl Failure {
    /// The check that failed.
    pub fn kind(&self) -> Check {
        self.check
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {} ({})", self.check, self.cause, self.place)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// What one check found: nothing, or the cause of its failure.
type Finding = Result<(), String>;

/// Starts each game that the menu offers, plays some at random, and makes every [`Check`] on the way.
/// `docs/application.md` in the repository shows it.
///
/// ```
/// # use colony_boards::Cell;
/// # use colony_table::{Gesture, Listing, conformance::check};
#[doc = include_str!("../nim.md")]
/// let stray = Listing::<Nim>::new("Nim").with_gestures(|_, _, _| [Gesture::place(Cell::new(0))]);
/// assert_eq!(check(stray).unwrap_err().kind(), colony_table::conformance::Check::Gestures);
/// ```
///
/// # Errors
/// The first failure, with the choice, the seed and the moves that lead to it.
pub fn check<G: Listable>(listing: Listing<G>) -> Result<(), Failure> {
    check_games(&Games::default().with(listing))
}

fn check_games(games: &Games) -> Result<(), Failure> {
    let game = games.iter().next().expect("one game is listed");
    let about = &game.traits().about;
    let mut played =
        Vec::from(about.seats.map(|seats| Choice { seats: Some(seats), ..Choice::default() }));
    played.push(Choice::default());
    let boards = about.boards.iter().map(|board| Choice {
        board: Some(BoardChoice::Preset(board.name.into())),
        ..Choice::default()
    });
    let walks = played
        .into_iter()
        .map(|choice| (choice, MAX_PLIES))
        .chain(boards.map(|choice| (choice, 1)));
    for (seed, (choice, plies)) in (1..).zip(walks) {
        let mut moves = Vec::new();
        let found = catch_unwind(AssertUnwindSafe(|| walk(game, &choice, seed, plies, &mut moves)));
        let found =
            found.unwrap_or_else(|_| Err((Check::Panic, "the game's code panicked".into())));
        found.map_err(|(check, cause)| {
            let choice = crate::json::to_text(&choice);
            let place =
                format!("choice {choice}, seed {seed}, after the moves [{}]", moves.join(" "));
            Failure { check, cause, place }
        })?;
    }
    Ok(())
}

fn walk(
    game: &dyn ListedGame,
    choice: &Choice,
    seed: u64,
    plies: usize,
    moves: &mut Vec<String>,
) -> Result<(), (Check, String)> {
    let as_check = |check| move |cause| (check, cause);
    let seed = Seed::from(seed);
    let mut play = game.start(choice, seed).map_err(|error| (Check::Menu, error.to_string()))?;
    playing::refuses_unknown_rule(game, choice).map_err(as_check(Check::Menu))?;
    playing::stage_hides_deal(game, choice, &*play).map_err(as_check(Check::Secrets))?;
    if *choice == Choice::default() {
        playing::bots_move(&*play).map_err(as_check(Check::Bots))?;
    }
    let board = play.scene(None).board;
    let mut rng = seed.rng();
    loop {
        for viewer in viewers(&*play) {
            let scene = play.scene(viewer);
            drawing::scene_fits(&scene, board.as_ref(), play.seats())
                .map_err(as_check(Check::Scene))?;
        }
        for seat in play.status().acting().iter() {
            let frame = play.frame(Some(seat));
            drawing::gestures_fit(&frame).map_err(as_check(Check::Gestures))?;
            playing::texts_read_back(&*play, seat, &frame).map_err(as_check(Check::Moves))?;
            playing::harmless_move_is_legal(&*play, seat).map_err(as_check(Check::Bots))?;
        }
        let Some(seat) = play.status().acting().first().filter(|_| play.plies() < plies) else {
            break;
        };
        moves.push(
            playing::random_move(&mut *play, seat, &mut rng).map_err(as_check(Check::Moves))?,
        );
    }
    viewers(&*play).for_each(|viewer| drop(play.log(viewer, 0)));
    playing::reads_back(game, &*play, seed).map_err(as_check(Check::Storage))
}

fn viewers(play: &dyn Play) -> impl Iterator<Item = Option<colony_rules::Seat>> + use<> {
    Seats::all(play.seats()).iter().map(Some).chain([None])
}
