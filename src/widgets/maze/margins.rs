//! What is drawn around the maze: an arrow at each way out, the numbers of rows and columns, and a
//! sign on each side where more of it lies out of view.

use super::MazeView;
use super::text_lines::ARROWS;
use crate::maze::{Direction, Pos};
use crate::scene::view::{Exit, exits_along, ruler_step};
use crate::text::{digits, width};
use crate::widgets::{Placement, Zoom};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let placement = &view.placement;
    let has_room = |edge: &Direction| placement.margin.vertical > 0 || is_upright(*edge);
    for edge in Direction::ALL.into_iter().filter(has_room) {
        match hidden_beyond(view, edge) {
            0 => draw_exits(view, edge, buffer),
            cells => draw_cut(view, edge, cells, buffer),
        }
    }
    if placement.has_rulers {
        draw_rulers(view, buffer);
    }
}

fn is_upright(edge: Direction) -> bool {
    matches!(edge, Direction::Left | Direction::Right)
}

/// The line or column of characters that runs along `edge`, outside the maze.
fn outside(placement: &Placement, edge: Direction) -> Rect {
    let Placement { rect, margin, .. } = *placement;
    match edge {
        Direction::Up => Rect { y: rect.y - 1, height: 1, ..rect },
        Direction::Down => Rect { y: rect.bottom(), height: 1, ..rect },
        Direction::Left => Rect { x: rect.x - margin.horizontal, width: 1, ..rect },
        Direction::Right => Rect { x: rect.right() + margin.horizontal - 1, width: 1, ..rect },
    }
}

/// How many rows or columns are out of view on this side.
fn hidden_beyond(view: &MazeView<'_>, edge: Direction) -> usize {
    let window = &view.placement.window;
    let size = view.picture.scene.maze.size();
    let first = window.corner_of(Pos::default());
    let beyond = window.corner_of(Pos::new(window.dots.rows, window.dots.cols));
    match edge {
        Direction::Up => first.row,
        Direction::Right => size.cols.saturating_sub(beyond.col),
        Direction::Down => size.rows.saturating_sub(beyond.row),
        Direction::Left => first.col,
    }
}

/// A dotted line, with an arrow in its middle.
fn draw_cut(view: &MazeView<'_>, edge: Direction, cells: usize, buffer: &mut Buffer) {
    let style = view.styles.ink(view.styles.theme.warning);
    let line = outside(&view.placement, edge);
    for point in line.positions() {
        buffer[point].set_char(if is_upright(edge) { '┊' } else { '┄' }).set_style(style);
    }
    let arrow = ['↑', '→', '↓', '←'][edge as usize];
    let mut sign = format!(" {arrow} {cells} more ");
    if width(&sign) > line.width.into() {
        sign = arrow.to_string();
    }
    let x = line.x + (line.width - width(&sign) as u16) / 2;
    buffer.set_string(x, line.y + line.height / 2, sign, style.bold());
}

/// Three or more exits side by side share one arrow, and a thin line shows how far they go and
/// which have burnt.
fn draw_exits(view: &MazeView<'_>, edge: Direction, buffer: &mut Buffer) {
    let MazeView { styles, placement, .. } = view;
    let line = outside(placement, edge);
    let mut put = |inside: Position, symbol: char, is_burnt: bool| {
        let point = if is_upright(edge) { (line.x, inside.y) } else { (inside.x, line.y) };
        let ink = styles.theme.exit(is_burnt);
        if let Some(cell) = buffer.cell_mut(point) {
            cell.set_char(symbol).set_style(styles.ink(ink).bold());
        }
    };
    // With no colour to tell it by, a burnt exit has another shape.
    let symbol = |open: char, burnt: char, is_burnt: bool| {
        if is_burnt && !styles.has_half_blocks() { burnt } else { open }
    };
    let are_neighbours = |a: &Exit, b: &Exit| b.dot.row + b.dot.col == a.dot.row + a.dot.col + 1;
    for run in exits_along(&view.picture.scene, &placement.window, edge).chunk_by(are_neighbours) {
        let is_shared = run.len() > 2;
        if is_shared && !placement.has_rulers {
            let thin = if is_upright(edge) { '│' } else { '─' };
            for &Exit { dot, is_burnt } in run {
                for point in placement.rect_of(dot).positions() {
                    put(point, symbol(thin, ' ', is_burnt), is_burnt);
                }
            }
        }
        let arrows = if is_shared { &[spokesman(run)] } else { run };
        for &Exit { dot, is_burnt } in arrows {
            put(placement.centre_of(dot), symbol(ARROWS[edge as usize], 'x', is_burnt), is_burnt);
        }
    }
}

/// The exit that has the arrow for all of `run`. It is open for as long as any of them is.
fn spokesman(run: &[Exit]) -> Exit {
    let open = run.split(|exit| exit.is_burnt).max_by_key(|part| part.len()).unwrap_or_default();
    let part = if open.is_empty() { run } else { open };
    part[part.len() / 2]
}

/// Round numbers, as close together as their digits allow.
fn draw_rulers(view: &MazeView<'_>, buffer: &mut Buffer) {
    let placement = &view.placement;
    let window = &placement.window;
    let quiet = view.styles.quiet();
    let first = window.corner_of(Pos::default());
    let last = window.corner_of(Pos::new(window.dots.rows - 1, window.dots.cols - 1));

    let columns_apart = digits(last.col) + 1;
    let step = ruler_step((columns_apart * window.block.cols).div_ceil(placement.dot.cols));
    let y = placement.rect.y - placement.margin.vertical;
    for col in (first.col.next_multiple_of(step)..=last.col).step_by(step) {
        let label = col.to_string();
        let dot = Pos::new(0, col / window.block.cols - window.first.col);
        let centred = placement.centre_of(dot).x.saturating_sub((label.len() as u16 - 1) / 2);
        let x = centred.max(placement.rect_of(dot).x);
        // An arrow or a sign takes the place of the whole number.
        let is_free = |x: u16| {
            let cell = &buffer[(x, y)];
            let is_dotted = cell.symbol() == "┄";
            is_dotted || cell.symbol() == " " && cell.modifier.is_empty()
        };
        let end = x + label.len() as u16;
        let has_room = placement.margin.vertical > 0 && end <= placement.rect.right();
        if has_room && (x - 1..=end).all(is_free) {
            buffer.set_string(x, y, label, quiet);
        }
    }

    let lines_apart = if placement.zoom >= Zoom::Tiles(2) { 1 } else { 2 };
    let step = ruler_step((2 * lines_apart * window.block.rows).div_ceil(placement.dot.rows));
    for row in (first.row.next_multiple_of(step)..=last.row).step_by(step) {
        let label = row.to_string();
        let dot = Pos::new(row / window.block.rows - window.first.row, 0);
        let x = placement.rect.x - placement.margin.horizontal - label.len() as u16;
        buffer.set_string(x, placement.centre_of(dot).y, label, quiet);
    }
}
