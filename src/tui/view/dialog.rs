//! The boxes that lie over the screen: help, lists, questions and messages.

use super::wrap;
use crate::maze::Size as MazeSize;
use crate::scene::sentence;
use crate::search::{Lockstep, Minute};
use crate::source::name_of;
use crate::text::{shorten, width};
use crate::tui::dialog::{Choice, Dialog, Item, Page, Picker, Question};
use crate::tui::keys::BINDINGS;
use crate::tui::{App, Guard, layout};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

const WIDEST: u16 = 104;
const KEY_COLUMNS: usize = 16;
const NAME_COLUMNS: usize = 22;

impl App {
    /// How many lines the open dialog has, and where those in view are drawn.
    pub(in crate::tui) fn dialog_extent(&self) -> (usize, Rect) {
        let (lines, area) = frame(self);
        (lines, layout::inside(area))
    }
}

fn frame(app: &App) -> (usize, Rect) {
    let (lines, columns) = match &app.dialog {
        Some(Dialog::Picker(picker)) => (picker.rows, usize::from(room(app))),
        _ => {
            let page = page(app);
            (page.len(), page.iter().map(Line::width).max().unwrap_or(0).max(28))
        }
    };
    (lines, layout::dialog(app.screen, Size::new(columns.min(1000) as u16, lines.min(1000) as u16)))
}

fn room(app: &App) -> u16 {
    app.screen.width.saturating_sub(4).min(WIDEST)
}

pub fn draw(app: &App, screen: &mut Buffer) {
    let Some(dialog) = app.dialog.as_ref().filter(|dialog| !matches!(dialog, Dialog::Prompt(..))) else { return };
    let (look, (count, area)) = (app.look, frame(app));
    let inside = layout::inside(area);
    let (title, first, lines) = match dialog {
        Dialog::Picker(picker) => {
            let title = match picker.choice {
                Choice::Maze => "Cases and mazes",
                Choice::Algorithm => "Algorithm",
                Choice::Rival => "Set beside it",
            };
            let rows = picker.in_view(inside.height);
            (title, rows.start, rows.map(|row| picker_row(app, picker, row, inside.width.into())).collect())
        }
        Dialog::Page(kind, scroll) => {
            let first = (*scroll).min(count.saturating_sub(inside.height.into()));
            (if let Page::Message { title, .. } = kind { title } else { "Keys" }, first, page(app).split_off(first))
        }
        Dialog::Question(Question::SaveFirst) => ("Unsaved edits", 0, page(app)),
        Dialog::Question(Question::Lose(..)) => ("Text would be lost", 0, page(app)),
        Dialog::Question(Question::Replace(_)) | Dialog::Prompt(..) => ("Replace the file?", 0, page(app)),
    };
    // Half of a wide character would push the border aside.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        if width(screen[(area.x - 1, y)].symbol()) > 1 {
            screen[(area.x - 1, y)].set_char(' ');
        }
    }
    Clear.render(area, screen);
    let more = if first + usize::from(inside.height) < count { " ↓ more " } else { "" };
    let border =
        Block::bordered().border_type(BorderType::Rounded).border_style(look.quiet()).style(look.on(look.theme.bar));
    border
        .title(Span::styled(format!(" {title} "), look.strong()))
        .title_bottom(Line::raw(more).right_aligned())
        .render(area, screen);
    Text::from(lines).render(inside, screen);
}

/// Every line of a dialog that is plain text.
fn page(app: &App) -> Vec<Line<'static>> {
    let text = match &app.dialog {
        Some(Dialog::Page(Page::Help, _)) => return help(app),
        Some(Dialog::Page(Page::Message { text, .. }, _)) => text.clone(),
        Some(Dialog::Question(Question::SaveFirst)) => {
            format!("Save the changes to {} first?\n\ny saves them, n discards them, Esc goes back.", app.source().name)
        }
        Some(Dialog::Question(Question::Replace(save))) => {
            let why =
                if save.guard == Guard::Absent { "already exists" } else { "has changed on disk since it was read" };
            format!("{} {why}.\n\ny replaces it, n leaves it alone.", name_of(&save.path))
        }
        Some(Dialog::Question(Question::Lose(save, loss))) => {
            format!("{loss}\n\ny saves {} like that, n does not.", name_of(&save.path))
        }
        _ => String::new(),
    };
    wrap(&text, room(app)).into_iter().map(Line::raw).collect()
}

/// The current mode's keys come first.
fn help(app: &App) -> Vec<Line<'static>> {
    let look = app.look;
    let mut groups: Vec<_> = BINDINGS.chunk_by(|a, b| a.scope == b.scope).collect();
    groups.sort_by_key(|group| group[0].scope != app.mode.scope());
    let mut lines = Vec::new();
    let row = |lines: &mut Vec<Line<'static>>, mut keys: String, help: &str| {
        for text in wrap(help, room(app).saturating_sub(KEY_COLUMNS as u16)) {
            lines.push(Line::from(vec![
                Span::styled(format!("{:KEY_COLUMNS$}", std::mem::take(&mut keys)), look.strong()),
                Span::raw(text),
            ]));
        }
    };
    let heading = |title: &'static str| {
        [Line::default(), Line::styled(title, look.strong().patch(look.ink(look.theme.voices.fire)))]
    };
    for group in groups {
        lines.extend(heading(group[0].scope.title()));
        group.iter().for_each(|binding| row(&mut lines, binding.label(true), binding.help));
    }
    lines.extend(heading("Mouse"));
    row(&mut lines, "Click".into(), "Inspect, mark or paint a cell; go to a minute");
    row(&mut lines, "Drag, wheel".into(), "Pan, paint or scrub; zoom");
    row(&mut lines, "Paste".into(), "Open the pasted text as mazes");
    lines.split_off(1)
}

fn picker_row(app: &App, picker: &Picker, row: usize, columns: usize) -> Line<'static> {
    let look = app.look;
    let facts = |solved: Option<(MazeSize, Option<Minute>)>, size: MazeSize| {
        let verdict = match solved {
            _ if app.hides_ending() => String::new(),
            Some((_, Some(minutes))) => format!("ESCAPED in {minutes}"),
            Some((_, None)) => sentence::answer(None),
            None => "...".to_owned(),
        };
        format!("{:>9}  {verdict:17} ", solved.map_or(size, |(size, _)| size).to_string())
    };
    let (name, facts, about) = match picker.item(row) {
        Item::Case(row) => {
            let document = &app.source().document;
            let name = format!("case {}{}", row + 1, if app.desk.is_unsaved(row) { " *unsaved" } else { "" });
            (name, facts(picker.solved.get(&row).copied(), document.size(row)), document.caption(row).scene)
        }
        Item::BuiltIn(built_in) => {
            let document = built_in.open().document;
            let solved = (document.size(0), Lockstep::default().answer(&document.maze(0)));
            let facts = match document.cases() {
                1 => facts(Some(solved), solved.0),
                cases => format!("{:>9}  {:17} ", format!("{cases} cases"), ""),
            };
            (built_in.name.to_owned(), facts, built_in.summary())
        }
        Item::Algorithm(algorithm) => (
            algorithm.name.to_owned(),
            format!("{:8}", if algorithm.mistake.is_some() { "mistake" } else { "" }),
            algorithm.summary.to_owned(),
        ),
    };
    let name = format!("{name:0$}", if columns < 60 && picker.choice == Choice::Maze { 11 } else { NAME_COLUMNS });
    let about = shorten(&about, columns.saturating_sub(name.len() + facts.len()));
    if row == picker.selected {
        return Line::styled(format!("{name}{facts}{about}"), look.chip(look.theme.voices.joe));
    }
    Line::from(vec![Span::styled(name, look.strong()), Span::raw(facts), Span::styled(about, look.quiet())])
}
