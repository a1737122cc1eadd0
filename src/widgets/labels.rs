//! Short styled pieces of text that several panels share.

use super::RenderOptions;
use crate::scene::{Role, sentence};
use crate::search::{Algorithm, Counters, Verdict};
use crate::text::grouped;
use ratatui::text::{Line, Span};

/// The verdict's headline on a patch of colour.
pub fn banner(
    look: RenderOptions,
    verdict: &Verdict,
    columns: u16,
    lines: u16,
) -> Vec<Line<'static>> {
    let (headline, columns) = (sentence::headline(verdict), usize::from(columns));
    // In a narrow column the numbers matter more than the word for them.
    let words = if headline.len() > columns {
        headline.replace(" minutes", "").replace(": ", ":")
    } else {
        headline
    };
    let line = |line: u16| {
        let words = if line == lines / 2 { &words } else { "" };
        Line::from(Span::styled(
            format!("{words:^columns$}"),
            look.chip(look.theme.banner(verdict)),
        ))
    };
    (0..lines).map(line).collect()
}

/// An algorithm's name, labelled if it is a mistake.
pub fn title(look: RenderOptions, algorithm: &Algorithm) -> Line<'static> {
    let label = algorithm
        .mistake
        .iter()
        .flat_map(|_| [Span::styled("MISTAKE", look.chip(look.theme.bad)), Span::raw(" ")]);
    Line::from_iter(label.chain([Span::styled(algorithm.name, look.strong())]))
}

/// A mode's name, and what it is at.
pub fn heading(look: RenderOptions, mode: &str, rest: &str) -> Line<'static> {
    Span::styled(format!(" {mode} "), look.chip(look.theme.text))
        + Span::styled(format!(" {rest}"), look.strong())
}

/// A mistake's last faulty line of pseudocode, marked as the pseudocode marks it. Empty for no
/// mistake.
pub fn faulty_line(algorithm: &Algorithm) -> String {
    let last = algorithm.mistake.as_ref().and_then(|mistake| mistake.faulty_lines.last());
    last.map(|(_, line)| format!("! {}", line.trim())).unwrap_or_default()
}

pub fn counters(
    look: RenderOptions,
    Counters { dequeues, enqueues }: Counters,
    columns: u16,
) -> Line<'static> {
    let count = |(name, count): (&'static str, u64)| {
        [Span::styled(name, look.quiet()), Span::styled(grouped(count), look.strong())]
    };
    let line = |names: [&'static str; 2]| {
        Line::from_iter(names.into_iter().zip([dequeues, enqueues]).flat_map(count))
    };
    let whole = line(["dequeues ", "  enqueues "]);
    if whole.width() <= columns.into() { whole } else { line(["deq ", " enq "]) }
}

/// The same counters in a beginner's words.
pub fn taken(look: RenderOptions, Counters { dequeues, enqueues }: Counters) -> Line<'static> {
    Line::styled(
        format!("{} taken, {} waiting", grouped(dequeues), grouped(enqueues - dequeues)),
        look.quiet(),
    )
}

/// A small tile, or a short line.
pub fn swatch(look: RenderOptions, role: Role) -> Span<'static> {
    let colour = look.theme.colour(role);
    match role {
        Role::FireWay if !look.has_half_blocks() => Span::styled("**", look.ink(colour)),
        Role::Branch(_) if !look.has_half_blocks() => Span::styled("──", look.ink(colour)),
        Role::Branch(_) | Role::FireWay | Role::Route => Span::styled("━━", look.ink(colour)),
        Role::Exit => Span::styled("▲ ", look.ink(look.theme.open_exit)),
        _ => match role.letter() {
            Some(letter) => Span::styled(format!("{letter} "), look.chip(colour)),
            None => Span::styled(
                format!("{} ", if look.theme.is_mono { role.mark() } else { ' ' }),
                look.on(colour),
            ),
        },
    }
}
