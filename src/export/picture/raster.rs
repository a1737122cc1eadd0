//! Turning the places of a screen into pixels.

use super::fonts::{Fonts, Glyph};
use super::screen::Spot;
use super::shapes::{self, BASELINE, FONT_SIZE, HEIGHT, Ink, Shape, WIDTH};
use crate::scene::Rgb;
use crate::text::width;
use ab_glyph_rasterizer::{Point, Rasterizer, point};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

pub struct Raster {
    /// The pixels across one place. It has twice as many down.
    pub side: usize,
    /// How many shades lie between a ground and its ink, the ink included.
    shades: u8,
    fonts: Fonts,
    /// For each mark so far, the shade of each pixel.
    masks: HashMap<Ink, Vec<u8>>,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
}

impl Raster {
    pub fn new(side: usize, shades: u8) -> Self {
        Self {
            side,
            shades,
            fonts: Fonts::default(),
            masks: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }

    /// Paints `spot` into `pixels`, whose rows are `stride` apart. `pixel` is asked once for each
    /// colour of it.
    pub fn paint<Pixel: Copy>(
        &mut self,
        spot: &Spot,
        pixels: &mut [Pixel],
        stride: usize,
        mut pixel: impl FnMut(Rgb) -> Pixel,
    ) {
        let side = self.side;
        let split = self.scaled(spot.split);
        let rows = pixels.chunks_mut(stride).take(2 * side).map(|row| &mut row[..side]);
        if spot.mark == Ink::default() {
            let [upper, lower] = spot.grounds.map(pixel);
            for (y, row) in rows.enumerate() {
                row.fill(if y < split { upper } else { lower });
            }
            return;
        }
        if !self.masks.contains_key(&spot.mark) {
            let mask = self.mask(&spot.mark);
            self.masks.insert(spot.mark.clone(), mask);
        }
        let shade = |shade: u8| {
            pixel(spot.grounds[0].mix(spot.ink, f32::from(shade) / f32::from(self.shades)))
        };
        let shades: Vec<Pixel> = (0..=self.shades).map(shade).collect();
        for (row, mask) in rows.zip(self.masks[&spot.mark].chunks(side)) {
            for (pixel, &shade) in row.iter_mut().zip(mask) {
                *pixel = shades[usize::from(shade)];
            }
        }
    }

    fn scaled(&self, units: i32) -> usize {
        (units as usize * self.side + WIDTH as usize / 2) / WIDTH as usize
    }

    /// The shade of each pixel of `mark`, in reading order.
    fn mask(&mut self, mark: &Ink) -> Vec<u8> {
        let (mut shapes, text) = shapes::split(mark);
        // A wide symbol has two places. Seen from the second, it starts one place to the left.
        let text_left = if mark.is_right_half { -WIDTH } else { 0 };
        let text_width = width(text).max(1) as i32 * WIDTH;
        let mut canvas = Canvas::new(self.side);
        match self.outlines(text, mark.is_bold) {
            Some(outlines) => canvas.draw_text(&outlines, text_left as f32, text_width as f32),
            None => shapes.extend(hollow_box(text_left, text_width)),
        }
        let mut boxes = Vec::new();
        for shape in shapes {
            match shape {
                Shape::Box(corners) => boxes.push(corners),
                Shape::Triangle(corners) => canvas.draw_triangle(corners),
            }
        }
        let mut mask = canvas.mask(self.shades);
        for corners in boxes {
            self.fill(&mut mask, corners);
        }
        mask
    }

    /// A box is made of whole pixels, and of at least one.
    fn fill(&self, mask: &mut [u8], [left, top, right, bottom]: [i32; 4]) {
        let columns = self.pixels_between(left, right, WIDTH);
        for y in self.pixels_between(top, bottom, HEIGHT) {
            let row = &mut mask[y * self.side..];
            row[columns.clone()].fill(self.shades);
        }
    }

    /// The pixels that stand for the units `from..to`, as far as those lie within `0..limit`.
    fn pixels_between(&self, from: i32, to: i32, limit: i32) -> Range<usize> {
        if to <= 0 || from >= limit {
            return 0..0;
        }
        let first = self.scaled(from.max(0)).min(self.scaled(limit) - 1);
        let end = self.scaled(to.min(limit)).max(first + 1);
        first..end
    }

    /// The outlines of one symbol, side by side. `None` if no font has one of its characters.
    fn outlines(&mut self, symbol: &str, is_bold: bool) -> Option<Vec<Glyph>> {
        let mut outlines: Vec<Glyph> = Vec::new();
        for character in symbol.chars().filter(|character| !character.is_whitespace()) {
            // Joiners and selectors of variants are not meant to be seen.
            let is_invisible =
                matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
            let is_accent = width(character.encode_utf8(&mut [0; 4])) == 0;
            let Some(outline) = self.fonts.outline(character, is_bold) else {
                if is_invisible {
                    continue;
                }
                self.missing.insert(character);
                return None;
            };
            // In a font of fixed width, an accent is drawn for the place of its letter.
            if is_accent
                && let Some(letter) = outlines.last_mut()
                && letter.advance == outline.advance
            {
                letter.advance = 0.0;
            }
            outlines.push(outline);
        }
        Some(outlines)
    }
}

/// What is drawn for a character that no font has.
fn hollow_box(text_left: i32, text_width: i32) -> [Shape; 4] {
    let left = text_left + 2;
    let right = text_left + text_width - 2;
    let top = 6;
    let bottom = BASELINE + 1;
    [
        Shape::Box([left, top, right, top + 2]),
        Shape::Box([left, bottom - 2, right, bottom]),
        Shape::Box([left, top, left + 2, bottom]),
        Shape::Box([right - 2, top, right, bottom]),
    ]
}

/// One place, on which curves and slanted lines are drawn with smooth edges.
struct Canvas {
    rasterizer: Rasterizer,
    /// The pixels across the place.
    side: usize,
    /// A glyph may reach beyond its place, and the rasterizer must have room for all of it.
    margin: usize,
}

impl Canvas {
    fn new(side: usize) -> Self {
        let margin = 3 * side;
        let rasterizer = Rasterizer::new(2 * margin + side, 2 * margin + 2 * side);
        Self { rasterizer, side, margin }
    }

    /// Where the rasterizer has a point that is given in the units of shapes.
    fn point_at(&self, x: f32, y: f32) -> Point {
        let scale = self.side as f32 / WIDTH as f32;
        let limit = (2 * self.margin + self.side - 1) as f32;
        let to_pixels = |units: f32| (self.margin as f32 + units * scale).clamp(0.0, limit);
        point(to_pixels(x), to_pixels(y))
    }

    /// Centres `outlines` in the `room` that starts at `left`, and squeezes them if they are wider.
    fn draw_text(&mut self, outlines: &[Glyph], left: f32, room: f32) {
        let advance: f32 = outlines.iter().map(|outline| outline.advance * FONT_SIZE).sum();
        let squeeze = (room / advance).min(1.0);
        let mut pen = left + (room - advance * squeeze) / 2.0;
        for outline in outlines {
            for curve in &outline.curves {
                let [a, b, c, d] = curve.map(|in_font| {
                    let x = pen + in_font.x * FONT_SIZE * squeeze;
                    let y = BASELINE as f32 - in_font.y * FONT_SIZE;
                    self.point_at(x, y)
                });
                self.rasterizer.draw_cubic(a, b, c, d);
            }
            pen += outline.advance * FONT_SIZE * squeeze;
        }
    }

    fn draw_triangle(&mut self, corners: [(i32, i32); 3]) {
        let [a, b, c] = corners.map(|(x, y)| self.point_at(x as f32, y as f32));
        self.rasterizer.draw_line(a, b);
        self.rasterizer.draw_line(b, c);
        self.rasterizer.draw_line(c, a);
    }

    /// How much of each pixel of the place is covered, from 0 to `shades`.
    fn mask(&self, shades: u8) -> Vec<u8> {
        let side = self.side;
        let mut mask = vec![0; 2 * side * side];
        self.rasterizer.for_each_pixel_2d(|x, y, cover| {
            // A pixel left of the place or above it wraps round to a huge number.
            let x = (x as usize).wrapping_sub(self.margin);
            let y = (y as usize).wrapping_sub(self.margin);
            if x < side && y < 2 * side {
                mask[y * side + x] = (cover.min(1.0) * f32::from(shades)).round() as u8;
            }
        });
        mask
    }
}
