//! A screen of the player, as what there is to draw in each character's place.

use super::shapes::{HEIGHT, Ink, block_top};
use crate::export::Headless;
use crate::scene::{Rgb, Theme};
use crate::text::width;
use crate::widgets::{EDGES, rgb};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

pub struct Screen {
    pub columns: usize,
    /// In reading order.
    pub spots: Vec<Spot>,
    pub background: Rgb,
}

/// The place of one character.
#[derive(Clone, PartialEq)]
pub struct Spot {
    /// The colour above `split`, and the one below. Block characters come to no more than this.
    pub grounds: [Rgb; 2],
    pub split: i32,
    pub ink: Rgb,
    pub mark: Ink,
}

impl Spot {
    fn new(cell: &Cell, theme: &Theme) -> Self {
        let (ink, ground) =
            (rgb(cell.fg).unwrap_or(theme.text), rgb(cell.bg).unwrap_or(theme.background));
        let mark = Ink { edges: EDGES.map(|edge| cell.modifier.contains(edge)), ..Ink::default() };
        match (cell.symbol(), block_top(cell.symbol())) {
            ("▀", _) => Self { grounds: [ink, ground], split: HEIGHT / 2, ink, mark },
            (_, Some(split)) => Self { grounds: [ground, ink], split, ink, mark },
            (symbol, None) => {
                let symbol = symbol.trim_matches(' ').to_owned();
                let mark = Ink {
                    is_bold: !symbol.is_empty() && cell.modifier.contains(Modifier::BOLD),
                    symbol,
                    ..mark
                };
                Self { grounds: [ground; 2], split: HEIGHT, ink, mark }
            }
        }
    }
}

impl Screen {
    /// What `player` shows now.
    pub(super) fn of(player: &Headless<'_>) -> Self {
        let whole = player.draw();
        let area = if !player.job.is_bare {
            whole.area
        } else if player.frame().view.boards[0].picture.graph.is_some() {
            player.screen_info().pane
        } else {
            player.screen_info().mazes
        };
        Self::new(&whole, area, player.job.theme)
    }

    /// The `area` of `buffer`.
    fn new(buffer: &Buffer, area: Rect, theme: &Theme) -> Self {
        let area = area.intersection(buffer.area);
        let mut spots: Vec<Spot> = Vec::with_capacity(area.area() as usize);
        for point in area.positions() {
            let is_wide = |left: &&Spot| !left.mark.is_right_half && width(&left.mark.symbol) > 1;
            spots.push(match spots.last().filter(|_| point.x > area.x).filter(is_wide) {
                Some(left) => {
                    Spot { mark: Ink { is_right_half: true, ..left.mark.clone() }, ..*left }
                }
                None => Spot::new(&buffer[point], theme),
            });
        }
        Self { columns: area.width.into(), spots, background: theme.background }
    }

    pub fn lines(&self) -> usize {
        self.spots.len() / self.columns
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Spot]> {
        self.spots.chunks(self.columns)
    }
}
