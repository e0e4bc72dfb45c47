//! Settlers at the table.

mod island;

use colony_boards::{Corner, Edge};
use colony_rules::{Seat, SetupError, Viewer, Views};
use colony_table::{BotInfo, Choice, Listing, Paint, Scene};
use serde::Serialize;

use crate::bots::{Easy, Hard, Normal};
use crate::{
    Card, NOTATION_HELP, Options, Phase, PlayerView, Settlers, Setup, State, Terrain, View, island,
};

const BOARDS: [(&str, &str); 2] = [
    ("base", "19 hexes for 2 to 4 seats, dealt at random"),
    ("large", "30 hexes, dealt at random; the default for 5 or 6 seats"),
];

const TERRAINS: [(Terrain, &str, char, [u8; 3]); 6] = [
    (Terrain::Forest, "wood", 'W', [0x4a, 0x9a, 0x55]),
    (Terrain::Hills, "brick", 'B', [0xd4, 0x80, 0x50]),
    (Terrain::Pasture, "wool", 'L', [0xac, 0xd8, 0x70]),
    (Terrain::Fields, "grain", 'G', [0xf0, 0xd0, 0x60]),
    (Terrain::Mountains, "ore", 'O', [0xa0, 0xa8, 0xb8]),
    (Terrain::Desert, "desert", 'D', [0xd8, 0xc4, 0x98]),
];

/// Settlers, for an application's list of games.
#[inline]
pub fn listing() -> Listing<Settlers> {
    // Inlined, the code for files is compiled with the application, which optimises it less.
    with_bots_and_scene().with_view_data().with_final_view(open_view).with_pgn()
}

fn with_bots_and_scene() -> Listing<Settlers> {
    let easy = BotInfo::new("level1", "Easy: builds what it can afford").with_alias("easy");
    let normal =
        BotInfo::new("level2", "Middling: saves and trades towards a goal").with_alias("normal");
    let hard = BotInfo::searching("level3", "Hard: plays its choices out").with_alias("hard");
    let listing = Listing::<Settlers>::from_choice("Settlers", setup)
        .with_summary(
            "Settle an island whose hexes pay resources on a roll of the dice. Trade, and build \
             roads, settlements and cities. Ten points win.",
        )
        .with_notation(NOTATION_HELP)
        .with_seats(2..=6)
        .with_rule("offers", "The most offers that a seat may make in a turn; 0 for none")
        .with_rule("cap", "Turns after which most points wins, or off")
        .with_bot(easy, |_, _| Ok(Easy))
        .with_bot(normal, |_, _| Ok(Normal))
        .with_bot(hard, |_, _| Ok(Hard::new()))
        .with_harmless_move(|game, view, _| game.harmless_move(view))
        .with_offerer(|_, view| matches!(view.phase, Phase::Offer { .. }).then_some(view.turn))
        .with_scene(scene)
        .with_web(colony_table::folder!("$CARGO_MANIFEST_DIR/web"))
        .with_picture(island::draw)
        .with_text(Settlers::view_text)
        .with_event_text(|game, _, event| game.event_text(event))
        .with_layout(|game| game.layout().clone())
        .with_open_deal();
    BOARDS.into_iter().fold(listing, |all, (name, description)| all.with_board(name, description))
}

fn setup(choice: &Choice) -> Result<Setup, SetupError> {
    let mut options = Options::default();
    options.seats = choice.seats.unwrap_or(options.seats);
    if choice.board.is_some() {
        let names = BOARDS.map(|(name, _)| name);
        options.board = Some(choice.find_board(names[0], &names, |name| island(name).ok())?);
    }
    for (name, value) in &choice.rules {
        options.set(name, value)?;
    }
    options.setup()
}

/// Shows every hand, as the rules do after a victory.
fn open_view(game: &Settlers, state: &State, viewer: Viewer) -> View {
    let mut view = game.view(state, viewer);
    for player in &mut view.players {
        *player = game.view(state, player.seat.into()).players.swap_remove(player.seat.index());
    }
    view
}

fn scene(game: &Settlers, view: &View) -> Scene {
    let mut scene = Scene::of(game.board());
    scene.palette = TERRAINS.map(|(_, name, mark, rgb)| Paint::new(name, mark, rgb)).into();
    for hex in &game.layout().hexes {
        let spot = &mut scene[hex.hex];
        spot.paint = TERRAINS.iter().position(|&(terrain, ..)| terrain == hex.terrain);
        spot.number = hex.number;
        spot.marked = hex.hex == view.robber;
    }
    for player in &view.players {
        let panel = scene.panel(player.seat);
        panel.score = Some(player.points.into());
        panel.notes = notes(view, player);
    }
    scene.notes.extend(view.dice.map(|[low, high]| format!("Dice: {low} + {high}")));
    scene.notes.push(format!("Bank: {}; {} cards", view.bank, view.deck_count));
    add_pieces(&mut scene, game, view);
    scene
}

/// Adds what stands on corners and edges, which protocol 1 has in the scene.
fn add_pieces(scene: &mut Scene, game: &Settlers, view: &View) {
    #[derive(Serialize)]
    struct Building {
        corner: Corner,
        seat: Seat,
        large: bool,
    }
    #[derive(Serialize)]
    struct Road {
        edge: Edge,
        seat: Seat,
    }
    #[derive(Serialize)]
    struct Port {
        edge: Edge,
        goods: Option<String>,
        rate: u8,
    }

    let mut buildings = Vec::new();
    let mut roads = Vec::new();
    for player in &view.players {
        let seat = player.seat;
        roads.extend(player.roads.iter().map(|&edge| Road { edge, seat }));
        for (corners, large) in [(&player.settlements, false), (&player.cities, true)] {
            buildings.extend(corners.iter().map(|&corner| Building { corner, seat, large }));
        }
    }
    let layout = game.layout();
    let ports = layout.harbours.iter().map(|harbour| Port {
        edge: harbour.edge,
        goods: harbour.resource.map(|resource| resource.to_string()),
        rate: harbour.rate,
    });
    scene.add_data("buildings", &buildings);
    scene.add_data("roads", &roads);
    scene.add_data("ports", &Vec::from_iter(ports));
}

fn notes(view: &View, player: &PlayerView) -> Vec<String> {
    let (resources, cards) = match player.hand {
        Some(hand) => (hand.resources.to_string(), hand.cards.to_string()),
        None => (player.resource_count.to_string(), player.card_count.to_string()),
    };
    let mut notes = vec![
        format!("resources: {resources}"),
        format!("cards: {cards}"),
        format!("knights: {}", player.played.get(Card::Knight)),
        format!("road: {}", player.road_length),
    ];
    let awards = [(view.longest_road, "longest road"), (view.largest_army, "largest army")];
    let held = awards.into_iter().filter(|&(holder, _)| holder == Some(player.seat));
    notes.extend(held.map(|(_, award)| award.to_owned()));
    notes
}
