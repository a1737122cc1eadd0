//! What is drawn around the maze: the numbers of rows and columns, and an arrow at each way out.

use super::MazeView;
use crate::maze::{Direction, Pos, Tile};
use crate::scene::Role;
use crate::text::digits;
use crate::widgets::Zoom;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position};

pub fn draw(view: &MazeView<'_>, buffer: &mut Buffer) {
    let has_room = |edge: &Direction| view.placement.has_margin || edge.offset().0 == 0;
    if !view.picture.scene.maze.has_goal() {
        Direction::ALL.into_iter().filter(has_room).for_each(|edge| draw_exits(view, edge, buffer));
    }
    if view.placement.has_rulers {
        draw_rulers(view, buffer);
    }
}

/// Three or more exits side by side share one arrow, and a thin line shows how far they go and
/// which have burnt.
fn draw_exits(view: &MazeView<'_>, edge: Direction, buffer: &mut Buffer) {
    let (look, placement) = (view.look, &view.placement);
    let exits = exits_along(view, edge);
    let (down, right) = edge.offset();
    let outside = |along: u16| {
        let rect = placement.rect;
        let inside = match edge {
            Direction::Up => Position::new(along, rect.y),
            Direction::Right => Position::new(rect.right(), along),
            Direction::Down => Position::new(along, rect.bottom() - 1),
            Direction::Left => Position::new(rect.x - 1, along),
        };
        inside + Offset { x: right as i32, y: down as i32 }
    };
    let along = |point: Position| if down == 0 { point.y } else { point.x };
    let ink = |is_burnt: bool| {
        look.strong().patch(look.ink(if is_burnt {
            look.theme.burnt_exit
        } else {
            look.theme.open_exit
        }))
    };
    let are_neighbours =
        |a: &(Pos, bool), b: &(Pos, bool)| b.0.row + b.0.col == a.0.row + a.0.col + 1;
    for run in exits
        .chunk_by(are_neighbours)
        .flat_map(|run| run.chunks(if run.len() > 2 { run.len() } else { 1 }))
    {
        for &(dot, is_burnt) in run.iter().filter(|_| run.len() > 2 && !placement.has_rulers) {
            for point in placement.rect_of(dot).positions().map(|point| outside(along(point))) {
                let line = if is_burnt && !look.has_half_blocks() {
                    ' '
                } else if down == 0 {
                    '│'
                } else {
                    '─'
                };
                buffer.cell_mut(point).map(|cell| cell.set_char(line).set_style(ink(is_burnt)));
            }
        }
        // The arrow is green for as long as any of them is.
        let open =
            run.chunk_by(|a, b| a.1 == b.1).filter(|part| !part[0].1).max_by_key(|part| part.len());
        let (dot, is_burnt) = open.map_or(run[run.len() / 2], |open| open[open.len() / 2]);
        let arrow = if is_burnt && !look.has_half_blocks() {
            'x'
        } else {
            ['▲', '▶', '▼', '◀'][edge as usize]
        };
        let point = outside(along(placement.centre_of(dot)));
        buffer.cell_mut(point).map(|cell| cell.set_char(arrow).set_style(ink(is_burnt)));
    }
}

/// The dots in view that have an exit on this `edge` of the maze, each with whether all of those
/// burn.
fn exits_along(view: &MazeView<'_>, edge: Direction) -> Vec<(Pos, bool)> {
    let (maze, window) = (view.picture.scene.maze, &view.placement.window);
    let (size, first) = (maze.size(), window.corner_of(Pos::default()));
    let beyond = window.corner_of(Pos::new(window.dots.rows, window.dots.cols));
    let (rows, cols) = match edge {
        Direction::Up => (0..1, first.col..beyond.col.min(size.cols)),
        Direction::Right => (first.row..beyond.row.min(size.rows), size.cols - 1..size.cols),
        Direction::Down => (size.rows - 1..size.rows, first.col..beyond.col.min(size.cols)),
        Direction::Left => (first.row..beyond.row.min(size.rows), 0..1),
    };
    let mut exits: Vec<(Pos, bool)> = Vec::new();
    let border = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
    for pos in border.filter(|&pos| maze.at(pos) != Tile::Wall) {
        let Some(dot) = window.dot_of(pos) else { break };
        // The exit that he took stays green, even if it catches fire as he steps out.
        let cell = maze.cell(pos);
        let is_burnt = matches!(view.picture.scene.state(cell), Role::FireFront | Role::Burning(_))
            && !view.picture.scene.is_on_route(cell);
        match exits.last_mut() {
            Some((last, all_burnt)) if *last == dot => *all_burnt &= is_burnt,
            _ => exits.push((dot, is_burnt)),
        }
    }
    exits
}

fn draw_rulers(view: &MazeView<'_>, buffer: &mut Buffer) {
    let (placement, window, quiet) = (&view.placement, &view.placement.window, view.look.quiet());
    let (first, last) = (
        window.corner_of(Pos::default()),
        window.corner_of(Pos::new(window.dots.rows - 1, window.dots.cols - 1)),
    );
    // Round numbers, as close together as their digits allow.
    let round = |least: usize| {
        let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        steps.into_iter().find(|&step| step >= least).unwrap_or(1)
    };
    let column_step =
        round(((digits(last.col) + 1) * window.block.cols).div_ceil(placement.dot.cols));
    let lines_apart = if placement.zoom >= Zoom::Tiles(2) { 1 } else { 2 };
    let row_step = round((2 * lines_apart * window.block.rows).div_ceil(placement.dot.rows));
    for col in (first.col.next_multiple_of(column_step)..=last.col).step_by(column_step) {
        let (label, dot) =
            (col.to_string(), Pos::new(0, col / window.block.cols - window.first.col));
        let x = (placement.centre_of(dot).x - (label.len() as u16 - 1) / 2)
            .max(placement.rect_of(dot).x);
        // An exit's arrow takes the place of the whole number.
        let is_free = |x: u16| {
            x < placement.rect.right() && buffer[(x, placement.rect.y - 1)].symbol() == " "
        };
        if placement.has_margin && (x..x + label.len() as u16).all(is_free) {
            buffer.set_string(x, placement.rect.y - 1, label, quiet);
        }
    }
    for row in (first.row.next_multiple_of(row_step)..=last.row).step_by(row_step) {
        let (label, dot) =
            (row.to_string(), Pos::new(row / window.block.rows - window.first.row, 0));
        buffer.set_string(
            placement.rect.x - 2 - label.len() as u16,
            placement.centre_of(dot).y,
            label,
            quiet,
        );
    }
}
