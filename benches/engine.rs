//! Reading, the kernel, and drawing at each zoom, on mazes of 1000x1000.

use crossterm::event::{KeyCode, KeyEvent};
use divan::Bencher;
use firemaze::generate::{MazeKind, seeded};
use firemaze::judge::UVA;
use firemaze::maze::{Maze, Size};
use firemaze::player::{App, Effect, Event, Response, Start};
use firemaze::reader::Document;
use firemaze::scene::{Analyst, DARK, History};
use firemaze::search::{Cancel, Lockstep};
use firemaze::source::Source;
use firemaze::widgets::Styles;

const KINDS: [&str; 5] = ["open", "random", "maze", "snake", "fires"];

fn main() {
    divan::main();
}

fn maze(kind: &str) -> Maze {
    MazeKind::named(kind).make(Size::new(1000, 1000), None, &mut seeded(1))
}

#[divan::bench(args = ["\n", "\r\n", " \n// "])]
fn read(bencher: Bencher<'_, '_>, line_end: &str) {
    let text = UVA.input(&[maze("random")]).replace('\n', line_end);
    bencher
        .with_inputs(|| text.clone())
        .bench_values(|text| Document::read(text).map(|document| document.maze(0)));
}

#[divan::bench(args = KINDS)]
fn answer(bencher: Bencher<'_, '_>, kind: &str) {
    let (maze, mut kernel) = (maze(kind), Lockstep::default());
    bencher.bench_local(|| kernel.answer(&maze));
}

#[divan::bench(args = KINDS)]
fn whole_run(bencher: Bencher<'_, '_>, kind: &str) {
    let maze = maze(kind);
    bencher.with_inputs(|| maze.clone()).bench_local_values(History::of);
}

/// A step and its frame at 200x50, this many zoom steps in from the overview.
#[divan::bench(args = 0..=9)]
fn draw(bencher: Bencher<'_, '_>, zoom: usize) {
    let source =
        Source::from_text("bench", UVA.input(&[maze("maze")])).expect("a generated maze reads");
    let styles = Styles { theme: DARK, true_colour: true, ascii: false, is_picture: false };
    let mut app = App::new(Start { paused: true, ..Start::new(source, styles) }, None);
    if let Some(Effect::Analyse(id, query)) = app.update(Event::Resize(200, 50)).pop() {
        app.update(Event::Response(
            id,
            Response::Analysis(
                Cancel::never(|cancel| Analyst::default().analyse(query, cancel, cancel)).into(),
            ),
        ));
    }
    let mut press = |key: char| {
        app.update(Event::Key(KeyEvent::from(KeyCode::Char(key))));
        app.draw()
    };
    "]]]]]".chars().chain(std::iter::repeat_n('z', zoom)).for_each(|key| _ = press(key));
    bencher.bench_local(|| press('l'));
}
