//! Labels in pixels, for tiles on which a character would be lost.

use crate::maze::{Pos, Size};

/// How many pixels high a character is.
pub const HEIGHT: usize = 5;
/// How many a digit takes across, with the gap after it.
pub const ADVANCE: usize = 4;

fn rows_of(character: char) -> Option<[&'static str; HEIGHT]> {
    Some(match character {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", "###", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        '-' => ["   ", "   ", "###", "   ", "   "],
        '×' => ["   ", "   ", "# #", " # ", "# #"],
        'f' => [" ##", " # ", "###", " # ", " # "],
        'j' => [" #", "  ", " #", " #", "# "],
        ' ' => [""; HEIGHT],
        'F' => ["####", "#   ", "### ", "#   ", "#   "],
        'G' => [" ###", "#   ", "# ##", "#  #", " ###"],
        'J' => ["   #", "   #", "   #", "#  #", " ## "],
        'S' => [" ###", "#   ", " ## ", "   #", "### "],
        'X' => ["#  #", "#  #", " ## ", "#  #", "#  #"],
        _ => return None,
    })
}

pub struct Lettering {
    pub size: Size,
    /// The pixels that are inked, before they are scaled.
    inked: Vec<Pos>,
    scale: usize,
}

impl Lettering {
    /// `None` if `text` is empty, or has a character that is not one of ours.
    pub fn of(text: &str, scale: usize) -> Option<Self> {
        let mut inked = Vec::new();
        let mut left = 0;
        for character in text.chars() {
            let rows = rows_of(character)?;
            let glyph = Size::new(HEIGHT, rows[0].len());
            let is_inked = |pos: &Pos| rows[pos.row].as_bytes()[pos.col] == b'#';
            inked.extend(
                glyph.positions().filter(is_inked).map(|pos| Pos::new(pos.row, left + pos.col)),
            );
            left += glyph.cols + 1;
        }
        let size = Size::new(HEIGHT * scale, left.checked_sub(1)? * scale);
        Some(Self { size, inked, scale })
    }

    /// Where its top left pixel is, when it stands in the middle of a `tile`.
    pub fn corner_in(&self, tile: Size) -> Pos {
        Pos::new(
            tile.rows.saturating_sub(self.size.rows) / 2,
            tile.cols.saturating_sub(self.size.cols) / 2,
        )
    }

    /// Whether `pixel` of a `tile` is inked.
    pub fn inks(&self, tile: Size, pixel: Pos) -> bool {
        let corner = self.corner_in(tile);
        let is_beyond_corner = pixel.row >= corner.row && pixel.col >= corner.col;
        is_beyond_corner && {
            let inside = Pos::new(pixel.row - corner.row, pixel.col - corner.col);
            self.inked.contains(&Pos::new(inside.row / self.scale, inside.col / self.scale))
        }
    }
}
