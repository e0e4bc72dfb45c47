//! Colony in the catalog.

use colony_ai::{Bot, Limits, NoHints, SolveError, colony as bots};
use colony_boards::{Board, Grid};
use colony_rules::colony::{Colony, Move, MoveKind, Options, Position, Setup, Simd};
use colony_rules::{Game, Notation, ParseError, PositionText, Recordable, Seat, Seats, SetupError};

use super::playable::plain_event;
use super::solution::{self, Solution};
use super::{About, BotInfo, Choice, Gesture, Item, Panel, Playable, PlayerSpec, Scene};

const DEFAULT_BOARD: &str = "hex58";
const ATAXX_BOARD: &str = "ataxx";

impl Playable for Colony {
    const PAYS_EXPERIENCE: bool = true;

    fn about() -> About {
        let [level1, level2, level3] = BotInfo::levels();
        About {
            title: "Colony",
            summary: "Copy a piece to a cell next to it, or jump it two cells. Every enemy piece \
                      next to the target becomes yours. Most pieces wins.",
            notation: "A copy is its target, as in b6. A jump is its source and target, as in a7c5.",
            seats: [2, 6],
            boards: Board::presets().map(describe_preset).collect(),
            rules: vec![
                Item::new("start", "One of the board's named starts"),
                Item::new("teams", "Seats that play together, such as 1+3/2+4"),
                Item::new("fill", "on: the last side that can move gets the empty cells"),
                Item::new("cap", "Plies after which the pieces are counted, or off"),
                Item::new("clock", "Plies without a copy after which it is a draw, or off"),
            ],
            bots: vec![
                BotInfo::random(),
                BotInfo::plain("greedy", "Takes the largest gain at once"),
                level1,
                level2,
                level3,
                BotInfo::searching("master", "The strongest", &["threads", "hash", "eval", "elo"]),
            ],
        }
    }

    fn setup_for(choice: &Choice) -> Result<Setup, SetupError> {
        let board =
            choice.board_or(default_board(choice), Self::about, |name| Board::preset(name).ok())?;
        let mut options = Options::default();
        options.seats = choice.seats;
        choice.set_rules(|name, value| options.set(name, value))?;
        Ok(Colony::with_options(board, options)?.setup())
    }

    fn at_position(&self, text: &str) -> Result<Colony, ParseError> {
        self.starting_at(text)
    }

    fn position(&self, view: &Position) -> String {
        self.position_text(view)
    }

    fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Colony>, SetupError> {
        Ok(match spec.name() {
            "greedy" => Box::new(bots::Greedy),
            "level1" => {
                let dials = spec.dials(bots::LEVEL1_DIALS, bots::PIECE)?;
                Box::new(bots::levels().with_dials(dials).level1())
            }
            "level2" => Box::new(bots::level2()),
            "level3" => Box::new(bots::level3()),
            "master" => match spec.number("elo", 0..=bots::Rated::MAX_ELO)? {
                Some(elo) => {
                    spec.allow_only(&["elo", "nodes", "depth", "ms"])?;
                    Box::new(bots::Rated::new(elo))
                }
                None => Box::new(master(spec)?),
            },
            _ => return Err(spec.unknown::<Self>()),
        })
    }

    fn turn_at_end(&self, position: &Position) -> Seat {
        position.turn()
    }

    fn with_simd(self, most: Simd) -> Colony {
        Colony::with_simd(self, most)
    }

    fn solve(&self, position: &Position, limits: Limits) -> Result<Solution<Move>, SolveError> {
        solution::solve(self, position, NoHints, limits)
    }

    fn scene(&self, position: &Position) -> Scene {
        let mut scene = Scene::new(self.board());
        for cell in self.board().cells() {
            scene.spots[cell.index()].owner = self.owner(position, cell);
        }
        let panel = |seat: Seat| {
            let mates = self.team(seat).without(seat);
            let mut notes = Vec::from_iter(mates.iter().map(|mate| format!("with seat {mate}")));
            let pieces = self.pieces(position, seat);
            if mates.is_empty() {
                // Under `fill`, the score can be more than the pieces.
                return Panel { score: Some(self.score(position, seat) as u32), notes };
            }
            notes.push(format!("team {}", self.score(position, seat)));
            Panel { score: Some(pieces as u32), notes }
        };
        scene.panels = Seats::all(self.seats()).iter().map(panel).collect();
        scene
    }

    fn gestures(&self, position: &Position, mv: &Move) -> Vec<Gesture> {
        match mv.kind() {
            MoveKind::Copy { to } => {
                let parents = self.board().neighbours(to).iter().copied();
                let own =
                    parents.filter(|&from| self.owner(position, from) == Some(position.turn()));
                let shifts = own.map(|from| Gesture::Shift { from, to });
                [Gesture::Place(to)].into_iter().chain(shifts).collect()
            }
            MoveKind::Jump { from, to } => vec![Gesture::Shift { from, to }],
            MoveKind::Pass => Vec::new(),
        }
    }

    fn event_text(&self, before: &Position, mv: &Move) -> String {
        plain_event(self, before, mv, &self.move_text(before, mv))
    }
}

/// Colony's master with a player's `threads`, `hash` (in MiB) and `eval`.
///
/// # Errors
/// If one of them has a bad value.
pub fn master(spec: &PlayerSpec) -> Result<bots::Master, SetupError> {
    let mut master =
        bots::Master::new().with_threads(spec.number("threads", 1..=256)?.unwrap_or(1));
    if let Some(mebibytes) = spec.number("hash", 1..=65_536usize)? {
        master = master.with_table_bytes(mebibytes.saturating_mul(1 << 20));
    }
    match spec.option("eval").map(str::to_lowercase).as_deref() {
        None | Some("best") => Ok(master),
        Some("handmade" | "hand-made") => Ok(master.without_weights()),
        Some(other) => {
            Err(SetupError::new(format!("master: eval must be best or handmade, not `{other}`")))
        }
    }
}

/// A FEN that comes without a board is one of Ataxx, if it has about that many rows.
fn default_board(choice: &Choice) -> &'static str {
    let rows = |name| Board::preset(name).map_or(0, |board| board.rows().len());
    let given = choice.position.iter().flat_map(|text| text.split_whitespace());
    let counts = given.map(|word| word.split_terminator('/').count());
    match counts.max() {
        Some(count) if count.abs_diff(rows(ATAXX_BOARD)) <= 1 => ATAXX_BOARD,
        _ => DEFAULT_BOARD,
    }
}

fn describe_preset(name: &'static str) -> Item {
    let board = Board::preset(name).expect("the presets are valid");
    let shape = if board.grid() == Some(Grid::Hex) { "hexagons" } else { "squares" };
    let mut text = format!("{} {shape}", board.cells().count());
    if board.holes().next().is_some() {
        text += &format!(" and {} holes", board.holes().count());
    }
    if board.layers() > 1 {
        text += &format!(" in {} layers", board.layers());
    }
    let starts = board.starts().iter().map(|start| match start.name() {
        Some(name) => format!("{} (start={name})", start.seats()),
        None => start.seats().to_string(),
    });
    Item::new(name, format!("{text}; seats: {}", Vec::from_iter(starts).join(", ")))
}
