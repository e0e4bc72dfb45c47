//! The one-call check passes sound listings, and names what is wrong with others.

use colony_ai::{Report, Request, SearchError, Searcher};
use colony_boards::{Board, Cell};
use colony_rules::{Recordable, Seat};
use colony_table::conformance::{Check, check};
use colony_table::{BotInfo, Card, Gesture, Listing, Scene};

use crate::toys::{Guess, Nim, Race, nim};

struct Greedy;

impl Searcher<Nim> for Greedy {
    fn search(&mut self, _: &Request<'_, Nim>) -> Result<Report<u8>, SearchError> {
        Ok(Report::new(3))
    }
}

#[test]
fn plain_listings_pass() {
    check(nim()).unwrap();
    check(Listing::<Race>::new("Race")).unwrap();
    check(Listing::<Guess<false>>::new("Drawn")).unwrap();
    check(Listing::<Guess<true>>::new("Dealt")).unwrap();
}

#[test]
fn each_fault_is_found() {
    let changing_board = |_: &Nim, &(sticks, _): &(u8, Seat)| {
        Scene::of(&Board::preset(if sticks > 20 { "ataxx" } else { "hex58" }).unwrap())
    };
    let unknown_kind = |_: &Nim, _: &(u8, Seat)| {
        let mut scene = Scene::of(&Board::preset("ataxx").unwrap());
        scene[Cell::new(0)].owner = Some(Seat::FIRST);
        scene[Cell::new(0)].kind = Some(0);
        scene
    };
    for (listing, expected) in [
        (nim().with_rule("sticks", "How many"), Check::Menu),
        (nim().with_scene(changing_board), Check::Scene),
        (nim().with_scene(unknown_kind), Check::Scene),
        (nim().with_gestures(|_, _, _| [Gesture::place(Cell::new(0))]), Check::Gestures),
        (nim().with_gestures(|_, _, take| [Card::new(take, '♠').step().into()]), Check::Gestures),
        (nim().with_bot(BotInfo::new("greedy", ""), |_, _| Ok(Greedy)), Check::Bots),
        (nim().with_harmless_move(|_, _, _| Some(0)), Check::Bots),
        (nim().with_event_text(|_, _, _| panic!("no words")), Check::Panic),
    ] {
        assert_eq!(check(listing).unwrap_err().kind(), expected);
    }
    let telling = Listing::<Guess<true>>::new("Dealt").with_layout(|game| game.setup());
    assert_eq!(check(telling).unwrap_err().kind(), Check::Secrets);
}
