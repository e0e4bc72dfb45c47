//! The island in characters.

use colony_boards::{Corner, Edge};

use crate::deal::Harbour;
use crate::{Settlers, View};

const COLUMNS_PER_HALF_HEX: i32 = 5;
const LINES_PER_ROW: i32 = 4;
/// The unit of a corner's `y`.
const STEPS_PER_ROW: i32 = 3;

/// A column and a line, counted downward.
type Spot = (i32, i32);

impl Settlers {
    pub(super) fn map_lines(&self, view: &View) -> Vec<String> {
        let mut labels = self.harbour_labels();
        for &hex in &self.hexes {
            let corners = self.geometry.mesh.cell_corners(hex);
            let (column, line) =
                middle(self.spot(corners[0]), self.spot(corners[corners.len() / 2]));
            let crop = self.crop(hex).map(|crop| format!("{} {}", crop.resource, crop.number));
            labels.push(((column, line - 1), self.hex_name(hex).to_owned()));
            labels.push(((column, line), crop.unwrap_or_else(|| "desert".into())));
            if hex == view.robber {
                labels.push(((column, line + 1), "ROBBER".into()));
            }
        }
        for edge in self.geometry.mesh.edges() {
            let [from, to] = self.geometry.ends(edge).map(|end| self.spot(end));
            labels.push((
                middle(from, to),
                road_label(view, edge).unwrap_or_else(|| stroke(from, to).into()),
            ));
        }
        labels.extend(
            self.geometry
                .mesh
                .corners()
                .map(|corner| (self.spot(corner), corner_label(view, corner))),
        );
        render(&labels)
    }

    fn spot(&self, corner: Corner) -> Spot {
        let point = self.geometry.mesh.corner_point(corner);
        // A row's two heights of corner are drawn evenly apart, which leaves a line for every edge.
        let (row, step) =
            ((point.y - 1).div_euclid(STEPS_PER_ROW), (point.y - 1).rem_euclid(STEPS_PER_ROW));
        (point.x * COLUMNS_PER_HALF_HEX, -(row * LINES_PER_ROW + step * LINES_PER_ROW / 2))
    }

    fn harbour_labels(&self) -> Vec<(Spot, String)> {
        let harbours = self.geometry.harbour_edges.iter().zip(&self.deal.harbours);
        let label = |(&edge, harbour): (&Edge, &Harbour)| {
            let [from, to] = self.geometry.ends(edge).map(|end| self.spot(end));
            let (column, line) = middle(from, to);
            // The land is on the left of the way from `from` to `to`.
            let (right, down) = ((from.1 - to.1).signum(), (to.0 - from.0).signum());
            let reach =
                if down == 0 { COLUMNS_PER_HALF_HEX + 1 } else { COLUMNS_PER_HALF_HEX / 2 + 1 };
            let goods = harbour.0.map_or("any".into(), |resource| resource.to_string());
            (
                (column + right * reach, line + down * LINES_PER_ROW / 2),
                format!("{goods}/{}", harbour.rate()),
            )
        };
        harbours.map(label).collect()
    }
}

fn middle(a: Spot, b: Spot) -> Spot {
    ((a.0 + b.0).div_euclid(2), (a.1 + b.1).div_euclid(2))
}

fn stroke(from: Spot, to: Spot) -> &'static str {
    match ((to.0 - from.0) * (to.1 - from.1)).signum() {
        0 => "|",
        1 => "\\",
        _ => "/",
    }
}

fn road_label(view: &View, edge: Edge) -> Option<String> {
    let owner = view.players.iter().find(|player| player.roads.contains(&edge))?;
    Some(format!("r{}", owner.seat))
}

/// A building keeps its corner's number beside it, since roads and cities are named by it.
fn corner_label(view: &View, corner: Corner) -> String {
    let building = view.players.iter().find_map(|player| {
        let kinds = [('S', &player.settlements), ('C', &player.cities)];
        let (letter, _) = kinds.into_iter().find(|(_, corners)| corners.contains(&corner))?;
        Some(format!("={letter}{}", player.seat))
    });
    format!("{}{}", corner.index(), building.unwrap_or_default())
}

/// Centres each label on its spot.
fn render(labels: &[(Spot, String)]) -> Vec<String> {
    let start = |(spot, text): &(Spot, String)| spot.0 - text.len() as i32 / 2;
    let left = labels.iter().map(start).min().unwrap_or(0);
    let top = labels.iter().map(|(spot, _)| spot.1).min().unwrap_or(0);
    let mut lines: Vec<Vec<char>> = Vec::new();
    for label @ (spot, text) in labels {
        let (column, line) = ((start(label) - left) as usize, (spot.1 - top) as usize);
        lines.resize(lines.len().max(line + 1), Vec::new());
        let line = &mut lines[line];
        line.resize(line.len().max(column + text.len()), ' ');
        line.splice(column..column + text.len(), text.chars());
    }
    lines.into_iter().map(String::from_iter).collect()
}
