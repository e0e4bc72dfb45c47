//! Chance, and turns of several moves.

use colony_ai::learn::{Features, Inputs, Layout, Learned, Learner, MoveInputs, Net};
use colony_ai::{Evaluator, Limits, Random, Searcher};
use colony_rules::{Chances, Game, Match, MoveList, Outcome, Seat, Status};

const GOAL: usize = 20;

/// Roll as often as you dare. A one loses the turn's points, and holding banks them.
#[derive(Clone)]
struct Pig;

#[derive(Clone, Copy, Default)]
pub struct Race {
    banked: [usize; 2],
    at_risk: usize,
    turn: Seat,
    is_rolling: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Roll,
    Hold,
    Die(usize),
}

impl Game for Pig {
    type State = Race;
    type Move = Move;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Race {
        Race::default()
    }

    fn status(&self, race: &Race) -> Status {
        match race.is_rolling {
            _ if race.banked[race.turn.index()] + race.at_risk >= GOAL => {
                Status::Over(Outcome::win(race.turn))
            }
            true => Status::Chance,
            false => Status::Turn(race.turn),
        }
    }

    fn moves(&self, race: &Race, _: Seat, out: &mut MoveList<Move>) {
        out.extend((race.at_risk > 0).then_some(Move::Hold).into_iter().chain([Move::Roll]));
    }

    fn chances(&self, _: &Race, out: &mut Chances<Move>) {
        (1..=6).for_each(|pips| out.push(Move::Die(pips), 1));
    }

    fn apply_unchecked(&self, race: &Race, &mv: &Move) -> Race {
        let mut next = Race { banked: race.banked, turn: race.turn.next(2), ..Race::default() };
        match mv {
            Move::Roll => next = Race { is_rolling: true, ..*race },
            Move::Hold => next.banked[race.turn.index()] += race.at_risk,
            Move::Die(1) => {}
            Move::Die(pips) => {
                next = Race { at_risk: race.at_risk + pips, is_rolling: false, ..*race }
            }
        }
        next
    }
}

colony_rules::perfect_information!(Pig);

impl Features for Pig {
    fn layout(&self) -> Layout {
        Layout::new("pig").with_inputs(3 * GOAL).with_move_ids(2)
    }

    fn inputs(&self, race: &Race, seat: Seat, inputs: &mut Inputs) {
        inputs.set(race.banked[seat.index()]);
        inputs.set(GOAL + race.banked[seat.next(2).index()]);
        inputs.set(2 * GOAL + race.at_risk);
    }

    fn move_inputs(&self, &mv: &Move) -> MoveInputs {
        MoveInputs::NONE.with_id(usize::from(mv == Move::Hold))
    }
}

#[test]
fn it_learns_what_a_lead_is_worth_and_to_dare() {
    let weights = Learner::new(Pig).unwrap().with_rounds(5).run().unwrap();
    let mut net = Net::new(&Pig, &weights).unwrap();
    let race = |at_risk| Race { at_risk, ..Race::default() };
    let mut worth = |at_risk| net.evaluate(&Pig, &race(at_risk), Seat::FIRST);
    assert!(worth(2) < worth(10) && worth(10) < worth(17));

    // So near the goal, it is right to roll on.
    for at_risk in 2..=8 {
        let mut priorities = [0; 2];
        net.order(&Pig, &race(at_risk), &[Move::Hold, Move::Roll], &mut priorities);
        assert!(priorities[0] < priorities[1], "{priorities:?} with {at_risk} at risk");
    }

    let mut bot = Learned::new(&Pig, &weights).unwrap().with_limits(Limits::nodes(6));
    let learned_wins = |&seed: &u64| {
        let learned = Seat::new(seed as usize % 2);
        let mut played = Match::new(Pig, seed / 2);
        while let Some(seat) = played.turn() {
            let mv = if seat == learned { bot.choose(&played) } else { Random.choose(&played) };
            played.play(mv.unwrap()).unwrap();
        }
        played.outcome() == Some(Outcome::win(learned))
    };
    let wins = (0..400).filter(learned_wins).count();
    assert!(wins > 280, "{wins} of 400");
}
