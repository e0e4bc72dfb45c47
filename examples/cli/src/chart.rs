//! A line chart as SVG.

use std::fmt::Write;

use crate::draw::svg::escape;

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 380.0;
const LEFT: f64 = 70.0;
const RIGHT: f64 = WIDTH - 24.0;
const TOP: f64 = 64.0;
const BOTTOM: f64 = HEIGHT - 52.0;
/// A colour and a dash pattern for each series, so that they differ without colour too.
const STROKES: [(&str, &str); 2] = [("#1f6fb2", "none"), ("#d1600f", "7 4")];
const MARK: &str = "#c0262d";

pub struct Series {
    pub name: &'static str,
    pub points: Vec<(f64, f64)>,
}

/// The x values are whole numbers. All text is drawn as it is given, escaped.
#[derive(Default)]
pub struct Chart {
    pub title: String,
    pub x_label: &'static str,
    pub series: Vec<Series>,
    /// Points to ring, each with a label.
    pub marks: Vec<((f64, f64), String)>,
    /// The y axis spans at least this.
    pub y_span: Option<(f64, f64)>,
}

/// An axis that begins and ends at round numbers.
struct Axis {
    low: f64,
    step: f64,
    steps: u32,
}

impl Axis {
    fn around(values: impl Iterator<Item = f64>, least_step: f64) -> Axis {
        let (low, high) = values
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
        let rough = ((high - low) / 8.0).max(least_step);
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough).unwrap_or(10.0)
            * power;
        let low = (low / step).floor() * step;
        Axis { low, step, steps: (((high - low) / step).ceil() as u32).max(1) }
    }

    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * (value - self.low) / (self.step * f64::from(self.steps))
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10()).ceil().max(0.0) as usize;
        let values = (0..=self.steps).map(|tick| self.low + self.step * f64::from(tick));
        values.map(move |value| (value, format!("{value:.decimals$}")))
    }
}

impl Chart {
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.draw(&mut svg).expect("writing to a string cannot fail");
        svg
    }

    fn draw(&self, svg: &mut String) -> std::fmt::Result {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let xs = Axis::around(points().map(|point| point.0), 1.0);
        let span = self.y_span.into_iter().flat_map(<[f64; 2]>::from);
        let ys = Axis::around(points().map(|point| point.1).chain(span), 1e-6);
        let place = |&(x, y): &(f64, f64)| (xs.place(x, LEFT, RIGHT), ys.place(y, BOTTOM, TOP));

        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}""#
        )?;
        writeln!(
            svg,
            r##"font-family="sans-serif" font-size="12" fill="#333"><rect width="100%" height="100%" fill="#fff"/>"##
        )?;
        writeln!(
            svg,
            r#"<text x="{LEFT}" y="26" font-size="16" font-weight="bold">{}</text>"#,
            escape(&self.title)
        )?;
        for (value, label) in ys.ticks() {
            let (y, shade) =
                (ys.place(value, BOTTOM, TOP), if value == 0.0 { "#888" } else { "#e2e2e2" });
            writeln!(svg, r#"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="{shade}"/>"#)?;
            writeln!(
                svg,
                r#"<text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#,
                LEFT - 8.0,
                y + 4.0
            )?;
        }
        for (value, label) in xs.ticks() {
            let x = xs.place(value, LEFT, RIGHT);
            writeln!(
                svg,
                r#"<text x="{x:.1}" y="{}" text-anchor="middle">{label}</text>"#,
                BOTTOM + 18.0
            )?;
        }
        let middle = (LEFT + RIGHT) / 2.0;
        writeln!(
            svg,
            r#"<text x="{middle}" y="{}" text-anchor="middle">{}</text>"#,
            HEIGHT - 12.0,
            self.x_label
        )?;

        for ((index, series), (colour, dashes)) in (0..).zip(&self.series).zip(STROKES) {
            let stroke = format!(
                r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}" stroke-linejoin="round""#
            );
            let path = Vec::from_iter(
                series.points.iter().map(place).map(|(x, y)| format!("{x:.1},{y:.1}")),
            );
            writeln!(svg, r#"<polyline points="{}" {stroke}/>"#, path.join(" "))?;
            let x = LEFT + 130.0 * f64::from(index);
            writeln!(
                svg,
                r#"<path d="M{x} 44h26" {stroke}/><text x="{}" y="48">{}</text>"#,
                x + 32.0,
                series.name
            )?;
        }
        for (point, label) in &self.marks {
            let (x, y) = place(point);
            writeln!(
                svg,
                r##"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="#fff" stroke="{MARK}" stroke-width="2"/>"##
            )?;
            writeln!(
                svg,
                r#"<text x="{x:.1}" y="{:.1}" text-anchor="middle" fill="{MARK}">{}</text>"#,
                y - 9.0,
                escape(label)
            )?;
        }
        writeln!(svg, "</svg>")
    }
}
