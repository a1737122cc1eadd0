//! One screen as PNG.

use super::Screen;
use super::raster::Raster;
use crate::export::Notes;
use anyhow::Result;
use png::{ColorType, Compression, Encoder, Filter};
use std::io::Write;

/// A picture is at least as wide or as high as a projector's.
const PROJECTOR_WIDTH: usize = 1920;
const PROJECTOR_HEIGHT: usize = 1080;
const SHADES: u8 = 32;

pub fn write(out: &mut dyn Write, screen: &Screen, notes: &mut Notes) -> Result<()> {
    let side_to_fill_width = PROJECTOR_WIDTH.div_ceil(screen.columns);
    let side_to_fill_height = PROJECTOR_HEIGHT.div_ceil(2 * screen.lines());
    // With a multiple of 8 pixels to a character, the edge of every shape falls between two.
    let side = side_to_fill_width.min(side_to_fill_height).next_multiple_of(8);
    let width = screen.columns * side;
    let height = screen.lines() * 2 * side;
    let mut raster = Raster::new(side, SHADES);
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Balanced);
    // Most rows of pixels repeat the one above.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = vec![[0; 3]; width * 2 * side];
    for row in screen.rows() {
        for (column, spot) in row.iter().enumerate() {
            raster.paint(spot, &mut line[column * side..], width, |colour| colour.0);
        }
        stream.write_all(line.as_flattened())?;
    }
    stream.finish()?;
    notes.missing(&raster.missing);
    Ok(writer.finish()?)
}
