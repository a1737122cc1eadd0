//! The mistakes that a program's answers are compared with: the catalogue's, and rarer ones.

use crate::check::cases;
use crate::judge::Judge;
use crate::maze::Direction::{self, Down, Left, Right, Up};
use crate::search::{Algorithm, Faults, Method, PerSide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMistake {
    pub name: String,
    pub summary: String,
    pub fix: &'static str,
    /// Its row in the catalogue, if the player can show it.
    pub algorithm: Option<&'static Algorithm>,
    pub(super) method: Method,
    pub(super) faults: Faults,
    pub(super) misreading: Option<Misreading>,
}

/// A mistake in what a sound search is given, or in what is taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misreading {
    NoFire,
    OneTooMany,
    LastExit,
    ZeroOnBorder,
    NearestExitOnly,
    /// No way out is found later than this many minutes after the fire's last step, or with no
    /// fire.
    EndsWithFire(i64),
}

/// Who makes a mistake that either side can, as the start of a name and of a sentence.
const MOVERS: [(&[Side], &str, &str); 3] = [
    (&[Side::Joe], "joe-never", "Joe never"),
    (&[Side::Fire], "fire-never", "The fire never"),
    (&[Side::Joe, Side::Fire], "neither", "Neither Joe nor the fire ever"),
];

/// A direction, and the edge that lies in it, by name and in words.
const DIRECTIONS: [(Direction, &str, &str, &str); 4] = [
    (Up, "up", "top", "row 0"),
    (Right, "right", "right", "the last column"),
    (Down, "down", "bottom", "the last row"),
    (Left, "left", "left", "column 0"),
];

impl KnownMistake {
    /// Those that a program for `judge` can make, and whose wrong answers can be worked out
    /// exactly.
    pub(super) fn all(judge: &Judge) -> Vec<Self> {
        let is_exact = |row: &&Algorithm| !row.faults.marks_on_take && !row.faults.takes_newest;
        let mut all: Vec<Self> = cases::mistakes(judge).filter(is_exact).map(Self::of).collect();
        all.extend(of_moves(judge));
        all.extend(of_answers(judge));
        if judge.has_fire() {
            all.extend(of_fire());
        }
        if judge.has_fire() && judge.has_goal {
            all.push(Self::new(
                "fire-passes-the-goal",
                "The fire spreads through the goal to the cells beyond, though Joe may still enter it.",
                "Treat the goal as a wall in the fire's search.",
                Faults { fire_enters_goal: true, goal_is_safe: true, ..Faults::NONE },
            ));
        }
        // With a goal, it cannot be told from `burnt-as-he-leaves`.
        if judge.has_fire() && !judge.has_goal {
            all.push(Self::new(
                "tests-the-cell-he-leaves",
                "Joe's step is tested against the fire in the cell that he leaves.",
                "Test the cell that he enters.",
                Faults { tests_cell_left: true, ..Faults::NONE },
            ));
        }
        if takes_any_route(judge) {
            all.retain(|mistake| !mistake.changes_only_the_length());
        }
        all
    }

    fn changes_only_the_length(&self) -> bool {
        self.faults.step_out_is_free
            || matches!(
                self.misreading,
                Some(Misreading::OneTooMany | Misreading::LastExit | Misreading::ZeroOnBorder)
            )
    }

    pub fn of(algorithm: &'static Algorithm) -> Self {
        let fix = algorithm.mistake.as_ref().map_or("", |mistake| mistake.fix);
        let Algorithm { name, summary, method, faults, .. } = *algorithm;
        Self { algorithm: Some(algorithm), method, ..Self::new(name, summary, fix, faults) }
    }

    fn new(name: &str, summary: &str, fix: &'static str, faults: Faults) -> Self {
        let (name, summary) = (name.to_owned(), summary.to_owned());
        Self {
            name,
            summary,
            fix,
            algorithm: None,
            method: Method::TwoPass,
            faults,
            misreading: None,
        }
    }
}

/// Then a program may leave by any exit, and the length of its route is no evidence.
pub(super) fn takes_any_route(judge: &Judge) -> bool {
    judge.answers.needs_route() && !judge.has_goal
}

fn set_of(directions: &[Direction]) -> [bool; 4] {
    Direction::ALL.map(|direction| directions.contains(&direction))
}

/// A wall that is ignored, a direction that is missing, and an edge that a test of the bounds cuts
/// off.
fn of_moves(judge: &Judge) -> Vec<KnownMistake> {
    let mut mistakes = vec![KnownMistake::new(
        "joe-through-walls",
        "Joe walks through walls.",
        "Test for a wall in his search, and look at the character that it is compared with.",
        Faults { joe_passes_walls: true, ..Faults::NONE },
    )];
    for (sides, name, subject) in
        MOVERS.into_iter().take(if judge.has_fire() { MOVERS.len() } else { 1 })
    {
        let for_sides = |directions: &[Direction]| {
            PerSide::from_fn(|side| set_of(if sides.contains(&side) { directions } else { &[] }))
        };
        let cut_off = |edges: &[Direction], edge_name: &str, cells: &str| {
            KnownMistake::new(
                &format!("{name}-enters-{edge_name}"),
                &format!("{subject} enters {cells}."),
                "Look at the test that a neighbour is inside the maze.",
                Faults { keeps_off: for_sides(edges), ..Faults::NONE },
            )
        };
        mistakes.extend(DIRECTIONS.map(|(direction, way, ..)| {
            KnownMistake::new(
                &format!("{name}-moves-{way}"),
                &format!("{subject} moves {way}."),
                "Look at the four directions, and at the loop over them.",
                Faults { lacks: for_sides(&[direction]), ..Faults::NONE },
            )
        }));
        // If Joe keeps off an edge that is all exits, what the fire does there hardly shows.
        if sides.len() == 1 || judge.has_goal {
            mistakes.extend(
                DIRECTIONS.map(|(direction, _, edge, cells)| cut_off(&[direction], edge, cells)),
            );
            mistakes.push(cut_off(&[Up, Left], "top-or-left", "row 0 or column 0"));
            mistakes.push(cut_off(
                &[Down, Right],
                "bottom-or-right",
                "the last row or the last column",
            ));
        }
    }
    mistakes
}

fn of_answers(judge: &Judge) -> Vec<KnownMistake> {
    let misread = |misreading, name, summary, fix| KnownMistake {
        misreading: Some(misreading),
        ..KnownMistake::new(name, summary, fix, Faults::NONE)
    };
    let mut mistakes = vec![misread(
        Misreading::OneTooMany,
        "one-too-many",
        "Every answer is 1 too large.",
        "Look at the minute that Joe starts with, and at what is added at the end.",
    )];
    mistakes.extend((0..=2).filter(|_| judge.has_fire()).map(|minutes| {
        misread(
            Misreading::EndsWithFire(minutes),
            "ends-with-the-fire",
            "Joe stops once the fire has nowhere left to spread.",
            "Go on for as long as Joe can move, whether or not the fire can.",
        )
    }));
    if judge.has_goal {
        return mistakes;
    }
    mistakes.extend(DIRECTIONS.map(|(direction, _, edge, cells)| {
        KnownMistake::new(
            &format!("no-exit-{edge}"),
            &format!("Joe never leaves the maze by {cells}."),
            "Look at the test for the border.",
            Faults { closed: set_of(&[direction]), ..Faults::NONE },
        )
    }));
    mistakes.push(misread(
        Misreading::ZeroOnBorder,
        "zero-on-the-border",
        "The answer is 0 when Joe starts on the border.",
        "Stepping out takes a minute from there too, so answer 1.",
    ));
    mistakes.push(misread(
        Misreading::NearestExitOnly,
        "nearest-exit-only",
        "Joe gives up if the fire takes his nearest exit, although a farther one is safe.",
        "Test each step against the fire, or go on to the other exits.",
    ));
    mistakes.push(KnownMistake::new(
        "border-swapped",
        "The test for the border has rows and columns swapped.",
        "Compare the row with the last row, and the column with the last column.",
        Faults { swaps_border: true, ..Faults::NONE },
    ));
    mistakes.extend([false, true].map(|stays_at_exits| KnownMistake {
        faults: Faults { stays_at_exits, ..Faults::NONE },
        ..misread(
            Misreading::LastExit,
            "last-exit",
            "The answer is that of the last exit that Joe's search reaches.",
            "Stop the whole search at the first exit, or keep the least answer.",
        )
    }));
    mistakes
}

fn of_fire() -> [KnownMistake; 6] {
    [
        KnownMistake {
            misreading: Some(Misreading::NoFire),
            ..KnownMistake::new(
                "joe-ignores-fire",
                "Joe takes no notice of the fire, and even walks through the cells where it starts.",
                "Look at the test of his next cell, and at where the fires are read.",
                Faults::NONE,
            )
        },
        KnownMistake::new(
            "fire-is-instant",
            "Joe never enters a cell that the fire can reach, however late it gets there.",
            "The fire takes a minute for each step: look at where its minute is counted, and compared.",
            Faults { fire_is_instant: true, ..Faults::NONE },
        ),
        KnownMistake::new(
            "queued-as-read",
            "Joe wins a tie against a fire that stands after him in the input, and loses it against one before him.",
            "In a single queue, add all the fires first, and Joe after the maze is read.",
            Faults { in_reading_order: true, ..Faults::NONE },
        ),
        KnownMistake::new(
            "one-fire-a-row",
            "Only the first fire of each row spreads.",
            "Look at every cell of a row, and do not stop at the first fire.",
            Faults { one_fire_a_row: true, ..Faults::NONE },
        ),
        KnownMistake::new(
            "fire-spreads-once",
            "The fire spreads for one minute only.",
            "A cell that catches fire must join the fire's queue, and spread in its turn.",
            Faults { fire_spreads_once: true, ..Faults::NONE },
        ),
        KnownMistake::new(
            "fire-a-minute-early",
            "Joe keeps out of a cell in the minute before it catches fire.",
            "Start both sides at the same minute, and look at where their minutes are compared.",
            Faults { fire_is_early: true, ..Faults::NONE },
        ),
    ]
}
