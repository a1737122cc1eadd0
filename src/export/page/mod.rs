//! A deck as one web page.
//!
//! Each slide is a section, with its first screen in place. A screen is a list of pieces of HTML, one
//! for each of the section's slots. The script only swaps those, and knows nothing of any search.

mod pieces;
mod quiz;
mod slide;
mod stage;

use super::html::{self, Palette, Pictures};
use super::sheet::Paper;
use super::{Headless, Job, Notes};
use crate::scene::Theme;
use anyhow::Result;
use maud::{Markup, PreEscaped, html};
use serde_json::json;
use slide::{Section, Slides};

/// `themes` are for a dark system and for a light one. With `is_whole` it has every slide, and else
/// only that of the job's case. `progress` is told how many are done, and how many there are.
pub fn page(
    job: &Job<'_>,
    is_whole: bool,
    themes: [&'static Theme; 2],
    notes: &mut Notes,
    progress: impl Fn(usize, usize),
) -> Result<String> {
    let document = &job.source.document;
    let (cases, count) = if is_whole { (document.cases(), job.source.slides()) } else { (1, 1) };
    let pictures = Pictures::of(&job.source);
    let mut slides = Slides::new(Palette::new(themes, 'c'), &pictures, cases);
    let mut paper = Paper::new(&job.source, &pictures);
    let mut sections = Vec::new();
    Headless::each_slide(job, is_whole, |slide, mut player| {
        sections.push(slides.section(sections.len() + 1, slide, player.as_deref_mut(), notes)?);
        progress(sections.len(), count);
        paper.add(slide, player)
    })?;
    notes.keep_few();
    notes.0.extend(pictures.warnings());
    paper.report(notes);

    let title = html::title(&job.source);
    let data = json!({
        "slides": sections.iter().map(|section| &section.data).collect::<Vec<_>>(),
        "marks": quiz::marks(&mut slides.palette),
        "pieces": slides.pieces.into_list(),
        "opensPlaying": !job.source.is_deck() && job.start_options.at.is_none(),
    });
    // Only these could end the element that holds the data, or keep it from ending.
    let data = data.to_string().replace("</", "<\\/").replace("<!", "\\u003c!");
    let body = html! {
        script { (PreEscaped(WHILE_LOADING)) }
        #screen.bare[job.is_bare] { (screen(&title, &sections)) }
        (paper.both_parts())
        script #data type="application/json" { (PreEscaped(data)) }
        script type="module" { (PreEscaped(SCRIPT)) }
    };
    let style = [include_str!("page.css"), &slides.palette.css(":root"), &paper.css()];
    Ok(html::document(&title, &style, body).into_string())
}

/// Until the script has run, a browser would lay out every slide. One that is too old for the script
/// then shows the plain document.
const WHILE_LOADING: &str = "document.documentElement.className = 'loading'; \
    onload = () => document.documentElement.classList.remove('loading')";

/// One file cannot import another inside a page, so each is a class or a function, and they are joined.
const SCRIPT: &str = concat!(
    include_str!("elements.js"),
    include_str!("guess.js"),
    include_str!("deck.js"),
    include_str!("controls.js"),
    "listen(new Deck(JSON.parse($('data').textContent)));"
);

fn screen(title: &str, sections: &[Section]) -> Markup {
    let has_contents = sections.len() > 1;
    html! {
        header {
            @if has_contents { button #open-contents aria-label="Contents" { "☰" } }
            h1 dir="auto" { (title) }
            span #heading dir="auto" aria-hidden="true" {}
            @if has_contents { span #place {} }
            #progress {}
        }
        main {
            p.unscripted.quiet {
                "To step through the searches and to guess, open this page in a browser with scripts on. \
                 On a phone, use a link and not an attachment."
            }
            @for section in sections { (section.markup) }
            @if has_contents { (ending()) }
            #announcer.unseen aria-live="polite" {}
        }
        footer {
            span #more aria-hidden="true" { "↓ more" }
            #player {
                button #play { "Play" }
                input #scrubber type="range" min="0" value="0" aria-label="Place in the run";
            }
            span.keys.quiet { "← and → turn the page" }
            button #back aria-label="Back" { "←" span { " Back" } }
            button #next { "Next →" }
        }
        @if has_contents { (contents(sections)) }
    }
}

fn ending() -> Markup {
    html! {
        section #end.words {
            h2 { "The end" }
            p #score {}
            p { a href="#slide-1" { "Start again" } ", or choose a slide with ☰." }
        }
    }
}

fn contents(sections: &[Section]) -> Markup {
    html! {
        dialog #contents aria-labelledby="contents-title" {
            form method="dialog" {
                h2 #contents-title { "Contents" }
                button { "Close" }
            }
            ol {
                @for (section, number) in sections.iter().zip(1..) {
                    li { a href={ "#slide-" (number) } dir="auto" { (section.name) } }
                }
            }
        }
    }
}
