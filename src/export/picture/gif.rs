//! A run as a looping GIF.

use super::Screen;
use super::raster::Raster;
use super::sizing::{LARGEST_FOR_MANY, USUAL, cuts_caption, fit};
use crate::export::{Headless, Job, Notes};
use crate::scene::Rgb;
use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// A longer run is sampled.
const MOST_STEPS: usize = 100;
/// With so many, the file stays small enough for a README.
const MOST_FRAMES: usize = 150;
/// In hundredths of a second, as GIF counts.
const WHOLE_RUN: usize = 1250;
const QUICKEST_FRAME: usize = 5;
const SLOWEST_MINUTE: usize = 100;
/// A step of the queue has a sentence to read.
const SLOWEST_ENTRY: usize = 200;
const HOLD_START: u16 = 150;
const HOLD_VERDICT: u16 = 400;

const WIDTH: usize = 960;
/// With fewer pixels to a character, text cannot be read.
const LEAST_SIDE: usize = 8;
/// A frame has only so many colours, and its text must not use them up.
const SHADES: u8 = 4;
/// The palette's first entry stands for "as in the frame before".
const UNCHANGED: u8 = 0;

/// `progress` is told how many steps are done, and how many there are.
pub fn write(
    out: &mut dyn Write,
    job: &Job<'_>,
    notes: &mut Notes,
    progress: impl Fn(usize, usize),
) -> Result<()> {
    // Slow enough for a minute to be a motion.
    let job = Job { speed: Some(1.0), ..job.clone() };
    let mut player = Headless::open(&job, USUAL[0])?;
    fit(&mut player, USUAL[0], LARGEST_FOR_MANY)?;
    let is_cut = cuts_caption(&mut player)?;
    notes.cuts(&player, is_cut);
    let ((positions, is_complete), counts_minutes) =
        (player.pages(MOST_STEPS + 1)?, player.screen_info().counts_minutes);
    let steps = (positions.len() - 1).max(1);
    let (delay, frames_a_step) = match counts_minutes || !is_complete {
        true => {
            let delay = (WHOLE_RUN / steps).min(SLOWEST_MINUTE);
            (delay, if is_complete { (MOST_FRAMES / steps).min(delay / QUICKEST_FRAME) } else { 1 })
        }
        false => ((4 * WHOLE_RUN / steps).min(SLOWEST_ENTRY), 1),
    };
    let first = Screen::of(&player);
    let side = (WIDTH / first.columns).min(WIDTH / 3 / first.lines()).max(LEAST_SIDE);
    let (mut raster, mut shown) = (Raster::new(side, SHADES), None);
    // Frames are packed while later ones are drawn.
    let (drawn, queue) = mpsc::sync_channel(4);
    let frames = thread::scope(|scope| {
        let packer = scope.spawn(|| pack(queue));
        for (step, &position) in positions.iter().enumerate() {
            for frame in 0..if step + 1 < positions.len() { frames_a_step } else { 1 } {
                player.seek(position, frame as f64 / frames_a_step as f64)?;
                let delay = match (step, frame) {
                    _ if step + 1 == positions.len() => HOLD_VERDICT,
                    (0, 0) => HOLD_START.max(delay as u16),
                    _ => (delay / frames_a_step) as u16,
                };
                let screen = Screen::of(&player);
                drawn.send((changes(&screen, shown.as_ref(), &mut raster), delay)).ok();
                shown = Some(screen);
            }
            progress(step + 1, positions.len());
        }
        drop(drawn);
        anyhow::Ok(packer.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })?;
    let mut encoder = Encoder::new(out, frames[0].width, frames[0].height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    encoder.into_inner()?;
    notes.missing(&raster.missing);
    Ok(())
}

/// Compresses the frames, on every core. Where there is none, the one before stays for longer.
fn pack(drawn: Receiver<(Option<Frame<'static>>, u16)>) -> Vec<Frame<'static>> {
    let compress = |(index, (mut frame, delay)): (usize, (Option<Frame<'static>>, u16))| {
        frame.iter_mut().for_each(Frame::make_lzw_pre_encoded);
        (index, (frame, delay))
    };
    let packed: BTreeMap<usize, _> =
        drawn.into_iter().enumerate().par_bridge().map(compress).collect();
    let mut frames: Vec<Frame<'_>> = Vec::new();
    for (frame, delay) in packed.into_values() {
        frames.extend(frame);
        frames.last_mut().into_iter().for_each(|last| last.delay += delay);
    }
    frames
}

/// The frame that makes `screen` of the one that is `shown`, unless they are the same.
fn changes(screen: &Screen, shown: Option<&Screen>, raster: &mut Raster) -> Option<Frame<'static>> {
    let is_new =
        |&at: &usize| shown.is_none_or(|shown| shown.spots.get(at) != Some(&screen.spots[at]));
    let changed: Vec<usize> = (0..screen.spots.len()).filter(is_new).collect();
    let (side, columns) = (raster.side, changed.iter().map(|at| at % screen.columns));
    let (left, top) = (columns.clone().min()?, changed.first()? / screen.columns);
    let (width, height) = (
        (columns.max()? + 1 - left) * side,
        (changed.last()? / screen.columns + 1 - top) * 2 * side,
    );
    let mut pixels = vec![UNCHANGED; width * height];
    // Colours count as one if they differ only in their lowest bits, and in as few as will do.
    let palette = (0..8).find_map(|bits| {
        let (mut palette, mut indices) = (vec![screen.background], HashMap::new());
        for &at in &changed {
            let corner = (at / screen.columns - top) * 2 * side * width
                + (at % screen.columns - left) * side;
            raster.paint(&screen.spots[at], &mut pixels[corner..], width, |colour: Rgb| {
                *indices.entry(colour.0.map(|channel| channel >> bits)).or_insert_with(|| {
                    palette.push(colour);
                    (palette.len() - 1) as u8
                })
            });
            if palette.len() > 256 {
                return None;
            }
        }
        Some(palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>())
    })?;
    let mut frame = Frame::from_palette_pixels(
        width as u16,
        height as u16,
        pixels,
        palette,
        shown.map(|_| UNCHANGED),
    );
    (frame.left, frame.top, frame.dispose) =
        ((left * side) as u16, (top * 2 * side) as u16, DisposalMethod::Keep);
    Some(frame)
}
