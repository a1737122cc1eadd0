//! Mazes on paper: a worksheet with no answers, and its key.

mod figure;
mod key;
mod worksheet;

use super::html::{self, Palette, Pictures};
use super::{Headless, Job, Notes};
use crate::deck::Slide;
use crate::scene::view::Picture;
use crate::scene::{MONO, handout};
use crate::source::Source;
use anyhow::{Result, bail, ensure};
use figure::{Figure, TOO_LARGE};
use key::Key;
use maud::{Markup, html};
use worksheet::Question;

/// A slide with a maze.
#[derive(Clone, Copy)]
struct Exercise<'a> {
    slide: &'a Slide,
    /// `None` if it is not on the worksheet.
    number: Option<usize>,
}

/// It is filled in slide by slide. A part that is `None` is never made.
pub(super) struct Paper<'a> {
    source: &'a Source,
    pictures: &'a Pictures,
    palette: Palette,
    questions: Option<Vec<Question>>,
    key: Option<Key>,
    /// Lists of cases.
    too_large: Vec<usize>,
    left_out: Vec<usize>,
}

impl<'a> Paper<'a> {
    pub fn new(source: &'a Source, pictures: &'a Pictures) -> Self {
        Self {
            source,
            pictures,
            palette: Palette::new([MONO; 2], 'p'),
            questions: Some(Vec::new()),
            key: Some(Key::default()),
            too_large: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// `player` comes with a slide that has a maze. It is left at the verdict.
    pub fn add(&mut self, slide: &Slide, player: Option<&mut Headless<'_>>) -> Result<()> {
        let (Some(player), Some(case)) = (player, slide.case) else {
            if let Some(key) = &mut self.key {
                key.add_text(slide, self.pictures);
            }
            return Ok(());
        };
        player.seek(u32::MAX, 0.0)?;
        let mut frame = player.frame();
        // A user's program is no part of an exercise.
        if player.job.program.is_some() {
            frame.view.boards.truncate(1);
        }
        let first: &Picture<'_> = &frame.view.boards[0].picture;
        if Figure::to_write_in(first, false, 0).is_none() {
            self.too_large.push(case);
        }
        let mut exercise = Exercise { slide, number: Some(case + 1 - self.left_out.len()) };
        if handout::needs_screen(&frame.view) {
            self.left_out.push(case);
            exercise.number = None;
        } else if let Some(questions) = &mut self.questions {
            questions.push(Question::new(
                exercise,
                &frame.view,
                self.source,
                &mut self.palette,
                self.pictures,
            ));
        }
        if let Some(key) = &mut self.key {
            key.add_answer(exercise, &frame, &mut self.palette, self.pictures);
        }
        Ok(())
    }

    pub fn css(&self) -> String {
        include_str!("sheet.css").to_owned() + &self.palette.css(".paper")
    }

    pub fn report(&self, notes: &mut Notes) {
        if let Some(doubt) = self.source.doubt() {
            notes.0.push(format!("warning: it cannot be printed as a worksheet: {doubt}"));
        }
        if let Some(cases) = named(&self.too_large) {
            notes.0.push(format!("warning: {cases}: {TOO_LARGE}"));
        }
        if let Some(cases) = self.key.as_ref().and_then(|key| named(&key.unnumbered)) {
            notes.0.push(format!(
                "note: {cases}: on paper the cells are too small for numbers, so the key has only the route"
            ));
        }
    }

    /// What a web page prints as. The blank page keeps the key off the back of a question.
    pub fn both_parts(&self) -> Markup {
        let title = html::title(self.source);
        html! {
            .paper {
                @if self.source.doubt().is_some() {
                    p.sheet { "This file has no worksheet, since its questions cannot be told from its answers." }
                } @else if let Some(questions) = &self.questions {
                    (worksheet::sheet(&title, questions))
                }
                p.sheet.blank { "This page is blank, so that the key shares no sheet with a question." }
                @if let Some(key) = &self.key { (key.sheet(&title)) }
            }
        }
    }

    /// Adds the job's slides, and passes each to `visit`.
    fn fill(
        &mut self,
        job: &Job<'_>,
        is_whole: bool,
        notes: &mut Notes,
        mut visit: impl FnMut(&Slide),
    ) -> Result<()> {
        Headless::each_slide(job, is_whole, |slide, player| {
            visit(slide);
            self.add(slide, player)
        })?;
        notes.0.extend(self.pictures.warnings());
        match named(&self.too_large) {
            Some(cases) => bail!("{cases}: {TOO_LARGE}"),
            None => Ok(()),
        }
    }
}

/// Such as `case 2 and 5 more`.
fn named(cases: &[usize]) -> Option<String> {
    let first = cases.first()? + 1;
    Some(match cases.len() - 1 {
        0 => format!("case {first}"),
        more => format!("case {first} and {more} more"),
    })
}

/// A deck is one worksheet. Any other file has one for each maze, so that each can go to a student.
pub fn worksheet(job: &Job<'_>, is_whole: bool, notes: &mut Notes) -> Result<String> {
    const NEEDS_SCREEN: &str = "only a screen can show what a mistake does";
    let source = &job.source;
    if let Some(doubt) = source.doubt() {
        bail!("{doubt}");
    }
    let pictures = Pictures::of(source);
    let mut paper = Paper { key: None, ..Paper::new(source, &pictures) };
    let mut has_other_text = false;
    let mut unasked = Vec::new();
    paper.fill(job, is_whole, notes, |slide| {
        has_other_text |= slide.case.is_none() || !slide.answer.is_empty();
        let title_may_ask = !slide.title.is_empty() && slide.answer.is_empty();
        if source.is_deck() && slide.question.is_empty() && !title_may_ask {
            unasked.extend(slide.case);
        }
    })?;
    let questions = paper.questions.take().unwrap_or_default();
    ensure!(
        !questions.is_empty(),
        "there is no question to print, since {NEEDS_SCREEN}\nhelp: leave out the mistake"
    );
    if has_other_text {
        notes
            .0
            .push("note: only --key has the text below a maze, and the slides with no maze".into());
    }
    if let Some(cases) = named(&paper.left_out) {
        notes.0.push(format!("note: {cases}: left out, since {NEEDS_SCREEN}"));
    }
    if let Some(cases) = named(&unasked) {
        notes.0.push(format!(
            "note: {cases}: no paragraph stands above the maze, where a question belongs"
        ));
    }
    let title = html::title(source);
    let mazes_a_sheet = if source.is_deck() { questions.len() } else { 1 };
    let body = html! {
        main.paper { @for sheet in questions.chunks(mazes_a_sheet) { (worksheet::sheet(&title, sheet)) } }
    };
    Ok(html::document(&title, &[&paper.css()], body).into_string())
}

pub fn key(job: &Job<'_>, is_whole: bool, notes: &mut Notes) -> Result<String> {
    let pictures = Pictures::of(&job.source);
    let mut paper = Paper { questions: None, ..Paper::new(&job.source, &pictures) };
    paper.fill(job, is_whole, notes, |_| {})?;
    paper.report(notes);
    let title = html::title(&job.source);
    let body = html! { main.paper { @if let Some(key) = &paper.key { (key.sheet(&title)) } } };
    Ok(html::document(&format!("{title}: the key"), &[&paper.css()], body).into_string())
}
