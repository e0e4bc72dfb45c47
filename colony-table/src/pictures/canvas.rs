//! The few SVG shapes that the pictures are made of.

use std::f32::consts::TAU;

use super::colours::{INK, Rgb};
use crate::scene::{SeatShape, SeatStyle};

pub(crate) type Xy = (f32, f32);

/// From the middle of a capital to the baseline, as a share of the font's size.
const DESCENT: f32 = 0.36;

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub(crate) size: f32,
    colour: Rgb,
    bold: bool,
    centred: bool,
}

impl Font {
    /// Text that has its middle at the given place.
    pub const fn centred(size: f32, colour: Rgb) -> Font {
        Font { size, colour, bold: false, centred: true }
    }

    /// Text that starts at the given place.
    pub const fn left(size: f32, colour: Rgb) -> Font {
        Font { centred: false, ..Font::centred(size, colour) }
    }

    /// The same in bold.
    #[must_use]
    pub const fn bold(self) -> Font {
        Font { bold: true, ..self }
    }
}

/// A shape's fill, and its outline with that line's width.
#[derive(Clone, Copy, Debug)]
pub struct Ink(Option<Rgb>, Option<(Rgb, f32)>);

impl Ink {
    /// A fill without an outline.
    pub fn fill(colour: Rgb) -> Ink {
        Ink(Some(colour), None)
    }

    /// An outline without a fill.
    pub fn outline(colour: Rgb, width: f32) -> Ink {
        Ink(None, Some((colour, width)))
    }

    /// The same fill, with this outline.
    #[must_use]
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

/// A drawing, with `y` downward. A usual cell is some 50 units wide.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub(crate) size: Xy,
    shapes: Vec<String>,
}

impl Canvas {
    /// An empty drawing of this width and height.
    pub fn new(size: Xy) -> Canvas {
        Canvas { size, shapes: Vec::new() }
    }

    /// A circle around `(x, y)`.
    pub fn circle(&mut self, (x, y): Xy, radius: f32, ink: Ink) {
        let ink = ink.attributes();
        self.shapes.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {ink}/>"#));
    }

    /// A rectangle around `(x, y)` with round corners.
    pub fn rectangle(&mut self, (x, y): Xy, (width, height): Xy, rounding: f32, ink: Ink) {
        let (x, y, ink) = (x - width / 2.0, y - height / 2.0, ink.attributes());
        let size = format!(r#"width="{width:.1}" height="{height:.1}" rx="{rounding:.1}""#);
        self.shapes.push(format!(r#"<rect x="{x:.1}" y="{y:.1}" {size} {ink}/>"#));
    }

    /// A polygon. With two points, it is a line.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Xy>, ink: Ink) {
        let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.shapes.push(format!(
            r#"<polygon points="{}" {}/>"#,
            points.join(" "),
            ink.attributes()
        ));
    }

    /// A line of text whose middle is at the height `y`.
    pub fn text(&mut self, (x, y): Xy, text: &str, font: Font) {
        let (y, size, fill) = (y + DESCENT * font.size, font.size, hex(font.colour));
        let anchor = if font.centred { r#" text-anchor="middle""# } else { "" };
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let style = format!(r#"font-size="{size:.1}" fill="{fill}"{anchor}{weight}"#);
        self.shapes.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    /// A line in a font of even width, which starts at `x`.
    pub(crate) fn typed_text(&mut self, at: Xy, text: &str, font: Font) {
        self.shapes.push(r#"<g font-family="DejaVu Sans Mono, monospace">"#.into());
        self.text(at, text, font);
        self.shapes.push("</g>".into());
    }

    /// The mark that tells a seat's pieces apart without colour. A plain style has none.
    pub fn seat_mark(&mut self, at: Xy, radius: f32, style: &SeatStyle, colour: Rgb) {
        let ink = Ink::fill(colour);
        match style.shape {
            SeatShape::Plain => {}
            SeatShape::Ring => self.circle(at, radius * 0.7, Ink::outline(colour, radius * 0.4)),
            SeatShape::Diamond => self.polygon(ring(at, 4, &[radius * 1.05]), ink),
            SeatShape::Triangle => self.polygon(ring(at, 3, &[radius * 1.1]), ink),
            SeatShape::Square => self.rectangle(at, (radius * 1.45, radius * 1.45), 0.0, ink),
            SeatShape::Star => self.polygon(ring(at, 10, &[radius * 1.2, radius * 0.5]), ink),
            SeatShape::Cross => {
                self.rectangle(at, (radius * 1.9, radius * 0.6), 0.0, ink);
                self.rectangle(at, (radius * 0.6, radius * 1.9), 0.0, ink);
            }
        }
    }

    /// SVG path data in a box of 100 by 100, scaled to a square with this side around `(x, y)`.
    /// The width of its outline is in hundredths of that side.
    pub fn path(&mut self, (x, y): Xy, side: f32, data: &str, ink: Ink) {
        let (x, y, scale) = (x - side / 2.0, y - side / 2.0, side / 100.0);
        let place = format!(r#"transform="translate({x:.1} {y:.1}) scale({scale:.3})""#);
        self.shapes.push(format!(r#"<path d="{}" {place} {}/>"#, escape(data), ink.attributes()));
    }

    /// One character as a shape with an outline, as tall as `size`.
    pub(crate) fn glyph(&mut self, (x, y): Xy, size: f32, glyph: char, ink: Ink) {
        let y = y + DESCENT * size;
        let style = format!(r#"font-size="{size:.1}" text-anchor="middle" paint-order="stroke""#);
        let (ink, glyph) = (ink.attributes(), escape(&glyph.to_string()));
        self.shapes.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style} {ink}>{glyph}</text>"#));
    }

    /// Adds another drawing, moved by `(x, y)`.
    pub fn place(&mut self, (x, y): Xy, other: Canvas) {
        self.shapes.push(format!(r#"<g transform="translate({x:.1} {y:.1})">"#));
        self.shapes.extend(other.shapes);
        self.shapes.push("</g>".into());
    }

    /// The drawing on a dark background, as an SVG file.
    pub(crate) fn into_svg(self, title: &str) -> String {
        let (width, height) = (self.size.0.ceil(), self.size.1.ceil());
        let (title, background, shapes) = (escape(title), hex(INK), self.shapes.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round" xml:space="preserve">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{background}"/>
{shapes}
</svg>
"#
        )
    }
}

/// Points around a centre, the first straight up, whose distances repeat `radii`.
///
/// ```
/// let hexagon = Vec::from_iter(colony_table::pictures::ring((0.0, 0.0), 6, &[10.0]));
/// assert_eq!((hexagon.len(), hexagon[0]), (6, (0.0, -10.0)));
/// ```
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
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace(forbidden, " ")
}
