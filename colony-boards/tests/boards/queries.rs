//! Every query and every operation on sets, against plain versions on a [`Map`].

use std::collections::BTreeSet;

use colony_boards::{Cell, CellSet, Direction, Grid};
use proptest::prelude::RngExt;

use crate::map::{Map, Set, maps};
use crate::{assert_round_trips, every_cell};

fn cells(set: &Set) -> CellSet {
    set.iter().map(|&index| Cell::new(index)).collect()
}

fn ray(map: &Map, cell: usize, direction: Direction) -> Vec<usize> {
    let steps = std::iter::successors(map.step(cell, direction), |&at| map.step(at, direction));
    steps.take_while(|&at| at != cell).collect()
}

/// The run of `open` next to a cell, and the cell after it, which on a loop may be the cell itself.
fn run(map: &Map, cell: usize, way: Direction, open: &Set) -> (Vec<usize>, Option<usize>) {
    let run = Vec::from_iter(ray(map, cell, way).into_iter().take_while(|at| open.contains(at)));
    let end = map.step(*run.last().unwrap_or(&cell), way);
    (run, end)
}

fn flood(edges: &[(usize, usize)], seeds: &Set, within: &Set) -> Set {
    let mut reached = seeds & within;
    let mut count = 0;
    while count < reached.len() {
        count = reached.len();
        for (from, to) in edges {
            if reached.contains(from) && within.contains(to) {
                reached.insert(*to);
            }
        }
    }
    reached
}

#[test]
fn the_file_gives_the_map() {
    for (map, board) in maps(5) {
        assert_round_trips(&board);
        assert_round_trips(&board.with_holes(board.cells().step_by(3)));
        assert_eq!((board.wrap(), board.directions()), (map.wrap, &map.directions()[..]));
        assert_eq!(board.playable(), &cells(&map.playable()));
        assert_eq!(board.region("Home").cloned().unwrap_or_default(), cells(&map.region));
        let mut edges = Vec::new();
        for from in every_cell(&board) {
            assert_eq!(board.terrain(from).is_some(), map.symbols[from.index()] == 'f');
            let edge = |&to: &Cell| ((from.index(), to.index()), board.weight(from, to).unwrap());
            edges.extend(board.neighbours(from).iter().map(edge));
        }
        assert_eq!(edges, Vec::from_iter(map.edges.clone()), "{board:?}");
        let one_way = map.edges.keys().filter(|&&(a, b)| !map.edges.contains_key(&(b, a)));
        assert!(board.one_way_edges().map(|(a, b)| (a.index(), b.index())).eq(one_way.copied()));
    }
}

#[test]
fn steps_rays_shifts_and_slides_agree() {
    for (mut map, board) in maps(5) {
        let from = map.random_set(0.1);
        let open = map.random_set(0.8);
        for way in [map.directions(), vec![Direction::North, Direction::Up]].concat() {
            let (mut shifted, mut attacked) = (Set::new(), Set::new());
            for &cell in &from {
                let found = board.ray(Cell::new(cell), way).map(Cell::index);
                assert_eq!(Vec::from_iter(found), ray(&map, cell, way));
                assert_eq!(board.step(Cell::new(cell), way).map(Cell::index), map.step(cell, way));
                if map.symbols[cell] != '#' {
                    let (run, end) = run(&map, cell, way, &open);
                    shifted.extend(map.step(cell, way));
                    attacked.extend(run.into_iter().chain(end));
                }
            }
            assert_eq!(board.shift(&cells(&from), way), cells(&shifted), "{way:?} {board:?}");
            assert_eq!(board.slide(&cells(&from), way, &cells(&open)), cells(&attacked));
        }
    }
}

#[test]
fn hops_and_flanks_agree() {
    let mut longest = 0;
    for (mut map, board) in maps(5) {
        for share in [0.5, 0.95] {
            let over = map.random_set(share);
            let from = &map.random_set(0.05) | &(&map.random_set(0.3) - &over);
            let ends = map.random_set(0.7);
            let mut landings = Set::new();
            for &cell in &from {
                let mut taken = Set::new();
                for way in map.directions().into_iter().filter(|_| map.symbols[cell] != '#') {
                    let (run, end) = run(&map, cell, way, &over);
                    let end = end.filter(|end| !run.is_empty() && !over.contains(end));
                    landings.extend(end);
                    if end.is_some_and(|end| end != cell && ends.contains(&end)) {
                        longest = longest.max(run.len());
                        taken.extend(run);
                    }
                }
                let found = board.flanked(Cell::new(cell), &cells(&over), &cells(&ends));
                assert_eq!(found, cells(&taken), "{cell} {over:?} {board:?}");
            }
            assert_eq!(board.hop(&cells(&from), &cells(&over)), cells(&landings), "{board:?}");
        }
    }
    assert!(longest > 16, "{longest}");
}

#[test]
fn neighbours_floods_and_groups_agree() {
    for (mut map, board) in maps(4) {
        let seeds = map.random_set(0.05);
        let within = map.random_set(0.55);
        let playable = map.playable();
        let edges = Vec::from_iter(map.edges.keys().copied());
        let from_seeds = edges.iter().filter(|(a, _)| seeds.contains(a) && playable.contains(a));
        let around = &from_seeds.map(|&(_, to)| to).collect() & &playable;
        assert_eq!(board.around(&cells(&seeds)), cells(&around), "{board:?}");

        let mut left = &within & &playable;
        let flooded = flood(&edges, &seeds, &left);
        assert_eq!(board.flood(&cells(&seeds), &cells(&within)), cells(&flooded));

        let both_ways = Vec::from_iter(edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        for group in board.groups(&cells(&within)) {
            let expected = flood(&both_ways, &Set::from([*left.first().unwrap()]), &left);
            assert_eq!(group, cells(&expected));
            left = &left - &expected;
        }
        assert_eq!(left, Set::new());
    }
}

#[test]
fn paths_and_reach_agree_with_bellman_ford() {
    for (mut map, board) in maps(5) {
        let blocked = map.random_set(0.15);
        let dear = map.random_set(0.3);
        let price = |from: usize, to: usize| {
            (!blocked.contains(&to)).then(|| if dear.contains(&to) { 3 } else { from as u32 % 3 })
        };
        let from = map.any_cell();
        let step_cost = |a: usize, b: usize| {
            let weight = map.edges.get(&(a, b)).filter(|_| map.symbols[b] != '#')?;
            Some(price(a, b)?.max(1) * weight)
        };
        let mut least = vec![None; board.len()];
        least[from] = (map.symbols[from] != '#').then_some(0);
        let mut before = Vec::new();
        while before != least {
            before.clone_from(&least);
            for &(a, b) in map.edges.keys() {
                let by_a = least[a].zip(step_cost(a, b)).map(|(so_far, step)| so_far + step);
                least[b] = least[b].into_iter().chain(by_a).min();
            }
        }

        let cost = |a: Cell, b: Cell| price(a.index(), b.index());
        let reach = board.reach(Cell::new(from), 7, cost);
        for to in every_cell(&board) {
            let within = least[to.index()].filter(|&cost| cost <= 7);
            assert_eq!((reach.cost(to), reach.cells().contains(to)), (within, within.is_some()));
            let direct = (to.index() % 5 == 0).then(|| board.path(Cell::new(from), to, cost));
            let direct = direct.map(|path| (path, least[to.index()]));
            for (path, expected) in direct.into_iter().chain([(reach.path(to), within)]) {
                assert_eq!(path.as_ref().map(|path| path.cost()), expected, "{board:?}");
                let Some(cells) = path.as_ref().map(|path| path.cells()) else { continue };
                let steps =
                    cells.windows(2).map(|pair| step_cost(pair[0].index(), pair[1].index()));
                assert_eq!(steps.sum::<Option<u32>>(), expected);
                assert_eq!((cells[0].index(), cells[cells.len() - 1]), (from, to));
            }
        }
    }
}

/// In the true plane: a point lies in the cell whose centre is nearest, so a line crosses a cell if
/// part of it is nearer to that centre than to each of the cells around.
fn crosses(grid: Grid, (x, y): (i32, i32), end: (i32, i32), nudge: f64) -> bool {
    let height = if grid == Grid::Hex { 3f64.sqrt() } else { 1.0 };
    let real = |(x, y): (i32, i32)| (f64::from(x), f64::from(y) * height);
    let (line, centre) = (real(end), real((x, y)));
    let start = (-line.1 * nudge - centre.0, line.0 * nudge - centre.1);
    let around: &[_] =
        if grid == Grid::Hex { &[(2, 0), (1, 1), (-1, 1)] } else { &[(1, 0), (0, 1)] };
    let (mut enters, mut leaves) = (0f64, 1f64);
    for next in around.iter().map(|&step| real(step)) {
        let dot = |other: (f64, f64)| next.0 * other.0 + next.1 * other.1;
        let [a, b] = [-0.5, 0.5].map(|side| (side * dot(next) - dot(start)) / dot(line));
        enters = enters.max(a.min(b));
        leaves = leaves.min(a.max(b));
    }
    leaves - enters > if grid == Grid::Square { 1e-4 } else { 0.0 }
}

fn sees(map: &Map, grid: Grid, from: usize, to: usize, opaque: &Set) -> bool {
    let [layer, y0, x0] = map.places[from];
    let is_clear = |place| map.at(place).is_some_and(|cell| !opaque.contains(&cell));
    if layer != map.places[to][0] {
        let [low, high] = [layer.min(map.places[to][0]), layer.max(map.places[to][0])];
        return map.places[to][1..] == [y0, x0] && (low + 1..high).all(|at| is_clear([at, y0, x0]));
    }
    let area = |x: i32, y: i32| {
        let all = (-y..=y).flat_map(move |up| (-x..=x).map(move |right| (right, up)));
        all.filter(move |(right, up)| grid != Grid::Hex || (right + up) % 2 == 0)
    };
    let place = |(right, up): (i32, i32)| [layer, y0 + up, x0 + right];
    let length = |&(x, y): &(i32, i32)| x * x + y * y * if grid == Grid::Hex { 3 } else { 1 };
    let far = (map.places[to][2] - x0).abs() + (map.places[to][1] - y0).abs();
    let copies = Vec::from_iter(area(2 * far, far).filter(|&at| map.at(place(at)) == Some(to)));
    let shortest = copies.iter().map(length).min();
    copies.iter().filter(|end| Some(length(end)) == shortest).any(|&end| {
        let between =
            area(end.0.abs() + 1, end.1.abs() + 1).filter(|at| ![(0, 0), end].contains(at));
        let blocks = |at, nudge| crosses(grid, at, end, nudge) && !is_clear(place(at));
        from == to
            || [1e-7, -1e-7].iter().any(|&nudge| !between.clone().any(|at| blocks(at, nudge)))
    })
}

#[test]
fn sight_agrees_with_a_line_in_the_plane() {
    let mut answers = [0, 0];
    for (mut map, board) in maps(5) {
        let Some(grid) = map.grid else { continue };
        let opaque = map.random_set(0.2);
        for _ in 0..12 {
            let from = map.any_cell();
            let to = (from + map.rng.random_range(0..70)) % board.len();
            let expected = sees(&map, grid, from, to, &opaque);
            for [a, b] in [[from, to], [to, from]].map(|pair| pair.map(Cell::new)) {
                let found = board.line_of_sight(a, b, |cell| opaque.contains(&cell.index()));
                assert_eq!(found, expected, "{a:?} {b:?} {opaque:?} {board:?}");
            }
            answers[usize::from(expected)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn lines_hold_each_straight_step_once_and_end_only_where_they_must() {
    for (map, board) in maps(5).filter(|(map, board)| map.grid.is_some() && board.layers() == 1) {
        let playable = map.playable();
        let next = |cell, way| map.beyond(cell, way).filter(|to| playable.contains(to));
        let ways = &map.directions()[..map.directions().len() / 2];
        let all = playable.iter().flat_map(|&cell| ways.iter().map(move |&way| (cell, way)));
        let mut steps = BTreeSet::from_iter(all.filter(|&(cell, way)| next(cell, way).is_some()));
        for line in board.lines() {
            let indices = Vec::from_iter(line.iter().map(|cell| cell.index()));
            let way = *ways.iter().find(|&&way| next(indices[0], way) == Some(indices[1])).unwrap();
            let closing = board.is_loop(&line).then_some(indices[0]);
            for (place, &cell) in indices.iter().enumerate() {
                let following = indices.get(place + 1).copied().or(closing);
                assert_eq!(next(cell, way), following, "{board:?}");
                assert_eq!(steps.remove(&(cell, way)), following.is_some());
            }
            assert_eq!(next(indices[0], way.opposite()).is_some(), closing.is_some());
        }
        assert_eq!(steps, BTreeSet::new());
    }
}

#[test]
fn symmetries_are_a_group_that_keeps_every_key() {
    for (mut map, board) in maps(4) {
        let all = board.symmetries();
        let known = BTreeSet::from_iter(all.iter().map(|symmetry| symmetry.as_slice()));
        let set = map.random_set(0.3);
        for _ in 0..all.len().min(6) {
            let [first, second] = [(); 2].map(|()| &all[map.rng.random_range(0..all.len())]);
            let both = Vec::from_iter(first.as_slice().iter().map(|&cell| second.apply(cell)));
            assert!(known.contains(&both[..]) && known.contains(first.inverse().as_slice()));

            let image = |cell: usize| first.apply(Cell::new(cell)).index();
            let images = |set: &Set| Set::from_iter(set.iter().map(|&cell| image(cell)));
            let forest = (0..board.len()).filter(|&cell| map.symbols[cell] == 'f').collect();
            assert_eq!(first.apply_set(&cells(&set)), cells(&images(&set)));
            assert_eq!((images(&forest), &images(&map.region)), (forest, &map.region));
            for (&(a, b), weight) in &map.edges {
                assert_eq!(map.edges.get(&(image(a), image(b))), Some(weight), "{board:?}");
            }
        }
    }
}
