//! The small changes that turn a correct search into a mistake.

use super::PerSide;

/// Some of the four directions, or of the four edges that lie in them, in the order of
/// `Direction::ALL`.
type Directions = [bool; 4];

/// What a search gets wrong. `mistakes` shows what each one does.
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
    /// The directions in which a side never moves.
    pub lacks: PerSide<Directions>,
    /// The edges whose cells a side never enters.
    pub keeps_off: PerSide<Directions>,
    /// The edges that are no way out.
    pub closed: Directions,
    /// A cell is an exit if its row is the number of the last column, or its column that of the
    /// last row.
    pub swaps_border: bool,
    /// Joe may enter the goal even if it burns.
    pub goal_is_safe: bool,
    /// Of the fires in one row, only the first spreads.
    pub one_fire_a_row: bool,
    /// The fire spreads for one minute only.
    pub fire_spreads_once: bool,
    /// Joe keeps out of a cell in the minute before it ignites, too.
    pub fire_is_early: bool,
    /// The fires that are read after Joe lose ties to him, as in one queue that is filled in
    /// reading order.
    pub in_reading_order: bool,
    /// Joe does not go on from an exit. That matters only to a program that takes a later exit than
    /// the first.
    pub stays_at_exits: bool,
    /// All that the fire can reach burns before Joe's first step.
    pub fire_is_instant: bool,
    /// Joe's step is tested against the minute of the cell that he leaves.
    pub tests_cell_left: bool,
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
        lacks: PerSide { fire: [false; 4], joe: [false; 4] },
        keeps_off: PerSide { fire: [false; 4], joe: [false; 4] },
        closed: [false; 4],
        swaps_border: false,
        goal_is_safe: false,
        one_fire_a_row: false,
        fire_spreads_once: false,
        fire_is_early: false,
        in_reading_order: false,
        stays_at_exits: false,
        fire_is_instant: false,
        tests_cell_left: false,
    };

    /// The faults of both.
    pub fn and(self, other: Self) -> Self {
        let either = |a: Directions, b: Directions| std::array::from_fn(|at| a[at] || b[at]);
        Self {
            spreading: if self.spreading == Spreading::All {
                other.spreading
            } else {
                self.spreading
            },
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
            lacks: PerSide::from_fn(|side| either(self.lacks[side], other.lacks[side])),
            keeps_off: PerSide::from_fn(|side| either(self.keeps_off[side], other.keeps_off[side])),
            closed: either(self.closed, other.closed),
            swaps_border: self.swaps_border || other.swaps_border,
            goal_is_safe: self.goal_is_safe || other.goal_is_safe,
            one_fire_a_row: self.one_fire_a_row || other.one_fire_a_row,
            fire_spreads_once: self.fire_spreads_once || other.fire_spreads_once,
            fire_is_early: self.fire_is_early || other.fire_is_early,
            in_reading_order: self.in_reading_order || other.in_reading_order,
            stays_at_exits: self.stays_at_exits || other.stays_at_exits,
            fire_is_instant: self.fire_is_instant || other.fire_is_instant,
            tests_cell_left: self.tests_cell_left || other.tests_cell_left,
        }
    }
}
