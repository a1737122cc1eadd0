//! Text that has the whole screen: a slide with no maze, or words that found no room beside one.

use crate::deck::{Block, BlockKind, Prose, Slide};
use crate::player::session::{OpenFile, Session};
use crate::widgets::Cuts;

pub struct Reading {
    pub text: Prose,
    /// It may be beyond the last, which then stands for it.
    pub screen: usize,
    pub is_title_slide: bool,
}

impl Reading {
    /// `None` for a slide that has a maze.
    pub fn of_slide(file: &OpenFile, screen: usize) -> Option<Self> {
        let slide = &file.slide;
        let is_title_slide = file.slide_number() == 0;
        slide.case.is_none().then(|| Self {
            text: titled(slide, [&slide.question]),
            screen,
            is_title_slide,
        })
    }

    /// The caption in full, if it is due now and the screen `cuts` it.
    pub fn of_overflow(session: &Session, cuts: Cuts) -> Option<Self> {
        let slide = &session.file.slide;
        let cuts_scene = cuts.headline && session.is_at_start();
        let cuts_explanation = cuts.caption && session.explains();
        let scene = if cuts_scene { &slide.question } else { Prose::EMPTY };
        let explanation = if cuts_explanation { &slide.answer } else { Prose::EMPTY };
        (cuts_scene || cuts_explanation).then(|| Self {
            text: titled(slide, [scene, explanation]),
            screen: 0,
            is_title_slide: false,
        })
    }
}

fn titled<'a>(slide: &Slide, parts: impl IntoIterator<Item = &'a Prose>) -> Prose {
    let mut blocks = Vec::new();
    if !slide.title.is_empty() {
        blocks.push(Block::new(BlockKind::Heading, &slide.title));
    }
    for part in parts {
        blocks.extend_from_slice(&part.0);
    }
    Prose(blocks)
}
