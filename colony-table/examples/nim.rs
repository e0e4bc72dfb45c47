//! A whole application from rules, records and a notation: it is played in the terminal and the
//! browser, as text, against three levels.
//!
//! `cargo run -p colony-table --features app --example nim -- play`

use std::process::ExitCode;

use colony_rules::{
    Game, MoveList, Notation, Outcome, ParseError, Recordable, Seat, SetupError, Status,
};
use colony_table::{App, Listing};

/// Take one to three sticks. Whoever takes the last one wins.
#[derive(Clone, Default)]
struct Nim;

#[derive(Clone, Debug)]
struct Heap {
    sticks: u8,
    turn: Seat,
}

impl Game for Nim {
    type State = Heap;
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Heap {
        Heap { sticks: 21, turn: Seat::FIRST }
    }

    fn status(&self, heap: &Heap) -> Status {
        match heap.sticks {
            0 => Status::Over(Outcome::win(heap.turn.next(2))),
            _ => Status::Turn(heap.turn),
        }
    }

    fn moves(&self, heap: &Heap, _: Seat, out: &mut MoveList<u8>) {
        out.extend(1..=heap.sticks.min(3));
    }

    fn apply_unchecked(&self, heap: &Heap, take: &u8) -> Heap {
        Heap { sticks: heap.sticks - take, turn: heap.turn.next(2) }
    }
}

colony_rules::perfect_information!(Nim);

impl Recordable for Nim {
    const ID: &str = "nim";
    type Setup = ();

    fn setup(&self) {}

    fn from_setup((): ()) -> Result<Nim, SetupError> {
        Ok(Nim)
    }
}

impl Notation for Nim {
    fn move_text(&self, _: &Heap, take: &u8) -> String {
        take.to_string()
    }

    fn parse_move(&self, _: &Heap, text: &str) -> Result<u8, ParseError> {
        text.trim().parse().map_err(|_| ParseError::new("type how many sticks to take"))
    }
}

fn main() -> ExitCode {
    App::new("nim").with(Listing::<Nim>::new("Nim")).run()
}
