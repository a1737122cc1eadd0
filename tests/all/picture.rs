//! The picture: its size, the living tree, motion, and the exits.

use crate::app::generated;
use crate::driver::{Driver, lines, start};
use crate::mazes::{any_maze, config, maybe_with_goals};
use crate::oracle::Oracle;
use firemaze::generate::{KINDS, seeded};
use firemaze::maze::{Pos, Size};
use firemaze::player::{Event, Start};
use firemaze::scene::{DARK, History, MONO, Rgb, Role, Scene, Window, dots};
use firemaze::widgets::{Pane, Placement, Styles, Zoom};
use proptest::prelude::*;
use ratatui::layout::Rect;
use ratatui::style::Color;
use std::collections::HashSet;
use std::time::Duration;

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_tree_is_the_branches_that_lead_to_joes_frontier(maze in maybe_with_goals(any_maze(20))) {
        let (oracle, history) = (Oracle::of(&maze), History::of(maze.clone()));
        let last = history.last_minute();
        for minute in 0..=last {
            let mut tips: Vec<Pos> = oracle.joe.iter().filter(|&(_, &own)| own == minute.min(last - 1)).map(|(&pos, _)| pos).collect();
            if let Some(&exit) = history.verdict.route().last().filter(|_| minute == last) {
                tips = vec![maze.pos(exit)];
            }
            let ways = tips.iter().flat_map(|&tip| history.run.parents().way_back(&maze, maze.cell(tip)));
            let expected: HashSet<Pos> = ways.map(|cell| maze.pos(cell)).collect();
            let scene = Scene::at(&history, minute);
            let living: HashSet<Pos> = maze.size().positions().filter(|&pos| scene.is_on_tree(maze.cell(pos))).collect();
            prop_assert_eq!(&living, &expected, "minute {}", minute);
            for &pos in living.iter().filter(|&&pos| pos != maze.joe()) {
                let parent = maze.pos(scene.branch(maze.cell(pos)).unwrap().parent);
                prop_assert_eq!(oracle.joe[&parent] + 1, oracle.joe[&pos]);
            }
            if minute == last && oracle.answer.is_some() {
                prop_assert_eq!(living, history.verdict.route().iter().map(|&cell| maze.pos(cell)).collect());
            }
        }
    }

    /// With a side of 8 or 16, the blocks are whole summaries, so none lends a branch to its
    /// neighbour.
    #[test]
    fn the_overview_shows_every_living_branch(kind in 0..KINDS.len(), seed: u64, side in prop::sample::select(vec![2, 3, 7, 8, 16]), share in 0.0..1.3) {
        let history = History::of(KINDS[kind].make(Size::new(70, 90), None, &mut seeded(seed)));
        let (maze, scene) = (&history.maze, Scene::at(&history, (f64::from(history.last_minute()) * share) as u32));
        let window = Window::whole(maze.size(), Size::new(side, side));
        let living = maze.size().positions().filter(|&pos| scene.is_on_tree(maze.cell(pos)));
        let expected: HashSet<Pos> = living.filter_map(|pos| window.dot_of(pos)).collect();
        for (pos, dot) in window.dots.positions().zip(dots(&scene, &window)).filter(|(_, dot)| dot.role.letter().is_none()) {
            let is_exact = side < 8 || scene.verdict().is_some();
            prop_assert!(if expected.contains(&pos) { dot.branches > 0 } else { dot.branches == 0 || !is_exact }, "{}", pos);
        }
    }

    #[test]
    fn a_maze_takes_the_largest_square_tile_and_is_centred(rows in 1..60usize, cols in 1..90usize, width in 50..200u16, height in 18..50u16) {
        let pane = Pane::new(Rect::new(0, 0, width, height), Size::new(rows, cols), true);
        let largest = (2 * usize::from(height - 2) / rows).min(usize::from(width - 2) / cols);
        let Placement { rect, zoom, is_whole, .. } = Placement::new(&pane, pane.fit(), Pos::default());
        prop_assert!(is_whole && if largest > 0 { zoom == Zoom::Tiles(largest) } else { zoom < Zoom::Tiles(1) }, "{:?}", zoom);
        prop_assert!(rect.x.abs_diff(width - rect.right()) <= 1 && rect.y.abs_diff(height - rect.bottom()) <= 1);
    }
}

fn playing(input: &str, styles: Styles, speed: f64) -> Driver {
    let mut player =
        Driver::new(Start { paused: false, speed: Some(speed), styles, ..start(input) });
    player.send(Event::Resize(120, 36));
    player
}

#[test]
fn a_frame_depends_only_on_the_fractional_minute() {
    let styles = start("J").styles;
    let (mut smooth, mut seen) = (playing("warehouse", styles, 1.0), Vec::new());
    smooth.wait(9.0);
    for step in 1..16 {
        let screen = smooth.wait(1.0 / 16.0).shows("minute 9/").screen();
        assert_eq!(
            screen,
            playing("warehouse", styles, 1.0).wait(9.0 + f64::from(step) / 16.0).screen()
        );
        assert!(
            !seen.contains(&screen) && smooth.app.next_change(smooth.now) == Some(Duration::ZERO)
        );
        seen.push(screen);
    }
    let exact = playing("warehouse", styles, 1.0).press(": 9 Enter").screen();
    assert_eq!(smooth.press("Space").screen(), exact);
}

#[test]
fn the_fire_moves_before_joe() {
    let history = History::of("#####\nF.J..\n#####".parse().unwrap());
    let cell = |col: usize| history.maze.cell(Pos::new(1, col));
    let at = |fraction: f32| {
        let mut scene = Scene::at(&history, 0);
        scene.fraction = fraction;
        (scene.face(cell(1)).progress, scene.branch(cell(3)).map(|branch| branch.grown))
    };
    assert!(
        matches!(at(0.3), (0.4..0.7, None)) && matches!(at(0.75), (1.0, Some(0.4..0.7))),
        "{:?}",
        at(0.75)
    );
}

#[test]
fn fast_play_and_mono_move_by_whole_minutes() {
    let styles = start("J").styles;
    for mut player in
        [playing("spiral", styles, 32.0), playing("spiral", Styles { theme: MONO, ..styles }, 2.0)]
    {
        assert!(
            player.wait(0.01).app.next_change(Duration::ZERO) > Some(Duration::from_millis(10))
        );
    }
}

/// Each arrow on the screen, the legend's aside, with whether it is green.
fn arrows(player: &mut Driver) -> Vec<(String, bool)> {
    let (screen, Rgb([red, green, blue])) = (player.screen(), DARK.open_exit);
    let in_maze = screen.content.chunks(80).flat_map(|row| &row[..53]);
    let arrows = in_maze.filter(|cell| "▲▶▼◀".contains(cell.symbol()));
    arrows.map(|cell| (cell.symbol().to_owned(), cell.fg == Color::Rgb(red, green, blue))).collect()
}

#[test]
fn an_exit_has_an_arrow_that_is_green_until_it_burns() {
    let mut player = Driver::open("warehouse");
    let expected = |states: [bool; 3]| {
        ["▲", "◀", "▼"].map(String::from).into_iter().zip(states).collect::<Vec<_>>()
    };
    assert_eq!(arrows(&mut player), expected([true; 3]));
    assert_eq!(arrows(player.press(": 1 2 Enter")), expected([true, false, false]));
    assert_eq!(arrows(player.press("x x")), expected([true, false, false]));
    assert!(arrows(&mut Driver::open("open-field")).len() <= 4);
}

#[test]
fn the_end_of_a_long_route_shows_its_start_its_exit_and_the_fire() {
    let mut player = Driver::open(&generated("snake", 1000));
    assert_eq!(arrows(player.press("End").shows("ESCAPED in 498500 minutes")).len(), 1);
    let maze: String =
        lines(&player.screen())[1..21].iter().flat_map(|line| line.chars().take(48)).collect();
    assert!(maze.contains('S') && maze.contains('J') && !maze.contains('⣿'), "{maze}");
    let Rgb([red, green, blue]) = DARK.colour(Role::Route);
    let is_green = |cell: &&ratatui::buffer::Cell| cell.bg == Color::Rgb(red, green, blue);
    assert_eq!(
        player.screen().content.chunks(80).flat_map(|row| &row[..48]).filter(is_green).count(),
        1
    );
}
