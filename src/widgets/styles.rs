//! A theme, as far as one terminal can show it.
//!
//! Panels draw in full colour and Unicode. [`Styles::adapt`] then takes away what is not
//! wanted.

use crate::scene::view::Mark;
use crate::scene::{Rgb, Theme};
use crate::text::width;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy)]
pub struct Styles {
    pub theme: &'static Theme,
    pub true_colour: bool,
    pub ascii: bool,
    /// It is for an export, which has no keys, and shows even the mono theme's greys.
    pub is_picture: bool,
}

/// In a picture, a character can have a grid line above it, to its right, below it and to its left.
/// These bits are no attribute of a terminal.
pub const EDGES: [Modifier; 4] = [
    Modifier::from_bits_retain(1 << 12),
    Modifier::from_bits_retain(1 << 13),
    Modifier::from_bits_retain(1 << 14),
    Modifier::from_bits_retain(1 << 15),
];

pub fn rgb(colour: Color) -> Option<Rgb> {
    if let Color::Rgb(red, green, blue) = colour { Some(Rgb([red, green, blue])) } else { None }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// Makes `cell` two square pixels, one above the other.
pub fn paint_pixels(cell: &mut Cell, top: Rgb, bottom: Rgb) {
    cell.set_bg(colour(bottom));
    if top != bottom {
        cell.set_char('▀').set_fg(colour(top));
    }
}

impl Styles {
    pub const fn picture(theme: &'static Theme) -> Self {
        Self { theme, true_colour: true, ascii: false, is_picture: true }
    }

    /// Whether characters alone must tell everything apart.
    pub fn is_colourless(self) -> bool {
        self.theme.is_mono && !self.is_picture
    }

    /// Whether one character can show two dots, one above the other.
    pub fn has_half_blocks(self) -> bool {
        !self.ascii && !self.theme.is_mono
    }

    pub fn on(self, background: Rgb) -> Style {
        self.ink(self.theme.text).bg(colour(background))
    }

    pub fn ink(self, ink: Rgb) -> Style {
        Style::new().fg(colour(ink))
    }

    pub fn text(self) -> Style {
        self.ink(self.theme.text)
    }

    pub fn strong(self) -> Style {
        self.text().add_modifier(Modifier::BOLD)
    }

    pub fn quiet(self) -> Style {
        self.ink(self.theme.quiet)
    }

    /// Bold text on a patch of colour, or reversed where there is none.
    pub fn chip(self, background: Rgb) -> Style {
        let reversed = if self.is_colourless() { Modifier::REVERSED } else { Modifier::empty() };
        self.ink(background.ink()).bg(colour(background)).add_modifier(Modifier::BOLD | reversed)
    }

    /// For a tile that has `mark` in place of its own colour.
    pub fn marked(self, mark: Mark) -> Style {
        let chip = self.chip(self.theme.mark(mark));
        if self.theme.is_mono { chip.underlined() } else { chip }
    }

    pub fn background_of(self, cell: &Cell) -> Rgb {
        rgb(cell.bg).unwrap_or(self.theme.background)
    }

    pub fn adapt(self, screen: &mut Buffer) {
        let mut follows_wide = None;
        for cell in &mut screen.content {
            if let Some(style) = follows_wide.take() {
                cell.set_char('?').set_style(style);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                follows_wide = (width(cell.symbol()) > 1).then(|| cell.style());
                cell.set_char(in_ascii(cell.symbol()));
            }
            // Rounding a tile's colour can change whether black or white reads better on it.
            if let Some(ground) = rgb(cell.bg)
                && !self.true_colour
                && cell.fg == colour(ground.ink())
                && cell.symbol().is_ascii()
            {
                cell.fg = colour(ground.indexed().1.ink());
            }
            cell.fg = self.showable(cell.fg, self.theme.text);
            cell.bg = self.showable(cell.bg, self.theme.background);
        }
    }

    fn showable(self, wanted: Color, otherwise: Rgb) -> Color {
        let rgb = rgb(wanted).unwrap_or(otherwise);
        match (self.theme.is_mono, self.true_colour) {
            (true, _) => Color::Reset,
            (false, true) => colour(rgb),
            (false, false) => Color::Indexed(rgb.indexed().0),
        }
    }
}

fn in_ascii(symbol: &str) -> char {
    match symbol {
        "←" | "◀" => '<',
        "→" | "▶" => '>',
        "↑" | "▲" => '^',
        "↓" | "▼" => 'v',
        "─" | "╴" | "╶" => '-',
        "┄" => '.',
        "┊" => ':',
        "×" => 'x',
        "━" | "╸" | "╺" => '=',
        "│" | "╵" | "╷" => '|',
        "┃" | "╹" | "╻" => 'I',
        "┏" | "┓" | "┗" | "┛" => 'o',
        _ if symbol.starts_with(|c| ('─'..='╿').contains(&c)) => '+',
        "●" => 'O',
        "▁" | "▂" => '_',
        "▃" | "▄" => '.',
        "▅" | "▆" => ':',
        "▇" | "█" => 'i',
        _ => '?',
    }
}
