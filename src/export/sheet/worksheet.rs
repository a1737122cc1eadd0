//! The questions. Each is drawn from its maze alone, so no search can show through.

use super::Exercise;
use super::figure::{Figure, TOO_LARGE};
use crate::export::html::{Palette, Pictures, adjacency_list, renaming, title, words};
use crate::scene::view::{Picture, View};
use crate::scene::{Scene, handout};
use crate::source::Source;
use crate::text::wrap_lines;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// About so many characters make a line of a question.
const LINE: usize = 85;

pub struct Question {
    markup: Markup,
    rules: Vec<(usize, &'static str)>,
}

impl Question {
    pub fn new(
        Exercise { slide, number }: Exercise<'_>,
        view: &View<'_>,
        source: &Source,
        palette: &mut Palette,
        pictures: &Pictures,
    ) -> Self {
        let maze = view.boards[0].picture.scene.maze;
        let graph = view.boards[0].picture.graph.clone();
        let picture = Picture { graph, ..Picture::of(Scene::unsearched(maze)) };
        let is_pair = view.boards.len() > 1;
        let is_sheets_title = slide.title == title(source) && !slide.question.is_empty();
        let has_title = !slide.title.is_empty() && !is_sheets_title;
        let lines = wrap_lines(&slide.question.to_string(), LINE).len() + usize::from(has_title);
        let figure = Figure::to_write_in(&picture, is_pair, lines);
        let markup = html! {
            article {
                @if let Some(number) = number { h2 { (number) } }
                @if has_title { h3 dir="auto" { (slide.title) } }
                @if slide.title.is_empty() && slide.question.is_empty() { p { (handout::usual_question(maze)) } }
                (pictures.prose(&slide.question))
                (renaming(source, slide))
                .figures {
                    @for board in &view.boards {
                        div {
                            @if is_pair { (words::paragraph(&handout::name(board))) }
                            @match &figure {
                                Some(figure) => (figure.markup(&picture, palette)),
                                None => p { "At " (maze.size()) ", " (TOO_LARGE) "." },
                            }
                        }
                    }
                    (adjacency_list(&picture))
                    .ruled { div { @for _ in 0..5 { hr; } } }
                }
            }
        };
        Self { markup, rules: handout::rules(view).collect() }
    }
}

/// One student's sheet, with the rules that its `questions` need.
pub fn sheet(title: &str, questions: &[Question]) -> Markup {
    let rules: BTreeMap<usize, &str> =
        questions.iter().flat_map(|question| question.rules.clone()).collect();
    html! {
        section.sheet.questions {
            .top { h1 dir="auto" { (title) } p.name { "Name:" } }
            p.rules { @for rule in rules.values() { (words::unbroken(rule)) " " } }
            @for question in questions { (question.markup) }
        }
    }
}
