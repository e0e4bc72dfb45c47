//! The rule of repetition, and payoffs.

use colony_rules::conformance::{Check, Conformance};
use colony_rules::{
    Game, Match, MoveList, Outcome, Reason, Record, Recordable, Rng, Seat, Seed, SetupError, Status,
};

/// Two seats push a token round a ring for ever, or until one of them takes it from the last place.
#[derive(Clone)]
struct Ring {
    limit: Option<u32>,
    has_keys: bool,
    stake: f64,
}

const PLACES: u8 = 5;
const TAKE: u8 = 0;

fn ring(limit: Option<u32>) -> Ring {
    Ring { limit, has_keys: true, stake: 2.5 }
}

impl Game for Ring {
    type State = (Option<u8>, Seat);
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        (Some(0), Seat::FIRST)
    }
    fn status(&self, &(place, turn): &Self::State) -> Status {
        place.map_or(Status::Over(Outcome::win(turn.next(2))), |_| Status::Turn(turn))
    }
    fn moves(&self, &(place, _): &Self::State, _: Seat, out: &mut MoveList<u8>) {
        out.extend([1, 4]);
        out.extend((place == Some(PLACES - 1)).then_some(TAKE));
    }
    fn apply_unchecked(&self, &(place, turn): &Self::State, &step: &u8) -> Self::State {
        (place.filter(|_| step != TAKE).map(|place| (place + step) % PLACES), turn.next(2))
    }
    fn key(&self, &(place, turn): &Self::State) -> Option<u64> {
        self.has_keys.then(|| u64::from(place.unwrap_or(PLACES)) * 2 + turn.index() as u64)
    }
    fn repetition_limit(&self) -> Option<u32> {
        self.limit
    }
    fn payoff(&self, &(place, turn): &Self::State, seat: Seat) -> Option<f64> {
        let won = if seat == turn { -self.stake } else { self.stake };
        Some(if place.is_none() { won } else { 0.0 })
    }
}

impl Recordable for Ring {
    const ID: &str = "ring";
    type Setup = Option<u32>;

    fn setup(&self) -> Option<u32> {
        self.limit
    }
    fn from_setup(limit: Option<u32>) -> Result<Ring, SetupError> {
        Ok(ring(limit))
    }
}

#[test]
fn a_match_ends_exactly_at_the_nth_occurrence_and_its_record_verifies() {
    let mut repeated = 0;
    for (seed, limit) in (0..90).zip([2, 3, 5].into_iter().cycle()) {
        let mut rng = Rng::new(&Seed::from(seed), 0);
        let mut played = Match::new(ring(Some(limit)), seed);
        let mut states = vec![*played.state()];
        while let Some(seat) = played.turn() {
            played.play(*rng.choose(&played.moves(seat)).unwrap()).unwrap();
            states.push(*played.state());
            let count = states.iter().filter(|&state| state == played.state()).count();
            let draw = Outcome::draw(2).because(Reason::Repetition);
            assert_eq!(played.outcome() == Some(draw), count == limit as usize);
            repeated += usize::from(count == limit as usize);
        }
        let record: Record = played.record().to_string().parse().unwrap();
        assert_eq!(record.verify::<Ring>().unwrap().entries(), played.entries());

        let (_, last) = played.undo().unwrap();
        assert_eq!(played.outcome(), None);
        played.play(last).unwrap();
        assert_eq!(played.record(), record);
    }
    assert!((20..90).contains(&repeated), "{repeated}");
}

#[test]
fn verification_refuses_a_draw_that_is_early_or_was_played_past() {
    let shuffled = |limit| {
        let mut played = Match::new(ring(limit), 0);
        [1, 4, 1, 4].into_iter().for_each(|step| played.play(step).unwrap());
        played
    };
    let drawn = shuffled(Some(3));
    assert_eq!(drawn.outcome().unwrap().to_string(), "seats 1 and 2 draw by repetition");
    assert_eq!(shuffled(None).outcome(), None);
    for setup in ["2", "4", "null"] {
        let text = drawn.record().to_string();
        let forged = text.replace("\"setup\": 3", &format!("\"setup\": {setup}"));
        assert!(forged.parse::<Record>().unwrap().verify::<Ring>().is_err(), "{setup}");
    }
}

#[test]
fn only_a_match_that_the_rules_ended_has_payoffs() {
    let mut played = Match::new(ring(Some(3)), 0);
    played.play(4).unwrap();
    assert_eq!(played.payoff(Seat::FIRST), None);
    played.concede(Seat::SECOND, Reason::Forfeit).unwrap();
    assert_eq!(played.payoff(Seat::FIRST), None);
    played.rewind(1);
    played.play(TAKE).unwrap();
    let payoffs = [0, 1, 2].map(|seat| played.payoff(Seat::new(seat)));
    assert_eq!(payoffs, [Some(-2.5), Some(2.5), None]);
}

#[test]
fn the_kit_applies_the_rule_and_checks_what_it_needs() {
    let failure = |game| Conformance::new(game).check().err().map(|failure| failure.check());
    Conformance::new(ring(Some(2))).with_max_steps(11).with_games(40).records().check().unwrap();
    assert_eq!(failure(ring(Some(1))), Some(Check::Repetition));
    assert_eq!(failure(Ring { has_keys: false, ..ring(Some(3)) }), Some(Check::Repetition));
    assert_eq!(failure(Ring { stake: f64::NAN, ..ring(None) }), Some(Check::Payoff));
}
