//! Phrases as styled lines.

use super::RenderOptions;
use super::legend::swatch;
use crate::scene::view::{Phrase, Tone};
use crate::text::{shorten, wrap_lines};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// On one line, which ends in `...` if it is longer than `columns`.
pub fn line(look: RenderOptions, phrase: &Phrase, columns: usize) -> Line<'static> {
    let mut line = Line::from(spans(look, phrase));
    if line.width() > columns {
        end_with_dots(&mut line, columns);
    }
    line
}

pub fn wrapped(look: RenderOptions, phrase: &Phrase, columns: usize) -> Vec<Line<'static>> {
    let spans = spans(look, phrase);
    let text: String = spans.iter().map(|span| &*span.content).collect();
    // Wrapping only leaves out white space, so each line's characters are found in order.
    let mut styled = spans.iter().flat_map(|span| span.content.chars().map(|c| (c, span.style)));
    let mut lines = Vec::new();
    for text in wrap_lines(&text, columns) {
        let mut line = Line::default();
        for c in text.chars() {
            let is_same = |&(own, _): &(char, Style)| own == c || c == ' ' && own.is_whitespace();
            let style = styled.find(is_same).map_or(look.text(), |(_, style)| style);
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

fn spans(look: RenderOptions, phrase: &Phrase) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for (tone, words) in &phrase.0 {
        match *tone {
            Tone::Keys if look.is_picture => continue,
            Tone::Swatch(role) => spans.push(swatch(look, role)),
            _ => {}
        }
        spans.push(Span::styled(words.clone(), style(look, *tone)));
    }
    spans
}

fn style(look: RenderOptions, tone: Tone) -> Style {
    let theme = look.theme;
    match tone {
        Tone::Plain | Tone::Swatch(_) => look.text(),
        Tone::Strong => look.strong(),
        Tone::Emphasis => look.text().italic(),
        Tone::Struck => look.quiet().crossed_out(),
        Tone::Code => look.ink(theme.voices.joe),
        Tone::Heading => look.ink(theme.voices.fire).bold(),
        Tone::Quiet | Tone::Keys => look.quiet(),
        Tone::Good => look.ink(theme.good),
        Tone::Bad => look.ink(theme.bad),
        Tone::Warning => look.ink(theme.warning),
        Tone::Voice(side) => look.ink(theme.voices[side]),
        Tone::Label => look.chip(theme.text),
        Tone::Mistake => look.chip(theme.bad),
    }
}
