//! Where each panel goes in a window of any size.

use super::keys::Scope;
use crate::search::CODE_WIDTH;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout as Split, Margin, Rect, Size,
};

/// Below this the player only says how much room it needs.
pub const SMALLEST: Size = Size::new(40, 12);
/// From this width on, the side panel is beside the maze and not below it.
const WIDE: u16 = 72;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub header: Rect,
    pub warnings: Rect,
    /// The room for each maze: two, side by side, in versus mode.
    pub grids: Vec<Rect>,
    pub side: Rect,
    /// Sentences under the maze, in the modes whose side panel is taken or missing.
    pub band: Rect,
    pub timeline: Rect,
    pub footer: Rect,
    /// The side panel is a few lines under the maze.
    pub is_compact: bool,
}

impl Layout {
    pub fn new(screen: Rect, mode: Scope, warning_lines: usize) -> Self {
        let is_tall = screen.height >= 34;
        let timeline = match screen.height {
            _ if mode == Scope::Guess => 0,
            ..20 => 1,
            _ if mode == Scope::Versus && !is_tall => 1,
            20..34 => 2,
            _ => 4,
        };
        let warnings = warning_lines.min(usize::from(screen.height / 7)) as u16;
        let gap = u16::from(is_tall);
        let rows =
            [Length(1), Length(warnings), Length(gap), Fill(1), Length(gap), Length(timeline), Length(gap), Length(1)];
        let [header, warnings, _, body, _, timeline, _, footer] = Split::vertical(rows).areas(screen);
        let margin = Margin::new(1 + screen.width / 120, 0);
        let (body, timeline) = (body.inner(margin), timeline.inner(margin));
        let is_compact = screen.width < WIDE || screen.height < 18;
        let above = |area: Rect, lines: u16| Split::vertical([Fill(1), Length(lines)]).areas::<2>(area);
        let left_of = |columns: u16| Split::horizontal([Fill(1), Length(columns)]).spacing(2).areas::<2>(body);
        let (grids, side, band) = match mode {
            Scope::Versus => {
                let [columns, band] = above(body, (body.height / 5).clamp(2, 5));
                let halves = Split::horizontal([Fill(1); 2]).spacing(2).areas::<2>(columns);
                // A title goes above each maze, and two lines of results below it.
                let grids = halves.map(|half| Split::vertical([Length(1), Fill(1), Length(2)]).areas::<3>(half)[1]);
                (grids.to_vec(), Rect::ZERO, band)
            }
            _ if is_compact => {
                let least = if matches!(mode, Scope::Queue | Scope::Inspect) { 5 } else { 3 };
                let lines = (body.height * 2 / 5).clamp(least, 9);
                let [grid, side] = above(body, lines);
                (vec![grid], side, Rect::ZERO)
            }
            Scope::Queue => {
                let [left, side] = left_of((screen.width / 4).max(CODE_WIDTH as u16 + 2));
                let [grid, band] = Split::vertical([Fill(1), Length(6)]).spacing(gap).areas(left);
                (vec![grid], side, band)
            }
            _ => {
                let [grid, side] = left_of((screen.width / 5).clamp(27, 42));
                (vec![grid], side.inner(Margin::new(0, u16::from(!is_tall && side.height >= 20))), Rect::ZERO)
            }
        };
        Self { header, warnings, grids, side, band, timeline, footer, is_compact }
    }
}

/// A dialog's box in the middle of `screen`, with room for `content` if the screen has it.
pub fn dialog(screen: Rect, content: Size) -> Rect {
    let room = screen.inner(Margin::new(0, 1));
    room.centered(Length(content.width.saturating_add(4)), Length(content.height.saturating_add(2)))
}

/// The part of a [`dialog`] that holds its content.
pub fn inside(dialog: Rect) -> Rect {
    dialog.inner(Margin::new(2, 1))
}
