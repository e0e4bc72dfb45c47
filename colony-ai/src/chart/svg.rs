//! The few shapes that charts are made of.

pub(crate) const INK: &str = "#1f2933";
pub(crate) const FAINT: &str = "#66727f";
pub(crate) const GRID: &str = "#dde2e7";
/// From the middle of a line of text down to its baseline.
pub(crate) const BASELINE: f64 = 4.0;
pub(crate) const LABEL_GAP: f64 = 18.0;

pub(crate) type Point = (f64, f64);

/// One of Okabe and Ito's colours, which colour-blind readers can tell apart.
pub(crate) fn series_colour(index: usize) -> &'static str {
    const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
    COLOURS[index % COLOURS.len()]
}

/// Maps values to pixels along one axis. A value beyond the range lands on its end.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    values: (f64, f64),
    pixels: (f64, f64),
    /// From one tick to the next.
    step: f64,
}

impl Axis {
    /// An axis with up to six ticks, at whole, round values.
    pub(crate) fn new(values: (f64, f64), pixels: (f64, f64)) -> Axis {
        const MOST_STEPS: f64 = 5.0;
        Axis { values, pixels, step: round_up(((values.1 - values.0) / MOST_STEPS).max(1.0)) }
    }

    /// An axis that holds the values, and begins and ends at a tick.
    pub(crate) fn around(
        values: impl Iterator<Item = f64>,
        finest_step: f64,
        pixels: (f64, f64),
    ) -> Axis {
        const MOST_STEPS: f64 = 8.0;
        let ends = values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or((0.0, 1.0));
        let step = round_up(((high - low) / MOST_STEPS).max(finest_step));
        let first = (low / step).floor();
        let last = (high / step).ceil().max(first + 1.0);
        Axis { values: (first * step, last * step), pixels, step }
    }

    pub(crate) fn at(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        self.pixels.0 + share.clamp(0.0, 1.0) * (self.pixels.1 - self.pixels.0)
    }

    pub(crate) fn ticks(self) -> impl Iterator<Item = f64> {
        // A tick on an end must not be lost to rounding.
        const SLACK: f64 = 1e-9;
        let first = (self.values.0 / self.step - SLACK).ceil() as i64;
        let last = (self.values.1 / self.step + SLACK).floor() as i64;
        (first..=last).map(move |count| count as f64 * self.step)
    }

    fn label(self, tick: f64) -> String {
        let decimals = (-self.step.log10()).ceil().max(0.0) as usize;
        format!("{tick:.decimals$}")
    }
}

/// The next of 1, 2, 5, 10, 20 and so on, or of their fractions by ten.
fn round_up(value: f64) -> f64 {
    let power = 10f64.powf(value.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= value).unwrap_or(10.0)
}

#[derive(Default)]
pub(crate) struct Svg(Vec<String>);

impl Svg {
    /// `anchor` is `start`, `middle` or `end`.
    pub(crate) fn text(&mut self, (x, y): Point, anchor: &str, colour: &str, text: &str) {
        let style = format!(r#"text-anchor="{anchor}" fill="{colour}""#);
        self.0.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    pub(crate) fn heading(&mut self, (x, y): Point, text: &str) {
        let style = format!(r#"font-size="14" font-weight="bold" fill="{INK}""#);
        self.0.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    pub(crate) fn rect(&mut self, (x, y): Point, (width, height): Point, colour: &str) {
        let size = format!(r#"width="{width:.1}" height="{height:.1}""#);
        self.0.push(format!(r#"<rect x="{x:.1}" y="{y:.1}" {size} fill="{colour}"/>"#));
    }

    pub(crate) fn dot(&mut self, (x, y): Point, colour: &str) {
        self.0.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{colour}"/>"#));
    }

    pub(crate) fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let style = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        self.0.push(format!(r#"<polyline points="{}" {style}/>"#, path(points)));
    }

    pub(crate) fn ring(&mut self, (x, y): Point, colour: &str) {
        let style = format!(r#"fill="white" stroke="{colour}" stroke-width="2""#);
        self.0.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" {style}/>"#));
    }

    /// Every other series is dashed, so that two differ without colour too.
    pub(crate) fn series(&mut self, points: &[Point], index: usize) {
        let dashes = ["none", "7 4"][index % 2];
        self.0.push(format!(r#"<g stroke-dasharray="{dashes}" stroke-linejoin="round">"#));
        self.line(points, series_colour(index), 2.0);
        self.0.push("</g>".into());
    }

    /// The level lines of a plot, and the labels of both axes.
    pub(crate) fn grid(&mut self, across: Axis, up: Axis, unit: &str) {
        let (left, right) = across.pixels;
        for tick in up.ticks() {
            let y = up.at(tick);
            self.line(&[(left, y), (right, y)], GRID, 1.0);
            self.text((left - BASELINE, y + BASELINE), "end", FAINT, &(up.label(tick) + unit));
        }
        let foot = up.pixels.0 + LABEL_GAP;
        for tick in across.ticks() {
            self.text((across.at(tick), foot), "middle", FAINT, &across.label(tick));
        }
    }

    pub(crate) fn band(&mut self, outline: &[Point], colour: &str) {
        let style = format!(r#"fill="{colour}" opacity="0.15""#);
        self.0.push(format!(r#"<polygon points="{}" {style}/>"#, path(outline)));
    }

    pub(crate) fn finish(self, (width, height): Point, title: &str) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"12\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}\n</svg>\n",
            escape(title),
            self.0.join("\n")
        )
    }
}

fn path(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn escape(text: &str) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(forbidden, " ")
}
