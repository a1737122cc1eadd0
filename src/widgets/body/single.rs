//! One maze, with a panel or a program beside it.

use super::panes::above;
use super::{Body, notes};
use crate::scene::Scene;
use crate::scene::view::{Content, Phrase, Priority, Tone};
use crate::widgets::{Column, Cuts, GraphView, Legend, Minimap, QueueStrip, words};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Fill, Layout, Rect};
use ratatui::widgets::Widget;

/// In lines.
const LEAST_LEGEND: u16 = 3;
const LEAST_MAP: u16 = 5;

/// The panel holds the notes, the legend, and a small map if the view is zoomed in and the notes
/// leave room for one.
pub fn draw_with_panel(body: &Body<'_>, buffer: &mut Buffer) -> Cuts {
    let Body { styles, view, panes, placements } = *body;
    body.draw_maze(0, buffer);
    let scene = view.boards[0].picture.scene;
    let mut area = panes.side;
    let mut column = Column::new(styles, area.width, area.height >= 12);
    notes::add_all(&mut column, &view.notes);
    let notes_height = column.height();
    let legend = Legend::of(styles, view, placements[0].detail);
    let height = legend.height();
    if panes.is_compact {
        column.widget(Priority::Low, 1, legend);
    } else {
        column.widget(Priority::Low, height, legend);
        // The reasons of a guess matter more than a part of the legend.
        let has_reasons = view.notes.iter().any(|note| matches!(note.content, Content::Reason(..)));
        column.shrinks_to(if has_reasons { 0 } else { LEAST_LEGEND });
    }
    let block = placements[0].window.block;
    if block.cells() > 1 && !panes.is_compact {
        let scale = Phrase::new(Tone::Quiet, format!("A dot is {block} cells."));
        notes::add(
            &mut column,
            Priority::Spare,
            &Content::Words(scale.and(Tone::Keys, "\nz zooms in.")),
        );
    }
    if let Some(history) = scene.history
        && !placements[0].is_whole
        && !panes.is_compact
    {
        let spare = area.height.saturating_sub(notes_height + LEAST_LEGEND + 1);
        let [text, map] = above(area, spare.min(area.height * 2 / 5).min(14));
        if map.height >= LEAST_MAP {
            let scene = Scene::at(history, scene.minute);
            Minimap { styles, scene, in_view: placements[0].window }.render(map, buffer);
            area = text;
        }
    }
    draw_near_maze(body, column, area, buffer)
}

pub fn draw_with_program(body: &Body<'_>, buffer: &mut Buffer) -> Cuts {
    let Body { styles, view, panes, .. } = *body;
    let board = &view.boards[0];
    let graph = GraphView::new(styles, &board.picture, panes.mazes[0]);
    match &graph {
        Some(graph) => graph.draw(buffer),
        None => body.draw_maze(0, buffer),
    }
    let [tally, strips] = above(panes.band, panes.band.height.saturating_sub(1));
    let counters = words::line(styles, &board.tally, tally.width.into());
    let room = tally.width.saturating_sub(counters.width() as u16 + 3);
    counters.render(tally, buffer);
    let legend = Legend::of(styles, view, body.placements[0].detail);
    legend.on_one_line(room).right_aligned().render(tally, buffer);
    let areas = Layout::vertical(board.queues.iter().map(|_| Fill(1))).split(strips);
    for (strip, &area) in board.queues.iter().zip(areas.iter()) {
        QueueStrip { styles, strip }.render(area, buffer);
    }

    let mut column = Column::new(styles, panes.side.width, !panes.is_compact);
    if let Some(program) = &view.program {
        notes::add_program(&mut column, program);
    }
    notes::add_all(&mut column, &view.notes);
    if let Some(graph) = graph {
        return column.draw_near(graph.list_area(), !panes.is_compact, panes.side, buffer);
    }
    if board.picture.graph.is_some() {
        let words = Content::words(Tone::Warning, "The graph needs a larger window.");
        notes::add(&mut column, Priority::Vital, &words);
    }
    draw_near_maze(body, column, panes.side, buffer)
}

fn draw_near_maze(body: &Body<'_>, column: Column<'_>, area: Rect, buffer: &mut Buffer) -> Cuts {
    let maze = body.placements[0];
    column.draw_near(maze.rect, maze.is_whole && !body.panes.is_compact, area, buffer)
}
