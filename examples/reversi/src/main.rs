//! Reversi's command, terminal game, server and page.

use std::process::ExitCode;

use colony_reversi::{Position, Reversi, mobility};
use colony_rules::{Seat, SetupError};
use colony_table::{App, Choice, Gesture, Listing, Scene, SeatStyle};

const BLACK: SeatStyle = SeatStyle::new("Black", [0x2b, 0x2e, 0x38], 'x');
const WHITE: SeatStyle = SeatStyle::new("White", [0xf4, 0xf0, 0xe6], 'o');

fn main() -> ExitCode {
    App::new("reversi").with(listing()).run()
}

fn listing() -> Listing<Reversi> {
    Listing::<Reversi>::from_choice("Reversi", board)
        .with_summary("Place a disc that flanks your rival's, and turn them over. Most discs wins.")
        .with_board("standard", "8×8")
        .with_board("grand", "10×10, with holes")
        .with_seat_styles([BLACK, WHITE])
        .with_scene(scene)
        .with_gestures(|_, _, mv| mv.map(Gesture::place))
        .with_evaluator(mobility)
        .with_learning()
}

fn board(choice: &Choice) -> Result<colony_boards::Board, SetupError> {
    choice.find_board("standard", &["standard", "grand"], |name| match name {
        "standard" => Some(Reversi::standard().board().clone()),
        "grand" => include_str!("../boards/grand.toml").parse().ok(),
        _ => None,
    })
}

fn scene(game: &Reversi, position: &Position) -> Scene {
    let mut scene = Scene::of(game.board());
    for seat in [Seat::FIRST, Seat::SECOND] {
        for cell in position.discs(seat).iter() {
            scene[cell].owner = Some(seat);
        }
        scene.panel(seat).score = Some(position.discs(seat).len() as i64);
    }
    scene
}

#[test]
fn it_sits_well_at_the_table() {
    colony_table::conformance::check(listing()).unwrap();
}
