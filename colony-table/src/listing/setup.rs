//! Starting a listed game, and storing it.

use std::ops::RangeInclusive;

use colony_rules::pgn::{Pgn, PgnError, PgnGame};
use colony_rules::{
    MAX_SEATS, Match, Meta, ParseError, PositionText, RecordError, Seed, SetupError,
    SetupErrorKind, Viewer,
};

use super::{Choice, Listable, Listing, MenuItem};

pub struct Hooks<G: Listable> {
    setup: fn(&Choice) -> Result<G::Setup, SetupError>,
    positions: Option<Positions<G>>,
    pgn: Option<PgnHooks<G>>,
}

struct Positions<G: Listable> {
    read: fn(&G, &str) -> Result<G, ParseError>,
    write: fn(&G, &G::State) -> String,
}

struct PgnHooks<G: Listable> {
    read: fn(&PgnGame) -> ReadPgn<G>,
    start: fn(&PgnGame) -> Result<Match<G>, PgnError>,
    write: fn(&Match<G>, &Meta) -> Result<String, RecordError>,
}

type ReadPgn<G> = Result<(Match<G>, Meta), PgnError>;

impl<G: Listable> Hooks<G> {
    pub fn new(setup: fn(&Choice) -> Result<G::Setup, SetupError>) -> Hooks<G> {
        Hooks { setup, positions: None, pgn: None }
    }
}

impl<G: Listable> Listing<G> {
    /// Says how many seats can play.
    ///
    /// # Panics
    /// Unless the range lies within 1 to [`MAX_SEATS`].
    pub fn with_seats(mut self, seats: RangeInclusive<usize>) -> Self {
        let (fewest, most) = seats.into_inner();
        assert!(1 <= fewest && fewest <= most && most <= MAX_SEATS, "a game has 1 to 16 seats");
        self.traits.about.seats = [fewest, most];
        self
    }

    /// Offers a preset board; the first is the default. A game that offers any also gets board files.
    pub fn with_board(mut self, name: &'static str, description: impl Into<String>) -> Self {
        self.traits.about.boards.push(MenuItem {
            name,
            description: description.into(),
            switch: false,
        });
        self
    }

    /// Offers a rule to set. The description gives its values.
    pub fn with_rule(mut self, name: &'static str, description: impl Into<String>) -> Self {
        self.traits.about.rules.push(MenuItem {
            name,
            description: description.into(),
            switch: false,
        });
        self
    }

    /// Offers a rule that is `on` or `off`.
    pub fn with_switch(mut self, name: &'static str, description: impl Into<String>) -> Self {
        self.traits.about.rules.push(MenuItem {
            name,
            description: description.into(),
            switch: true,
        });
        self
    }

    /// Lets a game start from a position given as text, and shows positions that way.
    pub fn with_positions(mut self) -> Self
    where
        G: PositionText,
    {
        self.setup.positions = Some(Positions { read: G::starting_at, write: G::position_text });
        self.traits.has_positions = true;
        self
    }

    /// Reads and writes its games as PGN too.
    pub fn with_pgn(mut self) -> Self
    where
        G: Pgn,
    {
        let read = |pgn: &PgnGame| {
            let played = pgn.replay::<G>()?;
            let meta = pgn.meta(played.game());
            Ok((played, meta))
        };
        self.setup.pgn = Some(PgnHooks { read, start: PgnGame::start, write: Match::checked_pgn });
        self.traits.has_pgn = true;
        self
    }

    /// Says that what [`Recordable::deal`](colony_rules::Recordable::deal) deals is for all to see,
    /// as a map is. Otherwise the dealt setup of a game with secrets is sent to no client, and so
    /// a remote bot cannot play it.
    pub fn with_open_deal(mut self) -> Self {
        self.traits.has_open_deal = true;
        self
    }

    /// The setup, not yet dealt, for a choice's board, rules and seats.
    ///
    /// # Errors
    /// If they make no game.
    pub fn setup(&self, choice: &Choice) -> Result<G::Setup, SetupError> {
        choice.check(self.about())?;
        (self.setup.setup)(choice)
    }

    /// Starts the game that someone chose, with the deal that `seed` gives.
    ///
    /// # Errors
    /// If the choice makes no game. The message gives the cause and what there is to choose.
    pub fn start(&self, choice: &Choice, seed: impl Into<Seed>) -> Result<Match<G>, SetupError> {
        let seed = seed.into();
        let mut played = Match::<G>::deal(self.setup(choice)?, seed)?;
        if let Some(text) = &choice.position {
            let placed = self.at_position(played.game(), text);
            let game = placed.map_err(|error| {
                SetupErrorKind::Unreadable.because(format!("position: {error}"))
            })?;
            played = Match::new(game, seed);
        }
        match choice.seats {
            Some(seats) if seats != played.game().seats() => {
                Err(SetupErrorKind::Seats.because(format!(
                    "this game has {} seats, but there are {seats} players",
                    played.game().seats()
                )))
            }
            _ => Ok(played),
        }
    }

    /// The same game, starting at a position given as text.
    pub(crate) fn at_position(&self, game: &G, text: &str) -> Result<G, ParseError> {
        match &self.setup.positions {
            Some(positions) => (positions.read)(game, text),
            None => Err(ParseError::new(format!(
                "{} starts only from its own start or deal: give a seed and moves, or a record",
                self.about().title
            ))),
        }
    }

    /// What a viewer sees, as one line.
    pub(crate) fn position(&self, played: &Match<G>, viewer: Viewer) -> String {
        match (&self.setup.positions, &self.drawing.data) {
            (Some(positions), _) if G::HIDES_NOTHING => {
                (positions.write)(played.game(), played.state())
            }
            (_, Some(data)) => (data.write_view)(&played.view(viewer)).to_string(),
            _ => format!("{:?}", played.view(viewer)),
        }
    }

    pub(crate) fn read_pgn(&self, pgn: &PgnGame) -> Result<(Match<G>, Meta), SetupError> {
        (self.pgn_hooks()?.read)(pgn).map_err(|error| SetupError::new(error.to_string()))
    }

    /// The match that a PGN's tags set up, before its moves.
    pub(crate) fn start_of_pgn(&self, pgn: &PgnGame) -> Result<Match<G>, SetupError> {
        (self.pgn_hooks()?.start)(pgn).map_err(|error| SetupError::new(error.to_string()))
    }

    pub(crate) fn write_pgn(&self, played: &Match<G>, meta: &Meta) -> Result<String, SetupError> {
        (self.pgn_hooks()?.write)(played, meta).map_err(|error| SetupError::new(error.to_string()))
    }

    fn pgn_hooks(&self) -> Result<&PgnHooks<G>, SetupError> {
        let refuse = || SetupError::new(format!("{} has no PGN: use a record", self.about().title));
        self.setup.pgn.as_ref().ok_or_else(refuse)
    }
}
