//! One screen as SVG.

use super::screen::{Screen, Spot};
use super::shapes::{self, BASELINE, FONT_SIZE, HEIGHT, Shape, WIDTH};
use crate::scene::Rgb;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

/// Text is stretched to its place, so any font of fixed width will do.
const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

/// `title` and `description` are for whoever cannot see it.
pub fn write(
    out: &mut dyn Write,
    screen: &Screen,
    title: &str,
    description: &str,
) -> io::Result<()> {
    let width = screen.columns as i32 * WIDTH;
    let height = screen.lines() as i32 * HEIGHT;
    let shown_width = width * 3 / 4;
    let shown_height = height * 3 / 4;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{shown_width}" height="{shown_height}" "#
    )?;
    writeln!(out, r#"viewBox="0 0 {width} {height}">"#)?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    if !description.is_empty() {
        writeln!(out, "<desc>{}</desc>", escaped(description))?;
    }
    let mut grounds = Layer::default();
    let mut lines = Layer::default();
    for (y, row) in (0..).step_by(HEIGHT as usize).zip(screen.rows()) {
        for (x, spot) in (0..).step_by(WIDTH as usize).zip(row) {
            // In halves, so that a half block joins its neighbours.
            let split = if spot.split == HEIGHT { HEIGHT / 2 } else { spot.split };
            let [upper, lower] = spot.grounds;
            for (colour, top, bottom) in [(upper, 0, split), (lower, split, HEIGHT)] {
                if colour != screen.background && top < bottom {
                    grounds.add(colour, (x, y), Shape::Box([0, top, WIDTH, bottom]));
                }
            }
            let (shapes, _) = shapes::split(&spot.mark);
            for shape in shapes {
                lines.add(spot.ink, (x, y), shape);
            }
        }
    }
    // Smooth edges would leave seams between the grounds, and crisp ones would lose thin lines.
    writeln!(out, r#"<g shape-rendering="crispEdges">"#)?;
    writeln!(out, r#"<path fill="{}" d="M0 0h{width}v{height}h-{width}z"/>"#, screen.background)?;
    grounds.write(out)?;
    writeln!(out, "</g>")?;
    lines.write(out)?;
    writeln!(out, r#"<g font-family="{FONTS}" font-size="{FONT_SIZE}">"#)?;
    for (line, row) in (0..).zip(screen.rows()) {
        write_text(out, row, line * HEIGHT + BASELINE)?;
    }
    writeln!(out, "</g>\n</svg>")
}

/// Each stretch of `row` in one style, with no more than single spaces in it.
fn write_text(out: &mut dyn Write, row: &[Spot], baseline: i32) -> io::Result<()> {
    let mut next = 0;
    while let Some(first) = (next..row.len()).find(|&at| is_text(&row[at])) {
        let Spot { ink, mark, .. } = &row[first];
        next = end_of_stretch(row, first);
        let text = text_of(&row[first..next]);
        let x = first as i32 * WIDTH;
        let length = (next - first) as i32 * WIDTH;
        let weight = if mark.is_bold { r#" font-weight="bold""# } else { "" };
        let text = escaped(&text);
        writeln!(
            out,
            r#"<text x="{x}" y="{baseline}" textLength="{length}" fill="{ink}"{weight}>{text}</text>"#
        )?;
    }
    Ok(())
}

/// Whether `spot` is drawn from a font, and not as a shape.
fn is_text(spot: &Spot) -> bool {
    if spot.mark.symbol.is_empty() {
        return false;
    }
    let (_, text) = shapes::split(&spot.mark);
    !text.is_empty()
}

fn has_same_style(a: &Spot, b: &Spot) -> bool {
    let has_same_colours = a.ink == b.ink && a.grounds == b.grounds;
    has_same_colours && a.mark.is_bold == b.mark.is_bold
}

/// Where the stretch that starts at `first` ends. In `to be  seen`, the first ends after `be`.
fn end_of_stretch(row: &[Spot], first: usize) -> usize {
    let start = &row[first];
    let goes_on = |spot: &Spot| is_text(spot) && has_same_style(spot, start);
    for (at, spot) in row.iter().enumerate().skip(first) {
        let is_space = spot.mark == Default::default() && spot.grounds == start.grounds;
        let is_between_words = is_space && row.get(at + 1).is_some_and(goes_on);
        if !goes_on(spot) && !is_between_words {
            return at;
        }
    }
    row.len()
}

fn text_of(stretch: &[Spot]) -> String {
    let mut text = String::new();
    for Spot { mark, .. } in stretch {
        if !mark.is_right_half {
            text.push_str(if mark.symbol.is_empty() { " " } else { &mark.symbol });
        }
    }
    text
}

/// Shapes, by their colour. Boxes that touch become one.
#[derive(Default)]
struct Layer {
    shapes: BTreeMap<[u8; 3], Vec<Shape>>,
}

impl Layer {
    fn add(&mut self, colour: Rgb, (x, y): (i32, i32), shape: Shape) {
        let moved = match shape {
            Shape::Box([left, top, right, bottom]) => {
                Shape::Box([x + left, y + top, x + right, y + bottom])
            }
            Shape::Triangle(corners) => {
                Shape::Triangle(corners.map(|(right, down)| (x + right, y + down)))
            }
        };
        self.shapes.entry(colour.0).or_default().push(moved);
    }

    fn write(self, out: &mut dyn Write) -> io::Result<()> {
        for (colour, shapes) in self.shapes {
            write!(out, r#"<path fill="{}" d=""#, Rgb(colour))?;
            let mut boxes = Vec::new();
            for shape in shapes {
                match shape {
                    Shape::Box(corners) => boxes.push(corners),
                    Shape::Triangle([(a, b), (c, d), (e, f)]) => {
                        write!(out, "M{a} {b} {c} {d} {e} {f}z")?
                    }
                }
            }
            let strips = joined(boxes, ACROSS);
            for [left, top, right, bottom] in joined(strips, DOWN) {
                write!(out, "M{left} {top}H{right}V{bottom}H{left}z")?;
            }
            writeln!(out, r#""/>"#)?;
        }
        Ok(())
    }
}

// Where a box `[left, top, right, bottom]` has its start along each axis. Its end is two further.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// A side of a box. Two boxes can be joined if they share one.
#[derive(PartialEq, Eq, Hash)]
struct Edge {
    /// Where it lies on the axis along which boxes are being joined.
    at: i32,
    /// Its ends on the other axis.
    from: i32,
    to: i32,
}

/// Joins each box to one that ends where it starts along `axis`.
fn joined(mut boxes: Vec<[i32; 4]>, axis: usize) -> Vec<[i32; 4]> {
    let other_axis = 1 - axis;
    boxes.sort_by_key(|corners| corners[axis]);
    let mut joined: Vec<[i32; 4]> = Vec::new();
    let mut index_by_end: HashMap<Edge, usize> = HashMap::new();
    for corners in boxes {
        let start =
            Edge { at: corners[axis], from: corners[other_axis], to: corners[other_axis + 2] };
        let end = Edge { at: corners[axis + 2], ..start };
        if let Some(index) = index_by_end.remove(&start) {
            joined[index][axis + 2] = end.at;
            index_by_end.insert(end, index);
        } else {
            index_by_end.insert(end, joined.len());
            joined.push(corners);
        }
    }
    joined
}

/// For the inside of an element. Control characters, which XML forbids, are gone from `text`
/// already.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
