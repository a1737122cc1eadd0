//! The part that a cell plays in a scene.

/// How many steps a covered cell cools through.
pub const AGES: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// Floor on the border.
    Exit,
    FireFront,
    /// Burning since earlier, with an age below [`AGES`].
    Burning(u8),
    JoeFront,
    /// Reached earlier and not burning, with an age below [`AGES`].
    Reached(u8),
    /// Where Joe began, at a scale too small for a letter.
    Start,
    Route,
    /// The nearest miss.
    Miss,
    /// The fire's way to an inspected cell.
    FireWay,
}

impl Role {
    /// The character that tells it apart with no colour.
    pub fn mark(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Exit => '>',
            Self::FireFront => 'F',
            Self::Burning(_) => 'f',
            Self::JoeFront => 'J',
            Self::Reached(_) => 'j',
            Self::Start => 'S',
            Self::Route => 'o',
            Self::Miss => 'X',
            Self::FireWay => '*',
        }
    }

    /// Whether it is what people look for, and so carries its mark even on the smallest tile.
    pub fn stands_out(self) -> bool {
        !matches!(self, Self::Wall | Self::Floor | Self::Exit | Self::Burning(_) | Self::Reached(_))
    }
}
