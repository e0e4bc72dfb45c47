//! Positions made to order.

use colony_boards::{Corner, Edge, HexMesh};
use colony_rules::{Game, Notation, Seat, Snapshots, Status, Viewer, Views};
use colony_settlers::{
    Cards, HexLayout, Move, Options, Phase, PlayerSnapshot, Resources, Settlers, Snapshot, State,
    View,
};

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);

pub fn options(seats: usize) -> Options {
    let mut options = Options::default();
    options.seats = seats;
    options
}

/// An empty island on which seat `A` has rolled, to be filled in.
pub struct Draft {
    pub game: Settlers,
    pub mesh: HexMesh,
    pub snapshot: Snapshot,
}

impl Draft {
    pub fn new() -> Draft {
        Draft::with(&options(3))
    }

    pub fn with(options: &Options) -> Draft {
        let game = options.start(1).unwrap().game().clone();
        let mut snapshot = game.snapshot(&game.start());
        (snapshot.phase, snapshot.dice) = (Phase::Build, Some([1, 2]));
        Draft { mesh: game.board().mesh().unwrap(), game, snapshot }
    }

    pub fn before_roll(&mut self) -> &mut Draft {
        (self.snapshot.phase, self.snapshot.dice) = (Phase::Roll, None);
        self
    }

    pub fn seat(&mut self, seat: Seat) -> &mut PlayerSnapshot {
        &mut self.snapshot.players[seat.index()]
    }

    /// Wood, brick, wool, grain, ore.
    pub fn hold(&mut self, seat: Seat, counts: [u8; 5]) -> &mut Draft {
        self.seat(seat).hand.resources = Resources::new(counts);
        self
    }

    /// Knight, victory, road building, plenty, monopoly.
    pub fn cards(&mut self, seat: Seat, counts: [u8; 5]) -> &mut Draft {
        self.seat(seat).hand.cards = Cards::new(counts);
        self
    }

    pub fn army(&mut self, seat: Seat, knights: u8) -> &mut Draft {
        self.seat(seat).played = Cards::new([knights, 0, 0, 0, 0]);
        self
    }

    pub fn settle(&mut self, seat: Seat, corner: Corner) -> &mut Draft {
        self.seat(seat).settlements.push(corner);
        self
    }

    pub fn city(&mut self, seat: Seat, corner: Corner) -> &mut Draft {
        self.seat(seat).cities.push(corner);
        self
    }

    /// Lays roads from corner to corner.
    pub fn roads(&mut self, seat: Seat, corners: &[Corner]) -> &mut Draft {
        for pair in corners.windows(2) {
            let edge = self.edge(pair[0], pair[1]);
            self.seat(seat).roads.push(edge);
        }
        self
    }

    pub fn edge(&self, from: Corner, to: Corner) -> Edge {
        self.mesh.edge_between(from, to).unwrap()
    }

    /// The corners round the coast, starting so that an edge leads inland from the one at `junction`.
    pub fn coast(&self, junction: usize) -> Vec<Corner> {
        let mut coast = self.game.layout().coasts.remove(0);
        while self.mesh.corner_neighbours(coast[junction]).len() < 3 {
            coast.rotate_left(1);
        }
        coast
    }

    /// The neighbour of a corner that is not on `path`.
    pub fn off(&self, corner: Corner, path: &[Corner]) -> Corner {
        *self.mesh.corner_neighbours(corner).iter().find(|next| !path.contains(next)).unwrap()
    }

    pub fn hex(&self, wanted: impl Fn(&HexLayout) -> bool) -> HexLayout {
        self.game.layout().hexes.into_iter().find(wanted).unwrap()
    }

    /// Gives each award that the draft leaves open to whoever has earned it.
    pub fn scene(&self) -> Scene {
        let holders = |given: Option<Seat>| match given {
            Some(_) => vec![given],
            None => vec![None, Some(A), Some(B), Some(C)],
        };
        for road in holders(self.snapshot.longest_road) {
            for army in holders(self.snapshot.largest_army) {
                let mut snapshot = self.snapshot.clone();
                (snapshot.longest_road, snapshot.largest_army) = (road, army);
                if let Ok(state) = self.game.restore(snapshot) {
                    return Scene { game: self.game.clone(), state };
                }
            }
        }
        panic!("{}", self.game.restore(self.snapshot.clone()).unwrap_err());
    }
}

/// A position in which the test plays chance too.
#[derive(Clone)]
pub struct Scene {
    pub game: Settlers,
    pub state: State,
}

impl Scene {
    #[track_caller]
    pub fn apply(&mut self, mv: Move) -> &mut Scene {
        self.state = self.game.apply(&self.state, &mv).unwrap();
        self
    }

    /// Plays moves in notation, with blanks between them.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Scene {
        for text in moves.split_whitespace() {
            self.apply(self.read(text));
        }
        self
    }

    #[track_caller]
    pub fn read(&self, text: &str) -> Move {
        self.game.parse_move(&self.state, text).unwrap()
    }

    /// Why a move is illegal. It must not be listed either.
    #[track_caller]
    pub fn refusal_of(&self, mv: Move) -> String {
        assert!(!self.moves().contains(&mv), "{mv:?} is listed");
        self.game.check(&self.state, &mv).unwrap_err().to_string()
    }

    #[track_caller]
    pub fn refusal(&self, text: &str) -> String {
        self.refusal_of(self.read(text))
    }

    pub fn moves(&self) -> Vec<Move> {
        self.game.legal_moves(&self.state).to_vec()
    }

    pub fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    pub fn public(&self) -> View {
        self.game.view(&self.state, Viewer::Spectator)
    }

    pub fn view(&self, seat: Seat) -> View {
        self.game.view(&self.state, seat.into())
    }

    pub fn hand(&self, seat: Seat) -> [u8; 5] {
        self.view(seat).players[seat.index()].hand.unwrap().resources.to_array()
    }

    pub fn road_length(&self, seat: Seat) -> u8 {
        self.public().players[seat.index()].road_length
    }

    pub fn roll(&mut self, number: u8) -> &mut Scene {
        self.apply(Move::Roll).apply(Move::Dice { faces: [number / 2, number - number / 2] })
    }
}
