//! One slide: its section of the page, and the screens that PageDown goes through.

use super::pieces::Pieces;
use super::quiz;
use super::stage::Stage;
use crate::deck::Slide;
use crate::export::html::{Palette, Pictures, renaming};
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
pub struct Slides<'a> {
    pub palette: Palette,
    pictures: &'a Pictures,
    pub pieces: Pieces,
    cases: usize,
}

impl<'a> Slides<'a> {
    pub fn new(palette: Palette, pictures: &'a Pictures, cases: usize) -> Self {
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
                h2.in-bar[!shows_title] dir="auto" { (title) }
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
        let stage = Stage::new(&player.frame().view, self.pictures);
        let plan = stage.plan;
        let most = self.most_screens(player, &stage)?;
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
        let can_guess =
            is_complete && player.job.source.document.size(case).cells() <= quiz::MOST_CELLS;

        let mut shown = html! {};
        let mut screens = Vec::new();
        let mut lacks_guesses = false;
        for position in positions {
            player.seek(position, 0.0)?;
            let frame = player.frame();
            let slots = stage.slots(&frame, &mut self.palette);
            let numbers: Vec<usize> =
                slots.in_order().map(|slot| self.pieces.number(&slot.0)).collect();
            let mut screen = json!({ "at": position, "slots": numbers });
            match frame.view.quiz {
                Some(asked) if can_guess => {
                    screen["quiz"] =
                        quiz::data(asked, &frame.view.boards[0].picture, &mut self.pieces);
                }
                Some(_) => lacks_guesses = true,
                None => {}
            }
            if screens.is_empty() {
                shown = stage.opening(number, &frame.view, &slots);
            } else if position == last {
                shown = html! {
                    (shown)
                    details.unscripted { summary { "The answer" } (stage.markup(number, &slots)) }
                };
            }
            screens.push(screen);
        }
        if lacks_guesses {
            let why = if is_complete { "the maze is too large" } else { "steps are left out" };
            remarks.push(format!("No guess can be made, since {why}."));
        }
        notes.0.extend(remarks.iter().map(|remark| format!("note: case {}: {remark}", case + 1)));
        let markup = html! {
            (shown)
            (renaming(&player.job.source, slide))
            @for remark in remarks { p.remark.quiet { (remark) } }
        };
        let data = json!({ "title": slide.title, "screens": screens, "speed": speed, "isQuestion": is_question });
        Ok((markup, data))
    }

    /// Judged by the largest of a few screens. It leaves `player` where it was.
    fn most_screens(&mut self, player: &mut Headless<'_>, stage: &Stage<'_>) -> Result<usize> {
        let ScreenInfo { position, last, .. } = player.screen_info();
        let mut bytes = 1;
        for sample in [last, position.midpoint(last), position] {
            player.seek(sample, 0.0)?;
            let slots = stage.slots(&player.frame(), &mut self.palette);
            bytes = slots.in_order().map(|slot| slot.0.len()).sum::<usize>().max(bytes);
        }
        let budget = MOST_BYTES_A_CASE.min(MOST_BYTES / self.cases);
        Ok((budget / bytes).clamp(2, MOST_SCREENS_A_CASE))
    }
}
