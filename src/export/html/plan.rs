//! The measures of a drawing. They are in tiles, and hold from a run's first step to its last.

use crate::maze::{Maze, Size};
use crate::scene::Window;
use crate::scene::view::{Detail, ruler_step};
use crate::text::digits;

/// A maze of more cells is drawn with one tile for a block of them.
const MOST_TILES: usize = 10_000;
const LONGEST_SIDE: usize = 400;
/// Where tiles are large, text needs no more than these.
const LABEL_FONT: f32 = 0.44;
const RULER_FONT: f32 = 0.3;
/// The width of a bold digit, as a share of its font's size.
const DIGIT: f32 = 0.62;

#[derive(Clone, Copy)]
pub struct Plan {
    pub window: Window,
    pub detail: Detail,
    /// Of the rulers.
    pub font: f32,
    /// The width of the band of arrows on each side, and of the rulers above and to the left.
    pub arrows: f32,
    pub rulers: [f32; 2],
}

impl Plan {
    pub fn window(size: Size) -> Window {
        let whole = |side: usize| Window::whole(size, Size::new(side, side));
        let fits = |Window { dots, .. }: &Window| {
            dots.cells() <= MOST_TILES && dots.rows.max(dots.cols) <= LONGEST_SIDE
        };
        (1..).map(whole).find(fits).expect("one block can cover any maze")
    }

    /// Text of `least_font` is just large enough to read.
    pub fn new(maze: &Maze, least_font: f32, has_rulers: bool) -> Self {
        let font = least_font.max(RULER_FONT);
        let row_digits = digits(maze.size().rows - 1) as f32;
        let rulers = [1.4 * font, (row_digits * DIGIT + 0.6) * font];
        Self {
            window: Self::window(maze.size()),
            detail: Detail::AllNumbers,
            font,
            arrows: if maze.has_exits() { 0.35_f32.max(0.55 * font) } else { 0.06 },
            rulers: if has_rulers { rulers } else { [0.0; 2] },
        }
    }

    pub fn has_rulers(&self) -> bool {
        self.rulers[0] > 0.0
    }

    /// Whether a tile stands for several cells.
    pub fn is_scaled_down(&self) -> bool {
        self.window.block.cells() > 1
    }

    /// From the top and from the left of the drawing to its first tile.
    pub fn corner(&self) -> [f32; 2] {
        self.rulers.map(|ruler| ruler + self.arrows)
    }

    pub fn height(&self) -> f32 {
        self.corner()[0] + self.window.dots.rows as f32 + self.arrows
    }

    pub fn width(&self) -> f32 {
        self.corner()[1] + self.window.dots.cols as f32 + self.arrows
    }

    /// How many cells lie between two numbers of a ruler that counts up to `last`.
    pub fn ruler_step(&self, last: usize) -> usize {
        let tiles = (digits(last) as f32 * DIGIT + 0.5) * self.font;
        ruler_step((tiles * self.window.block.cols as f32).ceil() as usize)
    }

    pub fn font_of(&self, label: &str) -> f32 {
        let is_one_line = !label.contains(' ');
        self.font.max(if is_one_line { LABEL_FONT } else { RULER_FONT }).min(Self::room_for(label))
    }

    /// The largest font in which a tile can hold `label`, with each word on a line.
    pub fn room_for(label: &str) -> f32 {
        let longest = label.split(' ').map(|word| word.chars().count()).max().unwrap_or(1);
        let lines = label.split(' ').count();
        (0.95 / (DIGIT * longest as f32)).min(0.9 / lines as f32)
    }
}
