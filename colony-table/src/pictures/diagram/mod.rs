//! A position as one viewer sees it, with the words around it. Text, SVG and the terminal draw this.

pub mod axes;
pub mod grid;
mod markings;
pub mod style;
mod svg;
mod text;

use colony_boards::Cell;
use colony_rules::{Seat, Seats, Status};

use crate::command::output::one_line;
use crate::play::Play;
use crate::scene::{Gesture, Markings, Paint, PieceKind, Pile, Scene, SeatShape, SeatStyle, Step};

pub struct Diagram {
    pub scene: Scene,
    pub markings: Markings,
    pub viewer: Option<Seat>,
    /// By seat.
    pub styles: Vec<SeatStyle>,
    pub is_flipped: bool,
    pub title: String,
    /// Whose turn it is, or how the game ended.
    pub status: String,
    /// The cells of the last move, its target last.
    pub last_cells: Vec<Cell>,
    /// The game's own text, which stands in for all of a diagram as text.
    own_text: Option<String>,
    players: Vec<String>,
}

impl Diagram {
    /// `players` are in seat order, and may be missing.
    pub fn new(play: &dyn Play, viewer: Option<Seat>, players: &[String]) -> Diagram {
        let scene = play.scene(viewer);
        let title = play.traits().about.title;
        Diagram {
            markings: scene.board.as_ref().map(Markings::of).unwrap_or_default(),
            viewer,
            styles: play.traits().styles(play.seats()).to_vec(),
            is_flipped: viewer.is_some_and(|seat| scene.opposite.contains(seat)),
            title: match scene.board.as_ref().and_then(|board| board.name()) {
                Some(board) if !board.eq_ignore_ascii_case(title) => {
                    one_line(&format!("{title}: {board}"))
                }
                _ => title.to_owned(),
            },
            status: status(play),
            last_cells: Vec::new(),
            // Without a scene the text takes the board's place, and the seats still follow it.
            own_text: scene.text.is_none().then(|| play.own_text(viewer)).flatten(),
            players: players.to_vec(),
            scene,
        }
    }

    /// Marks the move that was made with this gesture.
    pub fn with_last(mut self, gesture: Option<&Gesture>) -> Diagram {
        let cells = gesture.into_iter().flat_map(Gesture::steps).filter_map(cell_of);
        self.last_cells = cells.collect();
        self
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::all(self.styles.len()).iter()
    }

    pub fn style(&self, seat: Seat) -> &SeatStyle {
        &self.styles[seat.index()]
    }

    pub fn paint(&self, cell: Cell) -> Option<&Paint> {
        self.scene[cell].paint.map(|index| &self.scene.palette[index])
    }

    pub fn kind(&self, cell: Cell) -> Option<&PieceKind> {
        self.scene[cell].kind.map(|index| &self.scene.kinds[index])
    }

    /// The piles in front of a seat, or in the middle of the table.
    pub fn piles_of(&self, seat: Option<Seat>) -> impl Iterator<Item = &Pile> {
        self.scene.piles.iter().filter(move |pile| pile.seat == seat)
    }

    pub fn score(&self, seat: Seat) -> Option<i64> {
        self.scene.panels.get(seat.index())?.score
    }

    /// A seat's number, its name if the game gives it one, its player and its score.
    pub fn headline(&self, seat: Seat) -> String {
        let style = self.style(seat);
        let mut line = format!("Seat {seat}");
        if style.shape == SeatShape::Plain {
            line += &format!(", {}", style.name);
        }
        line.extend(self.players.get(seat.index()).map(|player| format!(" ({player})")));
        line.extend(self.score(seat).map(|score| format!(": {score}")));
        one_line(&line)
    }

    /// What else is known of a seat.
    pub fn notes(&self, seat: Seat) -> Vec<String> {
        let Some(panel) = self.scene.panels.get(seat.index()) else { return Vec::new() };
        let mates = panel.team.unwrap_or_default().without(seat);
        let mut notes = Vec::from_iter(mates.iter().map(|mate| format!("with seat {mate}")));
        notes.extend(panel.team_score.map(|score| format!("team {score}")));
        notes.extend(panel.notes.iter().cloned());
        notes
    }
}

pub fn cell_of(step: &Step) -> Option<Cell> {
    if let Step::Cell(cell) = *step { Some(cell) } else { None }
}

fn status(play: &dyn Play) -> String {
    if let Status::Over(outcome) = play.status() {
        return format!("Game over, {}: {outcome}", play.result_text());
    }
    let acting: Vec<_> = play.status().acting().iter().map(|seat| seat.to_string()).collect();
    let plural = if acting.len() > 1 { "s" } else { "" };
    format!("Seat{plural} {} to move", acting.join(", "))
}
