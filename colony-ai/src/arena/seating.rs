//! Who sits where.

use colony_rules::{Game, Seat, Seats};

use super::ArenaError;

/// A larger round robin is surely a mistake, and would not fit in memory for long.
const MAX_TABLES: usize = 10_000;

/// The player in each seat.
pub(super) type Seating = Vec<usize>;

/// The sides of a game, in the order of their first seats. A seat without teammates is a side.
pub(super) fn sides_of<G: Game>(game: &G) -> Vec<Seats> {
    let teams = Seats::all(game.seats()).iter().map(|seat| (seat, game.team(seat).with(seat)));
    teams.filter(|(seat, team)| team.first() == Some(*seat)).map(|(_, team)| team).collect()
}

/// For each table, the seatings in which it plays an opening.
pub(super) fn tables(
    sides: &[Seats],
    players: usize,
    round_robin: bool,
) -> Result<Vec<Vec<Seating>>, ArenaError> {
    let seats: usize = sides.iter().map(|side| side.len()).sum();
    let refuse = |cause| Err(ArenaError::Settings(cause));
    if sides.len() < 2 {
        refuse("a match needs a game with at least two sides".into())
    } else if players == seats && !round_robin {
        Ok(vec![(0..seats).map(|turn| rotate_seats(sides, seats, turn)).collect()])
    } else if players == sides.len() || (players > sides.len() && round_robin) {
        let rotations = |group: &Vec<usize>| {
            (0..sides.len()).map(|turn| rotate_sides(sides, seats, group, turn)).collect()
        };
        Ok(groups(players, sides.len())?.iter().map(rotations).collect())
    } else {
        let or_teams =
            if sides.len() < seats { format!(", or {} teams", sides.len()) } else { String::new() };
        let advice = if players > sides.len() { ", or play a round robin" } else { "" };
        refuse(format!(
            "the game has {seats} seats{or_teams}: give a player for each, not {players}{advice}"
        ))
    }
}

/// Over all turns each player has each seat once. Teams of one size stay together.
fn rotate_seats(sides: &[Seats], seats: usize, turn: usize) -> Seating {
    let size = sides[0].len();
    if sides.iter().any(|side| side.len() != size) {
        return (0..seats).map(|seat| (seat + seats - turn) % seats).collect();
    }
    let members: Vec<Vec<usize>> =
        sides.iter().map(|side| side.iter().map(Seat::index).collect()).collect();
    let mut seating = vec![0; seats];
    for (side, team) in members.iter().enumerate() {
        let new_team = &members[(side + turn) % sides.len()];
        for (member, &player) in team.iter().enumerate() {
            seating[new_team[(member + turn / sides.len()) % size]] = player;
        }
    }
    seating
}

/// Each player of the group takes a whole side.
fn rotate_sides(sides: &[Seats], seats: usize, group: &[usize], turn: usize) -> Seating {
    let mut seating = vec![0; seats];
    for (place, &player) in group.iter().enumerate() {
        for seat in sides[(place + turn) % sides.len()].iter() {
            seating[seat.index()] = player;
        }
    }
    seating
}

/// Every choice of `size` players, in lexicographic order.
fn groups(players: usize, size: usize) -> Result<Vec<Vec<usize>>, ArenaError> {
    let mut group: Vec<usize> = (0..size).collect();
    let mut all = vec![group.clone()];
    while let Some(place) = (0..size).rfind(|&place| group[place] < players - size + place) {
        group[place] += 1;
        for later in place + 1..size {
            group[later] = group[later - 1] + 1;
        }
        if all.len() == MAX_TABLES {
            let cause = format!("{players} players make more than {MAX_TABLES} pairings");
            return Err(ArenaError::Settings(cause));
        }
        all.push(group.clone());
    }
    Ok(all)
}
