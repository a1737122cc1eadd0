//! Mazes on paper: a worksheet with no answers, and its key.

mod exercise;
mod figure;

use super::html::{self, Palette, Pictures};
use super::{Headless, Job, Notes};
use crate::player::StartOptions;
use crate::scene::MONO;
use anyhow::{Result, bail};
use exercise::{Exercise, Problem};
use maud::{Markup, html};

pub struct Paper {
    title: String,
    is_deck: bool,
    /// Why a worksheet could print an answer or lose a question, if it could.
    doubt: Option<String>,
    /// Some words are in the key alone.
    has_unprinted_text: bool,
    exercises: Vec<Exercise>,
    /// The answers, and between them a deck's slides of text, which may give answers away.
    key: Vec<Markup>,
    /// Apart, so that not even a colour of the key is in a worksheet.
    question_palette: Palette,
    key_palette: Palette,
    question_pictures: Pictures,
    key_pictures: Pictures,
}

impl Paper {
    /// With `is_whole` it has every slide, and else only that of the job's case.
    pub(super) fn of(job: &Job<'_>, is_whole: bool, notes: &mut Notes) -> Result<Self> {
        let start_options = StartOptions { numbers: true, ..job.start_options };
        let job = Job { start_options, program: None, ..job.clone() };
        let mut paper = Self {
            title: html::title(&job.source),
            is_deck: job.source.is_deck(),
            doubt: job.source.doubt(),
            has_unprinted_text: false,
            exercises: Vec::new(),
            key: Vec::new(),
            question_palette: Palette::new([MONO; 2], 'q'),
            key_palette: Palette::new([MONO; 2], 'k'),
            question_pictures: Pictures::of(&job.source),
            key_pictures: Pictures::of(&job.source),
        };
        Headless::each_slide(&job, is_whole, |slide, player| {
            paper.has_unprinted_text |= player.is_none() || !slide.answer.is_empty();
            let Some(player) = player else {
                paper.key.push(html! {
                    article.words {
                        @if !slide.title.is_empty() { h2 dir="auto" { (slide.title) } }
                        (paper.key_pictures.prose(&slide.question))
                    }
                });
                return Ok(());
            };
            notes.complaint(player);
            player.seek(u32::MAX, 0.0)?;
            let mut exercise =
                Exercise::new(slide, player, &mut paper.question_palette, &paper.question_pictures);
            paper.key.push(exercise.answer(
                slide,
                player,
                &mut paper.key_palette,
                &paper.key_pictures,
            ));
            paper.exercises.push(exercise);
            Ok(())
        })?;
        Ok(paper)
    }

    pub(super) fn css(&self) -> String {
        self.question_css() + &self.key_palette.css(".paper")
    }

    fn question_css(&self) -> String {
        include_str!("sheet.css").to_owned() + &self.question_palette.css(".paper")
    }

    fn cases_with(&self, problem: Problem) -> Option<String> {
        self.cases_where(|own| own.problem == Some(problem))
    }

    /// Such as `case 2 and 5 more`.
    fn cases_where(&self, is_meant: impl Fn(&Exercise) -> bool) -> Option<String> {
        let mut cases = self.exercises.iter().filter(|own| is_meant(own));
        let first = cases.next()?.number;
        Some(match cases.count() {
            0 => format!("case {first}"),
            more => format!("case {first} and {more} more"),
        })
    }

    pub(super) fn report(&self, notes: &mut Notes) {
        if let Some(doubt) = &self.doubt {
            notes.0.push(format!("warning: it cannot be printed as a worksheet: {doubt}"));
        }
        if let Some(cases) = self.cases_with(Problem::TooLarge) {
            notes.0.push(format!("warning: {cases}: {}", figure::TOO_LARGE));
        }
        if let Some(cases) = self.cases_with(Problem::LacksNumbers) {
            notes.0.push(format!(
                "note: {cases}: on paper the cells are too small for numbers, so the key has only the route"
            ));
        }
    }

    fn ensure_printable(&self) -> Result<()> {
        match self.cases_with(Problem::TooLarge) {
            Some(cases) => bail!("{cases}: {}", figure::TOO_LARGE),
            None => Ok(()),
        }
    }

    /// What a web page prints as. The blank page keeps the key off the back of a question.
    pub(super) fn with_key(&self) -> Markup {
        html! {
            .paper {
                @match &self.doubt {
                    Some(_) => p.sheet { "This file has no worksheet, since its questions cannot be told from its answers." },
                    None => (self.questions(&self.exercises)),
                }
                p.sheet.blank { "This page is blank, so that the key shares no sheet with a question." }
                (self.answers())
            }
        }
    }

    fn questions(&self, exercises: &[Exercise]) -> Markup {
        html! {
            section.sheet.questions {
                .top { h1 dir="auto" { (self.title) } p.name { "Name:" } }
                p.rules { (exercise::rules(exercises)) }
                @for exercise in exercises { (exercise.question) }
            }
        }
    }

    fn answers(&self) -> Markup {
        html! {
            section.sheet.key {
                h1 { bdi { (self.title) } ": the key" }
                p.rules { (exercise::key_legend(&self.exercises)) }
                @for answer in &self.key { (answer) }
            }
        }
    }
}

/// A deck is one worksheet. Any other file has one for each maze, so that each can go to a student.
pub fn worksheet(job: &Job<'_>, is_whole: bool, notes: &mut Notes) -> Result<String> {
    let paper = Paper::of(job, is_whole, notes)?;
    paper.ensure_printable()?;
    if paper.has_unprinted_text {
        let words = "note: only --key has the text below a maze, and the slides with no maze";
        notes.0.push(words.into());
    }
    if let Some(doubt) = &paper.doubt {
        bail!("{doubt}");
    }
    if let Some(cases) = paper.cases_where(|own| own.lacks_question).filter(|_| paper.is_deck) {
        notes.0.push(format!(
            "note: {cases}: no text stands above the maze, so it has the usual question"
        ));
    }
    notes.0.extend(paper.question_pictures.warnings());
    let mazes_a_sheet = if paper.is_deck { paper.exercises.len().max(1) } else { 1 };
    let body = html! {
        main.paper { @for sheet in paper.exercises.chunks(mazes_a_sheet) { (paper.questions(sheet)) } }
    };
    Ok(html::document(&paper.title, &[&paper.question_css()], body).into_string())
}

pub fn key(job: &Job<'_>, is_whole: bool, notes: &mut Notes) -> Result<String> {
    let paper = Paper::of(job, is_whole, notes)?;
    paper.ensure_printable()?;
    paper.report(notes);
    notes.0.extend(paper.key_pictures.warnings());
    let title = format!("{}: the key", paper.title);
    let body = html! { main.paper { (paper.answers()) } };
    Ok(html::document(&title, &[&paper.css()], body).into_string())
}
