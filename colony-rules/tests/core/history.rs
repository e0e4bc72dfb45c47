use colony_rules::conformance::{Check, Conformance, Failure};
use colony_rules::{Chances, Entry, Game, MoveList, Outcome, Rng, Seat, Status, Viewer, Views};

#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Sound,
    Forgetful,
    /// Takes the number of guesses from the history, which may not be whole.
    Trusting,
}

/// Guess a hidden number below 8. A view says how many guesses were wrong, but not which.
#[derive(Clone)]
struct Guessing(Memory);

#[derive(Clone, Copy, PartialEq)]
struct Round {
    number: Option<u8>,
    misses: usize,
    is_found: bool,
}

impl Game for Guessing {
    type State = Round;
    type Move = u8;

    fn seats(&self) -> usize {
        1
    }
    fn start(&self) -> Round {
        Round { number: None, misses: 0, is_found: false }
    }
    fn status(&self, round: &Round) -> Status {
        match round {
            Round { number: None, .. } => Status::Chance,
            Round { is_found: true, .. } => Status::Over(Outcome::win(Seat::FIRST)),
            _ => Status::Turn(Seat::FIRST),
        }
    }
    fn chances(&self, _: &Round, out: &mut Chances<u8>) {
        (0..8).for_each(|number| out.push(number, 1));
    }
    fn moves(&self, _: &Round, _: Seat, out: &mut MoveList<u8>) {
        out.extend(0..8);
    }
    fn apply_unchecked(&self, round: &Round, &guess: &u8) -> Round {
        match round.number {
            None => Round { number: Some(guess), ..*round },
            Some(number) if number == guess => Round { is_found: true, ..*round },
            Some(_) => Round { misses: round.misses + 1, ..*round },
        }
    }
}

fn guesses(history: &[Entry<Option<u8>>]) -> Vec<u8> {
    history.iter().filter_map(|entry| *entry.applied()?).collect()
}

impl Views for Guessing {
    type View = (usize, bool);
    type Event = Option<u8>;

    fn view(&self, round: &Round, _: Viewer) -> Self::View {
        (round.misses, round.is_found)
    }
    fn event(&self, before: &Round, &guess: &u8, _: Viewer) -> Option<u8> {
        before.number.map(|_| guess)
    }
    fn imagine(&self, &(misses, is_found): &Self::View, rng: &mut Rng) -> Round {
        Round { number: Some(rng.below(8) as u8), misses, is_found }
    }
    fn imagine_with_history(
        &self,
        view: &Self::View,
        history: impl AsRef<[Entry<Option<u8>>]>,
    ) -> impl Fn(&mut Rng) -> Round {
        let wrong = guesses(history.as_ref());
        let left = Vec::from_iter((0..8).filter(|number| !wrong.contains(number)));
        move |rng| {
            let plain = self.imagine(view, rng);
            match self.0 {
                Memory::Sound => Round { number: rng.choose(&left).copied(), ..plain },
                Memory::Forgetful => plain,
                Memory::Trusting => Round { misses: wrong.len(), ..plain },
            }
        }
    }
}

fn check(memory: Memory) -> Result<(), Failure> {
    let kit = Conformance::new(Guessing(memory)).views().history(|_, round, history| {
        let was_guessed = guesses(history).into_iter().any(|guess| round.number == Some(guess));
        if was_guessed { Err("the number was guessed".into()) } else { Ok(()) }
    });
    kit.check()
}

fn assert_fails(found: Result<(), Failure>, cause: &str) {
    let failure = found.unwrap_err();
    assert!(failure.check() == Check::History && failure.reason().contains(cause), "{failure}");
}

#[test]
fn a_game_that_remembers_passes_and_one_that_forgets_does_not() {
    check(Memory::Sound).unwrap();
    assert_fails(check(Memory::Forgetful), "an imagined state contradicts what seat 1 saw");
    Conformance::new(Guessing(Memory::Forgetful)).views().check().unwrap();
}

#[test]
fn the_view_must_hold_without_the_whole_history() {
    let kit = Conformance::new(Guessing(Memory::Trusting)).views();
    assert_fails(kit.check(), "with none of the history, an imagined state gives seat 1 another");
}

#[test]
fn a_condition_that_the_truth_fails_is_reported_as_such() {
    let kit = Conformance::new(Guessing(Memory::Sound)).history(|_, _, _| Err("never".into()));
    assert_fails(kit.check(), "the true state contradicts");
}
