//! Charts as SVG.

pub(crate) mod svg;

use svg::{Axis, FAINT, INK, Point, Svg};

const SIZE: Point = (760.0, 380.0);
/// The left and right edge of the plot, then its bottom and top.
const ACROSS: (f64, f64) = (70.0, SIZE.0 - 24.0);
const UP: (f64, f64) = (SIZE.1 - 52.0, 64.0);
const TITLE_Y: f64 = 26.0;
const LEGEND_Y: f64 = 44.0;
const LEGEND_PITCH: f64 = 130.0;
const MARK: &str = "#c0262d";

/// Lines over whole numbers, such as a loss by epoch or a seat's chances by ply.
///
/// ```
/// use colony_ai::LineChart;
///
/// let chart = LineChart::new("Loss", "epoch").with_line("held out", [(1.0, 0.31), (2.0, 0.27)]);
/// assert!(chart.svg().contains(">held out</text>"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LineChart {
    title: String,
    x_label: String,
    lines: Vec<(String, Vec<Point>)>,
    marks: Vec<(Point, String)>,
    y_span: Option<(f64, f64)>,
}

impl LineChart {
    /// A chart without lines. `x_label` says what the horizontal axis counts.
    pub fn new(title: impl Into<String>, x_label: impl Into<String>) -> LineChart {
        LineChart {
            title: title.into(),
            x_label: x_label.into(),
            lines: Vec::new(),
            marks: Vec::new(),
            y_span: None,
        }
    }

    /// Adds a line. Points that are not finite are left out.
    pub fn with_line(
        mut self,
        name: impl Into<String>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> LineChart {
        let finite = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite());
        self.lines.push((name.into(), finite.collect()));
        self
    }

    /// Rings a point, and writes the label above it.
    pub fn with_mark(mut self, point: (f64, f64), label: impl Into<String>) -> LineChart {
        self.marks.push((point, label.into()));
        self
    }

    /// Makes the vertical axis span at least these values.
    pub fn with_y_span(self, low: f64, high: f64) -> LineChart {
        LineChart { y_span: Some((low, high)), ..self }
    }

    /// The chart as SVG. All text is escaped.
    pub fn svg(&self) -> String {
        const FINEST_STEP: f64 = 1e-6;
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let span = self.y_span.into_iter().flat_map(<[f64; 2]>::from);
        let across = Axis::around(points().map(|point| point.0), 1.0, ACROSS);
        let up = Axis::around(points().map(|point| point.1).chain(span), FINEST_STEP, UP);
        let place = |&(x, y): &Point| (across.at(x), up.at(y));

        let mut svg = Svg::default();
        svg.heading((ACROSS.0, TITLE_Y), &self.title);
        svg.grid(across, up, "");
        svg.text(((ACROSS.0 + ACROSS.1) / 2.0, SIZE.1 - 12.0), "middle", FAINT, &self.x_label);
        for (index, (name, points)) in self.lines.iter().enumerate() {
            let x = ACROSS.0 + LEGEND_PITCH * index as f64;
            svg.series(&Vec::from_iter(points.iter().map(place)), index);
            svg.series(&[(x, LEGEND_Y), (x + 26.0, LEGEND_Y)], index);
            svg.text((x + 32.0, LEGEND_Y + svg::BASELINE), "start", INK, name);
        }
        for (point, label) in &self.marks {
            let (x, y) = place(point);
            svg.ring((x, y), MARK);
            svg.text((x, y - 9.0), "middle", MARK, label);
        }
        svg.finish(SIZE, &self.title)
    }
}
