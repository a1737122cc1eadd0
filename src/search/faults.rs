//! The small changes that turn a correct search into a classic mistake.

/// What a search gets wrong. `textbook` shows where each one comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faults {
    pub spreading: Spreading,
    pub fire_passes_walls: bool,
    pub joe_passes_walls: bool,
    pub fire_enters_goal: bool,
    /// Joe keeps out of cells that the fire never reaches.
    pub unreached_is_burnt: bool,
    /// Joe may enter a cell in the minute it ignites.
    pub tie_is_safe: bool,
    /// The step off the edge takes no time.
    pub step_out_is_free: bool,
    pub start_is_no_exit: bool,
    /// Only the bottom row and the right column are exits.
    pub two_sides_only: bool,
    /// In a shared queue, the fires are entered ahead of Joe.
    pub fires_first: bool,
    /// Joe's newest entry is taken, not his oldest.
    pub takes_newest: bool,
    /// A cell is marked when it leaves the queue, not when it joins.
    pub marks_on_take: bool,
}

/// Which of the fires spread. The others only block the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spreading {
    All,
    First,
    Last,
    None,
}

impl Faults {
    pub const NONE: Self = Self {
        spreading: Spreading::All,
        fire_passes_walls: false,
        joe_passes_walls: false,
        fire_enters_goal: false,
        unreached_is_burnt: false,
        tie_is_safe: false,
        step_out_is_free: false,
        start_is_no_exit: false,
        two_sides_only: false,
        fires_first: false,
        takes_newest: false,
        marks_on_take: false,
    };

    /// The faults of both.
    pub fn and(self, other: Self) -> Self {
        Self {
            spreading: if self.spreading == Spreading::All { other.spreading } else { self.spreading },
            fire_passes_walls: self.fire_passes_walls || other.fire_passes_walls,
            joe_passes_walls: self.joe_passes_walls || other.joe_passes_walls,
            fire_enters_goal: self.fire_enters_goal || other.fire_enters_goal,
            unreached_is_burnt: self.unreached_is_burnt || other.unreached_is_burnt,
            tie_is_safe: self.tie_is_safe || other.tie_is_safe,
            step_out_is_free: self.step_out_is_free || other.step_out_is_free,
            start_is_no_exit: self.start_is_no_exit || other.start_is_no_exit,
            two_sides_only: self.two_sides_only || other.two_sides_only,
            fires_first: self.fires_first || other.fires_first,
            takes_newest: self.takes_newest || other.takes_newest,
            marks_on_take: self.marks_on_take || other.marks_on_take,
        }
    }
}

impl Spreading {
    /// Splits `fires` into those that spread and those that do not.
    pub(super) fn split<T>(self, fires: &[T]) -> (&[T], &[T]) {
        match self {
            Self::All => (fires, &[]),
            Self::First => fires.split_at(fires.len().min(1)),
            Self::Last => {
                let (others, last) = fires.split_at(fires.len().saturating_sub(1));
                (last, others)
            }
            Self::None => (&[], fires),
        }
    }
}
