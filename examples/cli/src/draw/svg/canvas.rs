//! The few SVG shapes that the pictures are made of.

use std::f32::consts::TAU;

use crate::draw::style::Rgb;

pub type Xy = (f32, f32);

/// How a line of text is set.
#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub colour: Rgb,
    pub bold: bool,
    pub centred: bool,
}

impl Font {
    pub fn centred(size: f32, colour: Rgb) -> Font {
        Font { size, colour, bold: false, centred: true }
    }

    pub fn left(size: f32, colour: Rgb) -> Font {
        Font { centred: false, ..Font::centred(size, colour) }
    }

    pub fn bold(self) -> Font {
        Font { bold: true, ..self }
    }
}

/// A shape's fill, and its outline with that line's width.
#[derive(Clone, Copy)]
pub struct Ink(Option<Rgb>, Option<(Rgb, f32)>);

impl Ink {
    pub fn fill(colour: Rgb) -> Ink {
        Ink(Some(colour), None)
    }

    pub fn outline(colour: Rgb, width: f32) -> Ink {
        Ink(None, Some((colour, width)))
    }

    pub fn edged(self, colour: Rgb, width: f32) -> Ink {
        Ink(self.0, Some((colour, width)))
    }

    fn attributes(self) -> String {
        let fill = format!(r#"fill="{}""#, self.0.map_or_else(|| "none".into(), hex));
        match self.1 {
            Some((edge, width)) => {
                format!(r#"{fill} stroke="{}" stroke-width="{width:.1}""#, hex(edge))
            }
            None => fill,
        }
    }
}

#[derive(Default)]
pub struct Canvas(Vec<String>);

impl Canvas {
    pub fn circle(&mut self, (x, y): Xy, radius: f32, ink: Ink) {
        let ink = ink.attributes();
        self.0.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {ink}/>"#));
    }

    /// A rectangle around `(x, y)` with round corners.
    pub fn rectangle(&mut self, (x, y): Xy, (width, height): Xy, rounding: f32, ink: Ink) {
        let (x, y, ink) = (x - width / 2.0, y - height / 2.0, ink.attributes());
        let size = format!(r#"width="{width:.1}" height="{height:.1}" rx="{rounding:.1}""#);
        self.0.push(format!(r#"<rect x="{x:.1}" y="{y:.1}" {size} {ink}/>"#));
    }

    /// With two points, it is a line.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Xy>, ink: Ink) {
        let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.0.push(format!(r#"<polygon points="{}" {}/>"#, points.join(" "), ink.attributes()));
    }

    /// A line of text whose middle is at the height `y`.
    pub fn text(&mut self, (x, y): Xy, text: &str, font: Font) {
        /// From the middle of a capital to the baseline, as a share of the font's size.
        const DESCENT: f32 = 0.36;
        let (y, size, fill) = (y + DESCENT * font.size, font.size, hex(font.colour));
        let anchor = if font.centred { r#" text-anchor="middle""# } else { "" };
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let style = format!(r#"font-size="{size:.1}" fill="{fill}"{anchor}{weight}"#);
        self.0.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    /// Adds another drawing, moved by `(x, y)`.
    pub fn place(&mut self, (x, y): Xy, other: Canvas) {
        self.0.push(format!(r#"<g transform="translate({x:.1} {y:.1})">"#));
        self.0.extend(other.0);
        self.0.push("</g>".into());
    }

    pub fn into_svg(self, (width, height): Xy, title: &str, background: Rgb) -> String {
        let (width, height) = (width.ceil(), height.ceil());
        let (title, background, shapes) = (escape(title), hex(background), self.0.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{background}"/>
{shapes}
</svg>
"#
        )
    }
}

/// Points around a centre, the first straight up, whose distances repeat `radii`.
pub fn ring((x, y): Xy, points: usize, radii: &[f32]) -> impl Iterator<Item = Xy> {
    (0..points).zip(radii.iter().cycle()).map(move |(index, radius)| {
        let (sin, cos) = (TAU * index as f32 / points as f32).sin_cos();
        (x + radius * sin, y - radius * cos)
    })
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(forbidden, " ")
}
