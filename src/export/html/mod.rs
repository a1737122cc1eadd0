//! The parts of a `View` as HTML, for the web page and for paper. `maud` escapes all text.

mod drawing;
mod graph;
mod layers;
mod palette;
mod pictures;
mod plan;
mod prose;
pub mod words;

pub use drawing::{drawing, label};
pub use graph::adjacency_list;
pub use palette::Palette;
pub use pictures::Pictures;
pub use plan::Plan;

use crate::deck::Slide;
use crate::source::Source;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A file of more cases would be too large to open.
pub const MOST_CASES: usize = 200;

/// That of a deck's front matter or of its first slide, or else the file's name without its ending.
pub fn title(source: &Source) -> String {
    let first = source.title().map_or_else(|| source.slide(0).title, String::from);
    let name = source.short_name();
    let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    if first.is_empty() { stem.unwrap_or(name).to_owned() } else { first }
}

/// A slide's words may call the start and the goal what the file calls them.
pub fn renaming(source: &Source, slide: &Slide) -> Markup {
    let case = slide.case.filter(|_| !slide.question.is_empty());
    html! {
        @if let Some(words) = case.and_then(|case| source.document.renaming(case)) { p.quiet { (words) } }
    }
}

/// A whole file. `style` is our own CSS, and never a user's text.
pub fn document(title: &str, style: &[&str], body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("parts.css"))) (PreEscaped(style.concat())) }
            }
            body { (body) }
        }
    }
}
