//! Our own phrases.

use crate::scene::view::{Phrase, Tone};
use crate::search::Side;
use maud::{Markup, html};

/// Less whatever is about the player's keys.
pub fn phrase(phrase: &Phrase) -> Markup {
    html! {
        @for (tone, words) in &phrase.0 {
            @match tone {
                Tone::Keys => {},
                Tone::Plain | Tone::Swatch(_) => (unbroken(words)),
                Tone::Strong | Tone::Heading => strong { (unbroken(words)) },
                Tone::Emphasis => em { (words) },
                Tone::Struck => s { (words) },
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

/// `text`, with no line break inside a cell's name such as `(1, 3)`.
pub fn unbroken(text: &str) -> Markup {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let is_cell = |inside: &str| {
        inside.split_once(", ").is_some_and(|(row, col)| is_number(row) && is_number(col))
    };
    let mut parts = text.split('(');
    html! {
        (parts.next().unwrap_or_default())
        @for part in parts {
            @match part.split_once(')') {
                Some((inside, rest)) if is_cell(inside) => { span.cell { "(" (inside) ")" } (rest) },
                _ => { "(" (part) },
            }
        }
    }
}
