use colony_ai::Request;
use colony_ai::cfr::{GameTree, MonteCarloCfr, Policy};
use colony_rules::{
    Game, Match, MoveList, Outcome, Recordable, Rng, Seat, Seats, Seed, SetupError, Status, Viewer,
    Views,
};
use serde::Serialize;

use crate::{assert_near, solve};

fn waiting(choices: &[Option<u8>]) -> Seats {
    (0..choices.len()).filter(|&seat| choices[seat].is_none()).map(Seat::new).collect()
}

/// Rock, paper and scissors, with what a win by each of them pays. Its views hide nothing.
#[derive(Clone)]
struct Throws([f64; 3]);

impl Game for Throws {
    type State = [Option<u8>; 2];
    type Move = (Seat, u8);

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        [None; 2]
    }
    fn status(&self, throws: &Self::State) -> Status {
        let [Some(one), Some(two)] = *throws else { return Status::Together(waiting(throws)) };
        Status::Over(Outcome::by_scores(&[one == (two + 1) % 3, two == (one + 1) % 3]))
    }
    fn moves(&self, _: &Self::State, seat: Seat, out: &mut MoveList<(Seat, u8)>) {
        out.extend((0..3).map(|throw| (seat, throw)));
    }
    fn apply_unchecked(&self, &(mut throws): &Self::State, mv: &(Seat, u8)) -> Self::State {
        throws[mv.0.index()] = Some(mv.1);
        throws
    }
    fn payoff(&self, throws: &Self::State, seat: Seat) -> Option<f64> {
        let Some(winner) = self.status(throws).outcome()?.winners().first() else {
            return Some(0.0);
        };
        let stake = self.0[usize::from(throws[winner.index()]?)];
        Some(if winner == seat { stake } else { -stake })
    }
}

colony_rules::perfect_information!(Throws);

#[test]
fn rock_paper_scissors_with_a_doubled_stake_reaches_its_mix() {
    // A win by rock pays double; or any game with scissors in it does.
    for (stakes, mix) in [([2.0, 1.0, 1.0], [0.25, 0.5, 0.25]), ([2.0, 1.0, 2.0], [0.4, 0.4, 0.2])]
    {
        let game = Throws(stakes);
        let mut sampled = MonteCarloCfr::new(&game, 1);
        sampled.run(20_000).unwrap();
        for (policy, tolerance) in [(solve(&game, 2_000), 0.001), (sampled.policy(), 0.02)] {
            assert_eq!(policy.information_sets(), 2);
            for (seat, rival_throw) in [(0, None), (1, None), (0, Some(1)), (1, Some(2))] {
                let seat = Seat::new(seat);
                let mut played = Match::new(game.clone(), 0);
                rival_throw
                    .into_iter()
                    .for_each(|throw| played.play((seat.next(2), throw)).unwrap());
                let found = policy.probabilities(&Request::new(&played, seat)).unwrap();
                (0..3).for_each(|throw| assert_near(found[throw], mix[throw], tolerance));
            }
        }
    }
}

/// Goofspiel for this many seats: each bids one of its three cards in secret for the prizes 3, 2 and
/// 1. The last bid of a round shows them all, so the events depend on the order of the seats.
#[derive(Clone)]
struct Bids(usize);

#[derive(Clone, Serialize)]
struct Auction {
    bids: Vec<Option<u8>>,
    rounds: Vec<Vec<Option<u8>>>,
}

impl Game for Bids {
    type State = Auction;
    type Move = (Seat, u8);

    fn seats(&self) -> usize {
        self.0
    }
    fn start(&self) -> Auction {
        Auction { bids: vec![None; self.0], rounds: Vec::new() }
    }
    fn status(&self, auction: &Auction) -> Status {
        if auction.rounds.len() < 3 {
            return Status::Together(waiting(&auction.bids));
        }
        let mut prizes = vec![0; self.0];
        for (bids, prize) in auction.rounds.iter().zip([3, 2, 1]) {
            Outcome::by_scores(bids)
                .winners()
                .iter()
                .for_each(|seat| prizes[seat.index()] += prize);
        }
        Status::Over(Outcome::by_scores(&prizes))
    }
    fn moves(&self, auction: &Auction, seat: Seat, out: &mut MoveList<(Seat, u8)>) {
        let is_held =
            |card: &u8| auction.rounds.iter().all(|bids| bids[seat.index()] != Some(*card));
        out.extend((1..=3).filter(is_held).map(|card| (seat, card)));
    }
    fn apply_unchecked(&self, auction: &Auction, &(seat, card): &(Seat, u8)) -> Auction {
        let mut next = auction.clone();
        next.bids[seat.index()] = Some(card);
        if waiting(&next.bids).is_empty() {
            next.rounds.push(std::mem::replace(&mut next.bids, vec![None; self.0]));
        }
        next
    }
}

impl Views for Bids {
    type View = Auction;
    type Event = Auction;

    fn view(&self, auction: &Auction, viewer: Viewer) -> Auction {
        let mut view = auction.clone();
        for (seat, bid) in view.bids.iter_mut().enumerate() {
            *bid = bid.map(|card| if viewer == Seat::new(seat).into() { card } else { 0 });
        }
        view
    }
    fn event(&self, before: &Auction, mv: &(Seat, u8), viewer: Viewer) -> Auction {
        self.view(&self.apply_unchecked(before, mv), viewer)
    }
    fn imagine(&self, _: &Auction, _: &mut Rng) -> Auction {
        unreachable!("CFR imagines nothing")
    }
}

impl Recordable for Bids {
    const ID: &str = "bids";
    type Setup = usize;

    fn setup(&self) -> usize {
        self.0
    }
    fn from_setup(seats: usize) -> Result<Bids, SetupError> {
        Ok(Bids(seats))
    }
}

#[test]
fn a_policy_plays_alike_in_whatever_order_the_seats_move() {
    let mut rng = Seed::from(1).rng();
    for game in [Bids(2), Bids(3)] {
        let policy = Policy::from_json(&game, &solve(&game, 3).to_json(&game).unwrap()).unwrap();
        for _ in 0..50 {
            let mut in_order = Match::new(game.clone(), 0);
            let mut shuffled = in_order.clone();
            while !in_order.status().is_over() {
                let mut round = Vec::from_iter(Seats::all(game.0).iter().map(|seat| {
                    let request = Request::new(&in_order, seat);
                    (*rng.choose(request.moves()).unwrap(), policy.probabilities(&request).unwrap())
                }));
                round.iter().for_each(|&(mv, _)| in_order.play(mv).unwrap());
                rng.shuffle(&mut round);
                for (mv, expected) in round {
                    assert_eq!(
                        policy.probabilities(&Request::new(&shuffled, mv.0)),
                        Some(expected)
                    );
                    shuffled.play(mv).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_game_without_payoffs_is_played_for_the_win() {
    let tree = GameTree::new(&Bids(2)).unwrap();
    assert_eq!(tree.information_sets(), 2 * (1 + 9 + 36));
    assert!(tree.evaluate(&Policy::uniform()).exploitability() > 0.3);
    let evaluation = tree.evaluate(&solve(&Bids(2), 300));
    assert_near(evaluation.exploitability(), 0.0, 0.001);
    assert_near(evaluation.value(Seat::FIRST), 0.0, 0.001);
}
