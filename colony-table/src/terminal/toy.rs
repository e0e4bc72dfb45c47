//! A game for the screen's tests, in which every move is always legal and spells its own gestures.

use colony_boards::{Board, Cell, Grid};
use colony_rules::{
    Game, MoveList, Notation, ParseError, Recordable, Rng, Seat, Seats, SetupError, Status, Viewer,
    Views,
};
use serde::{Deserialize, Serialize};

use crate::{Card, Gesture, Listing, Paint, PieceKind, Pile, Scene, Step};

/// A move is steps joined by `-`, or by `+` if their order is free: a cell, a digit for a colour, a
/// card, `Stock`, or `=queen` for a choice. Anything else has no gesture.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Toy<const OPEN: bool> {
    pub seats: usize,
    pub board: Option<Board>,
    pub moves: Vec<String>,
    pub has_gravity: bool,
}

impl<const OPEN: bool> Toy<OPEN> {
    pub fn new(side: Option<usize>, moves: &str) -> Self {
        let board = side.map(|side| Board::rectangle(Grid::Square, side, side).unwrap());
        Toy {
            seats: 2,
            board,
            moves: moves.split(' ').map(String::from).collect(),
            has_gravity: false,
        }
    }

    pub fn listing(has_scene: bool) -> Listing<Self> {
        let setup = |choice: &crate::Choice| Ok(serde_json::from_str(&choice.rules[0].1).unwrap());
        let listing = Listing::from_choice("Toy", setup).with_rule("setup", "As JSON");
        if has_scene {
            listing.with_scene(Self::scene).with_gestures(Self::gesture)
        } else {
            listing
        }
    }

    fn step(&self, word: &str) -> Option<Step> {
        let cell = self.board.as_ref().and_then(|board| board.parse_cell(word).ok());
        match word.strip_prefix('=') {
            Some(choice) => Some(Step::Choice(choice.into())),
            None if word.ends_with('♠') => Some(Step::Card(word.into())),
            None if word == "Stock" => Some(Step::Pile(word.into())),
            None => word.parse().ok().map(Step::Paint).or(cell.map(Step::Cell)),
        }
    }

    fn gesture(&self, _: &View, &mv: &usize) -> Option<Gesture> {
        let text = self.moves[mv].trim_end_matches('!');
        let steps =
            text.split(['-', '+']).map(|word| self.step(word)).collect::<Option<Vec<_>>>()?;
        if text.contains('+') {
            return Some(Gesture::any_order(steps));
        }
        Some(steps[1..].iter().cloned().fold(steps[0].clone().into(), Gesture::then))
    }

    fn scene(&self, &(_, viewer): &View) -> Scene {
        let mut scene = self.board.as_ref().map(Scene::of).unwrap_or_default();
        let has = |part: &str| self.moves.iter().any(|text| text.contains(part));
        if let Some(board) = &self.board {
            scene[Cell::new(0)].owner = Some(Seat::FIRST);
            scene.opposite = if has("=") { Seat::SECOND.into() } else { Seats::NONE };
            let column = |x| board.rows().iter().rev().map(|row| row[x]).collect();
            scene.columns.extend((0..board.rows().len()).filter(|_| self.has_gravity).map(column));
        }
        if has("=") {
            scene.kinds = vec![PieceKind::new("queen", 'Q')];
            scene[Cell::new(0)].kind = Some(0);
        }
        if self.moves[0] == "0" {
            scene.palette = vec![Paint::new("red", '#', [200, 0, 0]); 4];
        }
        if has("♠") {
            scene.piles.push(Pile::stack("Stock", [Card::FACE_DOWN]));
            for seat in Seats::all(self.seats).iter() {
                let card = |rank| {
                    if viewer == Some(seat) { Card::new(rank, '♠') } else { Card::FACE_DOWN }
                };
                scene.piles.push(Pile::hand(seat, ["J", "Q", "K"].map(card)));
            }
        }
        scene
    }
}

/// The plies so far, and who looks.
type View = (usize, Option<Seat>);

impl<const OPEN: bool> Game for Toy<OPEN> {
    type State = usize;
    type Move = usize;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> usize {
        0
    }

    fn status(&self, plies: &usize) -> Status {
        Status::Turn(Seat::new(plies % self.seats))
    }

    /// The second seat can only pass, if there is such a move.
    fn moves(&self, _: &usize, seat: Seat, out: &mut MoveList<usize>) {
        let must_pass = seat == Seat::SECOND && (0..self.moves.len()).any(|mv| self.is_pass(&mv));
        out.extend((0..self.moves.len()).filter(|mv| self.is_pass(mv) == must_pass));
    }

    fn apply_unchecked(&self, plies: &usize, _: &usize) -> usize {
        plies + 1
    }

    fn is_pass(&self, &mv: &usize) -> bool {
        self.moves[mv] == "pass"
    }
}

impl<const OPEN: bool> Views for Toy<OPEN> {
    type View = View;
    type Event = usize;

    const HIDES_NOTHING: bool = OPEN;

    fn view(&self, &plies: &usize, viewer: Viewer) -> View {
        (plies, viewer.seat())
    }

    fn event(&self, _: &usize, &mv: &usize, _: Viewer) -> usize {
        mv
    }

    fn imagine(&self, &(plies, _): &View, _: &mut Rng) -> usize {
        plies
    }
}

impl<const OPEN: bool> Recordable for Toy<OPEN> {
    const ID: &'static str = "toy";
    type Setup = Self;

    fn setup(&self) -> Self {
        self.clone()
    }

    fn from_setup(setup: Self) -> Result<Self, SetupError> {
        Ok(setup)
    }
}

impl<const OPEN: bool> Notation for Toy<OPEN> {
    fn move_text(&self, _: &usize, &mv: &usize) -> String {
        self.moves[mv].clone()
    }

    fn parse_move(&self, _: &usize, text: &str) -> Result<usize, ParseError> {
        self.moves.iter().position(|own| own == text).ok_or(ParseError::new("no such move"))
    }
}
