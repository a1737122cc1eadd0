//! A grid in its own symbols, which turns into a maze as they are given their roles.

use super::styles::paint_pixels;
use super::{Placement, Styles};
use crate::maze::Pos;
use crate::reader::{Role as Meaning, Sketch, shown};
use crate::scene::view::Mark;
use crate::scene::{Rgb, Role};
use crate::text::{grouped, printable, width};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

#[derive(Clone, Copy)]
pub struct SketchView<'a> {
    pub styles: Styles,
    pub sketch: &'a Sketch,
    /// For each of its symbols, the role that it has been given.
    pub roles: &'a [Option<Meaning>],
    /// The start and the goals that have no symbol.
    pub placed: &'a [(Pos, Meaning)],
    pub cursor: Pos,
}

impl SketchView<'_> {
    pub fn draw(&self, placement: &Placement, buffer: &mut Buffer) {
        let Placement { rect, window, dot, .. } = *placement;
        let colour_at = |pixel_row: usize, col: usize| {
            let at = Pos::new(pixel_row / dot.rows, col / dot.cols);
            let is_in_view = window.dots.contains(at);
            if is_in_view {
                self.tile(window.corner_of(at)).0
            } else {
                self.styles.theme.background
            }
        };
        for point in rect.positions() {
            let (top, col) = (2 * usize::from(point.y - rect.y), usize::from(point.x - rect.x));
            paint_pixels(&mut buffer[point], colour_at(top, col), colour_at(top + 1, col));
        }
        let mut write = |at: Pos, (colour, label): (Rgb, char)| {
            let centre = placement.centre_of(at);
            let label = printable(&label.to_string());
            // A wide character has no room in the last column of a tile.
            let room = usize::from(placement.rect_of(at).right() - centre.x);
            if label != " " && width(&label) <= room {
                buffer.set_string(
                    centre.x,
                    centre.y,
                    label,
                    self.styles.on(colour).patch(self.styles.ink(colour.ink())),
                );
            }
        };
        if dot.rows > 1 {
            for at in window.dots.positions() {
                write(at, self.tile(window.corner_of(at)));
            }
        }
        for &(pos, role) in self.placed {
            if let Some(at) = window.dot_of(pos) {
                write(at, self.tile_of(role, pos));
            }
        }
        if let Some(at) = window.dot_of(self.cursor) {
            self.draw_cursor(placement, at, buffer);
        }
    }

    fn draw_cursor(&self, placement: &Placement, at: Pos, buffer: &mut Buffer) {
        let area = placement.rect_of(at);
        if area.height >= 3 {
            let ground = self.tile(self.cursor).0;
            let style = self.styles.on(ground).patch(self.styles.ink(ground.ink()));
            Block::bordered()
                .border_type(BorderType::Thick)
                .border_style(style)
                .render(area, buffer);
        } else {
            let line = Rect { y: placement.centre_of(at).y, height: 1, ..area };
            for point in line.positions() {
                let is_pixels = buffer[point].symbol() == "▀";
                let cell = buffer[point].set_style(self.styles.marked(Mark::Cursor));
                if is_pixels {
                    cell.set_char(' ');
                }
            }
        }
    }

    /// The colour of the cell at `pos`, and what is written on it.
    fn tile(&self, pos: Pos) -> (Rgb, char) {
        let placed = self.placed.iter().find(|&&(place, _)| place == pos);
        match placed {
            Some(&(_, role)) => self.tile_of(role, pos),
            None => self.tile_of_symbol(self.sketch.symbol_at(pos), pos),
        }
    }

    fn tile_of_symbol(&self, symbol: usize, pos: Pos) -> (Rgb, char) {
        match self.roles[symbol] {
            Some(role) => self.tile_of(role, pos),
            None => (self.styles.theme.symbol(symbol), self.sketch.symbols[symbol].character),
        }
    }

    fn tile_of(&self, meaning: Meaning, pos: Pos) -> (Rgb, char) {
        let theme = self.styles.theme;
        let role = match meaning {
            Meaning::Wall => Role::Wall,
            Meaning::Floor => Role::Floor,
            Meaning::Start => Role::JoeFront,
            Meaning::Goal => Role::Goal,
            Meaning::Fire => Role::FireFront,
        };
        let is_other_floor = role == Role::Floor && (pos.row + pos.col) % 2 == 1;
        let colour = if is_other_floor { theme.other_floor } else { theme.colour(role) };
        let label = if theme.is_mono { Some(role.mark()) } else { role.letter() };
        (colour, label.unwrap_or(' '))
    }

    /// A line for each symbol, with its count and its role. That under the cursor stands out.
    pub fn list(&self) -> Vec<Line<'static>> {
        let styles = self.styles;
        let selected = self.sketch.symbol_at(self.cursor);
        let counts = self.sketch.symbols.iter().map(|symbol| grouped(symbol.count as u64));
        let digits = counts.clone().map(|count| count.len()).max().unwrap_or(0);
        let line = |(at, count): (usize, String)| {
            let name = shown(self.sketch.symbols[at].character);
            let gap = " ".repeat(5usize.saturating_sub(width(&name)));
            let (pointer, style) =
                if at == selected { ("▶ ", styles.strong()) } else { ("  ", styles.text()) };
            Line::from(vec![
                Span::styled(pointer, style),
                Span::styled("  ", styles.on(self.tile_of_symbol(at, Pos::default()).0)),
                Span::styled(format!(" {name}{gap} "), style),
                Span::styled(format!("{count:>digits$}  "), styles.quiet()),
                Span::styled(self.roles[at].map_or("?", Meaning::name), style),
            ])
        };
        counts.enumerate().map(line).collect()
    }
}
