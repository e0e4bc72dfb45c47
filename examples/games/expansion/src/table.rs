//! Color Expansion at the table.

use colony_boards::Board;
use colony_rules::{Seat, SetupError};
use colony_table::{BotInfo, Choice, Listing, Paint, PlayerSpec, Scene, Step};

use crate::{Colour, Expansion, Options, Position, Setup, bots};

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

/// Color Expansion, for an application's list of games.
#[inline]
pub fn listing() -> Listing<Expansion> {
    // Inlined, the code for files is compiled with the application, which optimises it less.
    with_bots_and_scene().with_pgn()
}

fn with_bots_and_scene() -> Listing<Expansion> {
    let [level1, level2, level3] = BotInfo::levels();
    Listing::<Expansion>::from_choice("Color Expansion", setup)
        .with_summary(
            "Pick a colour that is neither seat's. Your territory takes it, with the tiles of that \
             colour that it touches and all that it cuts off. Most tiles wins.",
        )
        .with_notation("A move is the number of a colour.")
        .with_board(DEFAULT_BOARD, "Squares with four neighbours")
        .with_rule("colours", format!("The number of colours, from 3 to {}", Colour::MAX))
        .with_rule("size", "A side such as 20, or two such as 20x12")
        .with_rule("width", "The number of columns")
        .with_rule("height", "The number of rows")
        .with_bot(level1.with_options(&PlayerSpec::DIALS), |_, spec| {
            Ok(bots::level1_with(spec.dials(bots::LEVEL1_DIALS, 1)?))
        })
        .with_bot(level2, |_, _| Ok(bots::level2()))
        .with_bot(level3, |_, _| Ok(bots::level3()))
        .with_bot(BotInfo::searching("difference", "Maximises its lead in tiles"), |_, _| {
            Ok(bots::difference())
        })
        .with_bot(
            BotInfo::searching("maze", "Races for the middle ground"),
            |_, _| Ok(bots::maze()),
        )
        .with_bot(BotInfo::searching("master", "The strongest"), |_, _| Ok(bots::master()))
        .with_scene(scene)
        .with_web(colony_table::folder!("$CARGO_MANIFEST_DIR/web"))
        .with_gestures(|_, _, colour| [Step::Paint(colour.index()).into()])
        .with_event_text(|_, before, &colour| {
            format!("Seat {} plays {}.", before.turn(), colour_text(colour))
        })
        .with_positions()
        .with_turn_at_end(Position::turn)
}

fn setup(choice: &Choice) -> Result<Setup, SetupError> {
    let board = choice.find_board(DEFAULT_BOARD, &[DEFAULT_BOARD], |name| match name {
        DEFAULT_BOARD | "15×15" => Some(Setup::default_board()),
        _ => Board::preset(name).ok(),
    })?;
    let mut options = Options::default();
    for (name, value) in &choice.rules {
        options.set(name, value)?;
    }
    Setup::new(board, options)
}

fn scene(game: &Expansion, position: &Position) -> Scene {
    let mut scene = Scene::of(game.board());
    for colour in game.colours() {
        let (name, rgb) = COLOURS[colour.index()];
        scene.palette.push(Paint::new(name, colour.symbol(), rgb));
    }
    for cell in game.board().cells() {
        scene[cell].owner = game.owner(position, cell);
        scene[cell].paint = game.colour(position, cell).map(Colour::index);
    }
    for seat in [Seat::FIRST, Seat::SECOND] {
        let panel = scene.panel(seat);
        panel.score = Some(game.tiles(position, seat) as i64);
        panel.notes.push(colour_text(game.seat_colour(position, seat)));
    }
    scene
}

fn colour_text(colour: Colour) -> String {
    format!("{colour} ({})", COLOURS[colour.index()].0)
}
