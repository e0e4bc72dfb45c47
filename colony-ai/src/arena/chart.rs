//! Results as a picture.

use super::text::{elo_range, elo_text, headline};
use super::{Results, Standing};
use crate::chart::svg::{Axis, BASELINE, FAINT, GRID, INK, LABEL_GAP, Point, Svg, series_colour};

const WIDTH: f64 = 940.0;
const MARGIN: f64 = 24.0;
const ROW: f64 = 26.0;
const PLOT_HEIGHT: f64 = 190.0;
// The left and right edge of each column and plot.
const GAMES_COLUMN: (f64, f64) = (230.0, 470.0);
const ELO_COLUMN: (f64, f64) = (500.0, 750.0);
const SCORE_PLOT: (f64, f64) = (64.0, 560.0);
const LENGTH_PLOT: (f64, f64) = (640.0, WIDTH - MARGIN);

const WIN_DRAW_LOSS: [&str; 3] = ["#a6d8b9", "#e3e7eb", "#f2b8ae"];

impl Results {
    /// A chart as SVG: each player's and each seat's games and Elo, the scores as the match went on,
    /// and the lengths of the games.
    pub fn svg(&self) -> String {
        let mut svg = Svg::default();
        let title = headline(self);
        let mut y = MARGIN + BASELINE;
        svg.heading((MARGIN, y), &title);
        if let Some(status) = self.sprt() {
            svg.text((WIDTH - MARGIN, y), "end", INK, &status.to_string());
        }
        if !self.games.is_empty() {
            y = standings(&mut svg, y + 1.5 * ROW, "Players", &self.players(), series_colour);
            y = standings(&mut svg, y + ROW, "Seats", &self.seats(), |_| FAINT) + 1.5 * ROW;
            svg.heading((MARGIN, y), "Score by games played, with its 95% interval");
            svg.heading((LENGTH_PLOT.0 - MARGIN, y), "Games by length in plies");
            let (top, bottom) = (y + LABEL_GAP, y + LABEL_GAP + PLOT_HEIGHT);
            running_scores(&mut svg, self, (bottom, top));
            lengths(&mut svg, self, (bottom, top));
            y = bottom + LABEL_GAP;
        }
        svg.finish((WIDTH, y + MARGIN), &title)
    }
}

/// Returns the height at which it ends.
fn standings(
    svg: &mut Svg,
    top: f64,
    heading: &str,
    rows: &[Standing],
    colour: fn(usize) -> &'static str,
) -> f64 {
    const SMALLEST_REACH: f64 = 10.0;
    const ROOM: f64 = 1.15;
    svg.heading((MARGIN, top), heading);
    svg.text((GAMES_COLUMN.0, top), "start", FAINT, "wins, draws, losses");
    svg.text((ELO_COLUMN.0, top), "start", FAINT, "Elo, with its 95% interval");
    let ends = rows.iter().map(Standing::elo).flat_map(|elo| [elo.low(), elo.value(), elo.high()]);
    let reach = ends.map(f64::abs).filter(|end| end.is_finite()).fold(SMALLEST_REACH, f64::max);
    let axis = Axis::new((-reach * ROOM, reach * ROOM), ELO_COLUMN);
    let bottom = top + ROW * (rows.len() as f64 + 0.5);
    for tick in axis.ticks() {
        let (x, colour) = (axis.at(tick), if tick == 0.0 { FAINT } else { GRID });
        svg.line(&[(x, top + ROW / 3.0), (x, bottom)], colour, 1.0);
        svg.text((x, bottom + LABEL_GAP - BASELINE), "middle", FAINT, &elo_text(tick));
    }
    for (index, row) in rows.iter().enumerate() {
        let (y, elo) = (top + ROW * (index + 1) as f64 - BASELINE, row.elo());
        svg.text((MARGIN, y + BASELINE), "start", colour(index), &shorten(row.name()));
        games_bar(svg, y, row);
        svg.line(&[(axis.at(elo.low()), y), (axis.at(elo.high()), y)], colour(index), 2.0);
        svg.dot((axis.at(elo.value()), y), colour(index));
        let label = format!("{} ({})", elo_text(elo.value()), elo_range(elo));
        svg.text((WIDTH - MARGIN, y + BASELINE), "end", INK, &label);
    }
    bottom + LABEL_GAP
}

fn games_bar(svg: &mut Svg, y: f64, row: &Standing) {
    const HEIGHT: f64 = 18.0;
    const DIGIT_WIDTH: f64 = 9.0;
    let per_game = (GAMES_COLUMN.1 - GAMES_COLUMN.0) / row.games().max(1) as f64;
    let mut x = GAMES_COLUMN.0;
    for (count, colour) in [row.wins(), row.draws(), row.losses()].into_iter().zip(WIN_DRAW_LOSS) {
        let (width, label) = (count as f64 * per_game, count.to_string());
        svg.rect((x, y - HEIGHT / 2.0), (width, HEIGHT), colour);
        if width >= DIGIT_WIDTH * label.len() as f64 {
            svg.text((x + width / 2.0, y + BASELINE), "middle", INK, &label);
        }
        x += width;
    }
}

/// Keeps both ends, since paths and options differ at the far one.
fn shorten(name: &str) -> String {
    const KEPT: usize = 13;
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= 2 * KEPT + 1 {
        return name.to_owned();
    }
    letters[..KEPT].iter().chain(&['…']).chain(&letters[letters.len() - KEPT..]).collect()
}

fn running_scores(svg: &mut Svg, results: &Results, heights: (f64, f64)) {
    const MOST_POINTS: usize = 200;
    let across = Axis::new((0.0, results.games.len() as f64), SCORE_PLOT);
    let up = Axis::new((0.0, 100.0), heights);
    svg.grid(across, up, "%");
    let step = results.by_opening().count().div_ceil(MOST_POINTS);
    for player in 0..results.plan.settings.names.len() {
        let mut standing = Standing::empty(results, String::new());
        let (mut played, mut scores) = (0, Vec::new());
        for (number, games) in results.by_opening().enumerate() {
            standing.add_opening(games, &results.plan.sides, |game| game.seats_of(player));
            played += games.len();
            if standing.games() > 0 && (number % step == 0 || played == results.games.len()) {
                scores.push((across.at(played as f64), standing.score()));
            }
        }
        let at = |x: f64, score: f64| (x, up.at(100.0 * score));
        let highs = scores.iter().map(|&(x, score)| at(x, score.high()));
        let lows = scores.iter().rev().map(|&(x, score)| at(x, score.low()));
        svg.band(&highs.chain(lows).collect::<Vec<_>>(), series_colour(player));
        let values: Vec<Point> = scores.iter().map(|&(x, score)| at(x, score.value())).collect();
        svg.line(&values, series_colour(player), 2.0);
        if let Some(&last) = values.last() {
            svg.dot(last, series_colour(player));
        }
    }
}

fn lengths(svg: &mut Svg, results: &Results, heights: (f64, f64)) {
    const MOST_BARS: usize = 24;
    let lengths = results.lengths();
    let spread = lengths.max - lengths.min;
    let bar_plies = spread / MOST_BARS + 1;
    let mut counts = vec![0_u32; spread / bar_plies + 1];
    for game in &results.games {
        counts[(game.plies - lengths.min) / bar_plies] += 1;
    }
    let edge = |bar: usize| lengths.min as f64 + bar as f64 * bar_plies as f64 - 0.5;
    let across = Axis::new((edge(0), edge(counts.len())), LENGTH_PLOT);
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let up = Axis::new((0.0, tallest.into()), heights);
    svg.grid(across, up, "");
    for (bar, &count) in counts.iter().enumerate() {
        let (left, top) = (across.at(edge(bar)), up.at(count.into()));
        svg.rect((left, top), (across.at(edge(bar + 1)) - left - 1.0, heights.0 - top), FAINT);
    }
}
