//! Every built-in maze ends as its caption says.

use crate::oracle::Oracle;
use firemaze::maze::{Maze, Pos};
use firemaze::scene::{History, sentence};
use firemaze::search::{Algorithm, Cancel, Fault, LOCKSTEP};
use firemaze::source::gallery::{BuiltIn, TOUR};

fn enqueues(algorithm: &Algorithm, maze: &Maze) -> u64 {
    Cancel::never(|cancel| algorithm.to_end(maze, cancel)).counters.enqueues
}

fn maze(name: &str) -> Maze {
    BuiltIn::named(name).unwrap().open().document.maze(0)
}

/// By how many minutes Joe is ahead of the fire at each exit, the nearest first.
fn margins(maze: &Maze) -> Vec<Option<i64>> {
    let oracle = Oracle::of(maze);
    let mut exits: Vec<(u32, Pos)> = oracle
        .distance
        .iter()
        .filter(|&(&pos, _)| maze.size().is_on_border(pos))
        .map(|(&pos, &needs)| (needs, pos))
        .collect();
    exits.sort_unstable();
    exits
        .iter()
        .map(|(needs, pos)| oracle.fire.get(pos).map(|&burns| i64::from(burns) - i64::from(*needs)))
        .collect()
}

#[test]
fn each_maze_of_the_tour_has_its_verdict() {
    let expected = [
        ("warehouse", "ESCAPED in 25 minutes", &[Some(-1), Some(-3), Some(1)][..]),
        ("two-doors", "ESCAPED in 3 minutes", &[Some(4), Some(2)]),
        ("near-exit", "ESCAPED in 19 minutes", &[Some(-7), Some(15)]),
        ("many-fires", "ESCAPED in 24 minutes", &[Some(2)]),
        ("close-call", "ESCAPED in 18 minutes", &[Some(1)]),
        ("dead-heat", "IMPOSSIBLE: cut off", &[Some(0)]),
        ("spiral", "ESCAPED in 172 minutes", &[Some(4)]),
        ("walled-in", "IMPOSSIBLE: walled in", &[]),
        ("no-fire", "ESCAPED in 18 minutes", &[None]),
        ("open-field", "ESCAPED in 22 minutes", &[Some(-5), Some(-5)]),
        ("on-the-edge", "ESCAPED in 1 minute", &[Some(1)]),
        ("garden", "ARRIVED in 99 minutes", &[]),
        ("detour", "ARRIVED in 7 minutes", &[]),
        ("den", "ARRIVED in 30 minutes", &[]),
        ("sample", "ESCAPED in 3 minutes", &[Some(1)]),
    ];
    assert_eq!(
        TOUR.iter().map(|built_in| built_in.name).collect::<Vec<_>>(),
        expected.map(|(name, ..)| name)
    );
    for (name, headline, nearest_margins) in expected {
        assert_eq!(sentence::headline(&History::of(maze(name)).verdict), headline, "{name}");
        assert_eq!(&margins(&maze(name))[..nearest_margins.len()], nearest_margins, "{name}");
    }
    assert_eq!(maze("many-fires").fires().count(), 7);
}

#[test]
fn every_built_in_case_has_a_whole_caption() {
    for built_in in BuiltIn::all() {
        let source = built_in.open();
        let document = &source.document;
        assert!(document.warnings().is_empty(), "{}", built_in.name);
        assert!(source.notes_in(0..usize::MAX).is_empty(), "{}", built_in.name);
        for caption in (0..document.cases()).map(|case| source.slide(source.slide_of(case))) {
            assert!(
                !caption.question.is_empty() && !caption.answer.is_empty(),
                "{}",
                built_in.name
            );
        }
    }
}

#[test]
fn each_mistake_goes_wrong_on_its_own_maze_and_in_the_lesson() {
    let goes_wrong = |mistake: &Algorithm, maze: &Maze| match mistake.has(Fault::MarksOnTake) {
        true => enqueues(mistake, maze) > 10 * enqueues(LOCKSTEP, maze),
        false => mistake.outcome(maze).minutes() != Oracle::of(maze).answer,
    };
    let contest = BuiltIn::named("contest").unwrap().open();
    let lesson = &contest.document;
    for mistake in Algorithm::listed_mistakes() {
        let own = maze(mistake.name);
        assert!(goes_wrong(mistake, &own), "{}", mistake.name);
        for case in (0..lesson.cases()).filter(|&case| {
            contest
                .slide(contest.slide_of(case))
                .options
                .last()
                .is_some_and(|name| name == mistake.name)
        }) {
            let is_sample = lesson.maze(case) == maze("sample");
            assert_eq!(
                goes_wrong(mistake, &lesson.maze(case)),
                !is_sample,
                "contest, case {}",
                case + 1
            );
        }
    }
}
