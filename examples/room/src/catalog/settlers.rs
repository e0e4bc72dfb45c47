//! Settlers in the catalog.

use colony_ai::Bot;
use colony_rules::{ParseError, Seat, SetupError, Views};
use colony_settlers::bots::{Easy, Hard, Normal};
use colony_settlers::{
    Card, Event, Move, NOTATION_HELP, Options, Phase, PlayerView, Settlers, Setup, State, Terrain,
    View, island,
};
use serde::Deserialize;
use serde_json::Value;

use super::{
    About, BotInfo, Building, Choice, Item, Paint, Panel, Playable, PlayerSpec, Port, Road, Scene,
    Spot,
};

const TERRAINS: [(Terrain, &str, char, [u8; 3]); 6] = [
    (Terrain::Forest, "wood", 'W', [0x4a, 0x9a, 0x55]),
    (Terrain::Hills, "brick", 'B', [0xd4, 0x80, 0x50]),
    (Terrain::Pasture, "wool", 'L', [0xac, 0xd8, 0x70]),
    (Terrain::Fields, "grain", 'G', [0xf0, 0xd0, 0x60]),
    (Terrain::Mountains, "ore", 'O', [0xa0, 0xa8, 0xb8]),
    (Terrain::Desert, "desert", 'D', [0xd8, 0xc4, 0x98]),
];

impl Playable for Settlers {
    const DEALT: bool = true;
    const SECRETS: bool = true;

    fn about() -> About {
        About {
            title: "Settlers",
            summary: "Settle an island whose hexes pay resources on a roll of the dice. Trade, and \
                      build roads, settlements and cities. Ten points win.",
            notation: NOTATION_HELP,
            seats: [2, 6],
            boards: vec![
                Item::new("base", "19 hexes for 2 to 4 seats, dealt at random"),
                Item::new("large", "30 hexes, dealt at random; the default for 5 or 6 seats"),
            ],
            rules: vec![
                Item::new("offers", "The most offers that a seat may make in a turn; 0 for none"),
                Item::new("cap", "Turns after which most points wins, or off"),
            ],
            bots: vec![
                BotInfo::random(),
                BotInfo::plain("level1", "Easy: builds what it can afford").or("easy"),
                BotInfo::plain("level2", "Middling: saves and trades towards a goal").or("normal"),
                BotInfo::searching("level3", "Hard: plays its choices out", &[]).or("hard"),
            ],
        }
    }

    fn setup_for(choice: &Choice) -> Result<Setup, SetupError> {
        let mut options = Options::default();
        options.seats = choice.seats.unwrap_or(options.seats);
        if choice.board.is_some() {
            options.board = Some(choice.board_or("base", Self::about, |name| island(name).ok())?);
        }
        choice.set_rules(|name, value| options.set(name, value))?;
        options.setup()
    }

    fn at_position(&self, _: &str) -> Result<Settlers, ParseError> {
        Err(ParseError::new("Settlers starts only from a deal: give a seed and moves, or a record"))
    }

    fn position(&self, view: &View) -> String {
        serde_json::to_string(view).expect("a view is plain data")
    }

    fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Settlers>, SetupError> {
        Ok(match spec.name() {
            "level1" | "easy" => Box::new(Easy),
            "level2" | "normal" => Box::new(Normal),
            "level3" | "hard" => Box::new(Hard::new()),
            _ => return Err(spec.unknown::<Self>()),
        })
    }

    fn harmless_move(&self, state: &State, seat: Seat) -> Option<Move> {
        Settlers::harmless_move(self, &self.view(state, seat.into()))
    }

    fn scene(&self, view: &View) -> Scene {
        let layout = self.layout();
        let mut scene = Scene::new(self.board());
        scene.palette =
            TERRAINS.map(|(_, name, mark, rgb)| Paint { name: name.into(), mark, rgb }).into();
        for hex in &layout.hexes {
            let paint = TERRAINS.iter().position(|&(terrain, ..)| terrain == hex.terrain);
            scene.spots[hex.hex.index()] =
                Spot { owner: None, paint, number: hex.number, marked: hex.hex == view.robber };
        }
        scene.ports.extend(layout.harbours.iter().map(|harbour| Port {
            edge: harbour.edge,
            goods: harbour.resource.map(|resource| resource.to_string()),
            rate: harbour.rate,
        }));
        for player in &view.players {
            let seat = player.seat;
            scene.roads.extend(player.roads.iter().map(|&edge| Road { edge, seat }));
            for (corners, large) in [(&player.settlements, false), (&player.cities, true)] {
                let buildings = corners.iter().map(|&corner| Building { corner, seat, large });
                scene.buildings.extend(buildings);
            }
            scene.panels.push(panel(view, player));
        }
        scene.notes.extend(view.dice.map(|[low, high]| format!("Dice: {low} + {high}")));
        scene.notes.push(format!("Bank: {}; {} cards", view.bank, view.deck_count));
        scene
    }

    fn own_text(&self, view: &View) -> Option<String> {
        Some(self.view_text(view))
    }

    fn event_text(&self, _: &View, event: &Event) -> String {
        Settlers::event_text(self, event)
    }

    fn is_negotiating(&self, view: &View) -> bool {
        matches!(view.phase, Phase::Offer { .. })
    }

    fn layout_json(&self) -> Option<Value> {
        serde_json::to_value(self.layout()).ok()
    }

    fn view_json(&self, view: &View) -> Option<Value> {
        serde_json::to_value(view).ok()
    }

    fn event_json(&self, event: &Event) -> Option<Value> {
        serde_json::to_value(event).ok()
    }

    fn read_view(&self, json: &Value) -> Option<View> {
        View::deserialize(json).ok()
    }

    fn read_event(&self, json: &Value) -> Option<Event> {
        Event::deserialize(json).ok()
    }
}

fn panel(view: &View, player: &PlayerView) -> Panel {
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
    Panel { score: Some(player.points.into()), notes }
}
