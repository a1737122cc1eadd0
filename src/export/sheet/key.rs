//! The answers, and between them a deck's slides of text, which may give answers away.

use super::Exercise;
use super::figure::Figure;
use crate::deck::Slide;
use crate::export::PlainFrame;
use crate::export::html::{Palette, Pictures, words};
use crate::scene::handout;
use maud::{Markup, html};

#[derive(Default)]
pub struct Key {
    articles: Vec<Markup>,
    has_numbers: bool,
    /// The cases whose cells have no room for numbers.
    pub unnumbered: Vec<usize>,
}

impl Key {
    pub fn add_text(&mut self, slide: &Slide, pictures: &Pictures) {
        self.articles.push(html! {
            article.words {
                @if !slide.title.is_empty() { h2 dir="auto" { (slide.title) } }
                (pictures.prose(&slide.question))
            }
        });
    }

    /// `frame` is at the verdict.
    pub fn add_answer(
        &mut self,
        Exercise { slide, number }: Exercise<'_>,
        frame: &PlainFrame<'_>,
        palette: &mut Palette,
        pictures: &Pictures,
    ) {
        let mut boards = Vec::new();
        let mut has_numbers = true;
        for board in &frame.view.boards {
            let picture = board.picture.for_key();
            let figure = Figure::to_read(&picture);
            has_numbers &= figure.as_ref().is_none_or(Figure::has_numbers);
            boards.push(html! {
                .solved {
                    .findings {
                        @for finding in handout::findings(board, frame.true_answer) { (words::paragraph(&finding)) }
                        @if !has_numbers { p { (handout::NO_NUMBERS) } }
                    }
                    @if let Some(figure) = figure { (figure.markup(&picture, palette)) }
                }
            });
        }
        self.has_numbers |= has_numbers;
        if !has_numbers {
            self.unnumbered.extend(slide.case);
        }
        self.articles.push(html! {
            article {
                @if let Some(number) = number { h2 { (number) } } @else { h2.aside { "Not on the worksheet" } }
                @if !slide.title.is_empty() { h3 dir="auto" { (slide.title) } }
                .asked { (pictures.prose(&slide.question)) }
                (pictures.prose(&slide.answer))
                .figures { @for board in boards { (board) } }
            }
        });
    }

    pub fn sheet(&self, title: &str) -> Markup {
        html! {
            section.sheet.key {
                h1 { bdi { (title) } ": the key" }
                p.rules { @if self.has_numbers { (handout::NUMBERS) " " } (handout::LINES) }
                @for article in &self.articles { (article) }
            }
        }
    }
}
