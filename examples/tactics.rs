//! A skirmish on a map file with terrain. In a turn one unit walks as far as its movement points
//! allow, and may then hit an enemy that is in range and in sight. A seat wins by reaching the other's
//! camp or by defeating all its units. Give the path of another map to play on that.

use colony_ai::{AlphaBeta, Limits, Searcher};
use colony_boards::{Board, Cell, CellSet, TerrainData};
use colony_rules::{Game, Match, MoveList, Outcome, Seat, Status};

const MOVEMENT: u32 = 3;
const RANGE: usize = 3;
const HEALTH: i32 = 2;
const MAX_PLIES: u32 = 60;

/// What the map says of each terrain. One without a cost cannot be entered.
#[derive(Clone, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Ground {
    cost: Option<u32>,
    #[serde(default)]
    blocks_sight: bool,
}

#[derive(Clone)]
struct Tactics {
    board: Board,
    ground: TerrainData<Ground>,
    /// The cells that each seat must reach.
    goals: [CellSet; 2],
    units: Vec<Unit>,
}

#[derive(Clone, Copy)]
struct Unit {
    seat: Seat,
    cell: Cell,
    health: i32,
}

#[derive(Clone, PartialEq, Eq)]
struct Order {
    from: Cell,
    to: Cell,
    target: Option<Cell>,
}

impl Tactics {
    fn new(board: Board) -> Result<Tactics, Box<dyn std::error::Error>> {
        let camp =
            |name| board.region(name).cloned().ok_or(format!("the map has no region {name}"));
        let start = board.start_for(2).ok_or("the map has no start for two seats")?;
        let squad = |seat: Seat| {
            start.cells(seat.index()).iter().map(move |&cell| Unit { seat, cell, health: HEALTH })
        };
        let units = squad(Seat::FIRST).chain(squad(Seat::SECOND)).collect();
        let goals = [camp("camp2")?, camp("camp1")?];
        Ok(Tactics { ground: board.terrain_data()?, goals, units, board })
    }

    fn can_hit(&self, from: Cell, target: Cell) -> bool {
        let is_opaque = |cell| self.ground.get(cell).is_some_and(|ground| ground.blocks_sight);
        self.board.line_of_sight(from, target, is_opaque)
            && self.board.distance(from, target).is_some_and(|steps| steps <= RANGE)
    }
}

impl Game for Tactics {
    type State = (Vec<Unit>, u32); // the units that are left, and the plies so far
    type Move = Order;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        (self.units.clone(), 0)
    }
    fn status(&self, (units, plies): &Self::State) -> Status {
        let turn = Seat::new(*plies as usize % 2);
        let has_arrived = |unit: &Unit| self.goals[unit.seat.index()].contains(unit.cell);
        if units.iter().any(has_arrived) || units.iter().all(|unit| unit.seat != turn) {
            return Status::Over(Outcome::win(turn.next(2)));
        }
        if *plies < MAX_PLIES { Status::Turn(turn) } else { Status::Over(Outcome::draw(2)) }
    }
    fn moves(&self, (units, _): &Self::State, seat: Seat, out: &mut MoveList<Order>) {
        let occupied: CellSet = units.iter().map(|unit| unit.cell).collect();
        let cost = |_, next| self.ground[next].cost.filter(|_| !occupied.contains(next));
        let enemies = units.iter().filter(|unit| unit.seat != seat).map(|unit| unit.cell);
        for from in units.iter().filter(|unit| unit.seat == seat).map(|unit| unit.cell) {
            for to in self.board.reach(from, MOVEMENT, cost).cells() {
                let targets = enemies.clone().filter(|&enemy| self.can_hit(to, enemy)).map(Some);
                out.extend(targets.chain([None]).map(|target| Order { from, to, target }));
            }
        }
    }
    fn apply_unchecked(&self, (units, plies): &Self::State, order: &Order) -> Self::State {
        let after = |unit: &Unit| Unit {
            cell: if unit.cell == order.from { order.to } else { unit.cell },
            health: unit.health - i32::from(Some(unit.cell) == order.target),
            ..*unit
        };
        (units.iter().map(after).filter(|unit| unit.health > 0).collect(), plies + 1)
    }
}

colony_rules::perfect_information!(Tactics);

/// Health counts most, and then how cheaply each unit could walk to its goal.
fn strength(game: &Tactics, (units, _): &(Vec<Unit>, u32), seat: Seat) -> i32 {
    let worth = |unit: &Unit| {
        let path = |goal| game.board.path(unit.cell, goal, |_, next| game.ground[next].cost);
        let costs = game.goals[unit.seat.index()].iter().filter_map(path).map(|path| path.cost());
        let worth = 20 * (unit.health + 1) - costs.min().unwrap_or(0).min(30) as i32;
        if unit.seat == seat { worth } else { -worth }
    };
    units.iter().map(worth).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = match std::env::args().nth(1) {
        Some(path) => std::fs::read_to_string(path)?,
        None => include_str!("tactics.toml").to_owned(),
    };
    let game = Tactics::new(map.parse().map_err(|faults| format!("{faults}"))?)?;
    let name = |cell| game.board.cell_name(cell);
    let mut played = Match::new(game.clone(), 1);
    let mut bot = AlphaBeta::new(strength).with_limits(Limits::depth(1));
    while let Some(seat) = played.turn() {
        let order = bot.choose(&played)?;
        let ground = game.board.terrain(order.to).map_or("open", |terrain| terrain.name());
        let hit = order.target.map(|cell| format!(", hits {}", name(cell))).unwrap_or_default();
        println!("seat {seat}: {} to {} ({ground}){hit}", name(order.from), name(order.to));
        played.play(order)?;
    }
    println!("{} after {} moves", played.result_text(), played.plies());
    Ok(())
}
