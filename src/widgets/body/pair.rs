//! Two mazes side by side, with the notes below them.

use super::{Body, notes};
use crate::scene::view::{Board, Parts};
use crate::widgets::{Banner, Column, Cuts, Legend, QueueStrip, Styles, words};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

/// A title or a verdict takes at least so many columns, however narrow its maze.
const LEAST_LABEL: u16 = 30;

pub fn draw(body: &Body<'_>, buffer: &mut Buffer) -> Cuts {
    let Body { styles, view, panes, .. } = *body;
    let mut cuts = Cuts::default();
    draw_board(body, 0, buffer);
    // In a narrow window, the program takes the place of the maze on the right.
    if view.program.is_none() || !panes.side.is_empty() {
        draw_board(body, 1, buffer);
    }
    if let Some(program) = &view.program {
        let area = if panes.side.is_empty() { whole_half(body, 1) } else { panes.side };
        let mut column = Column::new(styles, area.width, area.height > 14);
        notes::add_program(&mut column, program);
        cuts = column.draw(area, buffer);
    }
    let legend = Legend::of(styles, view, body.placements[0].detail);
    legend.on_one_line(panes.legend.width).centered().render(panes.legend, buffer);
    let mut band = Column::new(styles, panes.band.width, false);
    notes::add_all(&mut band, &view.notes);
    // It takes any lines that the mazes leave free, if it needs them.
    let is_full =
        view.program.is_some() || view.boards.iter().any(|board| !board.trouble.is_empty());
    let free = panes.mazes[0].bottom().saturating_sub(body.placements[0].rect.bottom() + 1);
    let most = panes.band.height + if is_full { 0 } else { free };
    let height = band.fit(most).clamp(panes.band.height, most);
    cuts | band.draw(Rect { y: panes.band.bottom() - height, height, ..panes.band }, buffer)
}

/// The room for a maze, with that for its title and its captions.
fn whole_half(body: &Body<'_>, index: usize) -> Rect {
    let Parts::Pair { captions, .. } = body.view.outline.parts else { return Rect::ZERO };
    let pane = body.panes.mazes[index];
    Rect { y: pane.y - 1, height: 1 + pane.height + captions as u16, ..pane }
}

fn draw_board(body: &Body<'_>, index: usize, buffer: &mut Buffer) {
    let styles = body.styles;
    let board = &body.view.boards[index];
    let pane = body.panes.mazes[index];
    let maze = body.placements[index].rect;
    let row = |y: u16| Rect { y, height: 1, ..pane }.intersection(whole_half(body, index));
    // So many columns of a row, centred on the maze.
    let by_maze = |y: u16, columns: u16| {
        let columns = columns.max(maze.width).max(LEAST_LABEL).min(pane.width);
        let centred = (maze.x + maze.width / 2).saturating_sub(columns / 2);
        Rect { x: centred.clamp(pane.x, pane.right() - columns), width: columns, ..row(y) }
    };

    let top = maze.y.saturating_sub(1).max(pane.y) - 1;
    let answer = words::line(styles, &board.answer, pane.width.into());
    if board.answer.is_empty() {
        words::line(styles, &board.title, pane.width.into()).centered().render(row(top), buffer);
    } else {
        let room = usize::from(pane.width).saturating_sub(answer.width() + 1);
        let title = words::line(styles, &board.title, room);
        let area = by_maze(top, (title.width() + answer.width() + 3) as u16);
        title.render(area, buffer);
        answer.right_aligned().render(area, buffer);
    }

    if board.trouble.is_empty() {
        body.draw_maze(index, buffer);
    } else {
        let area = Rect { y: maze.y, height: pane.bottom().saturating_sub(maze.y), ..pane };
        draw_trouble(styles, board, area, buffer);
    }

    let mut y = (maze.bottom() + 1).min(pane.bottom());
    for strip in &board.queues {
        QueueStrip { styles, strip }.render(row(y), buffer);
        y += 1;
    }
    match board.verdict {
        Some(verdict) => Banner { styles, verdict }.render(by_maze(y, 0), buffer),
        None => {
            words::line(styles, &board.remark, pane.width.into()).centered().render(row(y), buffer)
        }
    }
    words::line(styles, &board.tally, pane.width.into()).centered().render(row(y + 1), buffer);
}

fn draw_trouble(styles: Styles, board: &Board<'_>, area: Rect, buffer: &mut Buffer) {
    let mut lines = Column::new(styles, area.width, false).wrapped(&board.trouble);
    let room = usize::from(area.height);
    // What happened is at the start of some languages' traces, and at the end of others'.
    if lines.len() > room && room > 2 {
        let middle = room * 2 / 3 - 1..lines.len() - room.div_ceil(3);
        lines.splice(middle, [Line::styled("...", styles.quiet())]);
    }
    Text::from(lines).render(area, buffer);
}
