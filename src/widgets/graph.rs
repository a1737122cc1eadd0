//! A maze as lettered vertices and edges, beside its adjacency list.

use super::Styles;
use crate::maze::{Cell, Pos, Size};
use crate::scene::graph::Graph;
use crate::scene::view::Picture;
use crate::search::Side;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

/// The most lines and columns from one vertex to the next.
const WIDEST_PITCH: Size = Size::new(9, 20);
/// From this pitch on, a vertex has a ring around it.
const RINGED_PITCH: Size = Size::new(4, 8);

pub struct GraphView<'a> {
    styles: Styles,
    picture: &'a Picture<'a>,
    graph: &'a Graph<'a>,
    list: Rect,
    /// The width of one column of the list.
    list_column: u16,
    /// The top left of the cells that have a vertex, and where that one's centre is.
    first: Pos,
    origin: Position,
    pitch: Size,
}

impl<'a> GraphView<'a> {
    /// `None` if `picture` is no graph, or if `area` has no room for it.
    pub fn new(styles: Styles, picture: &'a Picture<'a>, area: Rect) -> Option<Self> {
        let graph = picture.graph.as_ref()?;
        let rows_a_column = usize::from(area.height.checked_sub(2)?) + 1;
        let longest = graph.vertices.iter().map(|&vertex| graph.adjacency(vertex).len()).max()?;
        let list_column = longest as u16 + 2;
        let list_width = list_column * graph.vertices.len().div_ceil(rows_a_column) as u16;
        let list_height = graph.vertices.len().min(rows_a_column) as u16 + 1;

        let places = graph.vertices.iter().map(|&vertex| picture.scene.maze.pos(vertex));
        let first = Pos::new(
            places.clone().map(|pos| pos.row).min()?,
            places.clone().map(|pos| pos.col).min()?,
        );
        let last =
            Pos::new(places.clone().map(|pos| pos.row).max()?, places.map(|pos| pos.col).max()?);
        let gaps = Size::new(last.row - first.row, last.col - first.col);
        // The outer vertices take three lines and eight columns between them.
        let room = Size::new(
            usize::from(area.height).checked_sub(3)?,
            usize::from(area.width.checked_sub(list_width + 8)?),
        );
        let pitch = Size::new(
            room.rows.checked_div(gaps.rows).unwrap_or(usize::MAX).min(WIDEST_PITCH.rows),
            room.cols.checked_div(gaps.cols).unwrap_or(usize::MAX).min(WIDEST_PITCH.cols),
        );
        if pitch.rows < 2 || pitch.cols < 4 {
            return None;
        }
        let width = (gaps.cols * pitch.cols) as u16 + 8 + list_width;
        let left = area.x + (area.width - width) / 2;
        let top = area.y + (area.height - (gaps.rows * pitch.rows) as u16 - 3) / 2;
        let list_top = top.min(area.bottom() - list_height);
        let list = Rect::new(left + width - list_width, list_top, list_width, list_height);
        let origin = Position::new(left + 2, top + 1);
        Some(Self { styles, picture, graph, list, list_column, first, origin, pitch })
    }

    /// The adjacency list, which stands on the right and level with the top.
    pub fn list_area(&self) -> Rect {
        self.list
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        for (from, to) in self.graph.edges() {
            self.draw_edge(from, to, buffer);
        }
        for &vertex in &self.graph.vertices {
            self.draw_vertex(vertex, buffer);
        }
        self.draw_list(buffer);
    }

    fn centre(&self, vertex: Cell) -> Position {
        let pos = self.picture.scene.maze.pos(vertex);
        Position::new(
            self.origin.x + ((pos.col - self.first.col) * self.pitch.cols) as u16,
            self.origin.y + ((pos.row - self.first.row) * self.pitch.rows) as u16,
        )
    }

    /// An edge of the search's tree is heavy, and has a head that points to the parent.
    fn draw_edge(&self, from: Cell, to: Cell, buffer: &mut Buffer) {
        let [start, end] = [from, to].map(|vertex| self.centre(vertex));
        let is_level = start.y == end.y;
        let line = Rect::new(start.x, start.y, end.x - start.x + 1, end.y - start.y + 1);
        let (symbol, style, head) = match self.picture.branch_between(from, to) {
            Some(branch) => {
                let heads = if branch.parent == from { ['▲', '◀'] } else { ['▼', '▶'] };
                let style = self.styles.ink(self.styles.theme.colour(branch.role));
                (if is_level { '━' } else { '┃' }, style, Some(heads[usize::from(is_level)]))
            }
            None => (if is_level { '─' } else { '│' }, self.styles.quiet(), None),
        };
        for point in line.positions() {
            buffer[point].set_char(symbol).set_style(style);
        }
        if let Some(head) = head {
            buffer[(start.x.midpoint(end.x), start.y.midpoint(end.y))].set_char(head);
        }
    }

    fn draw_vertex(&self, vertex: Cell, buffer: &mut Buffer) {
        let Self { styles, picture, .. } = *self;
        let Position { x, y } = self.centre(vertex);
        let mut colour = picture.vertex_colour(vertex, styles.theme);
        let mark = picture.mark_at(picture.scene.maze.pos(vertex));
        let is_ringed =
            self.pitch.rows >= RINGED_PITCH.rows && self.pitch.cols >= RINGED_PITCH.cols;
        let mut corner = Position::new(x + 1, y - 1);
        if is_ringed {
            let ring = match mark {
                Some(mark) => Block::bordered()
                    .border_type(BorderType::Thick)
                    .border_style(styles.ink(styles.theme.mark(mark))),
                None => {
                    Block::bordered().border_type(BorderType::Rounded).border_style(styles.quiet())
                }
            };
            ring.render(Rect::new(x - 2, y - 1, 5, 3), buffer);
            corner.x += 2;
        } else if let Some(mark) = mark {
            colour = styles.theme.mark(mark);
        }
        let letter = self.graph.letter(vertex).unwrap_or('?');
        buffer.set_string(x - 1, y, format!(" {letter} "), styles.chip(colour));
        buffer.set_stringn(corner.x, corner.y, picture.vertex_note(vertex), 3, styles.strong());
    }

    fn draw_list(&self, buffer: &mut Buffer) {
        let styles = self.styles;
        buffer.set_string(self.list.x + 1, self.list.y, "adj", styles.quiet());
        let rows = usize::from(self.list.height - 1);
        let in_hand = self.picture.vertex_in_hand();
        for (number, &vertex) in self.graph.vertices.iter().enumerate() {
            let x = self.list.x + self.list_column * (number / rows) as u16;
            let y = self.list.y + 1 + (number % rows) as u16;
            let style: Style = if in_hand == Some(vertex) {
                styles.chip(styles.theme.voices[Side::Joe])
            } else {
                styles.text()
            };
            let text =
                format!(" {:1$}", self.graph.adjacency(vertex), usize::from(self.list_column - 1));
            Span::styled(text, style).render(Rect::new(x, y, self.list_column, 1), buffer);
        }
    }
}
