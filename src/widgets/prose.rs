//! A user's text as styled lines.

use super::{Styles, words};
use crate::deck::{Alignment, Block, BlockKind, Prose, Span as Words, SpanKind};
use crate::scene::view::{Phrase, Tone};
use crate::search::Side;
use crate::text::width;
use ratatui::text::{Line, Span};

/// All of `prose` in lines of at most `columns`. Its plain words have `tone`.
pub fn lines(
    styles: Styles,
    prose: &Prose,
    tone: Tone,
    columns: usize,
    has_gaps: bool,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut was_in_list = false;
    for block in &prose.0 {
        let is_in_list = block.depth > 0;
        let goes_on_with_list = is_in_list && was_in_list;
        if has_gaps && !lines.is_empty() && !goes_on_with_list {
            lines.push(Line::default());
        }
        was_in_list = is_in_list;
        let [first, later] = leads(block, columns);
        let room = columns.saturating_sub(width(&first)).max(1);
        let set = match block.kind {
            BlockKind::Code => code_lines(styles, &block.text(), room),
            BlockKind::Table { ref rows, ref alignments } => {
                table_lines(styles, rows, alignments, room)
            }
            BlockKind::Heading => {
                words::wrapped(styles, &Phrase::new(Tone::Heading, block.text()), room)
            }
            _ => words::wrapped(styles, &phrase(&block.spans, tone), room),
        };
        for (number, mut line) in set.into_iter().enumerate() {
            let lead = if number == 0 { &first } else { &later };
            line.spans
                .insert(0, Span::styled(lead.clone(), styles.ink(styles.theme.voices[Side::Joe])));
            lines.push(line);
        }
    }
    lines
}

/// What stands before its first line, and before the others.
fn leads(block: &Block, columns: usize) -> [String; 2] {
    let indent = |depth: usize| " ".repeat((3 * depth).min(columns / 3));
    match &block.kind {
        BlockKind::Item(_) => {
            let first = indent(block.depth.saturating_sub(1)) + &block.marker();
            let later = " ".repeat(width(&first));
            [first, later]
        }
        BlockKind::Quote => [(); 2].map(|()| format!("{}│ ", indent(block.depth))),
        _ => [(); 2].map(|()| indent(block.depth)),
    }
}

fn phrase(spans: &[Words], plain: Tone) -> Phrase {
    let tone = |span: &Words| {
        if span.is_struck {
            Tone::Struck
        } else if matches!(span.kind, SpanKind::Picture { .. }) {
            Tone::Quiet
        } else if matches!(span.kind, SpanKind::Code | SpanKind::Address) {
            Tone::Code
        } else if span.is_strong {
            Tone::Strong
        } else if span.is_emphasised {
            Tone::Emphasis
        } else {
            plain
        }
    };
    Phrase(spans.iter().map(|span| (tone(span), span.text.clone())).collect())
}

/// With a line below its headings. If it is too wide, its widest columns wrap.
fn table_lines(
    styles: Styles,
    rows: &[Vec<Vec<Words>>],
    alignments: &[Alignment],
    columns: usize,
) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let tone = |row: usize| if row == 0 { Tone::Strong } else { Tone::Plain };
    let cell = |row: usize, column: usize, room: usize| {
        let spans = rows[row].get(column).map_or(&[][..], Vec::as_slice);
        words::wrapped(styles, &phrase(spans, tone(row)), room)
    };
    let widest = |column: usize| {
        (0..rows.len()).flat_map(|row| cell(row, column, columns)).map(|line| line.width()).max()
    };
    let mut widths: Vec<usize> = (0..alignments.len()).map(|at| widest(at).unwrap_or(0)).collect();
    let gaps = GAP.len() * widths.len().saturating_sub(1);
    while widths.iter().sum::<usize>() + gaps > columns
        && let Some(most) = widths.iter_mut().max().filter(|most| **most > 1)
    {
        *most -= 1;
    }

    let mut lines = Vec::new();
    for row in 0..rows.len() {
        let cells: Vec<Vec<Line<'_>>> =
            (0..widths.len()).map(|at| cell(row, at, widths[at])).collect();
        for number in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = Line::default();
            for (at, cell) in cells.iter().enumerate() {
                let text = cell.get(number).cloned().unwrap_or_default();
                let spare = widths[at].saturating_sub(text.width());
                let before = match alignments[at] {
                    Alignment::Right => spare,
                    Alignment::Center => spare / 2,
                    Alignment::Left | Alignment::None => 0,
                };
                line.push_span(" ".repeat(before));
                line.extend(text);
                line.push_span(" ".repeat(spare - before) + GAP);
            }
            lines.push(line);
        }
        if row == 0 {
            let rule = Vec::from_iter(widths.iter().map(|&width| "─".repeat(width))).join(GAP);
            lines.push(Span::styled(rule, styles.quiet()).into());
        }
    }
    lines
}

/// On a patch as wide as its longest line. A line that is too long goes on below, after a sign.
fn code_lines(styles: Styles, code: &str, columns: usize) -> Vec<Line<'static>> {
    const GOES_ON: &str = "→ ";
    let mut rows = Vec::new();
    for line in code.split('\n') {
        let mut row = String::new();
        let mut used = 0;
        for c in line.chars() {
            let needed = width(c.encode_utf8(&mut [0; 4]));
            if used + needed + 2 > columns && used > width(GOES_ON) {
                rows.push(std::mem::replace(&mut row, GOES_ON.to_owned()));
                used = width(GOES_ON);
            }
            row.push(c);
            used += needed;
        }
        rows.push(row);
    }
    let widest = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let padded = |row: String| format!(" {row}{} ", " ".repeat(widest - width(&row)));
    rows.into_iter()
        .map(|row| Span::styled(padded(row), styles.on(styles.theme.bar)).into())
        .collect()
}
