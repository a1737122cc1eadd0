//! One slide: its section of the page, and the screens that PageDown goes through.

use super::pieces::Pieces;
use super::{quiz, stage};
use crate::deck::Slide;
use crate::export::html::{Palette, Pictures, Plan, renaming};
use crate::export::{Headless, Notes};
use crate::player::ScreenInfo;
use crate::text::{grouped, shorten};
use anyhow::Result;
use maud::{Markup, html};
use serde_json::{Value, json};

/// A run is sampled where it would take more screens than this, or about so many bytes.
const MOST_SCREENS_A_CASE: usize = 300;
const MOST_BYTES_A_CASE: usize = 3_000_000;
const MOST_BYTES: usize = 15_000_000;
/// Of a name in the contents.
const LONGEST_NAME: usize = 70;

pub struct Section {
    pub name: String,
    pub markup: Markup,
    /// For the script.
    pub data: Value,
}

/// What the sections of a page share.
pub struct Slides {
    pub palette: Palette,
    pub pictures: Pictures,
    pub pieces: Pieces,
    cases: usize,
}

impl Slides {
    pub fn new(palette: Palette, pictures: Pictures, cases: usize) -> Self {
        Self { palette, pictures, pieces: Pieces::default(), cases }
    }

    /// `number` counts from 1.
    pub fn section(
        &mut self,
        number: usize,
        slide: &Slide,
        player: Option<&mut Headless<'_>>,
        notes: &mut Notes,
    ) -> Result<Section> {
        let name = match (shorten(&slide.name(), LONGEST_NAME), slide.case) {
            (name, _) if !name.is_empty() => name,
            (_, Some(case)) => format!("Maze {}", case + 1),
            (_, None) => format!("Slide {number}"),
        };
        let has_maze = player.is_some();
        let (inside, data) = match player {
            Some(player) => self.run(number, slide, player, notes)?,
            None => (self.pictures.prose(&slide.question), json!({ "screens": [{ "slots": [] }] })),
        };
        // The bar at the top has a maze's title.
        let shows_title = !has_maze && !slide.title.is_empty();
        let title = if slide.title.is_empty() { &name } else { &slide.title };
        let markup = html! {
            section #{ "slide-" (number) } .words[!has_maze] {
                h2.unseen[!shows_title] dir="auto" { (title) }
                (inside)
            }
        };
        Ok(Section { name, markup, data })
    }

    fn run(
        &mut self,
        number: usize,
        slide: &Slide,
        player: &mut Headless<'_>,
        notes: &mut Notes,
    ) -> Result<(Markup, Value)> {
        let ScreenInfo { speed, last, counts_minutes, is_question, has_numbers, case, .. } =
            player.screen_info();
        let plan = stage::plan(&player.app().view());
        let most = self.most_screens(player, &plan)?;
        let (positions, is_complete) = player.pages(most)?;
        let mut remarks = Vec::new();
        if !is_complete {
            let unit = if counts_minutes { "minutes" } else { "steps" };
            let (all, shown) = (grouped(last.into()), positions.len());
            remarks
                .push(format!("This run has {all} {unit}. {shown} evenly spaced ones are shown."));
        }
        if plan.is_scaled_down() {
            let numbers = if has_numbers { ", so the numbers do not all fit" } else { "" };
            remarks.push(format!("Each square stands for {} cells{numbers}.", plan.window.block));
        }
        let can_guess = is_complete && player.app().maze().size().cells() <= quiz::MOST_CELLS;

        let mut first = None;
        let mut screens = Vec::new();
        let mut lacks_guesses = false;
        for position in positions {
            player.seek(position, 0.0)?;
            let view = player.app().view();
            let slots = stage::Slots::of(
                &view,
                &player.screen_info().clock,
                &plan,
                &mut self.palette,
                &self.pictures,
            );
            let numbers: Vec<usize> =
                slots.in_order().map(|own| self.pieces.number(&own.0)).collect();
            let mut screen = json!({ "at": position, "slots": numbers });
            match view.quiz {
                Some(asked) if can_guess => {
                    screen["quiz"] = quiz::data(asked, &view.boards[0].picture, &mut self.pieces);
                }
                Some(_) => lacks_guesses = true,
                None => {}
            }
            screens.push(screen);
            first.get_or_insert_with(|| stage::stage(number, &view, &plan, &slots, &self.pictures));
        }
        if lacks_guesses {
            let why = if is_complete { "the maze is too large" } else { "steps are left out" };
            remarks.push(format!("No guess can be marked, since {why}."));
        }
        notes.0.extend(remarks.iter().map(|remark| format!("note: case {}: {remark}", case + 1)));
        let markup = html! {
            @if let Some(first) = first { (first) }
            (renaming(&player.job.source, slide))
            @for remark in remarks { p.remark.quiet { (remark) } }
        };
        let data = json!({ "title": slide.title, "screens": screens, "speed": speed, "isQuestion": is_question });
        Ok((markup, data))
    }

    /// Judged by the largest of a few screens. It leaves `player` where it was.
    fn most_screens(&mut self, player: &mut Headless<'_>, plan: &Plan) -> Result<usize> {
        let ScreenInfo { position, last, .. } = player.screen_info();
        let mut bytes = 1;
        for sample in [last, position.midpoint(last), position] {
            player.seek(sample, 0.0)?;
            let slots =
                stage::Slots::of(&player.app().view(), "", plan, &mut self.palette, &self.pictures);
            bytes = slots.in_order().map(|own| own.0.len()).sum::<usize>().max(bytes);
        }
        let budget = MOST_BYTES_A_CASE.min(MOST_BYTES / self.cases);
        Ok((budget / bytes).clamp(2, MOST_SCREENS_A_CASE))
    }
}
