//! Color Expansion in the catalog.

use colony_ai::{Bot, Limits, NoHints, SolveError};
use colony_boards::Board;
use colony_expansion::{Colour, Expansion, Options, Position, Setup, bots};
use colony_rules::{ParseError, PositionText, Seat, SetupError};

use super::playable::plain_event;
use super::solution::{self, Solution};
use super::{About, BotInfo, Choice, Gesture, Item, Paint, Panel, Playable, PlayerSpec, Scene};

const DEFAULT_BOARD: &str = "15x15";

const COLOURS: [(&str, [u8; 3]); Colour::MAX] = [
    ("red", [0xe8, 0x5d, 0x55]),
    ("yellow", [0xf5, 0xd5, 0x47]),
    ("green", [0x4c, 0xb8, 0x6e]),
    ("blue", [0x4a, 0x90, 0xe8]),
    ("violet", [0xb0, 0x7c, 0xe0]),
    ("white", [0xe6, 0xe8, 0xec]),
    ("orange", [0xf2, 0x96, 0x38]),
    ("cyan", [0x58, 0xd8, 0xe0]),
    ("pink", [0xf8, 0xa8, 0xcc]),
    ("brown", [0xa8, 0x78, 0x50]),
    ("lime", [0xb4, 0xe8, 0x58]),
    ("grey", [0x90, 0x96, 0xa2]),
    ("teal", [0x28, 0x98, 0x94]),
    ("magenta", [0xe0, 0x48, 0xb0]),
    ("olive", [0x98, 0x98, 0x30]),
    ("sky", [0xac, 0xc8, 0xff]),
];

impl Playable for Expansion {
    const DEALT: bool = true;

    fn about() -> About {
        let [level1, level2, level3] = BotInfo::levels();
        About {
            title: "Color Expansion",
            summary: "Pick a colour that is neither seat's. Your territory takes it, with the tiles \
                      of that colour that it touches and all that it cuts off. Most tiles wins.",
            notation: "A move is the number of a colour.",
            seats: [2, 2],
            boards: vec![Item::new(DEFAULT_BOARD, "Squares with four neighbours")],
            rules: vec![
                Item::new("colours", format!("The number of colours, from 3 to {}", Colour::MAX)),
                Item::new("size", "A side such as 20, or two such as 20x12"),
                Item::new("width", "The number of columns"),
                Item::new("height", "The number of rows"),
            ],
            bots: vec![
                BotInfo::random(),
                level1,
                level2,
                level3,
                BotInfo::searching("difference", "Maximises its lead in tiles", &[]),
                BotInfo::searching("maze", "Races for the middle ground", &[]),
                BotInfo::searching("master", "The strongest", &[]),
            ],
        }
    }

    fn setup_for(choice: &Choice) -> Result<Setup, SetupError> {
        let board = choice.board_or(DEFAULT_BOARD, Self::about, |name| match name {
            DEFAULT_BOARD | "15×15" => Some(Setup::default_board()),
            _ => Board::preset(name).ok(),
        })?;
        let mut options = Options::default();
        choice.set_rules(|name, value| options.set(name, value))?;
        Setup::new(board, options)
    }

    fn at_position(&self, text: &str) -> Result<Expansion, ParseError> {
        self.starting_at(text)
    }

    fn position(&self, view: &Position) -> String {
        self.position_text(view)
    }

    fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Expansion>, SetupError> {
        Ok(match spec.name() {
            "level1" => Box::new(bots::level1_with(spec.dials(bots::LEVEL1_DIALS, 1)?)),
            "level2" => Box::new(bots::level2()),
            "level3" => Box::new(bots::level3()),
            "difference" => Box::new(bots::difference()),
            "maze" => Box::new(bots::maze()),
            "master" => Box::new(bots::master()),
            _ => return Err(spec.unknown::<Self>()),
        })
    }

    fn solve(&self, position: &Position, limits: Limits) -> Result<Solution<Colour>, SolveError> {
        solution::solve(self, position, NoHints, limits)
    }

    fn turn_at_end(&self, position: &Position) -> Seat {
        position.turn()
    }

    fn scene(&self, position: &Position) -> Scene {
        let mut scene = Scene::new(self.board());
        let paint = |colour: Colour| {
            let (name, rgb) = COLOURS[colour.index()];
            Paint { name: name.into(), mark: colour.symbol(), rgb }
        };
        scene.palette = self.colours().map(paint).collect();
        for cell in self.board().cells() {
            let spot = &mut scene.spots[cell.index()];
            spot.owner = self.owner(position, cell);
            spot.paint = self.colour(position, cell).map(Colour::index);
        }
        let panel = |seat: Seat| Panel {
            score: Some(self.tiles(position, seat) as u32),
            notes: vec![colour_text(self.seat_colour(position, seat))],
        };
        scene.panels = [Seat::FIRST, Seat::SECOND].map(panel).into();
        scene
    }

    fn gestures(&self, _: &Position, colour: &Colour) -> Vec<Gesture> {
        vec![Gesture::Paint(colour.index())]
    }

    fn event_text(&self, before: &Position, colour: &Colour) -> String {
        plain_event(self, before, colour, &colour_text(*colour))
    }
}

fn colour_text(colour: Colour) -> String {
    format!("{colour} ({})", COLOURS[colour.index()].0)
}
