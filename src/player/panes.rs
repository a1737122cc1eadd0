//! Where each panel goes in a window of any size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

/// Below this the player only says how much room it needs.
pub const SMALLEST: Size = Size::new(40, 12);

/// The window, and what it must have room for.
#[derive(Clone, Copy)]
pub struct LayoutInput {
    pub screen: Rect,
    pub warning_lines: usize,
    pub headline_lines: usize,
    /// The most digits that a minute of the maze can have.
    pub minute_digits: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Panes {
    pub header: Rect,
    pub warnings: Rect,
    pub headline: Rect,
    /// The room for each maze. A mode divides the first, which starts as the whole body.
    pub mazes: Vec<Rect>,
    pub side: Rect,
    /// A strip under the maze, in the modes whose side panel is taken or missing.
    pub band: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    /// There is no room for a panel beside the maze.
    pub is_compact: bool,
}

impl LayoutInput {
    pub fn is_tall(self) -> bool {
        self.screen.height >= 34
    }

    /// The height of a timeline that suits the window.
    pub fn timeline(self) -> u16 {
        match self.screen.height {
            ..20 => 1,
            20..34 => 2,
            _ => 4,
        }
    }

    /// Everything around the body.
    pub fn frame(self, timeline: u16) -> Panes {
        let Self { screen, warning_lines, .. } = self;
        let (warnings, gap) =
            (warning_lines.min(usize::from(screen.height / 7)) as u16, u16::from(self.is_tall()));
        // A short headline has a blank line below it.
        let headline = (self.headline_lines + usize::from(self.headline_lines == 1))
            .min(usize::from(screen.height * 2 / 5)) as u16;
        let rows = [1, warnings, gap.min(headline), headline]
            .map(Length)
            .into_iter()
            .chain([Fill(1)])
            .chain([timeline, gap, 1].map(Length));
        let [header, warnings, _, headline, body, timeline, _, footer] =
            Layout::vertical(rows).areas(screen);
        let margin = margin(screen);
        let (mazes, timeline) = (vec![body.inner(margin)], timeline.inner(margin));
        let is_compact = screen.width < 72 || screen.height < 18;
        Panes {
            header,
            warnings,
            headline: headline.inner(margin),
            mazes,
            timeline,
            footer,
            is_compact,
            ..Panes::default()
        }
    }

    /// One maze, with a panel beside it; or in a small window at least `least_lines` below it.
    pub fn with_side_panel(self, timeline: u16, least_lines: u16) -> Panes {
        let mut panes = self.frame(timeline);
        let (body, banner) =
            (panes.mazes[0], ("ESCAPED in  minutes".len() + self.minute_digits) as u16);
        [panes.mazes[0], panes.side] = match panes.is_compact {
            true => above(body, (body.height * 2 / 5).clamp(least_lines, 9)),
            false => left_of(body, (self.screen.width / 7 + 13).clamp(banner, 40)),
        };
        panes.side = panes.side.inner(Margin::new(0, u16::from(panes.side.height >= 20)));
        panes
    }
}

/// What is left free beside the panels.
pub fn margin(screen: Rect) -> Margin {
    Margin::new(1 + screen.width / 120, 0)
}

/// Splits `lines` off the bottom of `area`.
pub fn above(area: Rect, lines: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(lines)]).areas(area)
}

/// Splits `columns` off the right of `area`, with a gap.
pub fn left_of(area: Rect, columns: u16) -> [Rect; 2] {
    Layout::horizontal([Fill(1), Length(columns)]).spacing(2).areas(area)
}

/// Room for two mazes side by side, each with a title above it and `lines` of results below it.
pub fn halves(area: Rect, lines: u16) -> Vec<Rect> {
    let halves = Layout::horizontal([Fill(1); 2]).spacing(2).areas::<2>(area);
    halves
        .map(|half| Layout::vertical([Length(1), Fill(1), Length(lines)]).areas::<3>(half)[1])
        .to_vec()
}
