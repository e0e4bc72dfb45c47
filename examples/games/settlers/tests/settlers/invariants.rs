//! What must hold in every state, worked out the plain way.

use colony_boards::{Corner, Edge, HexMesh};
use colony_rules::{Snapshots, Viewer, Views};
use colony_settlers::{Card, Kind, PlayerView, Resource, Settlers, State};

macro_rules! ensure {
    ($holds:expr) => {
        if !$holds {
            return Err(format!("broken: {}", stringify!($holds)));
        }
    };
}

pub struct Auditor {
    mesh: HexMesh,
    /// Each seat's roads and buildings when they last changed, and its longest route among them.
    pieces: Vec<(Vec<Edge>, Vec<Corner>)>,
    routes: Vec<u8>,
}

impl Auditor {
    pub fn new(game: &Settlers) -> Auditor {
        Auditor { mesh: game.board().mesh().unwrap(), pieces: Vec::new(), routes: Vec::new() }
    }

    pub fn audit(&mut self, game: &Settlers, state: &State) -> Result<(), String> {
        let (view, snapshot) = (game.view(state, Viewer::Spectator), game.snapshot(state));
        let (supply, deck) =
            if game.board().len() == 19 { (19, [14, 5, 2, 2, 2]) } else { (24, [20, 5, 3, 3, 3]) };
        // A count that went below zero would wrap round to a large one, and break these sums.
        for resource in Resource::ALL {
            let held = snapshot
                .players
                .iter()
                .map(|player| u32::from(player.hand.resources.get(resource)));
            ensure!(held.sum::<u32>() + u32::from(view.bank.get(resource)) == supply);
        }
        let dealt = Card::ALL.map(|card| {
            snapshot
                .players
                .iter()
                .map(|player| player.hand.cards.get(card) + player.played.get(card))
                .sum::<u8>()
        });
        ensure!(dealt.iter().zip(deck).all(|(&dealt, most)| dealt <= most));
        ensure!(dealt.iter().sum::<u8>() + view.deck_count == deck.iter().sum::<u8>());

        let pieces =
            view.players.iter().map(|player| (player.roads.clone(), buildings(player))).collect();
        if self.pieces != pieces {
            self.audit_pieces(&view.players)?;
            self.pieces = pieces;
            self.routes = view
                .players
                .iter()
                .map(|player| self.longest_route(player, &view.players))
                .collect();
        }
        let longest = self.routes.iter().copied().max().unwrap();
        for (player, &counted) in view.players.iter().zip(&self.routes) {
            ensure!(player.road_length == counted);
            ensure!(
                player.roads.len() <= 15
                    && player.settlements.len() <= 5
                    && player.cities.len() <= 4
            );
            ensure!(view.longest_road != Some(player.seat) || (counted == longest && counted >= 5));
            let awards = [view.longest_road, view.largest_army]
                .iter()
                .filter(|&&holder| holder == Some(player.seat))
                .count();
            let victories = player.hand.map_or(0, |hand| hand.cards.get(Card::Victory));
            ensure!(
                usize::from(player.points - victories)
                    == player.settlements.len() + 2 * (player.cities.len() + awards)
            );
        }
        // All that is kept up move by move equals what is worked out afresh.
        ensure!(game.restore(snapshot).map_err(|error| error.to_string())? == *state);
        Ok(())
    }

    fn audit_pieces(&self, players: &[PlayerView]) -> Result<(), String> {
        let roads: Vec<Edge> = players.iter().flat_map(|player| player.roads.clone()).collect();
        ensure!(roads.iter().enumerate().all(|(index, edge)| !roads[..index].contains(edge)));
        let all: Vec<Corner> = players.iter().flat_map(buildings).collect();
        for (index, &corner) in all.iter().enumerate() {
            ensure!(!all[..index].contains(&corner));
            ensure!(self.mesh.corner_neighbours(corner).iter().all(|next| !all.contains(next)));
        }
        Ok(())
    }

    /// Tries every route from every corner.
    fn longest_route(&self, player: &PlayerView, all: &[PlayerView]) -> u8 {
        let rivals = all.iter().filter(|other| other.seat != player.seat);
        let barriers: Vec<Corner> = rivals.flat_map(buildings).collect();
        let mut longest = 0;
        let mut routes: Vec<(Corner, Vec<Edge>)> =
            self.mesh.corners().map(|start| (start, vec![])).collect();
        while let Some((end, used)) = routes.pop() {
            longest = longest.max(used.len() as u8);
            if used.is_empty() || !barriers.contains(&end) {
                for (&edge, &next) in
                    self.mesh.corner_edges(end).iter().zip(self.mesh.corner_neighbours(end))
                {
                    if player.roads.contains(&edge) && !used.contains(&edge) {
                        routes.push((next, [&used[..], &[edge]].concat()));
                    }
                }
            }
        }
        longest
    }
}

fn buildings(player: &PlayerView) -> Vec<Corner> {
    [&player.settlements[..], &player.cities].concat()
}
