//! A new game, from nothing to bots, a verified record and a rated match. In Domineering one seat
//! lays dominoes upright and the other flat, and whoever cannot move loses.

use colony_ai::arena::Arena;
use colony_ai::{AlphaBeta, Limits, Mcts, Searcher};
use colony_rules::{Game, Match, MoveList, Outcome, Record, Recordable, Seat, SetupError, Status};

const SIDE: u8 = 6;

#[derive(Clone)]
struct Domineering;

/// The two cells of each domino that `seat` could lay, one bit a cell.
fn dominoes(covered: u64, seat: Seat) -> impl Iterator<Item = u64> {
    let (down, right) = if seat == Seat::FIRST { (1, 0) } else { (0, 1) };
    let bit = |row: u8, column: u8| 1 << (row * SIDE + column);
    let cells = (0..SIDE - down).flat_map(move |y| (0..SIDE - right).map(move |x| (y, x)));
    let all = cells.map(move |(y, x)| bit(y, x) | bit(y + down, x + right));
    all.filter(move |domino| domino & covered == 0)
}

impl Game for Domineering {
    type State = (u64, Seat); // the covered cells, and whose turn it is
    type Move = u64;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        (0, Seat::FIRST)
    }
    fn status(&self, &(covered, turn): &Self::State) -> Status {
        let stuck = dominoes(covered, turn).next().is_none();
        if stuck { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
    }
    fn moves(&self, &(covered, _): &Self::State, seat: Seat, out: &mut MoveList<u64>) {
        out.extend(dominoes(covered, seat));
    }
    fn apply_unchecked(&self, &(covered, turn): &Self::State, domino: &u64) -> Self::State {
        (covered | domino, turn.next(2))
    }
}

colony_rules::perfect_information!(Domineering);

impl Recordable for Domineering {
    const ID: &str = "domineering";
    type Setup = ();

    fn setup(&self) {}
    fn from_setup((): ()) -> Result<Self, SetupError> {
        Ok(Domineering)
    }
}

/// How many more moves `seat` has than its rival.
fn mobility(_: &Domineering, &(covered, _): &(u64, Seat), seat: Seat) -> i32 {
    dominoes(covered, seat).count() as i32 - dominoes(covered, seat.next(2)).count() as i32
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let alpha_beta = || AlphaBeta::new(mobility).with_limits(Limits::nodes(2_000));
    let mcts = || Mcts::new().with_limits(Limits::nodes(100));

    let (mut played, mut bot) = (Match::new(Domineering, 1), alpha_beta());
    while played.turn().is_some() {
        played.play(bot.choose(&played)?)?;
    }
    let json = played.record().to_string();
    let replayed = json.parse::<Record>()?.verify::<Domineering>()?;
    println!("Verified: {} after {} moves\n", replayed.result_text(), replayed.plies());

    let arena =
        Arena::new(Domineering).with_player("alpha-beta", alpha_beta).with_player("mcts", mcts);
    println!("{}", arena.with_games(100).run()?);
    Ok(())
}
