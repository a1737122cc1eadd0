//! Puts the whole screen together. Nothing here changes any state.

use super::action::Way;
use super::dialogs::Dialog;
use super::help;
use super::modes::DrawContext;
use super::panes::SMALLEST;
use super::workspace::Workspace;
use crate::scene::{Scene, StepUnit};
use crate::text::wrap;
use crate::widgets::{Footer, Header, Highlight, MazeView, Timeline};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

const THE_END: &str = "This is the end of the deck. PageUp goes back, and q quits.";

pub fn draw(workspace: &Workspace, dialog: Option<&Dialog>, notice: Option<&str>) -> Buffer {
    let Workspace { look, screen, .. } = *workspace;
    let mut buffer = Buffer::empty(screen);
    buffer.set_style(screen, look.on(look.theme.background));
    if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
        let lines = wrap(
            &format!("Too small: needs {}x{}", SMALLEST.width, SMALLEST.height),
            screen.width.into(),
        );
        let area = screen.centered_vertically(Constraint::Length(lines.len() as u16));
        Text::from_iter(lines).centered().render(area, &mut buffer);
    } else {
        let footer = draw_workspace(workspace, &mut buffer);
        if look.is_picture {
            return buffer;
        }
        if let Some(dialog) = dialog {
            dialog.draw(look, screen, &mut buffer);
        }
        let is_last = workspace.session.is_deck()
            && workspace.session.is_at_end()
            && !workspace.has_case(Way::Forward);
        let notice = notice.or((is_last && dialog.is_none()).then_some(THE_END));
        let hints = dialog.map_or_else(|| help::hints(workspace), Dialog::hints);
        let prompt = if let Some(Dialog::Prompt(prompt)) = dialog {
            Some((prompt.label(), &prompt.input))
        } else {
            None
        };
        Footer { look, hints, notice, prompt }.render(footer, &mut buffer);
    }
    look.adapt(&mut buffer);
    buffer
}

/// Returns the place of the footer.
fn draw_workspace(workspace: &Workspace, buffer: &mut Buffer) -> Rect {
    let (look, session, panes) = (workspace.look, &workspace.session, workspace.panes());
    header(workspace).render(panes.header, buffer);
    let warnings = Text::from_iter(workspace.warning_lines()).style(look.ink(look.theme.warning));
    warnings.render(panes.warnings.inner(Margin::new(1, 0)), buffer);
    Text::from_iter(workspace.headline()).style(look.strong()).render(panes.headline, buffer);
    let mazes: Vec<MazeView<'_>> = panes.mazes.iter().map(|&area| maze(workspace, area)).collect();
    let Ok(analysis) = session.analysis() else {
        mazes.iter().for_each(|maze| maze.draw(buffer));
        return panes.footer;
    };
    let (minute, hides_future) = (session.minute(), workspace.hides_future());
    workspace
        .mode
        .draw(&DrawContext { look, session, analysis, panes: &panes, hides_future, mazes }, buffer);
    let difference = analysis.comparison.as_ref().and_then(|comparison| comparison.difference);
    let timeline = Timeline {
        look,
        run: &analysis.history.run,
        minute,
        hides_future,
        fraction: workspace.motion().unwrap_or(0.0),
        last: if hides_future { Timeline::horizon(minute) } else { analysis.last_minute() },
        difference: difference
            .map(|(_, difference)| difference.minute)
            .filter(|&first| !hides_future || first <= minute),
    };
    timeline.render(panes.timeline, buffer);
    panes.footer
}

fn header(workspace: &Workspace) -> Header<'_> {
    let (session, file) = (&workspace.session, &workspace.session.file);
    let status = session.analysis().map_or(["searching", "", ""].map(String::from), |analysis| {
        let minute = session.minute();
        let (word, now, last, unit) = match analysis.step_unit() {
            StepUnit::Minutes => ("minute", minute, analysis.last_minute(), "/s"),
            // A first pass runs the fire on beyond Joe's last minute.
            StepUnit::Operations(_) => {
                ("minute", minute, analysis.last_minute().max(minute), " ops/s")
            }
            StepUnit::Entries(_) => {
                ("step", session.playback.position, session.playback.last, "/s")
            }
        };
        [
            if workspace.hides_future() {
                format!("{word} {now}")
            } else {
                format!("{word} {now}/{last}")
            },
            match session.playback.is_playing() {
                _ if workspace.look.is_picture => "",
                true => "playing",
                false => "paused ",
            }
            .to_owned(),
            if workspace.can_play() && !workspace.look.is_picture {
                format!("{}{unit}", session.playback.speed)
            } else {
                String::new()
            },
        ]
    });
    Header {
        look: workspace.look,
        // A picture goes to other people, who need not know the folders.
        names: [
            if workspace.look.is_picture { file.source.short_name() } else { &file.source.name },
            file.source.short_name(),
        ],
        is_unsaved: file.has_unsaved(),
        case: (file.case() + 1, file.cases()),
        size: session.maze().size(),
        status,
    }
}

fn maze(workspace: &Workspace, area: Rect) -> MazeView<'_> {
    let (look, session) = (workspace.look, &workspace.session);
    let (placement, numbers) =
        (workspace.camera.placement(&workspace.pane(area)), workspace.shown_numbers());
    let cursor =
        workspace.mode.kind().has_cursor.then_some((session.cursor, Highlight::cursor(look)));
    let mut scene = session.scene();
    scene.fraction = workspace.motion().unwrap_or(0.0);
    if session.asks {
        scene.cooling = Scene::QUICK_COOLING.max(scene.maze.size().cells().isqrt() as f32);
    }
    MazeView {
        numbers: if placement.zoom >= workspace.zoom_for(numbers) { numbers } else { &[] },
        shows_future: !workspace.hides_future(),
        highlights: Vec::from_iter(cursor),
        ..MazeView::new(look, scene, placement)
    }
}
