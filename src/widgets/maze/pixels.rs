//! Tiles and lines as square pixels, two to a character.

use super::picture::Tile;
use super::{MazeView, letters};
use crate::maze::{Direction, Pos, Size};
use crate::scene::{Rgb, Role};
use crate::widgets::look::paint_pixels;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

/// From this side on, a tile has room for a line to run up to its letter.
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
    let (placement, theme, tiles) = (&view.placement, view.look.theme, view.tiles());
    let (window, side) = (&placement.window, placement.dot.cols);
    let size = Size::new(2 * usize::from(placement.rect.height), placement.rect.width.into());
    let mut canvas = Canvas { size, side, pixels: vec![theme.background; size.cells()] };
    window.dots.positions().zip(&tiles).for_each(|(dot, &tile)| canvas.paint_tile(view, dot, tile));
    canvas.paint_lines(view, &tiles);

    let mut letters: Vec<(Pos, char, Rgb)> = Vec::new();
    for (dot, tile) in window.dots.positions().zip(&tiles) {
        letters.extend(tile.role.letter().map(|letter| (dot, letter, canvas.middle(dot))));
    }
    for (dot, highlight) in view.highlighted().filter(|_| side > 1) {
        // A box of this size would leave no room for a sign.
        let is_filled = side < 5 && highlight.sign.is_some();
        let is_edge = |at: usize| at == 0 || at + 1 == side;
        canvas.paint(dot, |pixel, old| {
            if is_filled || is_edge(pixel.row) || is_edge(pixel.col) {
                highlight.colour
            } else {
                old
            }
        });
        letters.retain(|&(own, ..)| own != dot || side >= 5 && highlight.sign.is_none());
        letters.extend(highlight.sign.map(|sign| (dot, sign, canvas.middle(dot))));
    }

    letters.retain(|&(dot, letter, ground)| {
        side < HUGE || !canvas.paint_letter(dot, letter, ground.ink())
    });
    for point in placement.rect.positions() {
        let Position { x, y } = point;
        let upper =
            2 * usize::from(y - placement.rect.y) * size.cols + usize::from(x - placement.rect.x);
        paint_pixels(&mut buffer[point], canvas.pixels[upper], canvas.pixels[upper + size.cols]);
    }
    if side == 1 {
        view.highlighted()
            .for_each(|(dot, highlight)| highlight.fill(view.look, placement.rect_of(dot), buffer));
        return;
    }
    for (dot, letter, ground) in letters {
        buffer[placement.centre_of(dot)].set_char(letter).set_style(view.look.chip(ground));
    }
}

impl Canvas {
    /// Gives each pixel of a tile the colour that `colour` makes of its place in the tile and its
    /// old colour.
    fn paint(&mut self, dot: Pos, colour: impl Fn(Pos, Rgb) -> Rgb) {
        for pixel in Size::new(self.side, self.side).positions() {
            let index = (dot.row * self.side + pixel.row) * self.size.cols
                + dot.col * self.side
                + pixel.col;
            self.pixels[index] = colour(pixel, self.pixels[index]);
        }
    }

    /// Returns whether there is such a letter.
    fn paint_letter(&mut self, dot: Pos, letter: char, ink: Rgb) -> bool {
        let Some(pixels) = letters::pixels(letter) else { return false };
        let (pixels, scale): (Vec<Pos>, _) = (pixels.collect(), self.side / 10);
        let margin = Pos::new(
            (self.side - scale * letters::SIZE.rows) / 2,
            (self.side - scale * letters::SIZE.cols) / 2,
        );
        let is_inked = |pixel: Pos| {
            let (row, col) =
                (pixel.row.wrapping_sub(margin.row), pixel.col.wrapping_sub(margin.col));
            pixels.contains(&Pos::new(row / scale, col / scale))
        };
        self.paint(dot, |pixel, old| if is_inked(pixel) { ink } else { old });
        true
    }

    /// Whether `pixel` of a tile is in the square that is kept for its letter.
    fn is_on_badge(side: usize, pixel: Pos) -> bool {
        let margin = if side < ROOMY { 0 } else { side / 5 + usize::from(side < HUGE) };
        [pixel.row, pixel.col].iter().all(|at| (margin..side - margin).contains(at))
    }

    fn middle(&self, dot: Pos) -> Rgb {
        let middle = |at: usize| at * self.side + (self.side - 1) / 2;
        self.pixels[middle(dot.row) * self.size.cols + middle(dot.col)]
    }

    /// The fire sweeps across a tile from the sides that burn. Any other change is a fade.
    fn paint_tile(&mut self, view: &MazeView<'_>, dot: Pos, tile: Tile) {
        let (Tile { face, colours: [before, after], .. }, side) = (tile, self.side);
        if face.to != Role::FireFront || face.progress == 0.0 {
            // The start and the exit are a badge on whatever has become of their cells.
            let cell = view.picture.scene.maze.cell(view.placement.window.corner_of(dot));
            let is_badge = matches!(tile.role, Role::Start | Role::Route | Role::Miss);
            let colour = tile.colour();
            let ground = match view.picture.scene.state(cell) {
                _ if !is_badge => colour,
                ground if view.picture.scene.is_on_route(cell) => {
                    view.look.theme.under_route(ground)
                }
                ground => view.look.theme.colour(ground),
            };
            return self.paint(
                dot,
                |pixel, _| if Self::is_on_badge(side, pixel) { colour } else { ground },
            );
        }
        let cell = view.picture.scene.maze.cell(view.placement.window.corner_of(dot));
        let lit: Vec<Direction> = view.picture.scene.fire_sides(cell).collect();
        let ember = view.look.theme.colour(Role::Burning(4));
        self.paint(dot, |pixel, _| {
            let from_edge = |edge: &Direction| match edge {
                Direction::Up => pixel.row,
                Direction::Right => side - 1 - pixel.col,
                Direction::Down => side - 1 - pixel.row,
                Direction::Left => pixel.col,
            };
            // The flame's edge is half a tile wide, and glows before it is bright.
            let (depth, edge) =
                (lit.iter().map(from_edge).min().unwrap_or(0) as f32, side as f32 / 2.0);
            let heat =
                ((face.progress * (side as f32 - 1.0 + edge) - depth) / edge).clamp(0.0, 1.0);
            if heat < 0.5 {
                before.mix(ember, 2.0 * heat)
            } else {
                ember.mix(after, 2.0 * heat - 1.0)
            }
        });
    }

    /// A line passes under a letter, so that the letter stays easy to read.
    fn paint_lines(&mut self, view: &MazeView<'_>, tiles: &[Tile]) {
        let (window, side) = (&view.placement.window, self.side);
        // As wide as it takes to be centred, but a tile of four would be half line.
        let width = if side < 6 { 1 } else { 2 - side % 2 + 2 * ((side + 1) / 14) };
        let place = |pos: Pos| {
            let along = |at: usize, first: usize| {
                (at as isize - first as isize) * side as isize + (side - width) as isize / 2
            };
            (along(pos.row, window.first.row), along(pos.col, window.first.col))
        };
        let room = Size::new(window.dots.rows * side, window.dots.cols * side);
        let mut strokes = view.strokes();
        // Where a branch forks, the part that lives on is drawn last.
        strokes.sort_by_key(|stroke| stroke.withered == 0.0);
        for stroke in strokes {
            for (corner, _) in stroke.points(room, place) {
                let pen = Size::new(width, width)
                    .positions()
                    .map(|at| Pos::new(corner.row + at.row, corner.col + at.col));
                for pixel in pen.filter(|&pixel| room.contains(pixel)) {
                    let tile = tiles[window.index(Pos::new(pixel.row / side, pixel.col / side))];
                    if tile.role.letter().is_none()
                        || !Self::is_on_badge(side, Pos::new(pixel.row % side, pixel.col % side))
                    {
                        // A line as wide as its tile must not pass for a frontier.
                        let faded = if side == 1 && stroke.role != Role::Route { 0.5 } else { 0.0 };
                        let colour = view
                            .look
                            .theme
                            .colour(stroke.role)
                            .mix(tile.colour(), stroke.withered.max(faded));
                        self.pixels[pixel.row * self.size.cols + pixel.col] = colour;
                    }
                }
            }
        }
    }
}
