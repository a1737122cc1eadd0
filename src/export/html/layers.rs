//! Shapes gathered by colour, so that a drawing has one element for each colour and not for each cell.

use super::Palette;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The steps of an SVG path, by the palette's number for their colour.
#[derive(Default)]
pub struct Layer(BTreeMap<usize, String>);

impl Layer {
    pub fn add(&mut self, colour: usize, steps: &str) {
        self.0.entry(colour).or_default().push_str(steps);
    }

    /// `class` says in `parts.css` how its paths are painted.
    pub fn markup(&self, class: &str, palette: &Palette) -> Markup {
        html! {
            @if !self.0.is_empty() {
                g class=(class) {
                    @for (&colour, steps) in &self.0 {
                        path class=(palette.class_of(colour)) d=(steps) {}
                    }
                }
            }
        }
    }
}

/// The steps for a dot, which is the two ends of a stroke. Most viewers of PDF draw none of no length.
pub fn dot(x: f32, y: f32) -> String {
    format!("M{x} {y}h.01")
}

/// As short as is exact enough.
pub fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// Browsers set very small fonts badly, so text is drawn this much larger and then scaled down.
const TEXT_SCALE: f32 = 100.0;

/// Text with its middle at `x` and `y`. It belongs in a [`text_group`].
pub fn text(x: f32, y: f32, font: f32, class: &str, words: &str) -> Markup {
    let baseline = y + 0.35 * font;
    let [x, y, font] = [x, baseline, font].map(|measure| (measure * TEXT_SCALE).round());
    html! { text class=(class) x=(x) y=(y) font-size=(font) { (words) } }
}

pub fn text_group(texts: &[Markup]) -> Markup {
    html! { g.text transform={ "scale(" (1.0 / TEXT_SCALE) ")" } { @for text in texts { (text) } } }
}

/// The steps for a triangle that points `down` and `right` from `x` and `y`.
pub fn triangle(x: f32, y: f32, (down, right): (isize, isize), length: f32) -> String {
    let (down, right) = (down as f32 * length, right as f32 * length);
    let corners =
        [x + right, y + down, x + 0.6 * down, y + 0.6 * right, x - 0.6 * down, y - 0.6 * right];
    format!("M{}z", corners.map(|measure| short(measure).to_string()).join(" "))
}
