//! Tiles and lines as square pixels, two to a character.

use super::MazeView;
use super::letters::Lettering;
use crate::maze::{Direction, Pos, Size};
use crate::scene::view::{Mark, Tile};
use crate::scene::{Rgb, Role};
use crate::widgets::styles::paint_pixels;
use ratatui::buffer::Buffer;

/// From this side on, a tile has room for a box around its letter.
const BOXED: usize = 5;
/// From this side on, a badge is smaller than its tile.
const ROOMY: usize = 7;
/// From this side on, a letter is drawn in pixels.
const HUGE: usize = 11;

struct Canvas {
    size: Size,
    /// The pixels of a tile's side.
    side: usize,
    pixels: Vec<Rgb>,
}

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let MazeView { styles, placement, .. } = view;
    let dots = || placement.window.dots.positions().enumerate();
    let side = placement.dot.cols;
    let size = Size::new(2 * usize::from(placement.rect.height), placement.rect.width.into());
    let mut canvas = Canvas { size, side, pixels: vec![styles.theme.background; size.cells()] };
    let mut tiles = view.tiles();
    let marks = view.marks();

    let mut letters = Vec::new();
    for (index, dot) in dots() {
        let tile = &mut tiles[index];
        match marks[index] {
            Some(mark) if side < BOXED => {
                tile.colours = [styles.theme.mark(mark); 2];
                canvas.paint(dot, |_, _| tile.colour());
            }
            _ => canvas.paint_tile(view, dot, *tile),
        }
        if let Some(letter) = marks[index].and_then(Mark::sign).or(tile.role.letter()) {
            letters.push((dot, letter, canvas.middle(dot)));
        }
    }
    canvas.paint_lines(view, &tiles);
    for (index, dot) in dots() {
        if let Some(mark) = marks[index]
            && side >= BOXED
        {
            canvas.paint_box(dot, styles.theme.mark(mark));
        }
    }
    if side >= HUGE {
        letters.retain(|&(dot, letter, ground)| !canvas.paint_letter(dot, letter, ground));
    }

    for point in placement.rect.positions() {
        let line = usize::from(point.y - placement.rect.y);
        let upper = 2 * line * size.cols + usize::from(point.x - placement.rect.x);
        paint_pixels(&mut buffer[point], canvas.pixels[upper], canvas.pixels[upper + size.cols]);
    }
    if side == 1 {
        return view.mark_characters(buffer);
    }
    for (dot, letter, ground) in letters {
        buffer[placement.centre_of(dot)].set_char(letter).set_style(styles.chip(ground));
    }
}

impl Canvas {
    /// Gives each pixel of a tile the colour that `colour` makes of its place in the tile and its
    /// old colour.
    fn paint(&mut self, dot: Pos, colour: impl Fn(Pos, Rgb) -> Rgb) {
        for pixel in Size::new(self.side, self.side).positions() {
            let row = dot.row * self.side + pixel.row;
            let index = row * self.size.cols + dot.col * self.side + pixel.col;
            self.pixels[index] = colour(pixel, self.pixels[index]);
        }
    }

    fn paint_box(&mut self, dot: Pos, ink: Rgb) {
        let last = self.side - 1;
        let is_edge = |pixel: Pos| [pixel.row, pixel.col].iter().any(|&at| at == 0 || at == last);
        self.paint(dot, |pixel, old| if is_edge(pixel) { ink } else { old });
    }

    /// Returns whether there is such a letter. Lines pass under it.
    fn paint_letter(&mut self, dot: Pos, letter: char, ground: Rgb) -> bool {
        let side = self.side;
        let Some(lettering) = Lettering::of(&letter.to_string(), side / 10) else { return false };
        self.paint(dot, |pixel, old| {
            if lettering.inks(Size::new(side, side), pixel) {
                ground.ink()
            } else if is_on_badge(side, pixel) {
                ground
            } else {
                old
            }
        });
        true
    }

    fn middle(&self, dot: Pos) -> Rgb {
        let middle = |at: usize| at * self.side + (self.side - 1) / 2;
        self.pixels[middle(dot.row) * self.size.cols + middle(dot.col)]
    }

    /// The fire sweeps across a tile. Any other change is a fade.
    fn paint_tile(&mut self, view: &MazeView<'_>, dot: Pos, tile: Tile) {
        if tile.face.to == Role::FireFront && tile.face.progress > 0.0 {
            return self.paint_flame(view, dot, tile);
        }
        let scene = &view.picture.scene;
        let theme = view.styles.theme;
        let cell = view.cell_of(dot);
        let colour = tile.colour();
        // The start and the exit are a badge on whatever has become of their cells.
        let is_badge = matches!(tile.role, Role::Start | Role::Route | Role::Miss);
        let ground = if is_badge { theme.colour(scene.state(cell)) } else { colour };
        let side = self.side;
        self.paint(dot, |pixel, _| if is_on_badge(side, pixel) { colour } else { ground });
    }

    /// It comes in from the sides that burn.
    fn paint_flame(&mut self, view: &MazeView<'_>, dot: Pos, tile: Tile) {
        let [before, after] = tile.colours;
        let side = self.side;
        let lit: Vec<Direction> = view.picture.scene.fire_sides(view.cell_of(dot)).collect();
        let ember = view.styles.theme.colour(Role::Burning(4));
        // The flame's edge is half a tile wide, and glows before it is bright.
        let edge = side as f32 / 2.0;
        let reach = tile.face.progress * (side as f32 - 1.0 + edge);
        self.paint(dot, |pixel, _| {
            let from_edge = |edge: &Direction| match edge {
                Direction::Up => pixel.row,
                Direction::Right => side - 1 - pixel.col,
                Direction::Down => side - 1 - pixel.row,
                Direction::Left => pixel.col,
            };
            let depth = lit.iter().map(from_edge).min().unwrap_or(0) as f32;
            let heat = ((reach - depth) / edge).clamp(0.0, 1.0);
            if heat < 0.5 {
                before.mix(ember, 2.0 * heat)
            } else {
                ember.mix(after, 2.0 * heat - 1.0)
            }
        });
    }

    fn paint_lines(&mut self, view: &MazeView<'_>, tiles: &[Tile]) {
        let theme = view.styles.theme;
        let window = &view.placement.window;
        let side = self.side;
        // As wide as it takes to be centred, but a tile of four would be half line.
        let width = if side < 6 { 1 } else { 2 - side % 2 + 2 * ((side + 1) / 14) };
        let along = |at: usize, first: usize| {
            (at as isize - first as isize) * side as isize + (side - width) as isize / 2
        };
        let place = |pos: Pos| (along(pos.row, window.first.row), along(pos.col, window.first.col));
        let room = Size::new(window.dots.rows * side, window.dots.cols * side);
        for stroke in view.strokes() {
            // A line as wide as its tile must not pass for a frontier, and the whole tree would hide
            // every tile.
            let fills_tile = side == 1 && stroke.role != Role::Route;
            if fills_tile && view.picture.scene.replay.is_some() {
                continue;
            }
            let faded = stroke.withered.max(if fills_tile { 0.5 } else { 0.0 });
            for (corner, _) in stroke.points(room, place) {
                for at in Size::new(width, width).positions() {
                    let pixel = Pos::new(corner.row + at.row, corner.col + at.col);
                    if !room.contains(pixel) {
                        continue;
                    }
                    let tile = tiles[window.index(Pos::new(pixel.row / side, pixel.col / side))];
                    // One pixel is all that a frontier or a landmark has here.
                    if side > 1 || tile.role.letter().is_none() {
                        let ink = theme.thick_line(stroke.role, tile.role, tile.colour());
                        self.pixels[pixel.row * self.size.cols + pixel.col] =
                            ink.mix(tile.colour(), faded);
                    }
                }
            }
        }
    }
}

/// Whether `pixel` of a tile is in the square that is kept for its letter.
fn is_on_badge(side: usize, pixel: Pos) -> bool {
    let margin = if side < ROOMY { 0 } else { side / 5 + usize::from(side < HUGE) };
    [pixel.row, pixel.col].iter().all(|at| (margin..side - margin).contains(at))
}
