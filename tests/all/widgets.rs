//! Each widget, drawn alone into a buffer.

use crate::driver::lines;
use crate::mazes::drawn;
use firemaze::maze::{Pos, Size};
use firemaze::scene::view::{
    Detail, Outline, Phrase, Picture, Priority, Program, Strip, View, Waiting,
};
use firemaze::scene::{History, MONO, Scene, legend};
use firemaze::search::{Code, Entry, LOCKSTEP, Op, Side, Step};
use firemaze::widgets::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

const STYLES: Styles = Styles { theme: MONO, true_colour: true, ascii: false, is_picture: false };

fn drawn_alone(widget: impl Widget, columns: u16, rows: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    widget.render(buffer.area, &mut buffer);
    lines(&buffer).iter().map(|line| line.trim_end().to_owned()).collect()
}

fn history() -> History {
    History::of(drawn("####/FJ../####"))
}

#[test]
fn the_maze_and_its_map() {
    let history = history();
    let pane = Pane::new(Rect::new(0, 0, 12, 5), history.maze.size(), false);
    let (scene, placement) =
        (Scene::at(&history, 1), Placement::new(&pane, pane.fit(), Pos::default()));
    assert_eq!(
        drawn_alone(MazeView { styles: STYLES, picture: &Picture::of(scene), placement }, 12, 5),
        ["", "  ########", "x f F─J .  ▶", "  ########", ""]
    );
    let map = drawn_alone(Minimap { styles: STYLES, scene, in_view: placement.window }, 8, 3);
    assert_eq!(map, ["  ╭──╮", "x │FJ│ ▶", "  ╰──╯"]);
}

#[test]
fn the_timeline_and_the_legend() {
    let history = history();
    let timeline = Timeline {
        styles: STYLES,
        run: &history.run,
        minute: 1,
        fraction: 0.5,
        hides_future: false,
        last: 3,
        difference: Some(3),
    };
    assert_eq!(drawn_alone(timeline, 7, 1), ["━━━●──d"]);
    let scene = Scene::at(&history, 1);
    let view = View { legend: legend(&scene), ..View::new(Outline::PLAIN, &Picture::of(scene)) };
    assert_eq!(
        drawn_alone(Legend::of(STYLES, &view, Detail::Letter), 21, 3),
        ["F  fire's frontier", "J  Joe's frontier", "..."]
    );
}

#[test]
fn the_header_and_the_footer_give_up_what_matters_least() {
    let status = ["minute 1/3", "paused", "1/s"].map(String::from);
    let header = Header {
        styles: STYLES,
        names: ["a/b.txt", "b.txt"],
        is_unsaved: false,
        place: "case 1/2".to_owned(),
        size: Size::new(3, 4).to_string(),
        status,
    };
    assert_eq!(drawn_alone(header, 38, 1), [" b.txt  case 1/2   minute 1/3  paused"]);
    let hint = |(keys, does): (&str, &'static str)| Hint {
        keys: keys.to_owned(),
        does,
        is_way_out: keys == "q",
    };
    let hints = [("a", "first"), ("b", "second"), ("q", "quit")].map(hint).into();
    assert_eq!(
        drawn_alone(Footer { styles: STYLES, hints, notice: None, prompt: None }, 20, 1),
        [" a first   q quit"]
    );
}

#[test]
fn the_queue_and_its_code() {
    let maze = drawn("J........");
    let entry = |col: usize| Entry {
        side: Side::Joe,
        cell: maze.cell(Pos::new(0, col)),
        minute: col as u32,
    };
    let scene = Scene::unsearched(&maze);
    let strip = |count: usize, is_stack: bool| Strip {
        scene,
        graph: None,
        name: "q",
        is_stack,
        entries: (0..count).map(|col| Waiting { entry: entry(col), is_copy: false }).collect(),
    };
    assert_eq!(
        drawn_alone(QueueStrip { styles: STYLES, strip: &strip(2, false) }, 40, 2),
        ["q        0       1", "out ◀  (0,0)   (0,1)  ◀ in"]
    );
    assert_eq!(
        drawn_alone(QueueStrip { styles: STYLES, strip: &strip(9, false) }, 40, 1),
        ["q     out ◀  0   1   2  +5  8  ◀ in"]
    );
    assert_eq!(
        drawn_alone(QueueStrip { styles: STYLES, strip: &strip(2, true) }, 40, 1),
        ["q     0 (0,0) 1 (0,1) ◀ in ▶ out"]
    );
    let mut code = Code::of(LOCKSTEP, &maze);
    let running = Some((code.lines_of(Op { entry: entry(0), step: Step::Take }), Side::Joe));
    assert_eq!(
        drawn_alone(
            Pseudocode {
                styles: STYLES,
                program: &Program { title: Phrase::default(), code, running }
            },
            40,
            1
        ),
        [">   cell = take the oldest            ↑↓"]
    );
}

#[test]
fn a_column_drops_what_it_needs_least_and_a_popup_shows_that_it_scrolls() {
    let mut column = Column::new(STYLES, 5, true);
    for (priority, text) in
        [(Priority::High, "high"), (Priority::Low, "low"), (Priority::Vital, "vital words")]
    {
        column.lines(priority, column.wrapped(text));
    }
    let mut buffer = Buffer::empty(Rect::new(0, 0, 5, 5));
    column.draw(buffer.area, &mut buffer);
    assert_eq!(lines(&buffer), ["high ", "     ", "vital", "words", "...  "]);
    let popup = Popup { styles: STYLES, title: "T", extent: (3, 9), scroll: 0, content: "abc" };
    assert_eq!(
        drawn_alone(popup, 7, 7)[1..6],
        ["╭ T ──╮", "│ abc ↑", "│     ┃", "│     ↓", "╰─────╯"]
    );
}
