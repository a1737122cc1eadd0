//! A maze at a size that can be read on paper. Lengths are in millimetres.

use crate::export::html::{Palette, Plan, drawing, label};
use crate::scene::view::{Detail, Picture};
use crate::scene::{MONO, sentence};
use maud::{Markup, html};
use std::ops::RangeInclusive;

pub const TOO_LARGE: &str = "the maze is too large to print, since a sheet holds about 42x42 cells";

/// What both A4 and Letter have left, beside the name, the rules, a question and its lines.
const PAGE_WIDTH: f32 = 180.0;
const PAGE_HEIGHT: f32 = 172.0;
const HALF_WIDTH: f32 = 86.0;
const TILE_TO_WRITE_IN: f32 = 8.0;
/// A key's tiles lie in this range, if the page has room, and are as large as keeps a maze this low.
const TILE_TO_READ: [f32; 2] = [6.0, 10.0];
const KEY_HEIGHT: f32 = 45.0;
/// A little over 9 points.
const LEAST_TEXT: f32 = 3.25;
/// In tenths of a millimetre. The smallest has just room for a letter.
const TILES: RangeInclusive<u16> = 39..=140;
/// A vertex is half a tile, and its number stands beside it.
const GRAPH_TILES: RangeInclusive<u16> = 140..=200;

pub struct Figure {
    plan: Plan,
    tile: f32,
}

impl Figure {
    /// With the largest tiles that fit a page below so many lines of text, if any do. One of a pair
    /// takes half the width, if that leaves room to write.
    pub fn to_write_in(picture: &Picture<'_>, is_in_pair: bool, lines: usize) -> Option<Self> {
        let spare = PAGE_HEIGHT - 6.0 * lines.saturating_sub(2) as f32;
        let is_half = |figure: &Self| {
            is_in_pair && figure.width() <= HALF_WIDTH && figure.tile >= TILE_TO_WRITE_IN
        };
        let largest = |is_good: &dyn Fn(&Self) -> bool| Self::all(picture).rfind(is_good);
        largest(&|figure| is_half(figure) && figure.height() <= spare)
            .or_else(|| largest(&|figure| figure.height() <= spare))
            .or_else(|| Self::all(picture).next())
    }

    /// With the smallest tiles that say as much of `picture` as a page allows.
    pub fn to_read(picture: &Picture<'_>) -> Option<Self> {
        let largest = Self::all(picture).next_back()?;
        let rows = picture.scene.maze.size().rows as f32;
        let usual = (KEY_HEIGHT / rows).clamp(TILE_TO_READ[0], TILE_TO_READ[1]);
        for detail in [Detail::AllNumbers, Detail::OneNumber, Detail::Letter] {
            let plan = Plan { detail, ..largest.plan };
            let rooms = plan
                .window
                .dots
                .positions()
                .map(|pos| Plan::room_for(&label(picture, &plan, pos, MONO)));
            let least = LEAST_TEXT / rooms.fold(f32::MAX, f32::min);
            let least = least.max(usual.min(largest.tile));
            if let Some(figure) = Self::all(picture).find(|figure| figure.tile >= least) {
                return Some(Self { plan: Plan { detail, ..figure.plan }, ..figure });
            }
        }
        None
    }

    /// Every size that fits a page, the smallest first.
    fn all(picture: &Picture<'_>) -> impl DoubleEndedIterator<Item = Self> {
        let is_graph = picture.graph.is_some();
        let with_tile = move |tenths: u16| {
            let tile = f32::from(tenths) / 10.0;
            Self { plan: Plan::new(picture.scene.maze, LEAST_TEXT / tile, !is_graph), tile }
        };
        let fits = |figure: &Self| {
            figure.width() <= PAGE_WIDTH
                && figure.height() <= PAGE_HEIGHT
                && !figure.plan.is_scaled_down()
        };
        if is_graph { GRAPH_TILES } else { TILES }.map(with_tile).filter(fits)
    }

    fn width(&self) -> f32 {
        self.plan.width() * self.tile
    }

    fn height(&self) -> f32 {
        self.plan.height() * self.tile
    }

    pub fn has_numbers(&self) -> bool {
        self.plan.detail > Detail::Letter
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
