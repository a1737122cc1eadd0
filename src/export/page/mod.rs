//! A deck as one web page.
//!
//! Each slide is a section, with its first screen in place. A screen is a list of pieces of HTML, one
//! for each of the section's slots. The script only swaps those, and knows nothing of any search.

mod pieces;
mod quiz;
mod slide;
mod stage;

use super::html::{self, Palette, Pictures};
use super::{Headless, Job, Notes, sheet};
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
    let mut slides = Slides::new(Palette::new(themes, 'c'), Pictures::of(&job.source), cases);
    let mut sections = Vec::new();
    Headless::each_slide(job, is_whole, |slide, player| {
        sections.push(slides.section(sections.len() + 1, slide, player, notes)?);
        progress(sections.len(), count);
        Ok(())
    })?;
    notes.keep_few();
    notes.0.extend(slides.pictures.warnings());
    let paper = sheet::Paper::of(job, is_whole, notes)?;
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
        // Until the script has run, a browser would lay out every slide.
        script { (PreEscaped("document.documentElement.className = 'loading'")) }
        #screen.bare[job.is_bare] { (screen(&title, &sections)) }
        (paper.with_key())
        script #data type="application/json" { (PreEscaped(data)) }
        script { (PreEscaped(SCRIPT)) }
    };
    let style = [include_str!("page.css"), &slides.palette.css(":root"), &paper.css()];
    Ok(html::document(&title, &style, body).into_string())
}

const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("guess.js"),
    include_str!("deck.js"),
    include_str!("controls.js")
);

fn screen(title: &str, sections: &[Section]) -> Markup {
    let has_contents = sections.len() > 1;
    html! {
        header {
            @if has_contents { button #open-contents aria-label="Contents" { "☰" } }
            h1 dir="auto" { (title) }
            span #heading dir="auto" aria-hidden="true" {}
            @if has_contents { a #place href="#slide-1" title="A link to this slide" { "1" } }
            #progress {}
        }
        main {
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
            button #back { "← Back" }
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
