//! A duel whose right moves are known.

use colony_ai::learn::{Features, Inputs, Layout, Learner, MoveInputs, Net};
use colony_ai::{Evaluator, Score};
use colony_rules::{Game, MoveList, Outcome, Seat, Status};

/// Take up to three sticks. Whoever takes the last one wins.
#[derive(Clone)]
pub struct Nim {
    pub most: u8,
    pub layout: Layout,
}

pub fn nim() -> Nim {
    Nim { most: 3, layout: Layout::new("nim").with_inputs(22).with_move_ids(4) }
}

impl Game for Nim {
    type State = (u8, Seat);
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> (u8, Seat) {
        (21, Seat::FIRST)
    }

    fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
        if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
    }

    fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
        out.extend(1..=sticks.min(self.most));
    }

    fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
        (sticks - take, turn.next(2))
    }
}

colony_rules::perfect_information!(Nim);

impl Features for Nim {
    fn layout(&self) -> Layout {
        self.layout.clone()
    }

    fn inputs(&self, &(sticks, _): &(u8, Seat), _: Seat, inputs: &mut Inputs) {
        inputs.set(sticks.into());
    }

    fn move_inputs(&self, &take: &u8) -> MoveInputs {
        MoveInputs::NONE.with_id(take.into())
    }
}

#[test]
fn the_net_alone_knows_who_wins_and_with_which_move() {
    let game = nim();
    let weights = Learner::new(nim()).unwrap().with_rounds(7).run().unwrap();
    let mut net = Net::new(&game, &weights).unwrap();
    for sticks in 3..=17 {
        let state = (sticks, Seat::SECOND);
        let score = net.evaluate(&game, &state, Seat::SECOND);
        assert_eq!(score > Score::ZERO, sticks % 4 != 0, "{score} with {sticks} sticks");
        assert_eq!(net.evaluate(&game, &state, Seat::FIRST), -score);

        let mut priorities = [0; 3];
        net.order(&game, &state, &[1, 2, 3], &mut priorities);
        let first = (1..=3u8).max_by_key(|&take| priorities[usize::from(take) - 1]);
        assert!(
            sticks % 4 == 0 || first == Some(sticks % 4),
            "{priorities:?} with {sticks} sticks"
        );
    }
}
