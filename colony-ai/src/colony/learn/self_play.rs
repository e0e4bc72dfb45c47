//! Games of the master against itself.

use colony_boards::Cell;
use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Match, PositionText, Rng, Seed, Verdict};

use super::LearnError;
use super::games::{self, Label};
use crate::colony::{Learned, Master, Weights, cells};
use crate::envelope::checksum;
use crate::learn::LearnErrorKind::{Settings, WrongGame};
use crate::{Limits, Request, Searcher};

/// Each game opens with from a third of this many random moves to all of them.
const RANDOM_PLIES: usize = 9;
/// An opening that scores more than this teaches little, so up to [`OPENING_TRIES`] are drawn.
const UNEVEN: i32 = 400;
const OPENING_TRIES: usize = 4;
/// A small board gets fewer, so that they are not the whole game.
const CELLS_PER_RANDOM_PLY: usize = 4;
/// The label of a proven win. The odds there are some 2,000 to 1.
const DECIDED: i32 = 3_000;
/// Beyond this score a better search would hardly change the label, so a move gets a quarter of the nodes.
const LOPSIDED: i16 = 1_500;
/// A game without a cap is called a draw after this many plies for each cell.
const MOST_PLIES_PER_CELL: usize = 10;
/// A game with gaps gets up to this many, each with its mirror image.
const MOST_GAPS: usize = 6;

/// Makes training games. Each follows from the settings and its number alone, so a run can be
/// resumed, or split over threads and machines.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    game: Colony,
    seed: Seed,
    nodes: u64,
    gaps: f64,
    weights: Option<Weights>,
}

impl SelfPlay {
    /// Games of 2,000 nodes a move, with the hand-made evaluation.
    ///
    /// # Errors
    /// If the game does not have two seats.
    pub fn new(game: Colony, seed: impl Into<Seed>) -> Result<SelfPlay, LearnError> {
        if game.seats() != 2 {
            let cause = format!("self-play is for two seats, not {}", game.seats());
            return Err(LearnError::new(Settings, cause));
        }
        Ok(SelfPlay { game, seed: seed.into(), nodes: 2_000, gaps: 0.0, weights: None })
    }

    /// Sets the nodes for each move.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> SelfPlay {
        SelfPlay { nodes, ..self }
    }

    /// Adds random gaps to the board in this share of the games, from 0 to 1.
    #[must_use]
    pub fn with_gaps(self, share: f64) -> SelfPlay {
        SelfPlay { gaps: share, ..self }
    }

    /// Plays with these weights.
    ///
    /// # Errors
    /// If they are for another board.
    pub fn with_weights(self, weights: Weights) -> Result<SelfPlay, LearnError> {
        Learned::new(&self.game, &weights).map_err(|error| LearnError::new(WrongGame, error))?;
        Ok(SelfPlay { weights: Some(weights), ..self })
    }

    /// The bytes that open a file of these games. They differ if any setting does.
    pub fn header(&self) -> Vec<u8> {
        let game = Match::new(self.game.clone(), self.seed).record();
        let mut run = format!("{game} {} {}", self.nodes, self.gaps).into_bytes();
        run.extend(self.weights.iter().flat_map(Weights::to_bytes));
        games::header(self.game.board(), checksum(&run))
    }

    /// Plays one game, and returns the bytes to append to the file.
    pub fn play(&self, number: u64) -> Vec<u8> {
        let seed = self.seed.derive("self-play", number);
        let mut rng = seed.rng();
        let gapped =
            (rng.fraction() < self.gaps).then(|| self.with_random_gaps(&mut rng)).flatten();
        let start = Match::new(gapped.unwrap_or_else(|| self.game.clone()), seed);
        let master = Master::for_nodes(self.nodes);
        let mut master = match &self.weights {
            Some(weights) => master.with_weights(weights.clone()),
            None => master.without_weights(),
        };
        let mut played = self.opening(&start, &mut master, &mut rng);
        let (mut sets, mut scores) = (Vec::new(), Vec::new());
        let most_plies = MOST_PLIES_PER_CELL * self.game.board().len();
        while let Some(seat) = played.turn().filter(|_| played.plies() < most_plies) {
            let is_lopsided =
                scores.last().is_some_and(|&(_, score): &(_, i16)| score.abs() > LOPSIDED);
            let nodes = if is_lopsided { self.nodes.div_ceil(4) } else { self.nodes };
            let request = Request::new(&played, seat).with_limits(Limits::nodes(nodes));
            let report = master.search(&request).expect("the weights fit, and the seat has a move");
            if let Some(score) = report.score() {
                push_sets(played.game(), played.state(), &mut sets);
                scores.push((seat, score.0.clamp(-DECIDED, DECIDED) as i16));
            }
            played.play(report.into_best()).expect("a listed move is legal");
        }

        let verdict =
            |seat| played.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict(seat));
        let labels = scores
            .into_iter()
            .map(|(seat, score)| Label { score, half_points: verdict(seat) as u8 });
        games::block(number, &sets, &Vec::from_iter(labels))
    }

    fn opening(&self, start: &Match<Colony>, master: &mut Master, rng: &mut Rng) -> Match<Colony> {
        let most = RANDOM_PLIES.min(self.game.board().len() / CELLS_PER_RANDOM_PLY);
        let mut played = start.clone();
        for _ in 0..OPENING_TRIES {
            played = start.clone();
            for _ in 0..most - rng.below(most - most / 3 + 1) {
                let Some(mv) = random_move(&played, rng) else { break };
                played.play(mv).expect("a listed move is legal");
            }
            let report =
                played.turn().and_then(|seat| master.search(&Request::new(&played, seat)).ok());
            if report.and_then(|report| report.score()).is_none_or(|score| score.0.abs() <= UNEVEN)
            {
                break;
            }
        }
        played
    }

    /// Gaps are mirrored by some of the board's symmetries, as they are in the layouts that people make.
    fn with_random_gaps(&self, rng: &mut Rng) -> Option<Colony> {
        let (board, start) = (self.game.board(), self.game.start());
        let mirrors = [rng.choose(board.symmetries())?, rng.choose(board.symmetries())?];
        let mut gaps = Vec::from_iter(
            (0..1 + rng.below(MOST_GAPS)).map(|_| Cell::new(rng.below(board.len()))),
        );
        for mirror in mirrors {
            gaps.extend(gaps.clone().into_iter().map(|cell| mirror.apply(cell)));
        }
        gaps.retain(|&cell| self.game.owner(&start, cell).is_none());
        let gapped = board.with_holes(board.holes().chain(gaps));
        let text = Colony::new(gapped).ok().map(|game| game.position_text(&game.start()))?;
        self.game.starting_at(&text).ok()
    }
}

/// A move that does not end the game. Most listed moves are jumps, and most good ones are copies: this
/// picks a copy two times in three.
fn random_move(played: &Match<Colony>, rng: &mut Rng) -> Option<Move> {
    let (game, mut moves) = (played.game(), played.moves(played.turn()?));
    moves.retain(|mv| !game.status(&game.apply_unchecked(played.state(), mv)).is_over());
    if rng.below(3) > 0 && moves.iter().any(|mv| mv.source().is_none()) {
        moves.retain(|mv| mv.source().is_none());
    }
    rng.choose(&moves).copied()
}

fn push_sets(game: &Colony, position: &Position, sets: &mut Vec<u64>) {
    let holes = cells::words(game.board(), game.board().holes());
    for seat in [position.turn(), position.turn().next(2)] {
        sets.extend(
            holes
                .iter()
                .enumerate()
                .map(|(word, holes)| holes | game.bitboard(position, seat, word)),
        );
    }
}
