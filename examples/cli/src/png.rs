//! Saving pictures.

use std::path::Path;

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

use crate::files;

/// The font that is built in, so that text is drawn on a machine without any.
const FONT: &str = "DejaVu Sans";
/// Pixels per unit of the SVG, for sharp text.
const SCALE: f32 = 2.0;
/// The longest side of a PNG, in pixels.
const MAX_SIDE: f32 = 4096.0;

/// Writes a picture as PNG if the file's name ends in `.png`, and as SVG otherwise.
pub fn save_picture(path: &Path, svg: &str) -> Result<()> {
    if files::ending(path) == "png" {
        files::write(path, from_svg(svg)?)
    } else {
        files::write(path, svg)
    }
}

/// Renders SVG as PNG.
pub fn from_svg(svg: &str) -> Result<Vec<u8>> {
    let mut options = usvg::Options { font_family: FONT.into(), ..usvg::Options::default() };
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    if !svg.is_ascii() {
        // For scripts that the built-in font lacks.
        fonts.load_system_fonts();
    }
    fonts.set_sans_serif_family(FONT);
    fonts.set_serif_family(FONT);
    fonts.set_monospace_family(FONT);

    let tree = usvg::Tree::from_str(svg, &options).context("cannot read the picture")?;
    let size = tree.size();
    let scale = SCALE.min(MAX_SIDE / size.width().max(size.height()));
    let pixels = |length: f32| (length * scale).ceil() as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels(size.width()), pixels(size.height()))
        .context("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().context("cannot encode the PNG")
}
