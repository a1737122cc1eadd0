//! Random events thrown at the app, with a frame drawn after each.

use crate::app::generated;
use crate::driver::{Driver, start};
use crate::mazes::{SAMPLE, random_maze};
use crate::oracle::Oracle;
use crossterm::event::{KeyCode, KeyEvent, MouseButton::Left, MouseEventKind};
use firemaze::check::{attempt_of_output, mark_answers};
use firemaze::generate::{Random, seeded};
use firemaze::judge::UVA;
use firemaze::maze::{Pos, Size, Tile};
use firemaze::player::{Contestant, Effect, Event, RequestId, Response, Start, key_groups};
use firemaze::scene::{Query, THEMES};
use firemaze::source::Source;
use firemaze::source::snapshot::{Concern, Saved};
use firemaze::widgets::Styles;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::sync::Arc;

const EVENTS_PER_START: u64 = 1000;

static KEYS: std::sync::LazyLock<Vec<Vec<firemaze::player::Key>>> =
    std::sync::LazyLock::new(|| {
        key_groups()
            .into_iter()
            .flat_map(|(_, listings)| listings)
            .map(|listing| listing.keys)
            .collect()
    });

fn some_text(random: &mut Random) -> String {
    let mazes: Vec<_> = (0..random.random_range(1..4))
        .map(|_| {
            let size = Size::new(random.random_range(1..14), random.random_range(1..14));
            let goal =
                Pos::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
            random_maze(size, random).with(random.random_bool(0.3).then_some(goal), Tile::Goal)
        })
        .collect();
    match random.random_range(0..6) {
        0 => "q\x1b[2J 迷宫\n2 2\nJ".to_owned(),
        1 => format!("迷宫 {}\n--versus per-fire\n{}", "long words ".repeat(90), UVA.input(&mazes)),
        _ => UVA.input(&mazes),
    }
}

/// What workers have been asked, and will answer whenever they like.
#[derive(Default)]
struct Late {
    queries: Vec<(RequestId, Query)>,
    events: Vec<Event>,
}

impl Late {
    fn deliver_some(&mut self, player: &mut Driver, random: &mut Random) {
        if player.query.is_some() && random.random_bool(0.3) {
            self.queries.extend(player.query.clone());
        }
        while !self.events.is_empty() && random.random_bool(0.5) {
            player.send(self.events.swap_remove(random.random_range(0..self.events.len())));
        }
        if !self.queries.is_empty() && random.random_bool(0.1) {
            player.answer(self.queries.swap_remove(random.random_range(0..self.queries.len())));
        }
    }
}

fn act(player: &mut Driver, late: &mut Late, random: &mut Random) {
    late.deliver_some(player, random);
    let point = (random.random_range(0..90), random.random_range(0..28));
    let mouse = [
        MouseEventKind::Down(Left),
        MouseEventKind::Drag(Left),
        MouseEventKind::Drag(Left),
        MouseEventKind::Up(Left),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ];
    match random.random_range(0..100) {
        0 => player.send(Event::Paste(some_text(random))),
        1 => player.send(Event::Reloaded(Source::from_text("test", some_text(random)))),
        2 => player.send(Event::Resize(random.random_range(0..130), random.random_range(0..45))),
        3 => player.send(Event::Resize(80, 24)),
        4 => player.send(Event::Resize(80, 24)).send(Event::ProgramChanged),
        5..12 => player.wait(random.random_range(0.0..3.0)),
        12..16 => player.drag(&[point]),
        16..30 => player.mouse(*mouse.choose(random).unwrap(), point),
        34..40 => player.finish_search(),
        30..34 => player.send(Event::Key(KeyEvent::from(KeyCode::Char(
            *['1', '2', ',', '迷'].choose(random).unwrap(),
        )))),
        _ => {
            player.send(Event::Key((*KEYS.choose(random).unwrap().choose(random).unwrap()).into()))
        }
    };
    // A program that says 3 to everything, and may print tables of noise.
    if let Some(Effect::Try(trial)) =
        player.effect.take_if(|effect| matches!(effect, Effect::Try(_)))
    {
        let (mut attempt, marks) = mark_answers(
            "3\n3\n",
            &trial.source.document,
            trial.case,
            Arc::clone(&trial.maze),
            UVA,
        );
        if random.random() {
            let Size { rows, cols } = trial.maze.size();
            let mut row = |_| {
                (0..cols).map(|_| format!("{} ", random.random_range(-1..6))).collect::<String>()
                    + "\n"
            };
            let tables = ["fire", "joe"]
                .map(|side| format!("{side}\n{}", (0..rows).map(&mut row).collect::<String>()));
            attempt = attempt_of_output("3\n", &tables.concat(), Arc::clone(&trial.maze), UVA);
        }
        late.events.push(Event::Response(trial.attempt_id, Response::Attempt(Arc::new(attempt))));
        late.events.push(Event::Response(trial.marks_id, Response::Marks(marks)));
    }
    while let Some(Effect::Save(save)) = player.effect.take() {
        let document = save.snapshot.whole().unwrap().document;
        player.send(Event::Saved(match random.random_range(0..3) {
            0 => Err(anyhow::anyhow!("no space left")),
            1 => Ok(Saved::NotWithoutConsent(save, Concern::Exists)),
            _ => Ok(Saved::As(Source { document, ..Source::from_text("saved", "J").unwrap() })),
        }));
    }
}

/// `FIREMAZE_EVENTS=1000000` makes it a long run.
#[test]
fn no_sequence_of_events_panics_or_shows_a_wrong_verdict() {
    let events = std::env::var("FIREMAZE_EVENTS").map_or(12_000, |events| events.parse().unwrap());
    let inputs = [
        SAMPLE,
        "lesson",
        "contest",
        "den",
        "warehouse",
        "J",
        &generated("rooms", 70),
        "fire-through-walls",
        "marked-on-dequeue",
    ];
    let mut verdicts_seen = 0;
    for seed in 0..events / EVENTS_PER_START {
        let mut random = seeded(seed);
        let styles = Styles {
            theme: THEMES.choose(&mut random).unwrap(),
            true_colour: random.random(),
            ascii: random.random(),
            is_picture: false,
        };
        let contestant = (seed % 4 == 3)
            .then(|| Contestant::new("迷宫.py".to_owned(), Some("print(fire)"), true));
        let mut player = Driver::new(Start {
            styles,
            tour: contestant.is_none() && random.random(),
            contestant,
            ..start(inputs[seed as usize % inputs.len()])
        });
        let mut late = Late::default();
        for event in 0..EVENTS_PER_START {
            player.is_slow = event % 100 < 20;
            // Sometimes several events arrive between two frames.
            (0..if event % 5 == 0 { 3 } else { 1 })
                .for_each(|_| act(&mut player, &mut late, &mut random));
            let (screen, maze) = (player.text(), player.app.maze());
            let Some(history) = player.app.analysis().map(|analysis| &analysis.history) else {
                assert!(
                    !screen.contains(" minutes ") || !screen.contains("ESCAPED"),
                    "seed {seed}, event {event}\n{screen}"
                );
                continue;
            };
            for board in player.app.view().boards {
                assert_eq!(board.picture.scene.maze, maze, "seed {seed}, event {event}");
            }
            assert_eq!(*history.maze, *maze, "seed {seed}, event {event}");
            // A mistake's verdict is meant to be wrong, and a dialog may hide its label or list
            // other mazes.
            let is_truth_alone = player.app.analysis().unwrap().query.algorithm.is_exact()
                && ![
                    "MISTAKE",
                    "stack",
                    "dfs",
                    "╭",
                    "+ Cases",
                    "+ Set",
                    "+ Keys",
                    "+ Algorithm",
                    "+ The paste",
                ]
                .iter()
                .any(|text| screen.contains(text));
            let shown = screen
                .split_once(if maze.has_goal() { "ARRIVED in " } else { "ESCAPED in " })
                .and_then(|(_, rest)| rest.split_once(" minute")?.0.parse::<u32>().ok());
            if is_truth_alone && (shown.is_some() || screen.contains("IMPOSSIBLE: ")) {
                assert_eq!(shown, Oracle::of(maze).answer, "seed {seed}, event {event}\n{screen}");
                verdicts_seen += 1;
            }
        }
    }
    assert!(verdicts_seen > events / 50, "{verdicts_seen}");
}
