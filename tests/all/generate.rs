//! Random mazes.

use crate::oracle::Oracle;
use firemaze::generate::{KINDS, MazeKind, seeded};
use firemaze::judge::UVA;
use firemaze::maze::{Maze, Size};

fn sizes(least: usize) -> impl Iterator<Item = (u64, Size)> {
    (0..).zip((least..18).flat_map(move |rows| (least..18).map(move |cols| Size::new(rows, cols))))
}

#[test]
fn every_kind_works_at_every_small_size() {
    for kind in &KINDS {
        for (seed, size) in sizes(1) {
            for fires in [None, Some(0), Some(3), Some(999)] {
                let maze = kind.make(size, fires, &mut seeded(seed));
                assert_eq!(maze.size(), size);
                assert_eq!(UVA.write(&maze).parse::<Maze>().unwrap(), maze);
                assert!(
                    fires.is_none_or(|most| maze.fires().count() <= most),
                    "{} {size}",
                    kind.name
                );
            }
        }
        assert_eq!(
            kind.make(Size::new(30, 30), Some(5), &mut seeded(1)).fires().count(),
            5,
            "{}",
            kind.name
        );
    }
}

#[test]
fn every_kind_has_one_goal_wherever_there_is_room() {
    for kind in &KINDS {
        for (seed, size) in sizes(1) {
            for fires in [0, 3, 999] {
                let maze = kind.make_with_goal(size, Some(fires), &mut seeded(seed));
                let counts = maze.map(|maze| (maze.goals().count(), maze.fires().count() <= fires));
                assert_eq!(counts, (size.cells() > 1).then_some((1, true)), "{} {size}", kind.name);
            }
        }
    }
}

#[test]
fn a_close_race_is_won_by_a_minute_or_lost_by_a_tie() {
    let mut margins = [0; 2];
    for (seed, size) in sizes(3) {
        let maze =
            MazeKind::named("close").make(size, Some(1 + seed as usize % 3), &mut seeded(seed));
        let oracle = Oracle::of(&maze);
        let exits = oracle.distance.iter().filter(|&(&pos, _)| size.is_on_border(pos));
        let best = exits
            .map(|(pos, &needs)| i64::from(oracle.fire[pos]) - i64::from(needs))
            .max()
            .unwrap();
        assert!((0..=1).contains(&best), "{best} in\n{}", UVA.write(&maze));
        margins[best as usize] += 1;
    }
    assert!(margins.iter().all(|&mazes| mazes > 60), "{margins:?}");
}

#[test]
fn a_snake_uses_half_the_cells() {
    let maze = MazeKind::named("snake").make(Size::new(101, 101), None, &mut seeded(0));
    assert_eq!(Oracle::of(&maze).answer, Some(4999));
}

#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let mazes = KINDS.iter().map(|kind| {
        format!("{}\n{}", kind.name, UVA.write(&kind.make(Size::new(11, 16), None, &mut seeded(7))))
    });
    insta::assert_snapshot!(mazes.collect::<String>());
}

#[test]
fn the_homework_of_the_manual_tells_a_queue_from_a_stack() {
    let run = |args: &str, input: &[u8]| {
        let output = crate::cli::firemaze(args).write_stdin(input).assert().success();
        output.get_output().stdout.clone()
    };
    let mazes = run("gen maze --goal --fires 0 --size 7x9 --detour --cases 30 --seed 1", b"");
    let [right, recursive, stack] = ["bfs", "dfs", "stack-not-queue"].map(|name| {
        let answers = String::from_utf8(run(&format!("solve --algorithm {name}"), &mazes)).unwrap();
        answers.lines().map(|line| line.parse().unwrap()).collect::<Vec<u32>>()
    });
    assert_eq!(right.len(), 30);
    assert!((0..30).all(|case| right[case] < recursive[case].min(stack[case])));
    crate::cli::firemaze("gen snake --fires 0 --size 5x5 --detour").assert().failure();
}
