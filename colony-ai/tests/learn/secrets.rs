//! Three seats, secrets and payoffs.

use colony_ai::Guide;
use colony_ai::learn::{Features, Inputs, Layout, Learner, MoveInputs, Net};
use colony_rules::{Chances, Game, Match, MoveList, Outcome, Rng, Seat, Status, Viewer, Views};

const SEATS: usize = 3;
const FACES: usize = 6;
const FOLD: usize = 0;
const STAY: usize = 1;

/// Each seat rolls a die in secret, and then folds for 1 chip or stays for 3. The highest dice that
/// stay share the pot.
#[derive(Clone)]
struct Showdown;

#[derive(Clone, Default)]
struct Round {
    dice: Vec<usize>,
    choices: Vec<usize>,
}

impl Round {
    fn chips(&self, seat: usize) -> f64 {
        let rank = |seat: usize| self.choices[seat] * (1 + self.dice[seat]);
        let paid = |seat: usize| (1 + 2 * self.choices[seat]) as f64;
        let best = (0..SEATS).map(rank).max();
        let winners = (0..SEATS).filter(|&seat| Some(rank(seat)) == best).count() as f64;
        let pot: f64 = (0..SEATS).map(paid).sum();
        f64::from(Some(rank(seat)) == best) * pot / winners - paid(seat)
    }
}

impl Game for Showdown {
    type State = Round;
    type Move = usize;

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self) -> Round {
        Round::default()
    }

    fn status(&self, round: &Round) -> Status {
        match round.choices.len() {
            _ if round.dice.len() < SEATS => Status::Chance,
            SEATS => Status::Over(Outcome::by_scores(
                &[0, 1, 2].map(|it| (6.0 * round.chips(it)) as i32),
            )),
            turn => Status::Turn(Seat::new(turn)),
        }
    }

    fn moves(&self, _: &Round, _: Seat, out: &mut MoveList<usize>) {
        out.extend([FOLD, STAY]);
    }

    fn chances(&self, _: &Round, out: &mut Chances<usize>) {
        (0..FACES).for_each(|face| out.push(face, 1));
    }

    fn apply_unchecked(&self, round: &Round, &mv: &usize) -> Round {
        let mut next = round.clone();
        if round.dice.len() < SEATS { &mut next.dice } else { &mut next.choices }.push(mv);
        next
    }

    fn payoff(&self, round: &Round, seat: Seat) -> Option<f64> {
        Some(round.chips(seat.index()))
    }
}

impl Views for Showdown {
    type View = (Vec<Option<usize>>, Vec<usize>);
    type Event = ();

    fn view(&self, round: &Round, viewer: Viewer) -> Self::View {
        let seen = |(seat, &die)| (viewer == Seat::new(seat).into()).then_some(die);
        (round.dice.iter().enumerate().map(seen).collect(), round.choices.clone())
    }

    fn event(&self, _: &Round, _: &usize, _: Viewer) {}

    fn imagine(&self, (dice, choices): &Self::View, rng: &mut Rng) -> Round {
        let dice = dice.iter().map(|die| die.unwrap_or_else(|| rng.below(FACES))).collect();
        Round { dice, choices: choices.clone() }
    }
}

impl Features for Showdown {
    fn layout(&self) -> Layout {
        Layout::new("showdown").with_inputs(FACES + 2 * SEATS).with_move_ids(2).with_stake(6.0)
    }

    fn inputs(&self, (dice, choices): &Self::View, _: Seat, inputs: &mut Inputs) {
        dice.iter().flatten().for_each(|&die| inputs.set(die));
        for (seat, choice) in choices.iter().enumerate() {
            inputs.set(FACES + 2 * seat + choice);
        }
    }

    fn move_inputs(&self, &choice: &usize) -> MoveInputs {
        MoveInputs::NONE.with_id(choice)
    }
}

#[test]
fn each_seat_learns_from_its_own_die_and_from_no_other() {
    let learner = Learner::from_views(|seed| Ok(Match::new(Showdown, seed))).unwrap();
    let mut net = Net::new(&Showdown, &learner.with_rounds(6).run().unwrap()).unwrap();
    let mut advice = |dice: [usize; SEATS]| {
        let round = Round { dice: dice.into(), choices: vec![STAY] };
        let mut values = [0.0; SEATS];
        let mut priors = [1.0; 2];
        assert!(net.cut_off(&Showdown, &round, 0, &mut values));
        net.priors(&Showdown, &round, Seat::SECOND, &[FOLD, STAY], &mut priors);
        (values, priors[STAY] / (priors[FOLD] + priors[STAY]))
    };
    let (low, stays_low) = advice([0; SEATS]);
    let (high, stays_high) = advice([FACES - 1; SEATS]);
    assert!((0..SEATS).all(|seat| low[seat] < 0.47 && high[seat] > 0.6), "{low:?} {high:?}");
    assert!(stays_low < 0.3 && stays_high > 0.8, "{stays_low} {stays_high}");

    let (mixed, stays) = advice([0, FACES - 1, 0]);
    assert_eq!((mixed, stays), ([low[0], high[1], low[2]], stays_high));
}
