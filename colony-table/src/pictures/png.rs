//! SVG as PNG.

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

/// The font that is built in, so that text is drawn on a machine without any.
const FONT: &str = "DejaVu Sans";
/// Pixels per unit of the SVG, for sharp text.
const SCALE: f32 = 2.0;
/// The longest side of a PNG, in pixels.
const MAX_SIDE: f32 = 4096.0;

/// Renders SVG as PNG.
pub fn from_svg(svg: &str) -> Result<Vec<u8>> {
    let mut options = usvg::Options { font_family: FONT.into(), ..usvg::Options::default() };
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    fonts.load_font_data(dejavu::sans_mono::regular().to_vec());
    if !svg.chars().all(is_built_in) {
        fonts.load_system_fonts();
    }
    fonts.set_sans_serif_family(FONT);
    fonts.set_serif_family(FONT);

    let tree = usvg::Tree::from_str(svg, &options).context("cannot read the picture")?;
    let size = tree.size();
    let scale = SCALE.min(MAX_SIDE / size.width().max(size.height()));
    let pixels = |length: f32| (length * scale).ceil() as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels(size.width()), pixels(size.height()))
        .context("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().context("cannot encode the PNG")
}

/// Whether the built-in font is sure to have it: Latin-1, chess pieces and suits.
fn is_built_in(character: char) -> bool {
    matches!(character, '\0'..='ÿ' | '♔'..='♧')
}
