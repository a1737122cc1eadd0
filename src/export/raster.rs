//! Turning the places of a screen into pixels.

use super::fonts::{Fonts, Outline};
use super::screen::Spot;
use super::shapes::{self, BASELINE, FONT_SIZE, HEIGHT, Mark, Shape, WIDTH};
use crate::scene::Rgb;
use crate::text::width;
use ab_glyph_rasterizer::{Point, Rasterizer, point};
use std::collections::{BTreeSet, HashMap};

pub struct Raster {
    /// The pixels across one place. It has twice as many down.
    pub side: usize,
    /// How many shades lie between a ground and its ink, the ink included.
    shades: u8,
    fonts: Fonts,
    /// For each mark so far, the shade of each pixel.
    masks: HashMap<Mark, Vec<u8>>,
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
        let (side, split) = (self.side, self.scaled(spot.split));
        let rows = pixels.chunks_mut(stride).take(2 * side).map(|row| &mut row[..side]);
        if spot.mark == Mark::default() {
            let grounds = spot.grounds.map(pixel);
            return rows
                .enumerate()
                .for_each(|(y, row)| row.fill(grounds[usize::from(y >= split)]));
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
            row.iter_mut()
                .zip(mask)
                .for_each(|(pixel, &shade)| *pixel = shades[usize::from(shade)]);
        }
    }

    fn scaled(&self, units: i32) -> usize {
        (units as usize * self.side + WIDTH as usize / 2) / WIDTH as usize
    }

    fn mask(&mut self, mark: &Mark) -> Vec<u8> {
        let (side, (mut shapes, text)) = (self.side, shapes::split(mark));
        let places = width(text).max(1) as i32;
        let outlines = self.outlines(text, mark.is_bold);
        let shift = if mark.is_right_half { -WIDTH } else { 0 };
        if outlines.is_none() {
            let [left, top, right, bottom] =
                [2 + shift, 6, places * WIDTH - 2 + shift, BASELINE + 1];
            let sides = [
                [left, top, right, top + 2],
                [left, bottom - 2, right, bottom],
                [left, top, left + 2, bottom],
            ];
            shapes
                .extend(sides.into_iter().chain([[right - 2, top, right, bottom]]).map(Shape::Box));
        }
        // A glyph may reach beyond its place, and the rasterizer must have room for all of it.
        let (margin, scale) = (3 * side, side as f32 / WIDTH as f32);
        let mut canvas = Rasterizer::new(2 * margin + side, 2 * margin + 2 * side);
        let limit = (2 * margin + side - 1) as f32;
        let place = |x: f32, y: f32| {
            let along = |units: f32| (margin as f32 + units * scale).clamp(0.0, limit);
            point(along(x), along(y))
        };
        let outlines = outlines.unwrap_or_default();
        let advance: f32 = outlines.iter().map(|outline| outline.advance * FONT_SIZE).sum();
        let squeeze = ((places * WIDTH) as f32 / advance).min(1.0);
        let mut pen = shift as f32 + ((places * WIDTH) as f32 - advance * squeeze) / 2.0;
        for outline in &outlines {
            let at = |own: Point| {
                place(pen + own.x * FONT_SIZE * squeeze, BASELINE as f32 - own.y * FONT_SIZE)
            };
            outline
                .curves
                .iter()
                .map(|curve| curve.map(at))
                .for_each(|[a, b, c, d]| canvas.draw_cubic(a, b, c, d));
            pen += outline.advance * FONT_SIZE * squeeze;
        }
        let mut boxes = Vec::new();
        for shape in shapes {
            match shape {
                Shape::Box(corners) => boxes.push(corners),
                Shape::Triangle(corners) => {
                    let [a, b, c] = corners.map(|(x, y)| place(x as f32, y as f32));
                    [(a, b), (b, c), (c, a)]
                        .into_iter()
                        .for_each(|(from, to)| canvas.draw_line(from, to));
                }
            }
        }
        let mut mask = vec![0; 2 * side * side];
        canvas.for_each_pixel_2d(|x, y, cover| {
            let (x, y) = ((x as usize).wrapping_sub(margin), (y as usize).wrapping_sub(margin));
            if x < side && y < 2 * side {
                mask[y * side + x] = (cover.min(1.0) * f32::from(self.shades)).round() as u8;
            }
        });
        boxes.into_iter().for_each(|corners| self.fill(&mut mask, corners));
        mask
    }

    /// A box is made of whole pixels, and of at least one.
    fn fill(&self, mask: &mut [u8], [left, top, right, bottom]: [i32; 4]) {
        let span = |from: i32, to: i32, most: i32| {
            let first = self.scaled(from.max(0)).min(self.scaled(most) - 1);
            if to <= 0 || from >= most {
                0..0
            } else {
                first..self.scaled(to.min(most)).max(first + 1)
            }
        };
        span(top, bottom, HEIGHT)
            .for_each(|y| mask[y * self.side..][span(left, right, WIDTH)].fill(self.shades));
    }

    /// The outlines of one symbol, side by side. `None` if no font has one of its characters.
    fn outlines(&mut self, symbol: &str, is_bold: bool) -> Option<Vec<Outline>> {
        let mut outlines: Vec<Outline> = Vec::new();
        for character in symbol.chars().filter(|character| !character.is_whitespace()) {
            let is_mark = width(character.encode_utf8(&mut [0; 4])) == 0;
            match self.fonts.outline(character, is_bold) {
                Some(outline) => {
                    // In a font of fixed width, an accent is drawn for the place of its letter.
                    if let Some(letter) = outlines
                        .last_mut()
                        .filter(|letter| is_mark && letter.advance == outline.advance)
                    {
                        letter.advance = 0.0;
                    }
                    outlines.push(outline);
                }
                // Joiners and selectors of variants are not meant to be seen.
                None if matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}') => {}
                None => {
                    self.missing.insert(character);
                    return None;
                }
            }
        }
        Some(outlines)
    }
}
