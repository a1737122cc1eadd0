//! Choosing from a list: a case or a built-in maze, or an algorithm.

use super::list::Command;
use super::{Choice, Reply};
use crate::maze::Size;
use crate::player::action::Action;
use crate::player::event::Effect;
use crate::player::session::{Requests, Topic};
use crate::scene::sentence;
use crate::scene::tables::Marks;
use crate::search::Algorithm;
use crate::source::gallery::BuiltIn;
use crate::source::snapshot::Snapshot;
use crate::text::shorten;
use crate::widgets::{Popup, Styles};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

pub struct Picker {
    items: Items,
    selected: usize,
}

enum Items {
    Mazes(Mazes),
    Algorithms(Choice),
}

/// The cases of the open input, then the built-in mazes.
struct Mazes {
    snapshot: Arc<Snapshot>,
    hides_answers: bool,
    answers: HashMap<usize, String>,
    /// Of the user's program.
    marks: Option<Arc<Marks>>,
    /// The rows whose answers were last asked for.
    asked: Range<usize>,
}

impl Picker {
    pub fn mazes(snapshot: Snapshot, selected: usize, hides_answers: bool) -> Self {
        let mazes = Mazes {
            snapshot: Arc::new(snapshot),
            hides_answers,
            answers: HashMap::new(),
            marks: None,
            asked: 0..0,
        };
        Self { items: Items::Mazes(mazes), selected }
    }

    pub fn algorithms(choice: Choice, selected: &Algorithm) -> Self {
        let selected = Algorithm::listed().position(|algorithm| algorithm == selected).unwrap_or(0);
        Self { items: Items::Algorithms(choice), selected }
    }

    fn extent(&self, screen: Rect) -> (usize, usize) {
        match &self.items {
            Items::Mazes(mazes) => (Popup::room(screen), mazes.slides() + BuiltIn::all().count()),
            Items::Algorithms(_) => (Popup::room(screen), Algorithm::listed().count()),
        }
    }

    /// A file may have a million cases, so only these rows are ever made.
    fn in_view(&self, screen: Rect) -> Range<usize> {
        let extent @ (_, rows) = self.extent(screen);
        let height = usize::from(Popup::inside(screen, extent).height).min(rows);
        let first = self.selected.saturating_sub(height / 2).min(rows - height);
        first..first + height
    }

    /// Asks for the answers of the cases that have come into view.
    pub fn request_answers(&mut self, screen: Rect, requests: &mut Requests) {
        let rows = self.in_view(screen);
        let Items::Mazes(mazes) = &mut self.items else { return };
        // A deck lists its titles, and no answers.
        if mazes.asked == rows || mazes.lists_titles() {
            return;
        }
        mazes.asked = rows.clone();
        let unknown: Vec<usize> =
            rows.filter(|row| *row < mazes.slides() && !mazes.answers.contains_key(row)).collect();
        if !unknown.is_empty() {
            requests
                .send(Topic::List, |id| Effect::Solve(id, Arc::clone(&mazes.snapshot), unknown));
        }
    }

    pub fn note_marks(&mut self, marks: Option<Arc<Marks>>) {
        if let Items::Mazes(mazes) = &mut self.items {
            mazes.marks = marks;
        }
    }

    pub fn note_answer(&mut self, case: usize, answer: String) {
        if let Items::Mazes(mazes) = &mut self.items {
            mazes.answers.insert(case, answer);
        }
    }

    pub(super) fn obey(&mut self, command: Command, screen: Rect) -> Option<Reply> {
        let extent @ (_, rows) = self.extent(screen);
        let inside = Popup::inside(screen, extent);
        self.selected = command.scrolled(self.selected, inside.height, rows - 1);
        let row = match command {
            Command::Choose => self.selected,
            Command::Click(point) if inside.contains(point) => {
                self.in_view(screen).nth((point.y - inside.y).into())?
            }
            Command::Click(_) | Command::Close => return Some(Reply::Closed),
            Command::Quit => return Some(Reply::Act(Action::Quit)),
            _ => return None,
        };
        Some(match &self.items {
            Items::Mazes(mazes) => mazes.built_in(row).map_or(Reply::Slide(row), Reply::BuiltIn),
            Items::Algorithms(choice) => Reply::Algorithm(*choice, algorithm_in(row)),
        })
    }

    pub(super) fn draw(&self, styles: Styles, screen: Rect, buffer: &mut Buffer) {
        let extent = self.extent(screen);
        let rows = self.in_view(screen);
        let (title, name, facts) = match &self.items {
            Items::Mazes(mazes) if mazes.lists_titles() => ("Slides and mazes", 16, 0),
            Items::Mazes(_) => ("Cases and mazes", if extent.0 < 60 { 11 } else { 22 }, 29),
            Items::Algorithms(Choice::Algorithm) => ("Algorithm", 22, 8),
            Items::Algorithms(Choice::Rival) => ("Set beside it", 22, 8),
        };
        let about = extent.0.saturating_sub(name + facts);
        let row = |row: usize| {
            let [name, facts, summary] = match &self.items {
                Items::Mazes(mazes) => mazes.describe(row),
                Items::Algorithms(_) => {
                    let Algorithm { name, summary, mistake, .. } = algorithm_in(row);
                    [*name, if mistake.is_some() { "mistake" } else { "" }, summary]
                        .map(String::from)
                }
            };
            let is_wrong = matches!(&self.items, Items::Mazes(mazes) if mazes.mark(row).is_some());
            let about = (
                shorten(&summary, about),
                if is_wrong { styles.ink(styles.theme.bad) } else { styles.quiet() },
            );
            let cells = [(name, styles.strong()), (facts, styles.text()), about];
            if row == self.selected {
                Row::new(cells.map(|(text, _)| text)).style(styles.chip(styles.theme.voices.joe))
            } else {
                Row::new(cells.map(|(text, style)| Span::styled(text, style)))
            }
        };
        let widths =
            [Constraint::Length(name as u16), Constraint::Max(facts as u16), Constraint::Fill(1)];
        let content = Table::new(rows.clone().map(row), widths).column_spacing(0);
        Popup { styles, title, extent, scroll: rows.start, content }.render(screen, buffer);
    }
}

impl Mazes {
    fn slides(&self) -> usize {
        self.snapshot.source.slides()
    }

    fn lists_titles(&self) -> bool {
        self.snapshot.source.is_deck() && self.slides() > 1
    }

    fn mark(&self, row: usize) -> Option<&String> {
        if row >= self.slides() {
            return None;
        }
        let row = self.snapshot.source.case_near(row);
        if self.snapshot.edits.contains_key(&row) {
            return None;
        }
        self.marks.as_ref()?.cases.get(&row)
    }

    fn built_in(&self, row: usize) -> Option<&'static BuiltIn> {
        BuiltIn::all().nth(row.checked_sub(self.slides())?)
    }

    /// Its name, its size and answer, and what it is about.
    fn describe(&self, row: usize) -> [String; 3] {
        let facts = |size: Size, answer: Option<&String>| {
            let answer = if self.hides_answers { "" } else { answer.map_or("...", String::as_str) };
            format!("{:>9}  {answer}", size.to_string())
        };
        if let Some(built_in) = self.built_in(row) {
            let source = built_in.open();
            let document = &source.document;
            let facts = match document.cases() {
                1 => facts(document.size(0), Some(&sentence::in_short(&document.maze(0)))),
                _ if source.is_deck() => format!("{:>3} slides", source.slides()),
                cases => format!("{cases:>3} cases"),
            };
            return [built_in.name.to_owned(), facts, built_in.summary()];
        }
        let source = &self.snapshot.source;
        if self.lists_titles() {
            let slide = source.slide(row);
            let state = if slide.case.and(self.mark(row)).is_some() { " WRONG" } else { "" };
            return [format!("slide {}{state}", row + 1), String::new(), slide.name()];
        }
        let edited = self.snapshot.edits.get(&row);
        let size = edited.map_or(source.document.size(row), |maze| maze.size());
        let (state, about) = match self.mark(row) {
            Some(mark) => (" WRONG", mark.clone()),
            None => {
                let state = if edited.is_some() { " *unsaved" } else { "" };
                (state, source.question(row).replace('\n', " "))
            }
        };
        [format!("case {}{state}", row + 1), facts(size, self.answers.get(&row)), about]
    }
}

fn algorithm_in(row: usize) -> &'static Algorithm {
    Algorithm::listed().nth(row).expect("there is a row for each")
}
