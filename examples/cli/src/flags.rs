//! The flags that choose a game, shared by the subcommands.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use colony_room::catalog::{BoardChoice, Choice, GameId, Playable};
use colony_rules::colony::Colony;
use colony_rules::{Match, PositionText, Seed};

use crate::{files, limits};

/// The flags that a stored game has no use for, as it brings its own setup.
pub const SETUP: [&str; 5] = ["board", "rules", "seats", "seed", "position"];

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Game")]
pub struct GameFlags {
    /// colony (the default), lines, expansion or settlers
    #[arg(long)]
    pub game: Option<GameId>,
    /// A preset or a board file; `colony games` lists the presets
    #[arg(long, value_name = "NAME|FILE")]
    pub board: Option<String>,
    /// Set one of the game's options; repeat it for more
    #[arg(long = "rule", value_name = "NAME=VALUE", value_parser = parse_rule)]
    pub rules: Vec<(String, String)>,
    /// The number of seats
    #[arg(long, value_name = "N")]
    pub seats: Option<usize>,
    /// The seed of the deal, the dice and the bots
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// The position to start from, such as a FEN
    // A FEN starts with a hyphen if its first cell is a gap.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Moves to play from there, with blanks between them
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
}

impl GameFlags {
    pub fn id(&self) -> GameId {
        self.game.unwrap_or_default()
    }

    /// `--seed`, or 0.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_default()
    }

    /// `--seed`, or else one from the operating system.
    pub fn seed_or_random(&self) -> Result<Seed> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("no random seed: {error}"))?;
        Ok(Seed::from_bytes(bytes))
    }

    /// What the flags choose, with the board file read. `players` is the number of `--player`
    /// flags, if there are any; it outranks `--seats`.
    pub fn choice<G: Playable>(&self, players: Option<usize>) -> Result<Choice> {
        Ok(Choice {
            board: self.board.as_deref().map(board::<G>).transpose()?,
            rules: self.rules.clone(),
            seats: players.or(self.seats),
            position: self.position.clone(),
        })
    }

    /// Starts the chosen game, and plays `--moves`.
    pub fn start<G: Playable>(&self, players: Option<usize>, seed: Seed) -> Result<Match<G>> {
        let mut played = self.choice::<G>(players)?.start(seed)?;
        self.play_moves(&mut played)?;
        Ok(played)
    }

    /// The chosen game, starting after `--moves`, for a `job` that only Colony has.
    pub fn colony(&self, job: &str) -> Result<Colony> {
        ensure!(self.id() == GameId::Colony, "{job} is only for the game colony");
        let played = self.start::<Colony>(None, self.seed())?;
        Ok(played.game().starting_at(&played.game().position_text(played.state()))?)
    }

    /// Plays `--moves`.
    pub fn play_moves<G: Playable>(&self, played: &mut Match<G>) -> Result<()> {
        let words = self.moves.iter().flat_map(|moves| moves.split_whitespace());
        let words = words.map(|word| word.trim_matches([',', '\u{feff}']));
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            played.play_text(word).with_context(|| format!("move {number}, {word}, is illegal"))?;
        }
        Ok(())
    }
}

/// A preset's name wins over a file of that name, which `./NAME` still reaches.
fn board<G: Playable>(text: &str) -> Result<BoardChoice> {
    let path = Path::new(text);
    let is_preset = G::about().boards.iter().any(|own| own.name.eq_ignore_ascii_case(text.trim()));
    let is_file = text == "-" || text.contains(['.', '/', '\\']) || path.is_file();
    if is_preset || !is_file {
        return Ok(BoardChoice::Preset(text.trim().to_lowercase()));
    }
    let board =
        files::read_text(path, limits::BOARD_MIB)?.parse().with_context(|| text.to_owned())?;
    Ok(BoardChoice::Custom(board))
}

fn parse_rule(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    ensure!(!name.trim().is_empty(), "write a rule as NAME=VALUE; `colony games` lists the rules");
    Ok((name.trim().to_lowercase(), value.trim().to_owned()))
}
