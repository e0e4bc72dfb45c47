use colony_ai::{Limits, Mcts, Report, Request, Searcher};
use colony_rules::{Entry, Game, MoveList, Outcome, Rng, Seat, Seats, Status, Viewer, Views};

fn search<G: Views>(game: &G, state: &G::State, seat: Seat) -> Report<G::Move> {
    let request = Request::from_state(game, state, seat).with_lines(9);
    Mcts::new().with_limits(Limits::nodes(6_000)).search(&request).unwrap()
}

/// The first seat folds for a draw, or calls. After a call, the second seat wins if it can play
/// the ace, which it holds in `aces` deals of four.
struct Bluff {
    aces: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Play {
    Fold,
    Call,
    Ace,
    Low,
}

type Hand = (usize, Option<Play>);

impl Game for Bluff {
    type State = Hand;
    type Move = Play;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Hand {
        (0, None)
    }
    fn status(&self, (_, last): &Hand) -> Status {
        match last {
            None => Status::Turn(Seat::FIRST),
            Some(Play::Call) => Status::Turn(Seat::SECOND),
            Some(Play::Fold) => Status::Over(Outcome::draw(2)),
            Some(Play::Ace) => Status::Over(Outcome::win(Seat::SECOND)),
            Some(Play::Low) => Status::Over(Outcome::win(Seat::FIRST)),
        }
    }
    fn moves(&self, &(card, _): &Hand, seat: Seat, out: &mut MoveList<Play>) {
        match seat {
            Seat::FIRST => out.extend([Play::Fold, Play::Call]),
            _ if card < self.aces => out.extend([Play::Ace, Play::Low]),
            _ => out.push(Play::Low),
        }
    }
    fn apply_unchecked(&self, &(card, _): &Hand, play: &Play) -> Hand {
        (card, Some(*play))
    }
}

impl Views for Bluff {
    type View = (Option<usize>, Option<Play>);
    type Event = Play;

    fn view(&self, &(card, last): &Hand, viewer: Viewer) -> Self::View {
        ((viewer == Seat::SECOND.into()).then_some(card), last)
    }
    fn event(&self, _: &Hand, play: &Play, _: Viewer) -> Play {
        *play
    }
    fn imagine(&self, &(card, last): &Self::View, rng: &mut Rng) -> Hand {
        (card.unwrap_or_else(|| rng.below(4)), last)
    }
    /// A seat that saw the ace dealt knows where it is.
    fn imagine_with_history(
        &self,
        view: &Self::View,
        history: impl AsRef<[Entry<Play>]>,
    ) -> impl Fn(&mut Rng) -> Hand {
        let saw_ace = history.as_ref().contains(&Entry::Chance { mv: Play::Ace });
        move |rng| if saw_ace { (0, view.1) } else { self.imagine(view, rng) }
    }
}

#[test]
fn the_search_imagines_with_the_history() {
    let game = Bluff { aces: 1 };
    let request = Request::from_state(&game, &(0, None), Seat::FIRST);
    let best = |request| Mcts::new().search(&request).unwrap().into_best();
    assert_eq!(best(request.clone()), Play::Call);
    assert_eq!(best(request.with_history(vec![Entry::Chance { mv: Play::Ace }])), Play::Fold);
}

#[test]
fn a_request_with_another_view_keeps_its_stop_signal() {
    let game = Bluff { aces: 1 };
    let request = Request::from_state(&game, &(0, None), Seat::FIRST);
    let told = request.clone().with_view((Some(0), None));
    assert_eq!(Mcts::new().search(&told).unwrap().best(), &Play::Fold);
    let stopped = request.with_stop(&|| true).with_view((Some(0), None));
    assert_eq!(Mcts::new().search(&stopped).unwrap().nodes(), 0);
}

#[test]
fn the_odds_decide_and_the_true_card_does_not() {
    for (aces, best) in [(1, Play::Call), (3, Play::Fold)] {
        let report = search(&Bluff { aces }, &(0, None), Seat::FIRST);
        assert_eq!(report.best(), &best);
        assert_eq!(search(&Bluff { aces }, &(3, None), Seat::FIRST), report);
    }
    let call = search(&Bluff { aces: 1 }, &(0, None), Seat::FIRST).score().unwrap();
    assert!(call.estimate().is_some_and(|estimate| (450..550).contains(&estimate)), "{call}");
}

#[test]
fn nothing_is_proven_in_a_game_with_secrets() {
    let report = search(&Bluff { aces: 0 }, &(0, None), Seat::FIRST);
    assert_eq!((report.best(), report.score()), (&Play::Call, Some(1000.into())));
}

/// The first seat hides a coin in one of three cups while the second points at one; cup 3 is a
/// draw. Hiding wins two games in three, but would lose them all if the rival could look first.
struct Cups;

const DRAW: u8 = 3;

impl Game for Cups {
    type State = [Option<u8>; 2];
    type Move = (Seat, u8);

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        [None; 2]
    }
    fn status(&self, cups: &Self::State) -> Status {
        match *cups {
            [Some(DRAW), Some(_)] => Status::Over(Outcome::draw(2)),
            [Some(coin), Some(guess)] => {
                Status::Over(Outcome::win(Seat::new((coin == guess).into())))
            }
            _ => Status::Together(
                Seats::all(2).iter().filter(|s| cups[s.index()].is_none()).collect(),
            ),
        }
    }
    fn moves(&self, _: &Self::State, seat: Seat, out: &mut MoveList<(Seat, u8)>) {
        out.extend((0..DRAW).map(|cup| (seat, cup)));
        out.extend((seat == Seat::FIRST).then_some((seat, DRAW)));
    }
    fn apply_unchecked(&self, cups: &Self::State, &(seat, cup): &(Seat, u8)) -> Self::State {
        let mut next = *cups;
        next[seat.index()] = Some(cup);
        next
    }
}

colony_rules::perfect_information!(Cups);

#[test]
fn seats_that_move_together_cannot_answer_each_other() {
    let hider = search(&Cups, &Cups.start(), Seat::FIRST);
    assert_eq!(hider.lines().last().unwrap().first(), &(Seat::FIRST, DRAW), "{hider:?}");
    let seeker = search(&Cups, &Cups.start(), Seat::SECOND);
    assert!(seeker.lines().iter().all(|line| line.first().0 == Seat::SECOND));
    assert!(seeker.score().unwrap().estimate().is_some_and(|estimate| estimate < 0));
}
