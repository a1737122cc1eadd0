//! Scenes and the overview.

use crate::mazes::{any_maze, config, drawn, maybe_with_goals};
use crate::oracle::Oracle;
use firemaze::generate::{KINDS, seeded};
use firemaze::maze::{Pos, Size, Tile};
use firemaze::scene::{CellReport, History, Role, Scene, Window, dots, legend};
use firemaze::search::{Cancel, Side, distances};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn marks_and_the_legend_follow_the_rules(maze in maybe_with_goals(any_maze(50)), share in 0.0..1.0) {
        let (oracle, history) = (Oracle::of(&maze), History::of(maze.clone()));
        let minute = (f64::from(history.last_minute()) * share) as u32;
        let mark = |pos: Pos| match (oracle.fire.get(&pos), oracle.joe.get(&pos)) {
            (Some(&burns), _) if burns <= minute => if burns == minute { 'F' } else { 'f' },
            (_, Some(&arrives)) if arrives <= minute => if arrives == minute { 'J' } else { 'j' },
            _ if maze.at(pos) == Tile::Goal => 'G',
            _ => if maze.at(pos) == Tile::Wall { '#' } else { '.' },
        };
        let marks: String = (0..maze.size().rows).map(|row| Scene::at(&history, minute).marks(row)).collect();
        prop_assert_eq!(&marks, &maze.size().positions().map(mark).collect::<String>());
        let rows = legend(&Scene::at(&history, minute));
        for (role, is_listed_at_zero) in [(Role::FireFront, false), (Role::JoeFront, true)] {
            prop_assert_eq!(rows.iter().any(|row| row.role == role), marks.contains(role.mark()) || is_listed_at_zero);
        }
        prop_assert_eq!(rows.iter().any(|row| row.label == "burning"), marks.contains('f'));
    }

    #[test]
    fn the_overview_loses_no_frontier_or_landmark(kind in 0..KINDS.len(), seed: u64, side in 2..30usize, is_square: bool, share in 0.0..1.4) {
        let history = History::of(KINDS[kind].make(Size::new(120, 150), None, &mut seeded(seed)));
        let scene = Scene::at(&history, (f64::from(history.last_minute()) * share) as u32);
        let window = Window::whole(history.maze.size(), Size::new(side, if is_square { side } else { side.div_ceil(2) }));
        let dots = dots(&scene, &window);
        let near = |pos: Pos| {
            let own = window.dot_of(pos).unwrap();
            let nearby = window.dots.positions().filter(move |dot| dot.row.abs_diff(own.row) + dot.col.abs_diff(own.col) <= 2);
            nearby.map(|dot| dots[window.index(dot)].role).collect::<Vec<Role>>()
        };
        let mut landmarks = Vec::from_iter((scene.minute > 0).then_some((Role::Start, history.maze.start())));
        if let Some(verdict) = scene.verdict() {
            landmarks.extend(verdict.nearest_miss().map(|miss| (Role::Miss, miss.exit)));
            landmarks.extend(verdict.route().last().map(|&exit| (Role::Route, exit)));
        }
        for (side, role) in [(Side::Fire, Role::FireFront), (Side::Joe, Role::JoeFront)].into_iter().take(2 - usize::from(scene.verdict().is_some())) {
            landmarks.extend(history.run.frontier(side, scene.minute).iter().step_by(7).map(|&cell| (role, cell)));
        }
        for (role, cell) in landmarks {
            let near = near(history.maze.pos(cell));
            prop_assert!(dots.iter().any(|dot| dot.role == role), "{:?} is nowhere", role);
            // Only where every dot nearby is another landmark may a part of a frontier give way.
            prop_assert!(near.contains(&role) || near.iter().all(|role| role.letter().is_some()), "{:?} is lost", role);
        }
    }
}

#[test]
fn a_single_cell_frontier_shows_among_a_million_cells() {
    let history = History::of(firemaze::generate::MazeKind::named("snake").make(
        Size::new(1000, 1000),
        None,
        &mut seeded(0),
    ));
    let dots =
        dots(&Scene::at(&history, 250_000), &Window::whole(history.maze.size(), Size::new(25, 25)));
    for role in [Role::FireFront, Role::JoeFront, Role::Start] {
        assert_eq!(dots.iter().filter(|dot| dot.role == role).count(), 1, "{role:?}");
    }
}

#[test]
fn a_cell_explains_itself() {
    let history = History::of(drawn("#.####/#.J.#./#.#F##/#.####"));
    let distances = Cancel::never(|cancel| distances(&history.maze, cancel));
    let report = |row, col| CellReport::of(&history, &distances, Pos::new(row, col));
    assert_eq!(
        report(0, 1).ways.joe.stretches().collect::<Vec<_>>(),
        [(Pos::new(1, 2), Pos::new(1, 1)), (Pos::new(1, 1), Pos::new(0, 1))]
    );
    let reasons = |row, col| {
        let reasons = report(row, col).reasons;
        format!("{} {}", reasons.fire, reasons.joe)
    };
    assert_eq!(
        reasons(0, 1),
        "It burns at minute 4, from the fire at (2, 3). Joe can be there at minute 2, 2 minutes before the fire."
    );
    assert!(reasons(1, 3).ends_with("the fire is there by minute 1 and he needs 1."));
    assert_eq!(reasons(1, 5), "It never burns. Joe can never be there: there is no way to it.");
    assert!(reasons(0, 0).ends_with("it is a wall."));
    let exits: Vec<Pos> =
        report(0, 0).exits.into_iter().map(|exit| history.maze.pos(exit)).collect();
    assert_eq!(exits, [Pos::new(0, 1), Pos::new(3, 1), Pos::new(1, 5)]);
}
