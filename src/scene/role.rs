//! The part that a cell or a line plays in a scene.

/// How many steps a covered cell cools through.
pub const AGES: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// Floor on the border.
    Exit,
    Goal,
    FireFront,
    /// Burning since earlier, with an age below [`AGES`].
    Burning(u8),
    JoeFront,
    /// It waits in a queue, ahead of entries of a later minute.
    JoeDue,
    /// Reached earlier and not burning, with an age below [`AGES`].
    Reached(u8),
    /// Where Joe began.
    Start,
    /// A living branch of his tree, with an age below [`AGES`].
    Branch(u8),
    Route,
    /// The nearest miss.
    Miss,
    /// Where two searches first differ.
    Difference,
    /// The fire's way to an inspected cell.
    FireWay,
}

impl Role {
    /// The character that tells it apart with no colour.
    pub fn mark(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor | Self::Exit => '.',
            Self::Goal => 'G',
            Self::FireFront => 'F',
            Self::Burning(_) => 'f',
            Self::JoeFront | Self::JoeDue => 'J',
            Self::Reached(_) => 'j',
            Self::Start => 'S',
            Self::Branch(_) | Self::Difference => '+',
            Self::Route => 'o',
            Self::Miss => 'X',
            Self::FireWay => '*',
        }
    }

    /// The letter that a tile of this role carries even in colour. The route's is on its exit.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::FireFront
            | Self::JoeFront
            | Self::JoeDue
            | Self::Start
            | Self::Goal
            | Self::Miss => Some(self.mark()),
            Self::Route => Some(Self::JoeFront.mark()),
            _ => None,
        }
    }
}
