//! Colours as far as the terminal has them.

use std::env;
use std::sync::LazyLock;

use ratatui::style::{Color, Style};

use crate::pictures::diagram::style::{Rgb, contrast};

#[derive(PartialEq)]
enum Depth {
    None,
    Indexed,
    True,
}

static DEPTH: LazyLock<Depth> = LazyLock::new(|| {
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Depth::None
    } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
        Depth::True
    } else {
        Depth::Indexed
    }
});

pub fn are_on() -> bool {
    *DEPTH != Depth::None
}

pub fn colour(rgb: Rgb) -> Color {
    match *DEPTH {
        Depth::None => Color::Reset,
        Depth::Indexed => Color::Indexed(nearest_indexed(rgb)),
        Depth::True => Color::Rgb(rgb[0], rgb[1], rgb[2]),
    }
}

pub fn ink(rgb: Rgb) -> Style {
    Style::new().fg(colour(rgb))
}

/// Text that can be read on a ground of this colour.
pub fn filled(rgb: Rgb) -> Style {
    ink(contrast(rgb)).bg(colour(rgb))
}

/// The closest of xterm's colours from 16 on: a cube of six levels, then a ramp of greys.
fn nearest_indexed(rgb: Rgb) -> u8 {
    const FIRST: u8 = 16;
    const FIRST_GREY: u8 = 232;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let shade = |index: u8| match index.checked_sub(FIRST_GREY) {
        Some(step) => [8 + 10 * step; 3],
        None => [36, 6, 1].map(|weight| LEVELS[usize::from((index - FIRST) / weight % 6)]),
    };
    let distance = |&index: &u8| -> u32 {
        shade(index).into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (FIRST..=u8::MAX).min_by_key(distance).unwrap_or(FIRST)
}
