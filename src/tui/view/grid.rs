//! The maze: tiles or dots, rulers, and the cells that a mode points at.

use super::tile::{self, Highlight, Tile};
use crate::maze::{Cell, Pos};
use crate::scene::{Dot, Role, Scene, Window};
use crate::search::{NEVER, Side, Step};
use crate::text::digits;
use crate::tui::camera::{Viewport, Zoom};
use crate::tui::look::colour;
use crate::tui::mode::{Grade, Mode};
use crate::tui::{App, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// A frontier of up to this many dots is easy to miss, so its dots carry its letter.
const FEW_DOTS: usize = 3;

pub fn draw(app: &App, scene: &Scene<'_>, view: &Viewport, screen: &mut Buffer) {
    if view.rect.is_empty() {
        return;
    }
    let ways = ways(app, view);
    match view.zoom {
        Zoom::Tiles(_) => draw_tiles(app, scene, view, &ways, screen),
        Zoom::Dots(_) => {
            let mut dots = scene.dots(&view.window);
            for (dot, way) in
                dots.iter_mut().zip(ways).filter(|(dot, _)| !dot.role.stands_out() || dot.role == Role::Route)
            {
                *dot = way.map_or(*dot, Dot::from);
            }
            draw_dots(app.look, &dots, &view.window, view.rect, screen);
        }
    }
    for (pos, highlight) in highlights(app) {
        if let Some(dot) = view.window.dot_of(pos) {
            highlight.draw(app.look, view.rect_of(dot), screen);
        }
    }
    if view.has_rulers {
        draw_rulers(app.look, view, screen);
    }
}

/// For each dot, the way to an inspected cell that passes through it.
fn ways(app: &App, view: &Viewport) -> Vec<Option<Role>> {
    let mut ways = vec![None; view.window.dots.cells()];
    if let Mode::Inspect(inspector) = &app.mode {
        for (side, role) in [(Side::Fire, Role::FireWay), (Side::Joe, Role::Route)] {
            let dots =
                inspector.fate.ways[side].iter().filter_map(|&cell| view.window.dot_of(app.truth.maze.pos(cell)));
            dots.for_each(|dot| ways[view.window.index(dot)] = Some(role));
        }
    }
    ways
}

fn draw_tiles(app: &App, scene: &Scene<'_>, view: &Viewport, ways: &[Option<Role>], screen: &mut Buffer) {
    // Whoever zooms in this far is looking for detail.
    let is_close_up = app.camera.zoom.is_some() && view.zoom >= Zoom::Tiles(3);
    let sides = if app.shown_numbers().is_empty() && is_close_up { &Side::BOTH } else { app.shown_numbers() };
    let sides = if view.zoom >= app.zoom_for(sides) { sides } else { &[] };
    let shows_future = !app.shown_numbers().is_empty() && !app.hides_ending();
    let number = |cell: Cell, side: Side, role: Role| match (scene.tables()[side].get(cell), side, role) {
        (NEVER, ..) => String::new(),
        (minute, ..) if minute > scene.minute && !shows_future => String::new(),
        (minute, ..) if sides.len() == 1 => minute.to_string(),
        (minute, Side::Fire, Role::FireFront) | (minute, Side::Joe, Role::JoeFront) => {
            format!("{}{minute}", role.mark())
        }
        (minute, Side::Fire, _) => format!("f{minute}"),
        (minute, Side::Joe, _) => format!("j{minute}"),
    };
    for (dot, way) in view.window.dots.positions().zip(ways) {
        let cell = scene.maze().cell(view.window.corner_of(dot));
        let role = match (scene.role(cell), way) {
            (role @ (Role::FireFront | Role::JoeFront | Role::Miss), _) | (role, None) => role,
            (_, &Some(way)) => way,
        };
        let mut numbers: Vec<String> = sides.iter().map(|&side| number(cell, side, role)).collect();
        if numbers.iter().all(String::is_empty) {
            numbers.clear();
        }
        Tile { role, sign: scene.sign(cell, role), numbers }.draw(app.look, view.rect_of(dot), screen);
    }
}

/// Two dots to a character where the terminal can, and otherwise one.
pub fn draw_dots(look: Look, dots: &[Dot], window: &Window, area: Rect, screen: &mut Buffer) {
    let is_few = |role: Role| dots.iter().filter(|dot| dot.role == role).nth(FEW_DOTS).is_none();
    let lettered: Vec<Role> =
        [Role::FireFront, Role::JoeFront, Role::Start, Role::Miss].into_iter().filter(|&role| is_few(role)).collect();
    for point in area.positions() {
        let (line, col) = (usize::from(point.y - area.y), usize::from(point.x - area.x));
        let cell = &mut screen[point];
        if !look.has_half_blocks() {
            let dot = dots[window.index(Pos::new(line, col))];
            let mark = match dot.role {
                Role::Floor if look.theme.is_mono => ['.', ':', '+'][usize::from(dot.walls * 3 / Dot::SOLID)],
                role if look.theme.is_mono || role.stands_out() => role.mark(),
                _ => ' ',
            };
            cell.set_char(mark).set_style(tile::style(look, dot.role).bg(colour(look.theme.shade(dot))));
            continue;
        }
        let upper = dots[window.index(Pos::new(2 * line, col))];
        let lower = dots.get(window.index(Pos::new(2 * line + 1, col))).copied();
        // A letter takes both halves, so it must not hide another landmark.
        let letter = [(Some(upper), lower), (lower, Some(upper))].into_iter().find_map(|(dot, other)| {
            let hides = other.is_some_and(|other| other.role.stands_out() && Some(other) != dot);
            dot.filter(|dot| window.block.cells() > 1 && lettered.contains(&dot.role) && !hides)
        });
        let [top, bottom] =
            [Some(upper), lower].map(|dot| colour(dot.map_or(look.theme.background, |dot| look.theme.shade(dot))));
        match letter {
            Some(dot) => cell.set_char(dot.role.mark()).set_style(tile::style(look, dot.role)),
            None if top == bottom => cell.set_bg(top),
            None => cell.set_char('▀').set_fg(top).set_bg(bottom),
        };
    }
}

pub fn grade_highlight(look: Look, grade: Grade) -> Highlight {
    match grade {
        Grade::Right => Highlight { colour: look.theme.good, brackets: ['+'; 2] },
        Grade::Wrong => Highlight { colour: look.theme.bad, brackets: ['x'; 2] },
        Grade::Missed => Highlight { colour: look.theme.colour(Role::Miss), brackets: ['!'; 2] },
        Grade::Shown => Highlight { colour: look.theme.colour(Role::JoeFront), brackets: [' '; 2] },
    }
}

/// Later ones are drawn over earlier ones.
fn highlights(app: &App) -> Vec<(Pos, Highlight)> {
    let (theme, maze) = (app.look.theme, &app.truth.maze);
    let cursor = Highlight { colour: theme.cursor, brackets: ['[', ']'] };
    let mut highlights = Vec::from_iter(app.mode.cursor().map(|pos| (pos, cursor)));
    match &app.mode {
        Mode::Queue(queue) if app.scene().verdict().is_none() => {
            if let Some(op) = queue.replay.current() {
                let neighbour = grade_highlight(
                    app.look,
                    if matches!(op.step, Step::Add { .. }) { Grade::Right } else { Grade::Wrong },
                );
                highlights.push((maze.pos(op.cell), cursor));
                highlights.extend(op.neighbour().map(|cell| (maze.pos(cell), neighbour)));
            }
        }
        Mode::Versus(versus) => {
            highlights.extend(versus.difference.map(|difference| (maze.pos(difference.cell), cursor)))
        }
        Mode::Guess(guess) => {
            let mark = |pos: Pos| Highlight {
                colour: theme.colour(Role::Miss),
                brackets: if pos == guess.cursor { ['[', '?'] } else { ['?'; 2] },
            };
            highlights.extend(guess.marks.iter().map(|&pos| (pos, mark(pos))));
            if let Some(grades) = &guess.revealed {
                highlights = grades.iter().map(|&(grade, pos)| (pos, grade_highlight(app.look, grade))).collect();
            }
        }
        _ => {}
    }
    highlights
}

fn draw_rulers(look: Look, view: &Viewport, screen: &mut Buffer) {
    let window = &view.window;
    let last = window.corner_of(Pos::new(window.dots.rows - 1, window.dots.cols - 1));
    // Round numbers, as close together as their digits allow.
    let round = |least: usize| {
        (0..)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
            .find(|&step| step >= least)
            .unwrap_or(1)
    };
    let column_step = round(((digits(last.col) + 1) * window.block.cols).div_ceil(view.dot.cols));
    let row_step =
        round(if matches!(view.zoom, Zoom::Tiles(_)) { 1 } else { 2 * view.dots_per_line * window.block.rows });
    let first = window.corner_of(Pos::default());
    for col in (first.col.next_multiple_of(column_step)..=last.col).step_by(column_step) {
        let (label, tile) = (col.to_string(), view.rect_of(Pos::new(0, col / window.block.cols - window.first.col)));
        let x = tile.x + tile.width.saturating_sub(label.len() as u16) / 2;
        if x + label.len() as u16 <= view.rect.right() {
            screen.set_string(x, tile.y - 1, label, look.quiet());
        }
    }
    for row in (first.row.next_multiple_of(row_step)..=last.row).step_by(row_step) {
        let (label, tile) = (row.to_string(), view.rect_of(Pos::new(row / window.block.rows - window.first.row, 0)));
        screen.set_string(tile.x - 1 - label.len() as u16, tile.y + (tile.height - 1) / 2, label, look.quiet());
    }
}
