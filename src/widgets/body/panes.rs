//! Where each part of a view goes in a window of any size.

use crate::deck::Prose;
use crate::scene::view::{Outline, Parts, Tone};
use crate::search::CODE_WIDTH;
use crate::widgets::{Styles, prose};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

/// Below this the player only says how much room it needs.
pub const SMALLEST: Size = Size::new(40, 12);
/// From this width on, a program has room beside two mazes.
const WIDE: u16 = 110;

/// The window, and what it must have room for.
#[derive(Clone, Copy)]
pub struct LayoutInput<'a> {
    pub styles: Styles,
    pub screen: Rect,
    pub outline: Outline<'a>,
    pub warning_lines: usize,
    /// The most digits that a minute of the maze can have.
    pub minute_digits: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Panes {
    pub header: Rect,
    pub warnings: Rect,
    pub headline: Rect,
    /// The room for each maze.
    pub mazes: Vec<Rect>,
    pub side: Rect,
    /// A strip under the maze, where the side is taken or missing.
    pub band: Rect,
    /// The line below the notes of a pair.
    pub legend: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    /// There is no room for a panel beside the maze.
    pub is_compact: bool,
}

impl LayoutInput<'_> {
    pub fn panes(self) -> Panes {
        match self.outline.parts {
            Parts::Text { .. } => Self { outline: Outline::PLAIN, ..self }.frame(0),
            Parts::Maze => self.for_maze(),
            Parts::MazeAndProgram { queues, code_width } => {
                self.for_program(queues as u16, code_width as u16)
            }
            Parts::Pair { captions, has_program } => self.for_pair(captions as u16, has_program),
        }
    }

    fn height_of(self, text: &Prose, columns: u16) -> usize {
        prose::lines(self.styles, text, Tone::Plain, columns.into(), false).len()
    }

    fn is_tall(self) -> bool {
        self.screen.height >= 34
    }

    /// Everything around the body, which is the first of the mazes.
    fn frame(self, timeline: u16) -> Panes {
        let screen = self.screen;
        let margin = Margin::new(1 + screen.width / 120, 0);
        let gap = u16::from(self.is_tall());
        let timeline = if self.outline.has_timeline { timeline } else { 0 };
        let warnings = self.warning_lines.min(usize::from(screen.height / 7)) as u16;
        let headline = match self.height_of(self.outline.headline, screen.inner(margin).width) {
            // A short headline has a blank line below it.
            1 => 2,
            lines => lines.min(usize::from(screen.height * 2 / 5)) as u16,
        };
        let [header, warnings, _, headline, body, timeline, _, footer] = Layout::vertical([
            Length(1),
            Length(warnings),
            Length(gap.min(headline)),
            Length(headline),
            Fill(1),
            Length(timeline),
            Length(gap),
            Length(1),
        ])
        .areas(screen);
        Panes {
            header,
            warnings,
            headline: headline.inner(margin),
            mazes: vec![body.inner(margin)],
            timeline: timeline.inner(margin),
            footer,
            is_compact: screen.width < 72 || screen.height < 18,
            ..Panes::default()
        }
    }

    /// A panel beside the maze, or in a small window below it.
    fn for_maze(self) -> Panes {
        let mut panes = self.frame(match self.screen.height {
            ..20 => 1,
            20..34 => 2,
            _ => 4,
        });
        let body = panes.mazes[0];
        let banner = ("ESCAPED in  minutes".len() + self.minute_digits) as u16;
        [panes.mazes[0], panes.side] = if panes.is_compact {
            above(body, (body.height * 2 / 5).clamp(3, 9))
        } else {
            left_of(body, (self.screen.width / 7 + 13).clamp(banner, 40))
        };
        panes
    }

    /// The code is at the side, and the band holds the tally and the queues.
    fn for_program(self, queues: u16, code_width: u16) -> Panes {
        let mut panes = self.frame(if self.is_tall() { 2 } else { 0 });
        let strips = if self.is_tall() {
            2 * queues
        } else if panes.is_compact {
            queues
        } else {
            2
        };
        let [body, band] = above(panes.mazes[0], 1 + strips);
        [panes.mazes[0], panes.side] = if panes.is_compact {
            above(body, (body.height / 2).max(3))
        } else {
            left_of(body, (self.screen.width / 3).clamp(code_width + 2, 50))
        };
        Panes { band, ..panes }
    }

    /// Each maze has a title above it and `captions` lines below it. The band holds the notes.
    fn for_pair(self, captions: u16, has_program: bool) -> Panes {
        let panes = self.frame(if self.is_tall() { 4 } else { 1 });
        let [body, legend] = above(panes.mazes[0], u16::from(self.screen.height >= 18));
        let explanation = self.height_of(self.outline.explanation, body.width);
        let explanation = explanation.min(usize::from(body.height / 3)) as u16;
        // Below the explanation come the finding and, if there is no queue, a faulty line.
        let notes =
            if explanation == 0 { 0 } else { explanation + if captions > 2 { 1 } else { 3 } };
        let [mut both, band] =
            above(body, (body.height / 5).clamp(2, 5).max(notes.min(body.height / 2)));
        let mut side = Rect::ZERO;
        if has_program && self.screen.width >= WIDE {
            [both, side] = left_of(both, CODE_WIDTH as u16 + 2);
        }
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(both);
        let maze_in = |half: Rect| {
            let [_, maze, _] = Layout::vertical([Length(1), Fill(1), Length(captions)]).areas(half);
            maze
        };
        Panes { mazes: halves.map(maze_in).to_vec(), band, side, legend, ..panes }
    }
}

/// Splits `lines` off the bottom of `area`.
pub(super) fn above(area: Rect, lines: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(lines)]).areas(area)
}

/// Splits `columns` off the right of `area`, with a gap.
fn left_of(area: Rect, columns: u16) -> [Rect; 2] {
    Layout::horizontal([Fill(1), Length(columns)]).spacing(2).areas(area)
}
