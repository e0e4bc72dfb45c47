//! The checks of scenes and gestures.

use colony_boards::Board;
use colony_rules::Seat;

use super::Finding;
use crate::protocol::Frame;
use crate::scene::{Scene, Step};

pub fn scene_fits(scene: &Scene, first_board: Option<&Board>, seats: usize) -> Finding {
    let cells = first_board.map_or(0, Board::len);
    let is_within = |index: Option<usize>, count| index.is_none_or(|index| index < count);
    let is_seated = |seat: Option<Seat>| is_within(seat.map(Seat::index), seats);
    let cards = || scene.piles.iter().flat_map(|pile| &pile.cards);
    let conditions = [
        (scene.board.as_ref() == first_board, "the board is not the one that the game began with"),
        (scene.spots.len() == cells, "there is not one spot for each cell of the board"),
        (scene.spots.iter().all(|spot| is_seated(spot.owner)), "a spot's owner has no seat"),
        (
            scene.spots.iter().all(|spot| is_within(spot.kind, scene.kinds.len())),
            "a spot's kind is not among the scene's kinds",
        ),
        (
            scene.spots.iter().all(|spot| spot.kind.is_none() || spot.owner.is_some()),
            "a spot has a kind of piece but no owner, and would not be drawn",
        ),
        (
            scene.spots.iter().all(|spot| is_within(spot.paint, scene.palette.len())),
            "a spot's paint is not in the palette",
        ),
        (
            scene.columns.iter().flatten().all(|cell| cell.index() < cells),
            "a column leaves the board",
        ),
        (scene.piles.iter().all(|pile| is_seated(pile.seat)), "a pile belongs to no seat"),
        (cards().all(|card| is_seated(card.seat)), "a card was played by no seat"),
    ];
    conditions.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault.into()))
}

pub fn gestures_fit(frame: &Frame) -> Finding {
    let scene = &frame.scene.scene;
    for mv in &frame.moves {
        for gesture in &mv.gestures {
            if gesture.steps().is_empty() {
                return Err(format!("a gesture of {} has no step", mv.text));
            }
            if let Some(step) = gesture.steps().iter().find(|step| !shows(scene, step)) {
                return Err(format!("a gesture of {} has {step:?}, which is not shown", mv.text));
            }
        }
    }
    Ok(())
}

fn shows(scene: &Scene, step: &Step) -> bool {
    let mut faces = scene.piles.iter().flat_map(|pile| &pile.cards).flat_map(|card| &card.face);
    match step {
        Step::Cell(cell) => cell.index() < scene.spots.len(),
        Step::Card(id) => faces.any(|face| face.id == *id),
        Step::Pile(name) => scene.piles.iter().any(|pile| pile.name == *name),
        Step::Paint(index) => *index < scene.palette.len(),
        Step::Choice(label) => !label.is_empty(),
    }
}
