//! The characters that are drawn as shapes and not from a font, so that they join.

use crate::widgets::{BRAILLE, EIGHTHS, HEAVY, THIN};
use ratatui::symbols::pixel::QUADRANTS;

/// The place of a character, in the units of every shape.
pub const WIDTH: i32 = 16;
pub const HEIGHT: i32 = 32;
/// At this size, a letter of the built-in font is as wide as its place.
pub const FONT_SIZE: f32 = 26.575;
pub const BASELINE: i32 = 25;

/// What is drawn in ink.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Ink {
    /// Empty for none.
    pub symbol: String,
    pub is_bold: bool,
    /// This is the second place of a wide symbol.
    pub is_right_half: bool,
    /// Whether a grid line runs along the top, the right, the bottom and the left.
    pub edges: [bool; 4],
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Left, top, right and bottom.
    Box([i32; 4]),
    Triangle([(i32, i32); 3]),
}

/// Where a bar that stands on the bottom of its place begins.
pub fn block_top(symbol: &str) -> Option<i32> {
    let eighths = EIGHTHS.iter().position(|&block| block != ' ' && symbol.starts_with(block))?;
    Some(HEIGHT - eighths as i32 * HEIGHT / 8)
}

/// The shapes of `mark`, and its text unless they stand for that.
pub fn split(mark: &Ink) -> (Vec<Shape>, &str) {
    let edges = [
        [0, 0, WIDTH, 1],
        [WIDTH - 1, 0, WIDTH, HEIGHT],
        [0, HEIGHT - 1, WIDTH, HEIGHT],
        [0, 0, 1, HEIGHT],
    ];
    let mut shapes = Vec::new();
    for (edge, is_drawn) in edges.into_iter().zip(mark.edges) {
        if is_drawn {
            shapes.push(Shape::Box(edge));
        }
    }
    if let Ok(symbol) = mark.symbol.parse::<char>()
        && let Some(symbol_shapes) = shapes_of(symbol)
    {
        shapes.extend(symbol_shapes);
        return (shapes, "");
    }
    (shapes, &mark.symbol)
}

fn shapes_of(symbol: char) -> Option<Vec<Shape>> {
    let triangle = |corners: [(i32, i32); 3]| Some(vec![Shape::Triangle(corners)]);
    match symbol {
        '▲' => triangle([(8, 9), (16, 23), (0, 23)]),
        '▶' => triangle([(15, 16), (1, 24), (1, 8)]),
        '▼' => triangle([(8, 23), (0, 9), (16, 9)]),
        '◀' => triangle([(1, 16), (15, 8), (15, 24)]),
        '\u{2800}'..='\u{28ff}' => Some(braille_dots(symbol as u8)),
        _ => quarters(symbol).or_else(|| box_drawing(symbol)),
    }
}

/// The filled parts of a character such as `▚`.
fn quarters(symbol: char) -> Option<Vec<Shape>> {
    let bits = QUADRANTS.iter().position(|&quadrant| quadrant == symbol)?;
    let quarter = |index: i32| {
        let [x, y] = [index % 2 * WIDTH / 2, index / 2 * HEIGHT / 2];
        Shape::Box([x, y, x + WIDTH / 2, y + HEIGHT / 2])
    };
    Some((0..4).filter(|index| bits >> index & 1 == 1).map(quarter).collect())
}

/// `pattern` is the low byte of a braille character, which has a bit for each dot.
fn braille_dots(pattern: u8) -> Vec<Shape> {
    let mut dots = Vec::new();
    for (index, bit) in (0..).zip(BRAILLE) {
        if pattern & bit != 0 {
            let x = 2 + 8 * (index % 2);
            let y = 2 + 8 * (index / 2);
            dots.push(Shape::Box([x, y, x + 4, y + 4]));
        }
    }
    dots
}

/// The lines of a character such as `┌` or `┃`.
fn box_drawing(symbol: char) -> Option<Vec<Shape>> {
    if let Some(bits) = THIN.iter().position(|&line| line == symbol) {
        return Some(arms(bits, 1));
    }
    let bits = HEAVY.iter().position(|&line| line == symbol)?;
    Some(arms(bits, 2))
}

/// Lines from the middle to the sides whose `bits` are set, which spread `reach` to either side.
fn arms(bits: usize, reach: i32) -> Vec<Shape> {
    let goes_up = bits & 1 != 0;
    let goes_right = bits & 2 != 0;
    let goes_down = bits & 4 != 0;
    let goes_left = bits & 8 != 0;
    // The square in the middle, where the arms meet.
    let left = WIDTH / 2 - reach;
    let top = HEIGHT / 2 - reach;
    let right = WIDTH / 2 + reach;
    let bottom = HEIGHT / 2 + reach;
    let mut arms = Vec::new();
    if goes_left || goes_right {
        let from = if goes_left { 0 } else { left };
        let to = if goes_right { WIDTH } else { right };
        arms.push(Shape::Box([from, top, to, bottom]));
    }
    if goes_up || goes_down {
        let from = if goes_up { 0 } else { top };
        let to = if goes_down { HEIGHT } else { bottom };
        arms.push(Shape::Box([left, from, right, to]));
    }
    arms
}
