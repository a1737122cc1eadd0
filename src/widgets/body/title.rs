//! A deck's first slide, with its title in letters that the back of a room can read.

use super::text::WIDEST;
use crate::deck::{BlockKind, Prose};
use crate::scene::Role;
use crate::scene::view::Tone;
use crate::widgets::{Styles, prose};
use font8x8::legacy::BASIC_LEGACY;
use ratatui::layout::Size;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::{Line, Span};

/// The lines of `text`, centred in `room`. `None` if it has no title that the font and the room can hold.
pub fn lines(styles: Styles, text: &Prose, room: Size) -> Option<Vec<Line<'static>>> {
    let (title, rest) = text.0.split_first()?;
    if title.kind != BlockKind::Heading || styles.ascii {
        return None;
    }
    let width = usize::from(room.width);
    let pixels = columns_of(&title.text())?;
    let scale = (2 * width / pixels.len()).min(2);
    if scale == 0 {
        return None;
    }
    let mut lines = large(styles, &pixels, scale);
    lines.extend([Line::default(), Line::default()]);

    let rest =
        prose::lines(styles, &Prose(rest.to_vec()), Tone::Plain, width.min(WIDEST.into()), true);
    let margin = (width - rest.iter().map(Line::width).max().unwrap_or(0).min(width)) / 2;
    for mut line in rest {
        line.spans.insert(0, Span::raw(" ".repeat(margin)));
        lines.push(line);
    }
    (lines.len() <= room.height.into()).then_some(lines)
}

/// The pixels of `title`, as a byte for each column. Its lowest bit is the top row.
fn columns_of(title: &str) -> Option<Vec<u8>> {
    let mut columns = Vec::new();
    for character in title.chars() {
        let rows = BASIC_LEGACY.get(character as usize)?;
        let column = |col: usize| (0..8).map(|row| (rows[row] >> col & 1) << row).sum::<u8>();
        let width = (0..8).rfind(|&col| column(col) != 0).map_or(3, |last| last + 1);
        let left = (0..width).find(|&col| column(col) != 0).unwrap_or(0);
        columns.extend((left..width).map(column));
        // A letter starts on a whole character, so that its strokes are all alike.
        columns.resize((columns.len() + 1).next_multiple_of(2), 0);
    }
    columns.truncate(columns.iter().rposition(|&column| column != 0)? + 1);
    Some(columns)
}

/// Each pixel is `scale` quarters of a character wide and high. The colours run as a search does.
fn large(styles: Styles, pixels: &[u8], scale: usize) -> Vec<Line<'static>> {
    let is_inked = |y: usize, x: usize| {
        pixels.get(x / scale).is_some_and(|column| column >> (y / scale) & 1 == 1)
    };
    let width = (pixels.len() * scale).div_ceil(2);
    let [first, last] = [Role::Reached(0), Role::JoeFront].map(|role| styles.theme.colour(role));
    let character = |line: usize, column: usize| {
        let quarter =
            |bit: usize| usize::from(is_inked(2 * line + bit / 2, 2 * column + bit % 2)) << bit;
        let colour = first.mix(last, column as f32 / width as f32);
        Span::styled(QUADRANTS[(0..4).map(quarter).sum::<usize>()].to_string(), styles.ink(colour))
    };
    let line =
        |line: usize| Line::from_iter((0..width).map(|column| character(line, column))).centered();
    (0..4 * scale).map(line).collect()
}
