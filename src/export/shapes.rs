//! The characters that are drawn as shapes and not from a font, so that they join.

use crate::widgets::{BRAILLE, EIGHTHS, HEAVY, THIN};

/// The place of a character, in the units of every shape.
pub const WIDTH: i32 = 16;
pub const HEIGHT: i32 = 32;
/// At this size, a letter of the built-in font is as wide as its place.
pub const FONT_SIZE: f32 = 26.575;
pub const BASELINE: i32 = 25;

/// What is drawn in ink.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Mark {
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
pub fn split(mark: &Mark) -> (Vec<Shape>, &str) {
    let edges = [
        [0, 0, WIDTH, 1],
        [WIDTH - 1, 0, WIDTH, HEIGHT],
        [0, HEIGHT - 1, WIDTH, HEIGHT],
        [0, 0, 1, HEIGHT],
    ];
    let grid = edges
        .into_iter()
        .zip(mark.edges)
        .filter_map(|(edge, is_drawn)| is_drawn.then_some(Shape::Box(edge)));
    match mark.symbol.parse().ok().and_then(shapes_of) {
        Some(shapes) => (grid.chain(shapes).collect(), ""),
        None => (grid.collect(), &mark.symbol),
    }
}

fn shapes_of(symbol: char) -> Option<Vec<Shape>> {
    let triangle = |corners: [(i32, i32); 3]| Some(vec![Shape::Triangle(corners)]);
    match symbol {
        '▲' => triangle([(8, 9), (16, 23), (0, 23)]),
        '▶' => triangle([(15, 16), (1, 24), (1, 8)]),
        '▼' => triangle([(8, 23), (0, 9), (16, 9)]),
        '◀' => triangle([(1, 16), (15, 8), (15, 24)]),
        '\u{2800}'..='\u{28ff}' => {
            let dots = (0..).zip(BRAILLE).filter(|&(_, bit)| symbol as u8 & bit != 0);
            Some(
                dots.map(|(at, _)| (2 + 8 * (at % 2), 2 + 8 * (at / 2)))
                    .map(|(x, y)| Shape::Box([x, y, x + 4, y + 4]))
                    .collect(),
            )
        }
        _ => [(THIN, 1), (HEAVY, 2)].into_iter().find_map(|(lines, reach)| {
            Some(arms(lines.iter().position(|&line| line == symbol)?, reach))
        }),
    }
}

/// Lines from the middle to the sides whose `bits` are set, which spread `reach` to either side.
fn arms(bits: usize, reach: i32) -> Vec<Shape> {
    let [left, top, right, bottom] =
        [WIDTH / 2 - reach, HEIGHT / 2 - reach, WIDTH / 2 + reach, HEIGHT / 2 + reach];
    let end = |bit: usize, far: i32, near: i32| if bits & bit != 0 { far } else { near };
    let across = (bits & (2 | 8) != 0)
        .then(|| Shape::Box([end(8, 0, left), top, end(2, WIDTH, right), bottom]));
    let down = (bits & (1 | 4) != 0)
        .then(|| Shape::Box([left, end(1, 0, top), right, end(4, HEIGHT, bottom)]));
    across.into_iter().chain(down).collect()
}
