//! The colours, choices and moves that are offered below the table.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::colours::{filled, ink};
use super::pointer::Target;
use super::ui::Ui;
use crate::command::output::one_line;
use crate::pictures::diagram::style::{ACCENT, MUTED, TILE};
use crate::scene::Step;

/// Buttons in rows, each at its place from the top left.
#[derive(Default)]
pub struct Buttons {
    placed: Vec<(Rect, Span<'static>, Option<Target>)>,
    pub rows: u16,
}

impl Buttons {
    pub fn new(ui: &Ui<'_>, width: u16) -> Buttons {
        let mut buttons = Buttons::default();
        let mut at = (1u16, 0u16);
        for (span, target) in faces(ui) {
            let length = span.width().min(width.into()) as u16;
            if at.0 > 1 && at.0.saturating_add(length) > width {
                at = (1, at.1.saturating_add(1));
            }
            buttons.placed.push((Rect::new(at.0, at.1, length, 1), span, target));
            buttons.rows = at.1.saturating_add(1);
            at.0 = at.0.saturating_add(length + 1);
        }
        buttons
    }

    /// Draws the page of rows that has the focus, and gives the places that can be clicked.
    pub fn draw(self, frame: &mut Frame<'_>, ui: &Ui<'_>, area: Rect) -> Vec<(Rect, Target)> {
        let focused =
            self.placed.iter().find(|(.., own)| own.is_some() && *own == ui.pointer.focus);
        let row = focused.map_or(0, |(place, ..)| place.y);
        let first = row - row % area.height.max(1);
        let mut targets = Vec::new();
        for (place, span, target) in self.placed {
            if place.y >= first && place.y - first < area.height {
                let moved = Rect { x: area.x + place.x, y: area.y + (place.y - first), ..place };
                let shown = moved.intersection(area);
                frame.render_widget(span, shown);
                targets.extend(target.map(|target| (shown, target)));
            }
        }
        targets
    }
}

fn faces(ui: &Ui<'_>) -> Vec<(Span<'static>, Option<Target>)> {
    let (scene, pointer) = (&ui.diagram.scene, &ui.pointer);
    let button =
        |label: &str, target: &Target, style: Style| match pointer.focus.as_ref() == Some(target) {
            true => Span::styled(format!("[{}]", one_line(label)), style.bold()),
            false => Span::styled(format!(" {} ", one_line(label)), style),
        };
    let mut faces = Vec::new();
    let is_paint = |item: &Target| matches!(item, Target::Step(Step::Paint(_)));
    if pointer.items.iter().any(is_paint) {
        for (index, paint) in scene.palette.iter().enumerate() {
            let target = Target::Step(Step::Paint(index));
            let span = match pointer.items.contains(&target) {
                true => button(&paint.mark.to_string(), &target, filled(paint.rgb)),
                false => Span::styled(" - ", ink(MUTED)),
            };
            faces.push((span, Some(target)));
        }
    }
    if let Some(Target::Step(step @ Step::Paint(_))) = &pointer.focus {
        let gains = Some(ui.gains().len()).filter(|&count| count > 0);
        let gains = gains.map(|count| format!(" gains {count}")).unwrap_or_default();
        faces.push((format!(" {}{gains}", one_line(&ui.name(step))).into(), None));
    }
    for item in &pointer.items {
        let label = match item {
            Target::Move(index) => ui.picker.moves[*index].text.clone(),
            Target::Step(Step::Choice(name)) => {
                match scene.kinds.iter().find(|kind| kind.name == name) {
                    Some(kind) => format!("{} {name}", kind.letter),
                    None => name.clone(),
                }
            }
            Target::Step(_) => continue,
        };
        let colour = if pointer.focus.as_ref() == Some(item) { ACCENT } else { TILE };
        faces.push((button(&label, item, filled(colour)), Some(item.clone())));
    }
    faces
}
