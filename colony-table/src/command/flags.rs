//! The flags that choose a game, shared by the subcommands.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use colony_rules::{Match, Meta, Seed, input};

use super::{limits, reading, stored};
use crate::App;
use crate::listing::{About, BoardChoice, Choice, Listable, ListedGame, Listing};
use crate::play::Play;

/// The flags that a stored game has no use for, as it brings its own setup.
pub const SETUP: [&str; 5] = ["board", "rules", "seats", "seed", "position"];

/// `--game`, `--board`, `--rule`, `--seats`, `--seed`, `--position` and `--moves`, to flatten into a
/// subcommand's flags.
///
/// ```
/// use clap::Parser;
///
/// #[derive(Parser)]
/// struct Args {
///     #[command(flatten)]
///     game: colony_table::command::GameFlags,
/// }
///
/// assert_eq!(Args::parse_from(["duel", "--seed", "7"]).game.seed(), 7.into());
/// ```
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Game", about = None, long_about = None)]
pub struct GameFlags {
    /// {games}
    #[arg(long)]
    pub(super) game: Option<String>,
    /// A preset or a board file; `{app} games` lists the presets
    #[arg(long, value_name = "NAME|FILE")]
    board: Option<String>,
    /// Set one of the game's options, which `{app} games` lists; repeat it for more
    #[arg(long = "rule", value_name = "NAME=VALUE", value_parser = parse_rule)]
    rules: Vec<(String, String)>,
    /// The number of seats
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// The seed of the deal, the dice and the bots
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// The position to start from, such as a FEN
    // A FEN starts with a hyphen if its first cell is a gap.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) position: Option<String>,
    /// Moves to play from there, with blanks between them
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
}

impl GameFlags {
    /// `--seed`, or 0.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_default()
    }

    /// The same flags, with this board if they name none.
    #[must_use]
    pub fn or_board(&self, board: &str) -> GameFlags {
        GameFlags { board: self.board.clone().or(Some(board.into())), ..self.clone() }
    }

    /// Starts a match as the flags ask, for a subcommand that is for this one game.
    ///
    /// # Errors
    /// If they name another game, make no game, or have an illegal move.
    pub fn start_only<G: Listable>(&self, listing: &Listing<G>) -> Result<Match<G>> {
        ensure!(
            self.game.as_ref().is_none_or(|id| id == G::ID),
            "this is only for the game {}",
            G::ID
        );
        let mut played = listing.start(&self.choice(listing.about(), None)?, self.seed())?;
        input::play_moves(&mut played, self.moves.as_deref().unwrap_or_default())?;
        Ok(played)
    }

    pub(super) fn listed<'a>(&self, app: &'a App) -> Result<&'a dyn ListedGame> {
        Ok(app.games.find_or_first(self.game.as_deref())?)
    }

    /// `--seed`, or else one from the operating system.
    pub(super) fn seed_or_random(&self) -> Result<Seed> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("no random seed: {error}"))?;
        Ok(Seed::from_bytes(bytes))
    }

    /// Starts the chosen game, and plays `--moves`.
    pub(super) fn start(&self, app: &App) -> Result<Box<dyn Play>> {
        self.play_moves(app, self.set_up(app, None, self.seed())?)
    }

    /// Starts the chosen game. `players` is the number of `--player` flags, if there are any; it
    /// outranks `--seats`.
    pub(super) fn set_up(
        &self,
        app: &App,
        players: Option<usize>,
        seed: Seed,
    ) -> Result<Box<dyn Play>> {
        let listed = self.listed(app)?;
        Ok(listed.start(&self.choice(&listed.traits().about, players)?, seed)?)
    }

    /// The game of a file that holds just one.
    pub(super) fn open(&self, app: &App, path: &Path) -> Result<(Box<dyn Play>, Meta)> {
        stored::read_one(app, path)?.replay(app, self.game.as_deref())
    }

    /// Plays `--moves`.
    pub(super) fn play_moves(&self, app: &App, play: Box<dyn Play>) -> Result<Box<dyn Play>> {
        let Some(text) = &self.moves else { return Ok(play) };
        Ok(app.tools_of(&*play).play_moves(&*play, text)?)
    }

    fn choice(&self, about: &About, players: Option<usize>) -> Result<Choice> {
        Ok(Choice {
            board: self.board.as_deref().map(|text| board(about, text)).transpose()?,
            rules: self.rules.clone(),
            seats: players.or(self.seats),
            position: self.position.clone(),
        })
    }
}

/// A preset's name wins over a file of that name, which `./NAME` still reaches.
fn board(about: &About, text: &str) -> Result<BoardChoice> {
    let path = Path::new(text);
    let is_preset = about.boards.iter().any(|own| own.name.eq_ignore_ascii_case(text.trim()));
    let is_file = text == "-" || text.contains(['.', '/', '\\']) || path.is_file();
    if is_preset || !is_file {
        return Ok(BoardChoice::Preset(text.trim().to_lowercase()));
    }
    let board =
        reading::read_text(path, limits::BOARD_MIB)?.parse().with_context(|| text.to_owned())?;
    Ok(BoardChoice::Custom(board))
}

fn parse_rule(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    ensure!(
        !name.trim().is_empty(),
        "write a rule as NAME=VALUE; the subcommand `games` lists the rules"
    );
    Ok((name.trim().to_lowercase(), value.trim().to_owned()))
}
