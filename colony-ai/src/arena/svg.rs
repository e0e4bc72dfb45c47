//! The few shapes that the chart is made of.

pub(super) const INK: &str = "#1f2933";
pub(super) const FAINT: &str = "#66727f";
pub(super) const GRID: &str = "#dde2e7";

pub(super) type Point = (f64, f64);

/// Maps values to pixels along one axis. A value beyond the range lands on its end.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) values: (f64, f64),
    pub(super) pixels: (f64, f64),
}

impl Axis {
    pub(super) fn at(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        self.pixels.0 + share.clamp(0.0, 1.0) * (self.pixels.1 - self.pixels.0)
    }

    /// Up to six whole, round values within the range.
    pub(super) fn ticks(self) -> impl Iterator<Item = f64> {
        const MOST_STEPS: f64 = 5.0;
        let (low, high) = self.values;
        let mut steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|by| by * 10f64.powi(power)));
        let step = steps.find(|step| step * MOST_STEPS >= high - low).unwrap_or(1.0);
        ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |n| n as f64 * step)
    }
}

#[derive(Default)]
pub(super) struct Svg(Vec<String>);

impl Svg {
    /// `anchor` is `start`, `middle` or `end`.
    pub(super) fn text(&mut self, (x, y): Point, anchor: &str, colour: &str, text: &str) {
        let style = format!(r#"text-anchor="{anchor}" fill="{colour}""#);
        self.0.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    pub(super) fn heading(&mut self, (x, y): Point, text: &str) {
        let style = format!(r#"font-size="14" font-weight="bold" fill="{INK}""#);
        self.0.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    pub(super) fn rect(&mut self, (x, y): Point, (width, height): Point, colour: &str) {
        let size = format!(r#"width="{width:.1}" height="{height:.1}""#);
        self.0.push(format!(r#"<rect x="{x:.1}" y="{y:.1}" {size} fill="{colour}"/>"#));
    }

    pub(super) fn dot(&mut self, (x, y): Point, colour: &str) {
        self.0.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{colour}"/>"#));
    }

    pub(super) fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let style = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        self.0.push(format!(r#"<polyline points="{}" {style}/>"#, path(points)));
    }

    pub(super) fn band(&mut self, outline: &[Point], colour: &str) {
        let style = format!(r#"fill="{colour}" opacity="0.15""#);
        self.0.push(format!(r#"<polygon points="{}" {style}/>"#, path(outline)));
    }

    pub(super) fn finish(self, (width, height): Point, title: &str) -> String {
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
