//! One cell of the maze, drawn as a tile.

use super::Look;
use super::look::colour;
use crate::scene::{Rgb, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

pub struct Tile {
    pub role: Role,
    /// Shown in place of the role's own mark.
    pub sign: Option<char>,
    /// A line each: none, one or two.
    pub numbers: Vec<String>,
}

/// A cell that is being pointed at.
#[derive(Clone, Copy)]
pub struct Highlight {
    pub colour: Rgb,
    /// Drawn on its left and right, so that the colour is not all there is to go by.
    pub brackets: [char; 2],
}

/// The look of a tile's whole face.
pub fn style(look: Look, role: Role) -> Style {
    let face = look.on(look.theme.colour(role)).fg(colour(look.theme.mark_colour(role)));
    match role {
        Role::Wall if look.theme.is_mono => face.add_modifier(Modifier::DIM),
        _ if role.stands_out() => look.chip(look.theme.colour(role)),
        _ => face,
    }
}

impl Tile {
    pub fn draw(&self, look: Look, area: Rect, screen: &mut Buffer) {
        let fill = if look.theme.is_mono && self.role == Role::Wall { '#' } else { ' ' };
        let face = style(look, self.role);
        for point in area.positions() {
            screen[point].set_char(fill).set_style(face);
        }
        let legible = face.fg(colour(look.theme.colour(self.role).ink()));
        let has_room = area.height > 1 || look.theme.is_mono;
        let is_blank =
            self.role == Role::Wall && area.height < 3 || self.role == Role::Floor && !self.numbers.is_empty();
        let mark = self.sign.or((self.role.stands_out() || has_room && !is_blank).then(|| self.role.mark()));
        let middle = area.y + (area.height - 1) / 2;
        if let Some(mark) = mark {
            let style = if self.sign.is_some() { legible.add_modifier(Modifier::BOLD) } else { face };
            screen[(area.x + (area.width - 1) / 2, middle)].set_char(mark).set_style(style);
        }
        let lines = match (self.numbers.len(), area.height) {
            (2, 2) => [middle, middle + 1],
            (2, _) => [middle - 1, middle + 1],
            (_, 1) => [middle; 2],
            _ => [middle + 1; 2],
        };
        for (number, y) in self.numbers.iter().zip(lines).filter(|(number, _)| !number.is_empty()) {
            let spare = area.width.saturating_sub(number.len() as u16);
            screen.set_string(area.x + if area.height == 1 { spare } else { spare / 2 }, y, number, legible);
        }
    }
}

impl Highlight {
    pub fn cursor(look: Look) -> Self {
        Self { colour: look.theme.cursor, brackets: ['[', ']'] }
    }

    pub fn right(look: Look) -> Self {
        Self { colour: look.theme.good, brackets: ['+'; 2] }
    }

    pub fn wrong(look: Look) -> Self {
        Self { colour: look.theme.bad, brackets: ['x'; 2] }
    }

    pub(super) fn draw(self, look: Look, area: Rect, screen: &mut Buffer) {
        let [left, right] = self.brackets;
        let is_framed = area.height > 1;
        for point in area.positions() {
            let bracket = match point.x {
                x if x == area.right() - 1 => Some(right),
                x if x == area.x => Some(left),
                _ => None,
            };
            let cell = &mut screen[point];
            if !is_framed || bracket.is_some() {
                cell.set_style(look.chip(self.colour).add_modifier(if look.theme.is_mono {
                    Modifier::UNDERLINED
                } else {
                    Modifier::empty()
                }));
            }
            let is_free = !cell.symbol().starts_with(|c: char| c.is_ascii_alphanumeric()) || area.width == 1;
            if let Some(bracket) = bracket.filter(|_| is_free && point.y == area.y + (area.height - 1) / 2) {
                cell.set_char(bracket);
            }
        }
    }
}
