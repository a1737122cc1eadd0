//! What holds for the screen in every mode and at every usual size: the whole maze is there, a tile
//! says one thing, and whatever is cut is marked.

use crate::app::generated;
use crate::driver::{Driver, lines, start};
use crate::mazes::{any_maze, config, maybe_with_goals};
use crate::oracle::Oracle;
use firemaze::judge::UVA;
use firemaze::maze::{Maze, Pos, Tile};
use firemaze::player::{Event, Start, StartOptions};
use firemaze::scene::view::{Content, Tone};
use firemaze::scene::{DARK, Rgb, Role};
use firemaze::search::Algorithm;
use firemaze::widgets::{Placement, Zoom, rgb};
use proptest::prelude::*;
use ratatui::buffer::Buffer;

/// Options, and then keys.
const MODES: [(&str, &str); 13] = [
    ("", ""),
    ("", "t"),
    ("", "t t"),
    ("", "t t t"),
    ("", "i Down"),
    ("", "e t"),
    ("", "g t t Up Space Right Space Enter"),
    ("", "Tab"),
    ("", "Tab t t . . ."),
    ("two-pass", "Tab"),
    ("dfs", ""),
    ("tie-is-safe", "Tab"),
    ("marked-on-dequeue", ""),
];

fn screens() -> impl Strategy<Value = (Maze, usize, (u16, u16), usize)> {
    let maze = maybe_with_goals(prop_oneof![any_maze(6), any_maze(14), any_maze(40)]);
    let size = prop_oneof![Just((80, 24)), (80..200u16, 24..50u16)];
    (maze, 0..MODES.len(), size, 0..12usize)
}

fn opened((maze, mode, (columns, rows), tenths): &(Maze, usize, (u16, u16), usize)) -> Driver {
    let (rival, keys) = MODES[*mode];
    let text = format!(
        "{}\n\n{}",
        "Can he do it? ".repeat(*tenths),
        UVA.input(std::slice::from_ref(maze))
    );
    let start_options = StartOptions { versus: Algorithm::named(rival), ..StartOptions::default() };
    let mut player = Driver::new(Start { start_options, ..start(&text) });
    player.send(Event::Resize(*columns, *rows)).press(&"] ".repeat(*tenths)).press(keys);
    player
}

/// What is written on a tile, line by line. Lines, arrowheads, boxes, the cursor and pixels are no writing.
fn writing(screen: &Buffer, placement: &Placement, pos: Pos) -> Vec<String> {
    let is_drawing = |c: char| ('─'..='◿').contains(&c) || "[]".contains(c);
    let written = |row: ratatui::layout::Rect| {
        let text: String = row.positions().map(|point| screen[point].symbol()).collect();
        text.replace(is_drawing, " ").trim().to_owned()
    };
    placement.rect_of(pos).rows().map(written).collect()
}

fn is_one_thing(label: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok() && !text.starts_with('+');
    let is_of = |side: char, text: &str| text.strip_prefix(side).is_some_and(is_number);
    let is_both =
        label.split_once(' ').is_some_and(|(joe, fire)| is_of('j', joe) && is_of('f', fire));
    let is_sign = label.len() == 1 && "FJSGX?!+x-".contains(label);
    is_sign
        || is_both
        || is_of('j', label)
        || is_of('f', label)
        || is_number(label.trim_end_matches('×'))
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_cell_of_an_unzoomed_maze_is_drawn(case in screens()) {
        let mut player = opened(&case);
        let (maze, screen, placement) = (&case.0, player.screen(), player.app.screen_info().placement);
        prop_assert!(placement.is_whole && screen.area.union(placement.rect) == screen.area);
        let marked: Vec<Pos> = player.app.view().boards[0].picture.marks.iter().map(|mark| mark.0).collect();
        for pos in maze.size().positions().filter(|pos| !marked.contains(pos)) {
            let dot = placement.window.dot_of(pos).unwrap();
            // A smaller tile shares its characters with its neighbours.
            if placement.is_textual && placement.zoom > Zoom::Tiles(1) {
                let corner = &screen[placement.rect_of(dot).as_position()];
                let is_wall = rgb(corner.bg) == Some(DARK.colour(Role::Wall));
                prop_assert_eq!(is_wall, maze.at(pos) == Tile::Wall, "{}\n{}", pos, player.text());
            }
        }
    }

    #[test]
    fn a_tile_has_one_label_in_its_centre(case in screens()) {
        let mut player = opened(&case);
        let (screen, placement) = (player.screen(), player.app.screen_info().placement);
        for pos in case.0.size().positions().filter(|_| placement.is_textual) {
            let mut written = writing(&screen, &placement, pos);
            let label = written.remove((written.len() - 1) / 2);
            prop_assert!(label.is_empty() || is_one_thing(&label), "{:?}\n{}", label, player.text());
            prop_assert!(written.iter().all(String::is_empty), "{}\n{}", pos, player.text());
        }
    }

    #[test]
    fn every_number_on_a_tile_is_the_oracles(maze in maybe_with_goals(any_maze(9)), is_ascii: bool) {
        let mut oracle = Oracle::of(&maze);
        // The search stops at its answer.
        oracle.joe.retain(|_, minute| oracle.answer.is_none_or(|answer| *minute <= answer));
        let styles = firemaze::widgets::Styles { ascii: is_ascii, ..start("J").styles };
        let mut player = Driver::new(Start { styles, ..start(&UVA.input(std::slice::from_ref(&maze))) });
        player.press(if maze.has_fire() { "t t End" } else { "t End" });
        let (screen, placement) = (player.screen(), player.app.screen_info().placement);
        for pos in maze.size().positions() {
            let digits: String = writing(&screen, &placement, pos).concat().matches(char::is_numeric).collect();
            if let Ok(minute) = digits.parse::<u32>() {
                prop_assert_eq!(Some(&minute), oracle.joe.get(&pos), "{}\n{}", pos, player.text());
            } else if is_ascii && maze.at(pos) != Tile::Goal {
                prop_assert_eq!(None, oracle.joe.get(&pos), "{}\n{}", pos, player.text());
            }
        }
    }

    #[test]
    fn whatever_is_cut_is_marked(case in screens()) {
        let mut player = opened(&case);
        let text = player.text();
        let view = player.app.view();
        for line in view.program.iter().flat_map(|program| &program.code.lines) {
            prop_assert!(text.contains(&line.text) || text.contains(['↑', '↓']), "{}\n{}", line.text, text);
        }
        let mut sentences = vec![view.outline.headline.to_string()];
        sentences.extend(view.legend.iter().filter(|row| row.role == Role::Wall).map(|row| row.label.to_owned()));
        for note in &view.notes {
            match &note.content {
                Content::Words(phrase) => sentences.extend(phrase.0.iter().filter(|part| part.0 != Tone::Keys).map(|part| part.1.clone())),
                Content::Narration(words) | Content::Reason(_, words) => sentences.push(words.clone()),
                Content::Caption(words, _) => sentences.push(words.to_string()),
                _ => {}
            }
        }
        for word in sentences.iter().flat_map(|sentence| sentence.split_whitespace()) {
            prop_assert!(text.contains(word) || text.contains("..."), "{}\n{}", word, text);
        }
    }
}

#[test]
fn a_zoomed_view_says_on_which_sides_there_is_more() {
    let mut player = Driver::open("warehouse");
    player.hides("┄").hides("┊").press("z z z z");
    player.shows("↑ 9 more").shows("↓ 4 more").shows("┊");
    player
        .press("S-Up S-Up S-Up S-Up S-Up S-Up")
        .hides("↑")
        .shows("↓ 13 more")
        .press("f")
        .hides("┄");
}

#[test]
fn a_large_tile_has_a_large_number() {
    let mut player = Driver::open("1 3\nJ.G");
    let placement = player.press("t End").app.screen_info().placement;
    let screen = player.screen();
    let tile = placement.rect_of(Pos::new(0, 1));
    let is_ink = |colour| rgb(colour) == Some(Rgb::WHITE);
    let inked_lines = tile.rows().filter(|row| {
        row.positions().any(|point| is_ink(screen[point].bg) || screen[point].symbol() == "▀")
    });
    assert!(inked_lines.count() >= 3, "{}", player.text());
}

#[test]
fn branches_point_to_the_parent_and_a_copy_stands_out_to_the_end() {
    let mut player = Driver::open("3 5\nJ....\n.....\n....G");
    player.press("Tab PageDown").shows("◀━━").shows("▲");
    let mut player = Driver::open("--versus marked-on-dequeue\n2 3\nJ..\n..G");
    player.press("PageDown PageDown PageDown").shows("2! (1,1)").press("End").shows("3! (1,2)");
}

#[test]
fn a_cut_off_verdict_claims_no_open_exit() {
    Driver::open("3 6\n######\n#J.F#.\n###.##").press("End").shows("cut off").hides("exits open");
}

#[test]
fn the_walls_of_a_large_maze_show_ahead_of_the_frontiers() {
    let screen = lines(&Driver::open(&generated("rooms", 600)).screen());
    let specks = screen.concat().matches(|c| ('⠁'..='⣿').contains(&c)).count();
    assert!(specks > 200, "{specks}");
}

#[test]
fn the_tour_says_what_it_shows_and_when_it_stops() {
    let mut player = Driver::new(Start { paused: false, tour: true, ..start("warehouse") });
    player
        .shows("Breadth-first search")
        .shows("each J is")
        .shows("lesson")
        .shows("tour 1/")
        .hides("...");
    player.press("Space").shows("The tour now waits").press("Right").hides("The tour now waits");
    player.press("?").press("End").shows("Select text");
}
