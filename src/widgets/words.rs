//! Phrases as styled lines.

use super::Styles;
use super::legend::swatch;
use crate::scene::view::{Phrase, Tone};
use crate::text::{shorten, wrap_lines};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// On one line, which ends in `...` if it is longer than `columns`.
pub fn line(styles: Styles, phrase: &Phrase, columns: usize) -> Line<'static> {
    let mut line = Line::from(spans(styles, phrase));
    if line.width() > columns {
        end_with_dots(&mut line, columns);
    }
    line
}

pub fn wrapped(styles: Styles, phrase: &Phrase, columns: usize) -> Vec<Line<'static>> {
    let spans = spans(styles, phrase);
    let text: String = spans.iter().map(|span| &*span.content).collect();
    // Wrapping only leaves out white space, so each line's characters are found in order.
    let mut styled = spans.iter().flat_map(|span| span.content.chars().map(|c| (c, span.style)));
    let mut lines = Vec::new();
    for text in wrap_lines(&text, columns) {
        let mut line = Line::default();
        for c in text.chars() {
            let is_same =
                |&(next, _): &(char, Style)| next == c || c == ' ' && next.is_whitespace();
            let style = styled.find(is_same).map_or(styles.text(), |(_, style)| style);
            match line.spans.last_mut() {
                Some(span) if span.style == style => span.content.to_mut().push(c),
                _ => line.push_span(Span::styled(c.to_string(), style)),
            }
        }
        lines.push(line);
    }
    lines
}

/// Says that more was to follow, within `columns`.
pub fn end_with_dots(line: &mut Line<'static>, columns: usize) {
    // The last span that is kept must have room for the dots.
    let before_last = |line: &Line<'_>| line.width() - line.spans.last().map_or(0, Span::width);
    while line.spans.len() > 1 && before_last(line) + 3 > columns {
        line.spans.pop();
    }
    let room = columns.saturating_sub(before_last(line));
    let last = line.spans.pop().unwrap_or_default();
    line.push_span(Span::styled(shorten(&format!("{} ...", last.content), room), last.style));
}

fn spans(styles: Styles, phrase: &Phrase) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for (tone, words) in &phrase.0 {
        match *tone {
            Tone::Keys if styles.is_picture => continue,
            Tone::Swatch(role) => spans.push(swatch(styles, role)),
            _ => {}
        }
        spans.push(Span::styled(words.clone(), style(styles, *tone)));
    }
    spans
}

fn style(styles: Styles, tone: Tone) -> Style {
    let theme = styles.theme;
    match tone {
        Tone::Plain | Tone::Swatch(_) => styles.text(),
        Tone::Strong => styles.strong(),
        Tone::Emphasis => styles.text().italic(),
        Tone::Struck => styles.quiet().crossed_out(),
        Tone::Code => styles.ink(theme.voices.joe),
        Tone::Heading => styles.ink(theme.voices.fire).bold(),
        Tone::Quiet | Tone::Keys => styles.quiet(),
        Tone::Good => styles.ink(theme.good),
        Tone::Bad => styles.ink(theme.bad),
        Tone::Warning => styles.ink(theme.warning),
        Tone::Voice(side) => styles.ink(theme.voices[side]),
        Tone::Label => styles.chip(theme.text),
        Tone::Mistake => styles.chip(theme.bad),
    }
}
