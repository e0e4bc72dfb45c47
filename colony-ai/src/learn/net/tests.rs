//! The net's shortcuts against plain sums, on boards of every kind.

use std::ops::ControlFlow;

use colony_boards::{Board, Cell, Grid};
use colony_rules::colony::Simd;
use colony_rules::{Rng, Seed};

use super::*;
use crate::learn::fit::{Fit, Samples, first_weights};
use crate::learn::weights::Block;
use crate::learn::{BLOCK, Layout};

struct Case {
    symmetries: Vec<Vec<usize>>,
    shape: Arc<Shape>,
    weights: Vec<Block>,
}

/// Between them they have 1, 2, 4, 6, 8 and 12 copies, and patterns tied in each of the three ways.
fn cases() -> Vec<Case> {
    let square = |width, height| Board::rectangle(Grid::Square, width, height).unwrap();
    let preset = |name| Board::preset(name).unwrap();
    let torus =
        "grid = 'square'\nwrap = 'both'\nmask = '''\n....\n....\n....\n....'''".parse().unwrap();
    let flat = square(5, 4);
    let layouts = [
        (Layout::new("").with_inputs(9).with_move_ids(3), 3),
        (
            Layout::board("", &flat)
                .with_symmetries(&flat.symmetries()[..2])
                .with_marks(1)
                .with_runs(3),
            2,
        ),
        (Layout::board("", &flat).with_kinds(2).with_inputs(9).with_move_ids(3), 2),
        (Layout::board("", &preset("hex58")).without_lines(), 2),
        (Layout::board("", &preset("hex61")).without_lines(), 3),
        (Layout::board("", &square(6, 6)), 2),
        (Layout::board("", &square(11, 11)).with_runs(5), 2),
        (Layout::board("", &torus).with_runs(3), 2),
    ];
    let mut rng = Seed::from(1).rng();
    let case = |(layout, seats): (Layout, usize)| {
        let mut symmetries = layout.geometry.symmetries.clone();
        let sides = Seats::all(seats).iter().map(Seats::from).collect();
        let shape = Arc::new(Shape::of(layout, 0, sides, true).unwrap());
        if symmetries.len() > shape.copies {
            symmetries.retain(|images| images[0] == 0);
        }
        let mut weights = vec![[0; BLOCK]; shape.at.end];
        weights.as_flattened_mut().fill_with(|| rng.below(161) as i16 - 80);
        Case { symmetries, shape, weights }
    };
    Vec::from(layouts.map(case))
}

impl Case {
    fn net(&self) -> Net {
        Net::of(Arc::new(Tables::new(Arc::clone(&self.shape), &self.weights)))
    }

    /// Changes a few cells, and draws the facts and the moves anew.
    fn stir(&self, net: &mut Net, rng: &mut Rng) -> Viewpoint {
        let shape = &*self.shape;
        for _ in 0..rng.below(1 + shape.cells / 2) {
            net.inputs.cells[rng.below(shape.cells)] = rng.below(shape.contents) as u8;
        }
        net.inputs.facts = (0..shape.inputs as u16).filter(|_| rng.below(2) == 0).collect();
        let count = 1 + rng.below(48);
        let mut draw = |bound: usize| Some(rng.below(bound + 1)).filter(|&drawn| drawn < bound);
        let mv = |_| {
            let [target, source] = [(); 2].map(|()| draw(shape.cells).map(Cell::new));
            MoveInputs::to(target)
                .with_source(source)
                .with_id(draw(shape.move_ids).unwrap_or(usize::MAX))
        };
        net.moves = (0..count).map(mv).collect();
        Viewpoint { seat: rng.below(shape.seats) as u8, turn: 0 }
    }

    /// The position's logit and then each move's, straight from the stored weights.
    fn plain(&self, net: &Net, from: Viewpoint) -> Vec<i32> {
        let shape = &*self.shape;
        let Shape { ref tuples, at, blocks, copies, .. } = *shape;
        let weight =
            |first: usize, index: usize| i32::from(self.weights[first..].as_flattened()[index]);
        let pattern = |cells: &[usize]| {
            cells
                .iter()
                .rev()
                .fold(0, |it, &cell| it * shape.contents + usize::from(net.inputs.cells[cell]))
        };
        let filters = blocks * BLOCK;
        let unit = |copy: usize, filter: usize| {
            let row = |first: usize, row: usize| weight(first, row * filters + filter);
            let mut sum: i32 =
                shape.fact_rows(&net.inputs.facts, from).map(|it| row(at.facts, it)).sum();
            for tuple in &tuples.all {
                let pattern = pattern(&tuple.cells);
                sum += row(at.shared, tuples.shared.weights[tuple.shared + pattern] as usize);
                sum += tuple
                    .located
                    .map_or(0, |it| row(0, tuples.images[(it + pattern) * copies + copy] as usize));
            }
            sum.clamp(0, ONE).pow(2) / ONE
        };
        let pooled = Vec::from_iter(
            (0..filters).map(|it| (0..copies).map(|copy| unit(copy, it)).sum::<i32>()),
        );
        let output = |row| {
            (0..filters).map(|it| pooled[it] * weight(row, it)).sum::<i32>() / ONE
                + weight(row, filters)
        };
        let of_move = |mv: &MoveInputs| {
            let id = Some(usize::from(mv.id)).filter(|&id| id < shape.move_ids);
            let mut logit = id.map_or(0, |id| output(at.move_ids + id * (blocks + 1)));
            for (tuple, end) in tuples.all.iter().flat_map(|tuple| [(tuple, 0), (tuple, 1)]) {
                if let Some(place) =
                    tuple.cells.iter().position(|&cell| cell == usize::from(mv.cells[end]))
                {
                    let slot = tuple.policy + pattern(&tuple.cells) * tuple.cells.len() + place;
                    logit += weight(at.policy[end], tuples.policy.weights[slot] as usize);
                }
            }
            logit
        };
        let pieces = net.inputs.cells.iter().filter(|&&content| shape.is_piece(content)).count();
        let value = output(at.outputs + shape.output(pieces, from));
        std::iter::once(value).chain(net.moves.iter().map(of_move)).collect()
    }
}

fn logits(net: &mut Net, from: Viewpoint) -> Vec<i32> {
    net.rank_moves(Seat::new(from.seat.into()));
    std::iter::once(net.logit(from)).chain(net.logits.clone()).collect()
}

#[test]
fn kept_sums_are_the_plain_ones_at_every_simd_level() {
    for case in cases() {
        for simd in simd_levels() {
            let mut net = Net { cpu: Cpu::at_most(simd), ..case.net() };
            let mut rng = Seed::from(2).rng();
            for _ in 0..12 {
                let from = case.stir(&mut net, &mut rng);
                assert_eq!(logits(&mut net, from), case.plain(&net, from), "{simd}");
            }
        }
    }
}

#[test]
fn symmetric_positions_and_moves_score_exactly_alike() {
    let mut copies = Vec::new();
    for case in cases() {
        copies.push(case.shape.copies);
        let mut net = case.net();
        let mut turned = net.clone();
        let mut rng = Seed::from(3).rng();
        for images in case.symmetries.iter().cycle().take(24) {
            let from = case.stir(&mut net, &mut rng);
            turned.inputs.facts.clone_from(&net.inputs.facts);
            for (cell, &image) in images.iter().enumerate() {
                turned.inputs.cells[image] = net.inputs.cells[cell];
            }
            let image =
                |cell: u16| images.get(usize::from(cell)).map_or(cell, |&image| image as u16);
            turned.moves = net
                .moves
                .iter()
                .map(|&mv| MoveInputs { cells: mv.cells.map(image), ..mv })
                .collect();
            assert_eq!(logits(&mut turned, from), logits(&mut net, from));
        }
    }
    assert_eq!(copies, [1, 2, 4, 6, 12, 8, 8, 8]);
}

#[test]
fn the_integer_net_has_what_was_fitted_and_every_simd_level_fits_the_same() {
    for mut case in cases() {
        let mut rng = Seed::from(4).rng();
        let mut net = case.net();
        let mut samples = Samples::default();
        let mut lessons = Vec::new();
        for (index, target) in [0.2, 0.8].into_iter().enumerate() {
            let from = case.stir(&mut net, &mut rng);
            net.moves.truncate(4);
            samples.push(&net.inputs, from, &net.moves);
            samples.set_target(index, target);
            lessons.push((net.inputs.clone(), from, target));
        }
        let fit = |simd| {
            let cpu = Cpu::at_most(simd);
            let fit =
                Fit { shape: &case.shape, games: vec![&samples], draws: 6_000, pace: 2.0, cpu };
            let watch = &mut |_| ControlFlow::Continue(());
            fit.run(&first_weights(&case.shape), &mut rng.clone(), watch)
                .continue_value()
                .unwrap()
                .0
        };
        let fitted = Vec::from_iter(simd_levels().map(fit));
        assert!(fitted.iter().all(|weights| *weights == fitted[0]));
        case.weights.clone_from(&fitted[0]);
        let mut net = case.net();
        for (inputs, from, target) in lessons {
            net.inputs = inputs;
            let predicted = sigmoid(net.logit(from) as f32 / ONE as f32);
            assert!((predicted - target).abs() < 0.12, "{predicted} for {target}");
        }
    }
}

/// The SIMD levels of this processor. It names the others past the harness's capture of output.
fn simd_levels() -> impl Iterator<Item = Simd> {
    use std::io::Write;
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    for level in [Simd::Avx2, Simd::Avx512].into_iter().filter(|&level| level > Simd::detect()) {
        let line = format!("{test}: skipped {level}, which this processor lacks\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Simd::available()
}
