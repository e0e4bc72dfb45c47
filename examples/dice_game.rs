//! A game with a die, and two bots that play it: `cargo run --example dice_game`.

use colony_ai::{Expectimax, Limits, Mcts, Searcher};
use colony_rules::{Chances, Game, Match, MoveList, Outcome, Seat, Status};

const GOAL: i32 = 60;

/// Roll as often as you dare, then bank the sum. A 1 loses the sum and the turn.
struct Pig;

#[derive(Clone, Default)]
struct Table {
    banked: [i32; 2],
    at_stake: i32,
    turn: Seat,
    is_rolling: bool,
}

#[derive(Clone, PartialEq, Eq)]
enum Move {
    Roll,
    Bank,
    /// Chance is a move too. The match draws it from the seed.
    Die(i32),
}

impl Table {
    fn points(&self, seat: Seat) -> i32 {
        self.banked[seat.index()] + if seat == self.turn { self.at_stake } else { 0 }
    }
}

impl Game for Pig {
    type State = Table;
    type Move = Move;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Table {
        Table::default()
    }

    fn status(&self, table: &Table) -> Status {
        if table.points(table.turn) >= GOAL {
            Status::Over(Outcome::win(table.turn))
        } else if table.is_rolling {
            Status::Chance
        } else {
            Status::Turn(table.turn)
        }
    }

    fn moves(&self, table: &Table, _: Seat, out: &mut MoveList<Move>) {
        out.push(Move::Roll);
        out.extend((table.at_stake > 0).then_some(Move::Bank));
    }

    fn chances(&self, _: &Table, out: &mut Chances<Move>) {
        (1..=6).for_each(|pips| out.push(Move::Die(pips), 1));
    }

    fn apply_unchecked(&self, table: &Table, mv: &Move) -> Table {
        let pass_the_die = |banked| Table { banked, turn: table.turn.next(2), ..Table::default() };
        match mv {
            Move::Roll => Table { is_rolling: true, ..*table },
            Move::Bank => pass_the_die([Seat::FIRST, Seat::SECOND].map(|seat| table.points(seat))),
            Move::Die(1) => pass_the_die(table.banked),
            Move::Die(pips) => {
                Table { at_stake: table.at_stake + pips, is_rolling: false, ..*table }
            }
        }
    }
}

colony_rules::perfect_information!(Pig);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lead = |_: &Pig, table: &Table, seat: Seat| table.points(seat) - table.points(seat.next(2));
    let mut expectimax = Expectimax::new(lead, GOAL as u32).with_limits(Limits::depth(4));
    let mut mcts = Mcts::new().with_limits(Limits::nodes(1_000));

    for seed in 1..=5 {
        let mut played = Match::new(Pig, seed);
        while let Some(seat) = played.turn() {
            let bot: &mut dyn Searcher<Pig> =
                if seat == Seat::FIRST { &mut expectimax } else { &mut mcts };
            played.play(bot.choose(&played)?)?;
        }
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| played.state().points(seat));
        println!("seed {seed}: expectimax {first}, MCTS {second}");
    }
    Ok(())
}
