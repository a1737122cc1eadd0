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
                Tone::Plain | Tone::Swatch(_) => (words),
                Tone::Strong | Tone::Heading => strong { (words) },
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
