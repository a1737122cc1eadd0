//! The kernel, the other algorithms and the mistakes, against the oracle.

use crate::mazes::{any_maze, config, drawn, every_maze};
use crate::oracle::Oracle;
use firemaze::check::telling_mazes;
use firemaze::generate::{Kind, seeded};
use firemaze::maze::{Maze, Pos, Size};
use firemaze::search::*;
use proptest::prelude::*;

fn assert_agrees_with_oracle(maze: &Maze, kernel: &mut Lockstep) {
    let (oracle, run) = (Oracle::of(maze), Run::new(maze));
    assert_eq!(kernel.answer(maze), oracle.answer, "{maze:?}");
    assert_eq!(run.outcome().minutes(), oracle.answer, "{maze:?}");
    for pos in maze.size().positions() {
        assert_eq!(run.arrival(Side::Fire, maze.cell(pos)), *oracle.fire.get(&pos).unwrap_or(&NEVER));
        assert_eq!(run.arrival(Side::Joe, maze.cell(pos)), *oracle.joe.get(&pos).unwrap_or(&NEVER));
    }
    assert_eq!(run.last_minute(), oracle.answer.unwrap_or(oracle.joe.values().max().unwrap() + 1));
    match Verdict::explain(maze, &run) {
        Verdict::Escaped { route, .. } => {
            assert_eq!(escape_route(kernel, maze).1, route);
            oracle.assert_is_shortest_route(maze, &route.iter().map(|&cell| maze.pos(cell)).collect::<Vec<Pos>>());
        }
        verdict => {
            let miss = verdict.nearest_miss().map(|miss| (maze.pos(miss.exit), miss.burns, miss.needs));
            assert_eq!(miss, oracle.nearest_miss(maze));
            assert_eq!((verdict == Verdict::WalledIn, is_walled_in(kernel, maze)), (miss.is_none(), miss.is_none()));
        }
    }
}

#[test]
fn the_kernel_is_right_on_every_maze_up_to_3x3() {
    let mut kernel = Lockstep::default();
    for Pos { row, col } in Size::new(3, 3).positions() {
        every_maze(Size::new(row + 1, col + 1)).for_each(|maze| assert_agrees_with_oracle(&maze, &mut kernel));
    }
}

#[test]
fn the_kernel_is_right_when_frontiers_are_wide_or_runs_are_long() {
    let mut kernel = Lockstep::default();
    for kind in ["open", "random", "fires", "snake", "close"] {
        assert_agrees_with_oracle(&Kind::named(kind).make(Size::new(190, 210), None, &mut seeded(3)), &mut kernel);
    }
}

fn snapshot(replay: &Replay) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        replay.tables().clone(),
        replay.counters(),
        replay.queues().into_iter().map(|(_, queue)| queue.clone()).collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_kernel_is_right_on_random_mazes(maze in any_maze(30)) {
        assert_agrees_with_oracle(&maze, &mut Lockstep::default());
    }

    #[test]
    fn the_four_algorithms_give_the_same_answer_and_run(maze in any_maze(16)) {
        let truth = Run::new(&maze);
        for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.mistake.is_none()) {
            prop_assert_eq!(algorithm.outcome(&maze), truth.outcome(), "{}", algorithm.name);
            let run = algorithm.run(&maze);
            prop_assert_eq!(run.tables(), truth.tables(), "{}", algorithm.name);
        }
    }

    #[test]
    fn marking_on_dequeue_gives_right_answers(maze in any_maze(7)) {
        let outcome = Algorithm::named("marked-on-dequeue").unwrap().outcome(&maze);
        prop_assert_eq!(outcome.minutes(), Oracle::of(&maze).answer);
    }

    #[test]
    fn a_replay_takes_what_its_queue_holds_and_undoes_exactly(maze in any_maze(6), algorithm in 0..ALGORITHMS.len()) {
        let algorithm = &ALGORITHMS[algorithm];
        let mut replay = Replay::new(algorithm, &maze);
        let mut history = Vec::new();
        for (done, op) in replay.ops().to_vec().into_iter().enumerate() {
            if op.step == Step::Take {
                let queue = replay.queues().into_iter().find(|(owner, _)| owner.is_none_or(|owner| owner == op.side)).unwrap().1;
                let next = if algorithm.rules.takes_newest && op.side == Side::Joe { queue.back() } else { queue.front() };
                prop_assert_eq!(next, Some(&Entry { side: op.side, cell: op.cell, minute: op.minute }));
            }
            history.push(snapshot(&replay));
            replay.seek(done + 1);
        }
        prop_assert_eq!(replay.counters(), Counters::of(algorithm, &maze));
        while let Some(earlier) = history.pop() {
            replay.seek(history.len());
            prop_assert_eq!(snapshot(&replay), earlier);
        }
    }

    #[test]
    fn a_wrong_answer_always_has_a_first_difference(maze in any_maze(8)) {
        let truth = Run::new(&maze);
        for mistake in Algorithm::mistakes() {
            let run = mistake.run(&maze);
            let is_wrong = run.outcome().minutes() != truth.outcome().minutes();
            prop_assert!(!is_wrong || Difference::between(&truth, &run).is_some(), "{}", mistake.name);
        }
    }
}

#[test]
fn each_mistake_gives_its_known_wrong_answer() {
    for (name, rows, right, wrong) in [
        ("only-first-fire", "###/#J./#FF", None, Some(2)),
        ("only-last-fire", "###/.J#/F#F", None, Some(2)),
        ("unreached-looks-burnt", "###/#J#/#.#", Some(2), None),
        ("tie-is-safe", "###/#J#/#.F", None, Some(2)),
        ("exit-off-by-one", "J", Some(1), Some(0)),
        ("border-start-missed", "J", Some(1), None),
        ("two-sides-only", "J#/##", Some(1), None),
        ("burnt-as-he-leaves", "FJ", Some(1), None),
        ("fire-stands-still", "###/#J#/#.F", None, Some(2)),
        ("fire-through-walls", "####/#.J#/#.#F", Some(3), None),
        ("stack-not-queue", "####/#.J#/#..#", Some(2), Some(3)),
    ] {
        let maze = drawn(rows);
        assert_eq!(
            (Oracle::of(&maze).answer, Algorithm::named(name).unwrap().outcome(&maze).minutes()),
            (right, wrong),
            "{name}"
        );
    }
}

#[test]
fn every_two_mistakes_differ_on_the_telling_mazes() {
    let answers = |algorithm: &Algorithm| {
        telling_mazes().iter().map(|maze| algorithm.outcome(maze).minutes()).collect::<Vec<_>>()
    };
    // `marked-on-dequeue` answers rightly, so it stands for a correct program here.
    let distinct: std::collections::HashSet<_> = Algorithm::mistakes().map(answers).collect();
    assert_eq!(distinct.len(), Algorithm::mistakes().count());
    assert!(distinct.contains(&answers(LOCKSTEP)));
}

#[test]
fn runaway_searches_stop_at_the_work_limit() {
    for (name, kind) in [("per-fire", "fires"), ("marked-on-dequeue", "open")] {
        let maze = Kind::named(kind).make(Size::new(900, 900), None, &mut seeded(1));
        let replay = Replay::new(Algorithm::named(name).unwrap(), &maze);
        assert!(
            matches!(replay.algorithm.run(&maze).outcome(), Outcome::Stopped { enqueues } if enqueues == replay.totals().enqueues && enqueues < 4_000_000),
            "{name}"
        );
        assert_eq!((replay.ops().len(), replay.is_cut()), (MOST_OPS, true));
    }
}

#[test]
fn pseudocode_fits_its_panel_and_marks_each_mistake() {
    for algorithm in ALGORITHMS {
        assert!(algorithm.code().iter().all(|(line, _)| line.len() <= CODE_WIDTH), "{}", algorithm.name);
        assert_eq!(algorithm.code().iter().any(|&(_, is_faulty)| is_faulty), algorithm.mistake.is_some());
    }
}
