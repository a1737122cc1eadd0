//! The whole run as a looping GIF.

use super::Subject;
use super::picture::{Align, Label, Picture};
use crate::scene::Rgb;
use crate::search::Minute;
use anyhow::Result;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1 as fonts};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::{DrawTarget, Drawable, GrayColor, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::collections::HashMap;
use std::convert::Infallible;
use std::io::Write;

/// A longer run is sampled.
const MOST_STEPS: u64 = 240;
/// In hundredths of a second, as GIF counts.
const WHOLE_RUN: u64 = 900;
const HOLD_START: u16 = 100;
const HOLD_VERDICT: u16 = 400;
/// The palette's last entry stands for "as in the frame before".
const UNCHANGED: u8 = u8::MAX;

/// `progress` is told how many frames are done, and how many there are.
pub fn write(out: &mut dyn Write, subject: &Subject<'_>, progress: impl Fn(u64, u64)) -> Result<()> {
    let last = u64::from(subject.history.last_minute());
    let steps = last.clamp(1, MOST_STEPS);
    let mut canvas = Canvas::new(&subject.picture(0, true), subject.theme.palette());
    let mut colours: Vec<u8> = canvas.palette.iter().flat_map(|colour| colour.0).collect();
    colours.resize(3 * 256, 0);
    let mut encoder = Encoder::new(out, canvas.width as u16, canvas.height as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; canvas.pixels.len()];
    for step in 0..=steps {
        canvas.draw(&subject.picture((step * last / steps) as Minute, true));
        let changes = canvas.pixels.iter().zip(&shown).map(|(&new, &old)| if new == old { UNCHANGED } else { new });
        let mut frame = Frame::from_indexed_pixels(
            canvas.width as u16,
            canvas.height as u16,
            changes.collect::<Vec<u8>>(),
            (step > 0).then_some(UNCHANGED),
        );
        frame.dispose = DisposalMethod::Keep;
        frame.delay = match step {
            0 => HOLD_START,
            _ if step == steps => HOLD_VERDICT,
            _ => (WHOLE_RUN / steps).clamp(5, 80) as u16,
        };
        encoder.write_frame(&frame)?;
        shown.copy_from_slice(&canvas.pixels);
        progress(step + 1, steps + 1);
    }
    encoder.into_inner()?;
    Ok(())
}

/// Pixels as indices into a palette. To the font library an index passes for a grey.
struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    palette: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Canvas {
    fn new(picture: &Picture, mut palette: Vec<Rgb>) -> Self {
        let (width, height) = (picture.width as usize, picture.height as usize);
        palette.truncate(UNCHANGED.into());
        Self { width, height, pixels: vec![0; width * height], palette, nearest: HashMap::new() }
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let distance =
            |other: &Rgb| other.0.iter().zip(colour.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        *self.nearest.entry(colour).or_insert_with(|| {
            (0..).zip(&self.palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
        })
    }

    fn draw(&mut self, picture: &Picture) {
        for &(area, colour) in &picture.patches {
            let index = self.index_of(colour);
            for row in self.pixels.chunks_mut(self.width).skip(area.y as usize).take(area.height as usize) {
                row[area.x as usize..][..area.width as usize].fill(index);
            }
        }
        // The fonts have Latin letters only. Leave out what would be a row of question marks.
        for label in picture.labels.iter().filter(|label| label.text.chars().all(|c| c <= '\u{ff}')) {
            let alignment = match label.align {
                Align::Start => Alignment::Left,
                Align::Middle => Alignment::Center,
                Align::End => Alignment::Right,
            };
            let letters = MonoTextStyle::new(font(label), Gray8::new(self.index_of(label.colour)));
            let placing = TextStyleBuilder::new().alignment(alignment).baseline(Baseline::Middle).build();
            let Ok(_) =
                Text::with_text_style(&label.text, Point::new(label.at.0 as i32, label.at.1 as i32), letters, placing)
                    .draw(self);
        }
    }
}

fn font(label: &Label) -> &'static MonoFont<'static> {
    match (label.size, label.is_bold) {
        (..12.0, true) => &fonts::FONT_7X13_BOLD,
        (..12.0, false) => &fonts::FONT_6X13,
        (_, true) => &fonts::FONT_9X18_BOLD,
        (_, false) => &fonts::FONT_9X18,
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, index) in pixels {
            if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
                self.pixels[y as usize * self.width + x as usize] = index.luma();
            }
        }
        Ok(())
    }
}
