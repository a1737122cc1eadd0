//! The parts of a side panel that several modes have.

use super::DrawContext;
use crate::player::panes::above;
use crate::scene::{LegendRow, Role, Scene, legend, sentence};
use crate::search::{Fault, Side, Verdict};
use crate::widgets::{Column, Legend, Minimap, Priority, QueueStrip, RenderOptions, labels};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub const NOT_YET: &str = "That would give the answer away. End goes to the verdict.";

/// Draws a side panel: what `fill` puts in it, then the legend, and a small map if the view is
/// zoomed in.
pub fn draw<'a>(
    context: &DrawContext<'a>,
    buffer: &mut Buffer,
    fill: impl FnOnce(&mut Column<'a>),
) {
    draw_with(context, legend(&context.session.scene(), context.look.theme.is_mono), buffer, fill);
}

/// [`draw`], with other `rows` in the legend.
pub fn draw_with<'a>(
    context: &DrawContext<'a>,
    mut rows: Vec<LegendRow>,
    buffer: &mut Buffer,
    fill: impl FnOnce(&mut Column<'a>),
) {
    let (look, placement, is_compact) =
        (context.look, context.mazes[0].placement, context.panes.is_compact);
    let (history, minute) = (&context.analysis.history, context.session.minute());
    let mut area = context.panes.side;
    // A 0 says where he started.
    rows.retain(|row| row.role != Role::Start || context.mazes[0].numbers.is_empty());
    if !placement.is_whole && !is_compact {
        let [text, map] = above(area, (area.height * 2 / 5).min(14));
        Minimap { look, scene: Scene::at(history, minute), in_view: placement.window }
            .render(map, buffer);
        area = text;
    }
    let mut column = Column::new(area.width, area.height >= 12);
    fill(&mut column);
    column
        .widget(
            Priority::Low,
            if is_compact { 1 } else { rows.len() as u16 },
            Legend { look, rows },
        )
        .shrinks_to(if is_compact { 0 } else { 2 });
    place(context, column, area, buffer);
}

/// Draws `column` in `area`, as near to the maze as that allows.
pub fn place(
    context: &DrawContext<'_>,
    mut column: Column<'_>,
    mut area: Rect,
    buffer: &mut Buffer,
) {
    let placement = context.mazes[0].placement;
    if placement.is_whole && !context.panes.is_compact {
        // In a wide window the two are then centred together.
        area.x = area.x.min(placement.rect.right() + 7);
    }
    // It starts level with the maze, if that leaves room.
    let top =
        placement.rect.y.min(area.bottom().saturating_sub(column.fit(area.height))).max(area.y);
    column.render(Rect { y: top, height: area.bottom() - top, ..area }, buffer);
}

/// The entries of `owner`, or of both sides, that wait in the scene's replay.
pub fn strip<'a>(
    look: RenderOptions,
    scene: &Scene<'a>,
    name: &'a str,
    owner: Option<Side>,
) -> Option<QueueStrip<'a>> {
    let replay = scene.replay?;
    let entries: Vec<_> =
        replay.waiting().filter(|entry| owner.is_none_or(|side| side == entry.side)).collect();
    let is_stack = replay.trace.algorithm.has(Fault::TakesNewest)
        && entries.last().is_none_or(|entry| entry.side == Side::Joe);
    Some(QueueStrip {
        look,
        scene: *scene,
        name: if is_stack && !name.is_empty() { "stack" } else { name },
        is_stack,
        entries,
    })
}

/// The caption's scene unless that is the headline, or its explanation if the verdict is out and it
/// has one.
pub fn caption(
    context: &DrawContext<'_>,
    column: &mut Column<'_>,
    priority: Priority,
    most_lines: usize,
) {
    let caption = &context.session.file.caption;
    match context.session.explains() {
        true => column.quote(priority, &caption.explanation, context.look.text(), most_lines),
        false if !context.panes.headline.is_empty() => column,
        false => column.quote(priority, &caption.scene, context.look.strong(), most_lines),
    };
}

/// The verdict's headline, three lines high where there is room.
pub fn banner(context: &DrawContext<'_>, column: &mut Column<'_>) {
    let verdict = &context.analysis.history.verdict;
    column.lines(
        Priority::Vital,
        labels::banner(context.look, verdict, column.width, 1 + 2 * column.gap),
    );
}

/// The verdict and its evidence.
pub fn ending(context: &DrawContext<'_>, column: &mut Column<'_>) {
    let (look, history, truth) =
        (context.look, &context.analysis.history, context.analysis.true_answer);
    banner(context, column);
    column.text(Priority::Vital, &sentence::ending(history), look.text());
    let judge = context.session.file.source.document.judge();
    if history.run.outcome().minutes() != truth
        || matches!(history.verdict, Verdict::Stopped { .. })
    {
        column.text(
            Priority::High,
            &format!("The true answer is {}.", sentence::answer(truth)),
            look.ink(look.theme.bad),
        );
    } else if let Some(answer) = judge.answers.restate(&history.maze, truth) {
        column
            .text(
                Priority::High,
                &format!("For {}: {answer}.", judge.name.to_uppercase()),
                look.strong(),
            )
            .attached();
    }
}
