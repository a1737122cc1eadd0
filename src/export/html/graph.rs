//! A maze as lettered vertices and edges, and its adjacency list.

use super::Palette;
use super::layers::{Layer, dot, text, text_group, triangle};
use crate::maze::{Cell, Pos};
use crate::scene::graph::Graph;
use crate::scene::view::Picture;
use maud::{Markup, html};

const LETTER_FONT: f32 = 0.3;
const NOTE_FONT: f32 = 0.24;

/// Each vertex lies where its tile would.
pub(super) fn shapes(picture: &Picture<'_>, graph: &Graph<'_>, palette: &mut Palette) -> Markup {
    let place = |vertex: Cell| picture.scene.maze.pos(vertex);
    let [mut edges, mut branches, mut rings, mut discs] = [(); 4].map(|()| Layer::default());
    let mut heads = String::new();
    for (a, b) in graph.edges() {
        let [from, to] = [a, b].map(place);
        let steps = format!("M{} {} {} {}", from.col, from.row, to.col, to.row);
        let Some(branch) = picture.branch_between(a, b) else {
            edges.add(palette.number(|theme| theme.quiet), &steps);
            continue;
        };
        branches.add(palette.number(|theme| theme.colour(branch.role)), &steps);
        let sign = if branch.parent == a { -1 } else { 1 };
        let way = (sign * (to.row - from.row) as isize, sign * (to.col - from.col) as isize);
        let x = (from.col + to.col) as f32 / 2.0 - 0.07 * way.1 as f32;
        let y = (from.row + to.row) as f32 / 2.0 - 0.07 * way.0 as f32;
        heads += &triangle(x, y, way, 0.16);
    }
    let mut texts = Vec::new();
    for &vertex in &graph.vertices {
        let pos @ Pos { row, col } = place(vertex);
        let (x, y) = (col as f32, row as f32);
        let dot = dot(x, y);
        if let Some(mark) = picture.mark_at(pos) {
            rings.add(palette.number(|theme| theme.mark(mark)), &dot);
        }
        discs.add(palette.number(|theme| picture.vertex_colour(vertex, theme)), &dot);
        let ink = palette.class(|theme| picture.vertex_colour(vertex, theme).ink());
        let letter = graph.letter(vertex).unwrap_or('?').to_string();
        texts.push(text(x, y, LETTER_FONT, &ink, &letter));
        texts.push(text(x + 0.33, y - 0.33, NOTE_FONT, "note", &picture.vertex_note(vertex)));
    }
    html! {
        (edges.markup("edges", palette))
        (branches.markup("edges tree", palette))
        path.heads d=(heads) {}
        (rings.markup("vertices rings", palette))
        (discs.markup("vertices", palette))
        (text_group(&texts))
    }
}

/// Nothing, unless `picture` is a graph.
pub fn adjacency_list(picture: &Picture<'_>) -> Markup {
    let Some(graph) = &picture.graph else { return html! {} };
    html! {
        pre.listing.adjacency {
            span.quiet { "adj" }
            @for &vertex in &graph.vertices {
                span.running[picture.vertex_in_hand() == Some(vertex)] {
                    (graph.adjacency(vertex))
                }
            }
        }
    }
}
