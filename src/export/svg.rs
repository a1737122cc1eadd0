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
    let (width, height) = (screen.columns as i32 * WIDTH, screen.lines() as i32 * HEIGHT);
    let (shown_width, shown_height) = (width * 3 / 4, height * 3 / 4);
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{shown_width}" height="{shown_height}" "#
    )?;
    writeln!(out, r#"viewBox="0 0 {width} {height}">"#)?;
    for (tag, text) in
        [("title", title), ("desc", description)].into_iter().filter(|(_, text)| !text.is_empty())
    {
        writeln!(out, "<{tag}>{}</{tag}>", escaped(text))?;
    }
    let (mut grounds, mut lines) = (Layer::default(), Layer::default());
    for (y, row) in (0..).step_by(HEIGHT as usize).zip(screen.rows()) {
        for (x, spot) in (0..).step_by(WIDTH as usize).zip(row) {
            // In halves, so that a half block joins its neighbours.
            let split = if spot.split == HEIGHT { HEIGHT / 2 } else { spot.split };
            for (colour, (top, bottom)) in
                spot.grounds.into_iter().zip([(0, split), (split, HEIGHT)])
            {
                if colour != screen.background && top < bottom {
                    grounds.add(colour, (x, y), Shape::Box([0, top, WIDTH, bottom]));
                }
            }
            shapes::split(&spot.mark)
                .0
                .into_iter()
                .for_each(|shape| lines.add(spot.ink, (x, y), shape));
        }
    }
    // Smooth edges would leave seams between the grounds, and crisp ones would lose thin lines.
    writeln!(out, r#"<g shape-rendering="crispEdges">"#)?;
    writeln!(out, r#"<path fill="{}" d="M0 0h{width}v{height}h-{width}z"/>"#, screen.background)?;
    grounds.write(out)?;
    writeln!(out, "</g>")?;
    lines.write(out)?;
    writeln!(out, r#"<g font-family="{FONTS}" font-size="{FONT_SIZE}">"#)?;
    (0..)
        .zip(screen.rows())
        .try_for_each(|(line, row)| write_text(out, row, line * HEIGHT + BASELINE))?;
    writeln!(out, "</g>\n</svg>")
}

/// Each stretch of `row` in one style, with no more than single spaces in it.
fn write_text(out: &mut dyn Write, row: &[Spot], baseline: i32) -> io::Result<()> {
    let is_text =
        |spot: &Spot| !spot.mark.symbol.is_empty() && !shapes::split(&spot.mark).1.is_empty();
    let mut next = 0;
    while let Some(first) = (next..row.len()).find(|&at| is_text(&row[at])) {
        let Spot { ink, grounds, ref mark, .. } = row[first];
        let goes_on = |at: usize| {
            row.get(at).is_some_and(|own| {
                is_text(own)
                    && (own.ink, own.grounds, own.mark.is_bold) == (ink, grounds, mark.is_bold)
            })
        };
        let is_space = |at: usize| {
            row.get(at).is_some_and(|own| own.mark == Default::default() && own.grounds == grounds)
        };
        next = (first..=row.len())
            .find(|&at| !(goes_on(at) || is_space(at) && goes_on(at + 1)))
            .unwrap_or(row.len());
        let symbols =
            row[first..next].iter().map(|spot| &spot.mark).filter(|mark| !mark.is_right_half);
        let text: String =
            symbols.map(|mark| if mark.symbol.is_empty() { " " } else { &mark.symbol }).collect();
        let (x, length) = (first as i32 * WIDTH, (next - first) as i32 * WIDTH);
        let weight = if mark.is_bold { r#" font-weight="bold""# } else { "" };
        let text = escaped(&text);
        writeln!(
            out,
            r#"<text x="{x}" y="{baseline}" textLength="{length}" fill="{ink}"{weight}>{text}</text>"#
        )?;
    }
    Ok(())
}

/// Shapes, by their colour. Boxes that touch become one.
#[derive(Default)]
struct Layer {
    shapes: BTreeMap<[u8; 3], Vec<Shape>>,
}

impl Layer {
    fn add(&mut self, colour: Rgb, (x, y): (i32, i32), shape: Shape) {
        self.shapes.entry(colour.0).or_default().push(match shape {
            Shape::Box([left, top, right, bottom]) => {
                Shape::Box([x + left, y + top, x + right, y + bottom])
            }
            Shape::Triangle(corners) => {
                Shape::Triangle(corners.map(|(right, down)| (x + right, y + down)))
            }
        });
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
            for [left, top, right, bottom] in joined(joined(boxes, 0), 1) {
                write!(out, "M{left} {top}H{right}V{bottom}H{left}z")?;
            }
            writeln!(out, r#""/>"#)?;
        }
        Ok(())
    }
}

/// Joins each box to one that ends where it starts along `axis`: 0 is across, and 1 is down.
fn joined(mut boxes: Vec<[i32; 4]>, axis: usize) -> Vec<[i32; 4]> {
    boxes.sort_by_key(|corners| corners[axis]);
    let (mut joined, mut ends) = (Vec::<[i32; 4]>::new(), HashMap::new());
    for corners in boxes {
        let side = |at: i32| (at, corners[1 - axis], corners[3 - axis]);
        let index = ends.remove(&side(corners[axis])).unwrap_or_else(|| {
            joined.push(corners);
            joined.len() - 1
        });
        joined[index][axis + 2] = corners[axis + 2];
        ends.insert(side(corners[axis + 2]), index);
    }
    joined
}

/// For the inside of an element. Control characters, which XML forbids, are gone from `text`
/// already.
pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
