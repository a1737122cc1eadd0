//! Every known mistake, for the player and for `check`. Adding one is adding a row.

use super::Fault::{self, *};
use crate::maze::Direction::{self, Down, Left, Right, Up};
use crate::search::Purpose::{self, ClearTable, Mark, Skip, SkipBurning, Start, Take, TestForEnd};
use crate::search::Side::{self, Fire, Joe};
use crate::search::{Algorithm, Method};
use std::sync::LazyLock;

/// Lines of pseudocode, each by its purpose and with what it becomes.
type Changes = &'static [(Purpose, &'static str)];

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How to mend a program that makes it.
    pub fix: &'static str,
    needs: Needs,
    /// What it makes of its method's pseudocode. The player offers the mistakes that have any.
    pub faulty_lines: Changes,
}

/// What a problem must have for a mistake to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Needs {
    Nothing,
    Fire,
    Exits,
    FireAndGoal,
    FireAndExits,
}

impl Mistake {
    /// Whether it can be made in a problem of this kind. One with no goal has exits.
    pub fn is_possible(&self, has_fire: bool, has_goal: bool) -> bool {
        match self.needs {
            Needs::Nothing => true,
            Needs::Fire => has_fire,
            Needs::Exits => !has_goal,
            Needs::FireAndGoal => has_fire && has_goal,
            Needs::FireAndExits => has_fire && !has_goal,
        }
    }
}

pub static MISTAKES: LazyLock<Vec<Algorithm>> = LazyLock::new(|| {
    let rows = ROWS.iter().copied().chain(families());
    rows.map(Row::into_algorithm).collect()
});

#[derive(Clone, Copy)]
struct Row {
    name: &'static str,
    summary: &'static str,
    fix: &'static str,
    faults: &'static [Fault],
    needs: Needs,
    method: Method,
    lines: Changes,
}

/// What a row has unless it says otherwise.
const ROW: Row = Row {
    name: "",
    summary: "",
    fix: "",
    faults: &[],
    needs: Needs::Fire,
    method: Method::TwoPass,
    lines: &[],
};

const ROWS: &[Row] = &[
    Row {
        name: "only-first-fire",
        summary: "Only the first fire spreads.",
        fix: "Put every fire in the queue before the search starts.",
        faults: &[OnlyFirstFire],
        lines: &[(Start(Fire), "burn every F; queue = [first F only]")],
        ..ROW
    },
    Row {
        name: "only-last-fire",
        summary: "Only the last fire spreads.",
        fix: "Keep a list of the fires, not one variable.",
        faults: &[OnlyLastFire],
        lines: &[(Start(Fire), "burn every F; queue = [last F only]")],
        ..ROW
    },
    Row {
        name: "unreached-looks-burnt",
        summary: "Cells that the fire never reaches look burnt to Joe.",
        fix: "Where Joe's step is tested, take such a cell's minute as infinity.",
        faults: &[UnreachedIsBurnt],
        lines: &[(ClearTable, "burns[every cell] = 0")],
        ..ROW
    },
    Row {
        name: "tie-is-safe",
        summary: "Joe may enter a cell in the minute it catches fire.",
        fix: "Compare with <, not <=. In a single queue, add the fires first.",
        faults: &[TieIsSafe],
        lines: &[(SkipBurning, "skip unless t <= burns[next]")],
        ..ROW
    },
    Row {
        name: "exit-off-by-one",
        summary: "The step off the edge is not counted.",
        fix: "Add 1 to the minute at which Joe stands on the border.",
        faults: &[StepOutIsFree],
        needs: Needs::Exits,
        lines: &[(TestForEnd, "if an exit: answer dist[cell]")],
        ..ROW
    },
    Row {
        name: "border-start-missed",
        summary: "Joe's starting cell is never tested for being an exit.",
        fix: "Test each cell as it leaves the queue, the first included.",
        faults: &[StartIsNoExit],
        needs: Needs::Exits,
        lines: &[(TestForEnd, "if an exit, and not start: done")],
        ..ROW
    },
    Row {
        name: "two-sides-only",
        summary: "Only the bottom row and the right column count as exits.",
        fix: "Test for row 0 and column 0 too.",
        faults: &[EdgeIsClosed(Up), EdgeIsClosed(Left)],
        needs: Needs::Exits,
        lines: &[(TestForEnd, "if at the bottom or right: done")],
        ..ROW
    },
    Row {
        name: "burnt-as-he-leaves",
        summary: "Joe dies if the fire reaches the cell he is leaving.",
        fix: "If the fire moves first, test only the cell he enters.",
        faults: &[FiresFirst],
        method: Method::OneQueue,
        lines: &[(Start(Fire), "add every fire ahead of him")],
        ..ROW
    },
    Row {
        name: "fire-stands-still",
        summary: "The fire never spreads.",
        fix: "Spread it one cell a minute before Joe moves, and test his steps against it.",
        faults: &[NoFireSpreads],
        lines: &[(Start(Fire), "queue = [], with no fire in it")],
        ..ROW
    },
    Row {
        name: "fire-through-walls",
        summary: "The fire spreads into and through walls.",
        fix: "Test for a wall in the fire's search too.",
        faults: &[PassesWalls(Fire)],
        lines: &[(Skip(Fire), "if burning: skip")],
        ..ROW
    },
    Row {
        name: "fire-enters-goal",
        summary: "The fire spreads into the goal.",
        fix: "Treat the goal as a wall in the fire's search.",
        faults: &[FireEntersGoal],
        needs: Needs::FireAndGoal,
        lines: &[(Skip(Fire), "if wall or burning: skip")],
        ..ROW
    },
    Row {
        name: "stack-not-queue",
        summary: "Joe's newest entry is taken, not his oldest.",
        fix: "Take from the front: only a queue finds shortest routes.",
        faults: &[TakesNewest],
        needs: Needs::Nothing,
        lines: &[(Take(Joe), "cell = take the newest")],
        ..ROW
    },
    Row {
        name: "marked-on-dequeue",
        summary: "Cells are marked on leaving the queue, so it fills with copies.",
        fix: "Mark a cell when it is added.",
        faults: &[MarksOnTake],
        needs: Needs::Nothing,
        lines: &[
            (Take(Fire), "cell = the oldest; now it burns"),
            (Mark(Fire), "leave next unmarked"),
            (Mark(Joe), "leave next unmarked"),
            (Take(Joe), "cell = the oldest; now visited"),
        ],
        ..ROW
    },
    Row {
        name: "joe-through-walls",
        summary: "Joe walks through walls.",
        fix: "Test for a wall in his search, and look at the character that it is compared with.",
        faults: &[PassesWalls(Joe)],
        needs: Needs::Nothing,
        ..ROW
    },
    Row {
        name: "one-too-many",
        summary: "Every answer is 1 too large.",
        fix: "Look at the minute that Joe starts with, and at what is added at the end.",
        faults: &[OneTooMany],
        needs: Needs::Nothing,
        ..ROW
    },
    ENDS_WITH_FIRE,
    Row { faults: &[EndsWithFire(1)], ..ENDS_WITH_FIRE },
    Row { faults: &[EndsWithFire(2)], ..ENDS_WITH_FIRE },
    Row {
        name: "zero-on-the-border",
        summary: "The answer is 0 when Joe starts on the border.",
        fix: "Stepping out takes a minute from there too, so answer 1.",
        faults: &[ZeroOnBorder],
        needs: Needs::Exits,
        ..ROW
    },
    Row {
        name: "nearest-exit-only",
        summary: "Joe gives up if the fire takes his nearest exit, although a farther one is safe.",
        fix: "Test each step against the fire, or go on to the other exits.",
        faults: &[NearestExitOnly],
        needs: Needs::FireAndExits,
        ..ROW
    },
    Row {
        name: "border-swapped",
        summary: "The test for the border has rows and columns swapped.",
        fix: "Compare the row with the last row, and the column with the last column.",
        faults: &[SwapsBorder],
        needs: Needs::Exits,
        ..ROW
    },
    LAST_EXIT,
    Row { faults: &[TakesLastExit, StaysAtExits], ..LAST_EXIT },
    Row {
        name: "joe-ignores-fire",
        summary: "Joe takes no notice of the fire, and even walks through the cells where it starts.",
        fix: "Look at the test of his next cell, and at where the fires are read.",
        faults: &[IgnoresFire],
        ..ROW
    },
    Row {
        name: "fire-is-instant",
        summary: "Joe never enters a cell that the fire can reach, however late it gets there.",
        fix: "The fire takes a minute for each step: look at where its minute is counted, and compared.",
        faults: &[FireIsInstant],
        ..ROW
    },
    Row {
        name: "queued-as-read",
        summary: "Joe wins a tie against a fire that stands after him in the input, and loses it \
                  against one before him.",
        fix: "In a single queue, add all the fires first, and Joe after the maze is read.",
        faults: &[QueuedAsRead],
        ..ROW
    },
    Row {
        name: "one-fire-a-row",
        summary: "Only the first fire of each row spreads.",
        fix: "Look at every cell of a row, and do not stop at the first fire.",
        faults: &[OneFireARow],
        ..ROW
    },
    Row {
        name: "fire-spreads-once",
        summary: "The fire spreads for one minute only.",
        fix: "A cell that catches fire must join the fire's queue, and spread in its turn.",
        faults: &[FireSpreadsOnce],
        ..ROW
    },
    Row {
        name: "fire-a-minute-early",
        summary: "Joe keeps out of a cell in the minute before it catches fire.",
        fix: "Start both sides at the same minute, and look at where their minutes are compared.",
        faults: &[FireIsEarly],
        ..ROW
    },
    Row {
        name: "fire-passes-the-goal",
        summary: "The fire spreads through the goal to the cells beyond, though Joe may still \
                  enter it.",
        fix: "Treat the goal as a wall in the fire's search.",
        faults: &[FireEntersGoal, GoalIsSafe],
        needs: Needs::FireAndGoal,
        ..ROW
    },
    Row {
        name: "tests-the-cell-he-leaves",
        summary: "Joe's step is tested against the fire in the cell that he leaves.",
        fix: "Test the cell that he enters.",
        faults: &[TestsCellLeft],
        // With a goal, it cannot be told from `burnt-as-he-leaves`.
        needs: Needs::FireAndExits,
        ..ROW
    },
];

const ENDS_WITH_FIRE: Row = Row {
    name: "ends-with-the-fire",
    summary: "Joe stops once the fire has nowhere left to spread.",
    fix: "Go on for as long as Joe can move, whether or not the fire can.",
    faults: &[EndsWithFire(0)],
    ..ROW
};

const LAST_EXIT: Row = Row {
    name: "last-exit",
    summary: "The answer is that of the last exit that Joe's search reaches.",
    fix: "Stop the whole search at the first exit, or keep the least answer.",
    faults: &[TakesLastExit],
    needs: Needs::Exits,
    ..ROW
};

/// Who makes a mistake that either side can.
struct Mover {
    sides: &'static [Side],
    /// The start of the mistake's name, and of its summary.
    name: &'static str,
    subject: &'static str,
    needs: Needs,
    /// If Joe keeps off an edge that is all exits, what the fire does there hardly shows.
    needs_for_edges: Needs,
}

const MOVERS: [Mover; 3] = [
    Mover {
        sides: &[Joe],
        name: "joe-never",
        subject: "Joe never",
        needs: Needs::Nothing,
        needs_for_edges: Needs::Nothing,
    },
    Mover {
        sides: &[Fire],
        name: "fire-never",
        subject: "The fire never",
        needs: Needs::Fire,
        needs_for_edges: Needs::Fire,
    },
    Mover {
        sides: &Side::BOTH,
        name: "neither",
        subject: "Neither Joe nor the fire ever",
        needs: Needs::Fire,
        needs_for_edges: Needs::FireAndGoal,
    },
];

const WAYS: [(Direction, &str); 4] = [(Up, "up"), (Right, "right"), (Down, "down"), (Left, "left")];

/// One edge or two, by name and in words.
const EDGES: [(&[Direction], &str, &str); 6] = [
    (&[Up], "top", "row 0"),
    (&[Right], "right", "the last column"),
    (&[Down], "bottom", "the last row"),
    (&[Left], "left", "column 0"),
    (&[Up, Left], "top-or-left", "row 0 or column 0"),
    (&[Down, Right], "bottom-or-right", "the last row or the last column"),
];

/// The rows that differ only in a side or a direction. They are made once and never freed, so
/// leaking their texts loses nothing.
fn families() -> Vec<Row> {
    let mut rows = Vec::new();
    for Mover { sides, name, subject, needs, needs_for_edges } in MOVERS {
        for (direction, way) in WAYS {
            rows.push(Row {
                name: format!("{name}-moves-{way}").leak(),
                summary: format!("{subject} moves {way}.").leak(),
                fix: "Look at the four directions, and at the loop over them.",
                faults: each_of(NeverMoves, sides, &[direction]),
                needs,
                ..ROW
            });
        }
        for (edges, edge, cells) in EDGES {
            rows.push(Row {
                name: format!("{name}-enters-{edge}").leak(),
                summary: format!("{subject} enters {cells}.").leak(),
                fix: "Look at the test that a neighbour is inside the maze.",
                faults: each_of(KeepsOffEdge, sides, edges),
                needs: needs_for_edges,
                ..ROW
            });
        }
    }
    for (edges, edge, cells) in EDGES {
        if let [direction] = *edges {
            rows.push(Row {
                name: format!("no-exit-{edge}").leak(),
                summary: format!("Joe never leaves the maze by {cells}.").leak(),
                fix: "Look at the test for the border.",
                faults: vec![EdgeIsClosed(direction)].leak(),
                needs: Needs::Exits,
                ..ROW
            });
        }
    }
    rows
}

/// `fault` for each of `sides`, in each of `directions`.
fn each_of(
    fault: fn(Side, Direction) -> Fault,
    sides: &[Side],
    directions: &[Direction],
) -> &'static [Fault] {
    let mut faults = Vec::new();
    for &side in sides {
        faults.extend(directions.iter().map(|&direction| fault(side, direction)));
    }
    faults.leak()
}

impl Row {
    fn into_algorithm(self) -> Algorithm {
        let Self { name, summary, fix, faults, needs, method, lines } = self;
        let mistake = Mistake { fix, needs, faulty_lines: lines };
        Algorithm { name, summary, method, faults, mistake: Some(mistake) }
    }
}
