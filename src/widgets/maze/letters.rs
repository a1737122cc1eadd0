//! Letters in pixels, for tiles on which a character would be lost.

use crate::maze::{Pos, Size};

/// How many pixels a letter has.
pub const SIZE: Size = Size::new(5, 4);

/// The pixels of `letter`, if it is one of ours.
pub fn pixels(letter: char) -> Option<impl Iterator<Item = Pos>> {
    let rows = match letter {
        'F' => ["####", "#   ", "### ", "#   ", "#   "],
        'G' => [" ###", "#   ", "# ##", "#  #", " ###"],
        'J' => ["   #", "   #", "   #", "#  #", " ## "],
        'S' => [" ###", "#   ", " ## ", "   #", "### "],
        'X' => ["#  #", "#  #", " ## ", "#  #", "#  #"],
        _ => return None,
    };
    Some(SIZE.positions().filter(move |pos| rows[pos.row].as_bytes()[pos.col] == b'#'))
}
