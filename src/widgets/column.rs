//! A column of text and widgets that gives up its least important parts when there is no room.

use super::{Styles, words};
use crate::scene::view::{Phrase, Priority, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use std::ops::BitOr;

/// What a layout had no room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cuts {
    pub headline: bool,
    pub caption: bool,
    pub code: bool,
}

impl Cuts {
    /// Whether some of the user's own words are among them.
    pub fn has_words(self) -> bool {
        self.headline || self.caption
    }
}

impl BitOr for Cuts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            headline: self.headline || other.headline,
            caption: self.caption || other.caption,
            code: self.code || other.code,
        }
    }
}

type Draw<'a> = Box<dyn FnOnce(Rect, &mut Buffer) + 'a>;

struct Section<'a> {
    priority: Priority,
    /// Blank lines above it, unless it is the first.
    gap: u16,
    /// The lines that it would like, and those that it has.
    wanted: u16,
    height: u16,
    /// With more than none, it shrinks to this many lines and then stays.
    least: u16,
    /// What is lost if it gets fewer lines than it would like.
    loss: Cuts,
    draw: Draw<'a>,
}

pub struct Column<'a> {
    pub styles: Styles,
    pub width: u16,
    /// Blank lines between two sections.
    pub gap: u16,
    sections: Vec<Section<'a>>,
}

impl<'a> Column<'a> {
    pub fn new(styles: Styles, width: u16, has_gaps: bool) -> Self {
        Self { styles, width, gap: has_gaps.into(), sections: Vec::new() }
    }

    /// A widget that may be given fewer lines shows by itself that it is cut.
    pub fn widget(&mut self, priority: Priority, height: u16, widget: impl Widget + 'a) {
        self.sections.push(Section {
            priority,
            gap: self.gap,
            wanted: height,
            height,
            least: 0,
            loss: Cuts::default(),
            draw: Box::new(|area: Rect, buffer: &mut Buffer| widget.render(area, buffer)),
        });
    }

    pub fn lines(&mut self, priority: Priority, lines: Vec<Line<'static>>) {
        let height = u16::try_from(lines.len()).unwrap_or(u16::MAX).min(TALLEST);
        self.widget(priority, height, Lines(lines));
    }

    pub fn words(&mut self, priority: Priority, tone: Tone, text: &str) {
        self.lines(
            priority,
            words::wrapped(self.styles, &Phrase::new(tone, text), self.width.into()),
        );
    }

    /// Leaves no gap above the latest section.
    pub fn attached(&mut self) {
        self.latest().gap = 0;
    }

    /// Lets the latest section shrink to `least` lines, in place of going.
    pub fn shrinks_to(&mut self, least: u16) {
        self.latest().least = least;
    }

    /// Has [`Self::draw`] report `loss` if the latest section is cut.
    pub fn reports(&mut self, loss: Cuts) {
        self.latest().loss = loss;
    }

    fn latest(&mut self) -> &mut Section<'a> {
        self.sections.last_mut().expect("a section has been added")
    }

    pub fn wrapped(&self, text: &str) -> Vec<Line<'static>> {
        words::wrapped(self.styles, &Phrase::new(Tone::Plain, text), self.width.into())
    }

    /// Gives up lines until the rest fit in `room`, and returns how many they take.
    pub fn fit(&mut self, room: u16) -> u16 {
        while self.height() > room {
            let can_yield = |section: &&mut Section<'_>| {
                let can_go = section.least > 0 || section.priority < Priority::Vital;
                can_go && section.height > section.least
            };
            let candidates = self.sections.iter_mut().rev().filter(can_yield);
            let Some(section) = candidates.min_by_key(|section| section.priority) else { break };
            section.height = if section.least > 0 { section.height - 1 } else { 0 };
        }
        self.height()
    }

    pub fn height(&self) -> u16 {
        let mut shown = self.sections.iter().filter(|section| section.height > 0);
        let first = shown.next().map_or(0, |first| first.height);
        let others: u16 = shown.map(|section| section.gap + section.height).sum();
        first + others + u16::from(self.has_dropped())
    }

    /// A section that is gone cannot say so itself, so a last line of dots does.
    fn has_dropped(&self) -> bool {
        self.sections.iter().any(|section| section.height == 0 && section.wanted > 0)
    }

    /// Draws it in `area`, as near to `picture` as that allows. If it `may_move_left`, the two are
    /// centred together in a wide window.
    pub fn draw_near(
        mut self,
        picture: Rect,
        may_move_left: bool,
        mut area: Rect,
        buffer: &mut Buffer,
    ) -> Cuts {
        if may_move_left {
            area.x = area.x.min(picture.right() + 7);
        }
        // It starts level with the picture, if that leaves room.
        let lowest_top = area.bottom().saturating_sub(self.fit(area.height));
        let top = picture.y.min(lowest_top).max(area.y);
        self.draw(Rect { y: top, height: area.bottom() - top, ..area }, buffer)
    }

    pub fn draw(mut self, area: Rect, buffer: &mut Buffer) -> Cuts {
        self.fit(area.height);
        let mut cuts = Cuts::default();
        let has_dropped = self.has_dropped();
        let mut y = area.y;
        for section in self.sections {
            if section.height > 0 && y > area.y {
                y += section.gap;
            }
            let place = Rect { y, height: section.height, ..area }.intersection(area);
            if place.height < section.wanted {
                cuts = cuts | section.loss;
            }
            if !place.is_empty() {
                (section.draw)(place, buffer);
            }
            y += section.height;
        }
        if has_dropped && !area.is_empty() {
            // If what must stay has taken that line too, the dots go at its end.
            let y = y.min(area.bottom() - 1);
            let written = (area.x..area.right()).rfind(|&x| buffer[(x, y)].symbol() != " ");
            let x = written.map_or(area.x, |x| x + 2);
            let room = area.right().saturating_sub(x);
            buffer.set_stringn(x.min(area.right() - 1), y, "...", room.into(), self.styles.quiet());
        }
        cuts
    }
}

/// No screen shows more lines of text, and sums of heights must fit in 16 bits.
const TALLEST: u16 = 4000;

/// Text whose last line ends in `...` if more of it is cut off.
struct Lines(Vec<Line<'static>>);

impl Widget for Lines {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(mut lines) = self;
        let rest = lines.split_off(lines.len().min(area.height.into()));
        if let Some(last) = lines.last_mut()
            && rest.iter().any(|line| line.width() > 0)
        {
            words::end_with_dots(last, area.width.into());
        }
        Text::from(lines).render(area, buffer);
    }
}
