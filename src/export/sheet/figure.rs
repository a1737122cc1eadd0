//! A maze at a size that can be read on paper. Lengths are in millimetres.

use crate::export::html::{Palette, Plan, drawing, label};
use crate::scene::view::{Detail, Picture};
use crate::scene::{MONO, sentence};
use maud::{Markup, html};

pub const TOO_LARGE: &str = "the maze is too large to print, since a sheet holds about 42x42 cells";

/// What both A4 and Letter have left, within the margins and below a question.
const PAGE_WIDTH: f32 = 180.0;
const PAGE_HEIGHT: f32 = 195.0;
const HALF_WIDTH: f32 = 86.0;
const TILE_TO_WRITE_IN: f32 = 8.0;
/// A little over 9 points.
const LEAST_TEXT: f32 = 3.25;
/// In tenths of a millimetre. The smallest has just room for a letter.
const TILES: std::ops::RangeInclusive<u16> = 39..=140;
/// A vertex is half a tile, and its number stands beside it.
const GRAPH_TILES: std::ops::RangeInclusive<u16> = 140..=200;

pub struct Figure {
    plan: Plan,
    tile: f32,
}

impl Figure {
    /// With the largest tiles that fit a page, if any do. One of a pair takes half the width, if
    /// that leaves room to write.
    pub fn of(picture: &Picture<'_>, is_in_pair: bool) -> Option<Self> {
        let half = if is_in_pair { Self::within(picture, HALF_WIDTH) } else { None };
        half.filter(|own| own.tile >= TILE_TO_WRITE_IN)
            .or_else(|| Self::within(picture, PAGE_WIDTH))
    }

    fn within(picture: &Picture<'_>, width: f32) -> Option<Self> {
        let is_graph = picture.graph.is_some();
        let with_tile = |tenths: u16| {
            let tile = f32::from(tenths) / 10.0;
            Self { plan: Plan::new(picture.scene.maze, LEAST_TEXT / tile, !is_graph), tile }
        };
        let fits = |figure: &Self| {
            let is_low_enough = figure.plan.height() * figure.tile <= PAGE_HEIGHT;
            figure.width() <= width && is_low_enough && !figure.plan.is_scaled_down()
        };
        if is_graph { GRAPH_TILES } else { TILES }.rev().map(with_tile).find(fits)
    }

    fn width(&self) -> f32 {
        self.plan.width() * self.tile
    }

    /// Has its tiles say as much of `picture` as can be read, and returns how much that is.
    pub fn fit_labels(&mut self, picture: &Picture<'_>) -> Detail {
        for detail in [Detail::AllNumbers, Detail::OneNumber, Detail::Letter] {
            self.plan.detail = detail;
            let room = |pos| Plan::room_for(&label(picture, &self.plan, pos, MONO)) * self.tile;
            if self.plan.window.dots.positions().all(|pos| room(pos) >= LEAST_TEXT) {
                break;
            }
        }
        self.plan.detail
    }

    pub fn markup(&self, picture: &Picture<'_>, palette: &mut Palette) -> Markup {
        let name = format!("A maze. {}", sentence::description(picture.scene.maze));
        html! {
            .printed role="img" aria-label=(name) style={ "width:" (self.width().ceil()) "mm" } {
                (drawing(picture, &self.plan, palette))
            }
        }
    }
}
