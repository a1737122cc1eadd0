//! Phrases and users' prose.

use crate::deck::{Block, BlockKind, Prose, Span};
use crate::scene::view::{Phrase, Tone};
use crate::search::Side;
use maud::{Markup, html};

/// Only these become links. Others, such as `javascript:`, could act on the page.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

/// Less whatever is about the player's keys.
pub fn phrase(phrase: &Phrase) -> Markup {
    html! {
        @for (tone, words) in &phrase.0 {
            @match tone {
                Tone::Keys => {},
                Tone::Plain | Tone::Swatch(_) => (words),
                Tone::Strong | Tone::Heading => strong { (words) },
                Tone::Emphasis => em { (words) },
                Tone::Code => code { (words) },
                Tone::Quiet => span.quiet { (words) },
                Tone::Good => span.good { (words) },
                Tone::Bad => span.bad { (words) },
                Tone::Warning => span.warning { (words) },
                Tone::Voice(Side::Fire) => span.fire { (words) },
                Tone::Voice(Side::Joe) => span.joe { (words) },
                Tone::Label => span.label { (words.trim()) },
                Tone::Mistake => span.label.mistake { (words) },
            }
        }
    }
}

/// [`phrase`] as a paragraph, unless that leaves nothing.
pub fn paragraph(words: &Phrase) -> Markup {
    let inside = phrase(words);
    html! { @if !inside.0.is_empty() { p { (inside) } } }
}

pub fn prose(prose: &Prose) -> Markup {
    blocks(&prose.0, 0)
}

/// `all` stand in at least `depth` lists.
fn blocks(all: &[Block], depth: usize) -> Markup {
    // Deeper lists are shown as deep as this, which bounds the recursion.
    const DEEPEST: usize = 12;
    let is_nested = |block: &Block| block.depth > depth && depth < DEEPEST;
    html! {
        @for run in all.chunk_by(|a, b| is_nested(a) && is_nested(b)) {
            @if is_nested(&run[0]) { (list(run, depth + 1)) } @else { (block(&run[0])) }
        }
    }
}

fn list(all: &[Block], depth: usize) -> Markup {
    let starts_item = |own: &Block| own.depth == depth && matches!(own.kind, BlockKind::Item(_));
    let items: Vec<&[Block]> = all.chunk_by(|_, next| !starts_item(next)).collect();
    let number = |item: &[Block]| match &item[0].kind {
        BlockKind::Item(marker) => marker.trim_end_matches(['.', ')']).parse::<u32>().ok(),
        _ => None,
    };
    html! {
        @for alike in items.chunk_by(|a, b| number(a).is_some() == number(b).is_some()) {
            @let inside = html! { @for item in alike { li { (blocks(item, depth)) } } };
            @match number(alike[0]) {
                Some(first) => ol dir="auto" start=(first) { (inside) },
                None => ul dir="auto" { (inside) },
            }
        }
    }
}

/// Each finds its own direction, so that Arabic and Hebrew run from the right.
fn block(block: &Block) -> Markup {
    let inside = html! { @for own in &block.spans { (span(own)) } };
    html! {
        @match block.kind {
            _ if block.text().is_empty() => {},
            BlockKind::Heading => h3 dir="auto" { (inside) },
            // The columns of a table line up only as they were typed.
            BlockKind::Paragraph if block.text().starts_with('|') => {
                pre.code dir="ltr" tabindex="0" { (inside) }
            },
            BlockKind::Paragraph => p dir="auto" { (inside) },
            // An element with a direction of its own would give none to its list.
            BlockKind::Item(_) => p { (inside) },
            BlockKind::Quote => blockquote dir="auto" { (inside) },
            BlockKind::Code => pre.code dir="ltr" tabindex="0" { code { (block.text()) } },
        }
    }
}

fn span(span: &Span) -> Markup {
    let text = &span.text;
    let mut markup = html! {
        @if span.is_address && SCHEMES.iter().any(|scheme| text.starts_with(scheme)) {
            a href=(text) rel="noreferrer" { (text) }
        } @else if span.is_code {
            code dir="ltr" { (text) }
        } @else {
            (text)
        }
    };
    if span.is_emphasised {
        markup = html! { em { (markup) } };
    }
    if span.is_strong {
        markup = html! { strong { (markup) } };
    }
    markup
}
