//! The kernel, the other algorithms and the mistakes, against the oracle.

use crate::mazes::{any_maze, config, drawn, every_maze, maybe_with_goals, random_maze};
use crate::oracle::{Oracle, open_neighbours};
use firemaze::generate::{MazeKind, seeded};
use firemaze::maze::{Maze, Pos, Size};
use firemaze::search::{CODE_WIDTH, Fault, *};
use proptest::prelude::*;
use std::ops::ControlFlow;

fn assert_agrees_with_oracle(maze: &Maze, kernel: &mut Lockstep) {
    let (oracle, run) = (Oracle::of(maze), Run::of(maze));
    assert_eq!(kernel.answer(maze), oracle.answer, "{maze:?}");
    assert_eq!(run.outcome().minutes(), oracle.answer, "{maze:?}");
    for pos in maze.size().positions() {
        assert_eq!(
            run.arrival(Side::Fire, maze.cell(pos)),
            *oracle.fire.get(&pos).unwrap_or(&NEVER)
        );
        assert_eq!(run.arrival(Side::Joe, maze.cell(pos)), *oracle.joe.get(&pos).unwrap_or(&NEVER));
    }
    assert_eq!(run.last_minute(), oracle.answer.unwrap_or(oracle.joe.values().max().unwrap() + 1));
    match Verdict::explain(maze, &run, &Cancel::default()).unwrap() {
        Verdict::Escaped { route, .. } => {
            assert_eq!(escape_route(kernel, maze).1, route);
            oracle.assert_is_shortest_route(
                maze,
                &route.iter().map(|&cell| maze.pos(cell)).collect::<Vec<Pos>>(),
            );
        }
        verdict => {
            let miss =
                verdict.nearest_miss().map(|miss| (maze.pos(miss.exit), miss.burns, miss.needs));
            assert_eq!(miss, oracle.nearest_miss(maze));
            assert_eq!(
                (verdict == Verdict::WalledIn, is_walled_in(kernel, maze)),
                (miss.is_none(), miss.is_none())
            );
        }
    }
}

#[test]
fn the_kernel_is_right_on_every_maze_up_to_3x3() {
    let mut kernel = Lockstep::default();
    for Pos { row, col } in Size::new(3, 3).positions() {
        every_maze(Size::new(row + 1, col + 1))
            .for_each(|maze| assert_agrees_with_oracle(&maze, &mut kernel));
    }
}

#[test]
fn the_kernel_is_right_with_a_goal_anywhere_in_every_maze_of_2x3() {
    let (size, mut kernel) = (Size::new(2, 3), Lockstep::default());
    for (mut maze, goal) in
        every_maze(size).flat_map(|maze| size.positions().map(move |goal| (maze.clone(), goal)))
    {
        maze.set(goal, firemaze::maze::Tile::Goal);
        assert_agrees_with_oracle(&maze, &mut kernel);
    }
}

#[test]
fn the_kernel_is_right_when_frontiers_are_wide_or_runs_are_long() {
    let mut kernel = Lockstep::default();
    for kind in ["open", "random", "fires", "snake", "close"] {
        assert_agrees_with_oracle(
            &MazeKind::named(kind).make(Size::new(190, 210), None, &mut seeded(3)),
            &mut kernel,
        );
    }
}

#[test]
fn the_answer_is_right_whether_or_not_joe_gets_far_in_a_large_maze() {
    let (mut kernel, mut endings) = (Lockstep::default(), [0; 3]);
    for seed in 0..60usize {
        let maze = MazeKind::named("random").make(
            Size::new(100, 110),
            Some((seed % 12).pow(2) * 3),
            &mut seeded(seed as u64),
        );
        let oracle = Oracle::of(&maze);
        assert_eq!(kernel.answer(&maze), oracle.answer, "seed {seed}");
        endings[if oracle.answer.is_some() {
            2
        } else {
            usize::from(oracle.joe.values().any(|&minute| minute > 24))
        }] += 1;
    }
    assert!(endings.iter().all(|&mazes| mazes > 0), "{endings:?}");
}

fn findings(algorithm: &Algorithm, maze: &Maze) -> Findings {
    Cancel::never(|cancel| algorithm.to_end(maze, cancel))
}

fn trace(algorithm: &'static Algorithm, maze: &Maze) -> Trace {
    Cancel::never(|cancel| Trace::record(algorithm, maze, cancel))
}

/// Half are large enough for the wide frontiers on which the fast search takes other paths.
fn small_or_large_maze() -> impl Strategy<Value = Maze> {
    let large = (32..70usize, 32..70usize, any::<u64>());
    prop_oneof![
        any_maze(16),
        large.prop_map(|(rows, cols, seed)| random_maze(Size::new(rows, cols), &mut seeded(seed)))
    ]
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_fast_search_is_right_on_random_mazes(maze in maybe_with_goals(small_or_large_maze())) {
        assert_agrees_with_oracle(&maze, &mut Lockstep::default());
    }

    #[test]
    fn every_textbook_method_equals_the_fast_search(maze in maybe_with_goals(small_or_large_maze())) {
        let fast = Run::of(&maze);
        for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.is_exact()) {
            let found = findings(algorithm, &maze);
            prop_assert_eq!((found.outcome, &found.tables), (fast.outcome(), fast.tables()), "{}", algorithm.name);
            for cell in fast.before(Side::Joe, NEVER) {
                prop_assert_eq!(found.parents.of(&maze, *cell), fast.parents().of(&maze, *cell));
            }
            prop_assert_eq!(algorithm.solve(&maze), escape_route(&mut Lockstep::default(), &maze));
        }
    }

    #[test]
    fn with_no_fire_every_minute_is_a_plain_distance(maze in maybe_with_goals(any_maze(8))) {
        let maze = maze.without_fire();
        let steps = |pos: &Pos| open_neighbours(&maze, *pos).into_iter().map(|next| (next, 1));
        let distances = pathfinding::prelude::dijkstra_all(&maze.joe(), steps);
        let run = Run::of(&maze);
        for pos in maze.size().positions().filter(|&pos| pos != maze.joe()) {
            let expected = distances.get(&pos).map_or(NEVER, |&(_, distance)| distance);
            prop_assert_eq!(run.arrival(Side::Joe, maze.cell(pos)), expected, "{}", pos);
        }
    }

    #[test]
    fn dfs_has_the_tree_of_the_recursive_search(maze in maybe_with_goals(any_maze(8))) {
        fn search(maze: &Maze, pos: Pos, parents: &mut std::collections::HashMap<Pos, Pos>) {
            for next in open_neighbours(maze, pos) {
                if next != maze.joe() && !parents.contains_key(&next) {
                    parents.insert(next, pos);
                    search(maze, next, parents);
                }
            }
        }
        let maze = maze.without_fire();
        let mut parents = std::collections::HashMap::new();
        search(&maze, maze.joe(), &mut parents);
        let found = findings(Algorithm::named("dfs").unwrap(), &maze);
        for pos in maze.size().positions() {
            let parent = found.parents.of(&maze, maze.cell(pos)).map(|cell| maze.pos(cell));
            prop_assert_eq!(parent, parents.get(&pos).copied(), "{}", pos);
        }
    }

    #[test]
    fn marking_on_dequeue_gives_right_answers_and_routes(maze in maybe_with_goals(any_maze(7))) {
        let (outcome, route) = Algorithm::named("marked-on-dequeue").unwrap().solve(&maze);
        let oracle = Oracle::of(&maze);
        prop_assert_eq!(outcome.minutes(), oracle.answer);
        if oracle.answer.is_some() {
            oracle.assert_is_shortest_route(&maze, &route.iter().map(|&cell| maze.pos(cell)).collect::<Vec<_>>());
        }
    }

    /// The search itself, stopped after so many operations, is the oracle for the tables.
    #[test]
    fn a_replay_shows_the_tables_and_queues_of_the_search(maze in maybe_with_goals(any_maze(6)), algorithm in 0..Algorithm::listed().count(), share in 0.0..1.0) {
        let (algorithm, mut ops) = (Algorithm::listed().nth(algorithm).unwrap(), Vec::new());
        let trace = trace(algorithm, &maze);
        let replay = Replay { trace: &trace, done: 1 + (f64::from(trace.ops()) * share) as u32 };
        let (tables, _) = textbook::search(&maze, algorithm.method, firemaze::search::FaultyRules::new(&maze, algorithm.faults), |op: firemaze::search::Op| {
            ops.push(op);
            if ops.len() < replay.done as usize { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        prop_assert_eq!((0..replay.done).map(|index| trace.op(index)).collect::<Vec<_>>(), &ops[..]);
        let mut waiting: Vec<Entry> = Vec::new();
        for &Op { entry, step } in &ops {
            match step {
                Step::Seed => waiting.push(entry),
                Step::Add { to, .. } => waiting.push(entry.next(&maze, to)),
                Step::Take => {
                    let mut own = (0..waiting.len()).filter(|&at| waiting[at].side == entry.side);
                    let is_stack = algorithm.has(Fault::TakesNewest) && entry.side == Side::Joe;
                    let next = if is_stack { own.next_back() } else { own.next() };
                    prop_assert_eq!(waiting.remove(next.unwrap()), entry);
                }
                Step::Back => prop_assert_eq!(waiting.pop(), Some(entry)),
                _ => {}
            }
        }
        prop_assert_eq!(replay.waiting().collect::<Vec<_>>(), &waiting[..]);
        prop_assert_eq!(replay.counters().enqueues - replay.counters().dequeues, waiting.len() as u64);
        for (side, cell) in maze.size().positions().flat_map(|pos| Side::BOTH.map(|side| (side, maze.cell(pos)))) {
            let is_dropped = ops.iter().any(|op| op.step == Step::Drop && op.entry.cell == cell);
            prop_assert!(replay.arrival(side, cell) == tables[side].get(cell) || is_dropped && side == Side::Joe);
            prop_assert_eq!(replay.is_waiting(side, cell), waiting.iter().any(|entry| (entry.side, entry.cell) == (side, cell)));
        }
    }

    #[test]
    fn a_wrong_answer_always_has_a_first_difference(maze in maybe_with_goals(any_maze(8))) {
        let truth = Run::of(&maze);
        for mistake in Algorithm::listed_mistakes() {
            let run = findings(mistake, &maze);
            let is_wrong = run.outcome.minutes() != truth.outcome().minutes();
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
        ("fire-enters-goal", "J.GF", Some(2), None),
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
fn runaway_searches_stop_at_the_work_limit() {
    for (name, kind) in [("per-fire", "fires"), ("marked-on-dequeue", "open")] {
        let maze = MazeKind::named(kind).make(Size::new(900, 900), None, &mut seeded(1));
        let trace = trace(Algorithm::named(name).unwrap(), &maze);
        let enqueues = 2 * 900 * 900 + 2_000_000;
        assert_eq!(
            findings(trace.algorithm, &maze).outcome,
            Outcome::Stopped { enqueues },
            "{name}"
        );
        assert_eq!(
            (trace.ops(), trace.cut_at.is_some(), trace.totals.enqueues),
            (MOST_OPS, true, enqueues)
        );
    }
}

#[test]
fn pseudocode_fits_its_panel_and_marks_each_fault() {
    for algorithm in Algorithm::listed() {
        for code in ["JF", "JFG", "J", "JG"].map(|maze| Code::of(algorithm, &drawn(maze))) {
            assert!(
                code.lines.iter().all(|line| line.text.len() <= CODE_WIDTH),
                "{}",
                algorithm.name
            );
        }
        let is_marked = Code::of(algorithm, &drawn("JF")).lines.iter().any(|line| line.is_marked);
        assert_eq!(is_marked, !algorithm.faults.is_empty(), "{}", algorithm.name);
    }
}
