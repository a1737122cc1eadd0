//! Putting a view's notes and its program into a column.

use crate::scene::view::{Content, Note, Priority, Program};
use crate::text::wrap;
use crate::widgets::{Banner, Column, Cuts, Pseudocode, prose, words};
use ratatui::text::{Line, Span};

/// A sentence of narration is given at least so many lines, so that what follows it keeps still.
const NARRATION_LINES: usize = 3;

pub fn add_all<'a>(column: &mut Column<'a>, notes: &[Note<'a>]) {
    for note in notes {
        add(column, note.priority, &note.content);
        if note.is_attached {
            column.attached();
        }
    }
}

pub fn add<'a>(column: &mut Column<'a>, priority: Priority, content: &Content<'a>) {
    let styles = column.styles;
    let width = usize::from(column.width);
    match content {
        Content::Words(phrase) => column.lines(priority, words::wrapped(styles, phrase, width)),
        Content::Heading(phrase) => {
            column.lines(priority, vec![words::line(styles, phrase, width)])
        }
        Content::Narration(sentences) => {
            let mut lines = column.wrapped(sentences);
            if column.gap > 0 && lines.len() < NARRATION_LINES {
                lines.resize(NARRATION_LINES, Line::default());
            }
            column.lines(priority, lines);
        }
        Content::Verdict(verdict) => {
            // It always keeps one line, and the two around that are among the first things to go.
            column.widget(Priority::Spare, 1 + 2 * column.gap, Banner { styles, verdict });
            column.shrinks_to(1);
        }
        Content::Caption(text, tone) => {
            column.lines(priority, prose::lines(styles, text, *tone, width, false));
            column.shrinks_to(1);
            column.reports(Cuts { caption: true, ..Cuts::default() });
        }
        Content::Reason(mark, reason) => {
            let sign = mark.sign().unwrap_or(' ').to_string();
            let mut lead = Span::styled(sign, styles.chip(styles.theme.mark(*mark)));
            let mut lines = Vec::new();
            for line in wrap(reason, width.saturating_sub(2)) {
                lines.push(lead + Span::raw(format!(" {line}")));
                lead = Span::raw(" ");
            }
            column.lines(priority, lines);
        }
    }
}

pub fn add_program<'a>(column: &mut Column<'a>, program: &'a Program) {
    let styles = column.styles;
    if !program.title.is_empty() {
        // Faulty code must not pass for right code.
        let is_faulty = program.code.lines.iter().any(|line| line.is_marked);
        let priority = if is_faulty { Priority::Vital } else { Priority::Middle };
        column.lines(priority, vec![words::line(styles, &program.title, column.width.into())]);
    }
    column.widget(Priority::Spare, program.code.lines.len() as u16, Pseudocode { styles, program });
    column.shrinks_to(1);
    column.attached();
    column.reports(Cuts { code: true, ..Cuts::default() });
}
