//! Plain BFS, questions that stay questions, the clicker, and the decks.

use crate::driver::{Driver, lines, start};
use crate::mazes::{any_maze, config, maybe_with_goals};
use crate::oracle::Oracle;
use crossterm::event::KeyCode;
use firemaze::judge::UVA;
use firemaze::maze::Tile;
use firemaze::player::{Event, Start, StartOptions};
use firemaze::search::Algorithm;
use firemaze::source::gallery::BuiltIn;
use proptest::prelude::*;
use ratatui::buffer::Buffer;

fn opened(input: &str, start_options: StartOptions) -> Driver {
    Driver::new(Start { start_options, paused: false, ..start(input) })
}

/// Every screen that PageDown leads to.
fn pages(player: &mut Driver) -> Vec<Buffer> {
    let mut screens = vec![player.screen()];
    while !player.text().contains("end of the deck") {
        // A slide that played by itself would say so.
        screens.push(player.press("PageDown").hides("playing").screen());
        assert!(screens.len() < 300);
    }
    screens
}

fn words(screen: &Buffer) -> Vec<String> {
    lines(screen).join(" ").split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect()
}

#[test]
fn a_clicker_goes_through_each_deck_and_back_screen_for_screen() {
    for (deck, most) in [("lesson", 90), ("contest", 120)] {
        let mut player = opened(deck, StartOptions::default());
        let screens = pages(&mut player);
        assert!(screens.len() - 1 <= most, "{deck} takes {}", screens.len() - 1);
        player.press("PageDown").shows("end of the deck");
        for screen in screens.iter().rev().skip(1) {
            assert_eq!(lines(&player.press("PageUp").screen()), lines(screen));
            assert_eq!(&player.screen(), screen);
        }
    }
}

#[test]
fn every_question_and_answer_is_whole_at_80x24() {
    let holds = |screen: &Buffer, text: &str| {
        let mut shown = words(screen).into_iter();
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .all(|word| shown.any(|own| own == word.to_lowercase()))
    };
    for deck in ["lesson", "contest"] {
        let source = BuiltIn::named(deck).unwrap().open();
        let screens = pages(&mut opened(deck, StartOptions::default()));
        for case in 0..source.document.cases() {
            let slide = source.slide(source.slide_of(case));
            for text in [&slide.question.to_string(), &slide.answer.to_string()] {
                assert!(screens.iter().any(|screen| holds(screen, text)), "{deck}: {text}");
            }
        }
    }
}

#[test]
fn a_clickers_other_buttons_never_lose_the_place() {
    let screens = pages(&mut opened("lesson", StartOptions::default()));
    for strays in ["Esc", ".", ". .", "Esc Esc b", "b . Esc"] {
        let mut player = opened("lesson", StartOptions::default());
        for screen in &screens[1..] {
            player.send(Event::Key(KeyCode::F(5).into())).press(strays).press("PageDown");
            assert_eq!(lines(&player.screen()), lines(screen), "after {strays}");
        }
    }
}

#[test]
fn with_no_fire_no_screen_speaks_of_it() {
    for maze in ["2 3\nJ..\n.#G", "3 4\n####\n#J..\n####", "1 3\nJ#G"] {
        for keys in [
            "",
            "t",
            "Tab",
            "Tab .",
            "g",
            "i",
            "i Tab",
            "e",
            "a Down Down Enter",
            "v Down Down Down Down Down Enter Tab",
        ] {
            let mut player = Driver::open(maze);
            player.press(keys);
            for key in ["", "PageDown", "PageDown", "PageDown", "PageDown", "End"] {
                let said = words(&player.press(key).screen());
                assert!(
                    !said.iter().any(|word| word == "fire" || word.starts_with("burn")),
                    "{keys}\n{}",
                    player.text()
                );
            }
        }
    }
}

#[test]
fn the_queue_goes_by_entries_and_then_walks_back() {
    let mut player = Driver::open("2 3\nJ.#\n..G");
    player.press("Tab").shows("dist[start] = 0").shows("minute 0 ").shows("(0,0)");
    player
        .press("PageDown")
        .shows("(0, 1)")
        .shows("3 added, 1 taken")
        .shows(">     parent[next] = cell")
        .shows("minute 0 ");
    player
        .press(".")
        .shows("Take (0, 1), the oldest")
        .shows("minute 1 ")
        .press(".")
        .shows("(0, 2) is a wall");
    player.press("PageDown PageDown").shows("3 taken").shows("minute 1 ");
    player.press("PageDown PageDown").says("the goal, at minute 3").hides("ARRIVED");
    player.press("PageDown").shows("the parent of (1, 2)").shows("> walk back").hides("ARRIVED");
    player.press("PageDown PageDown").shows("ARRIVED in 3").shows("is the start");
}

#[test]
fn depth_first_search_is_no_mistake_and_a_stack_for_a_queue_is_one() {
    let versus = |name: &str| StartOptions {
        versus: Algorithm::named(name),
        at: Some(0),
        ..StartOptions::default()
    };
    let around = "3 3\n...\n.#.\nJ.G";
    let mut player = opened(around, versus("dfs"));
    player.hides("MISTAKE").press("PageDown PageDown").shows("turn 2/").shows("2 taken");
    player.shows("3 added, 0 taken").hides("can miss");
    player.press("End").shows("2 minutes by breadth-first, and 6 by recursive depth-first");
    player.press("Tab").shows("search(next)").shows("go back to parent[cell]");
    opened(around, versus("stack-not-queue")).shows("MISTAKE").shows("turn 0/");

    // The long way round comes to the corner too late, and the short one is never tried again.
    let mut player = opened("4 6\n..####\nJ...G#\n###.##\nF...##", versus("dfs"));
    player.shows("can miss a way out").press("End").shows("ARRIVED").shows("never tries");
    Driver::open("tie-is-safe")
        .press("Tab")
        .shows("!    skip unless t <= burns[next]")
        .press("Tab")
        .hides("burns[every");
}

#[test]
fn a_captions_list_keeps_its_lines_and_its_options_open_the_maze() {
    let mut player = opened(
        "Which one\nis it?\n1) left\n1) right\n\n--ask --numbers\n1 7\nJ.....G",
        StartOptions::default(),
    );
    let screen = lines(&player.shows("paused").press("Right").screen());
    assert_eq!(
        screen[1..4].iter().map(|line| line.trim()).collect::<Vec<_>>(),
        ["Which one is it?", "1. left", "2. right"]
    );
    assert!(
        screen[5..20].iter().any(|line| line.contains("0━") && line.contains("━1")),
        "{}",
        player.text()
    );
}

proptest! {
    #![proptest_config(config(150))]

    /// The second maze has walls for whatever neither side has come near by then.
    #[test]
    fn with_ask_two_mazes_that_are_alike_so_far_give_the_same_screen_outside_the_grid(
        maze in maybe_with_goals(any_maze(9)), share in 0.0..1.0, form in 0..5usize
    ) {
        let oracle = Oracle::of(&maze);
        let last = oracle.answer.unwrap_or(oracle.joe.values().max().unwrap() + 1);
        let minute = (f64::from(last) * share) as u32;
        let mut other = maze.clone();
        for pos in maze.size().positions().filter(|&pos| maze.at(pos) == Tile::Floor && !maze.is_exit(maze.cell(pos))) {
            if [&oracle.fire, &oracle.distance].iter().all(|side| side.get(&pos).is_none_or(|&arrives| arrives > minute)) {
                other.set(pos, Tile::Wall);
            }
        }
        let asked = StartOptions { ask: true, at: Some(minute as usize), ..StartOptions::default() };
        let start_options = [
            asked,
            StartOptions { numbers: true, ..asked },
            StartOptions { predict: true, ..asked },
            StartOptions { algorithm: Algorithm::named("lockstep"), ..asked },
            StartOptions { versus: Algorithm::named("fire-stands-still"), ..asked },
        ][form];
        let [own, others] = [maze, other].map(|maze| opened(&UVA.input(&[maze]), start_options).screen());
        // Walls differ in colour alone, so all the text must be the same. Half blocks are the
        // grid's.
        let text = |screen: &Buffer| lines(screen).join("\n").replace('▀', " ").replace("  wall", "      ");
        if form < 4 || !text(&own).contains("First difference") {
            prop_assert_eq!(text(&own), text(&others));
        }
        let total = format!("minute {minute}/");
        prop_assert!(!text(&own).contains(&total));
        // The timeline's colours. Guess mode has none, and its grid reaches further down.
        let below = if start_options.predict { 23 } else { 21 } * 80;
        prop_assert_eq!(&own.content[below..], &others.content[below..]);
    }
}

#[test]
fn a_question_can_follow_a_list() {
    let document =
        firemaze::reader::Document::read("- one item that\ngoes on\n- two\nWhich is it?\n1 1\nJ")
            .unwrap();
    assert_eq!(
        firemaze::deck::Caption::of(&document, 0).question,
        "- one item that goes on\n- two\nWhich is it?"
    );
}

#[test]
fn a_slide_whose_options_are_mistyped_does_not_play_to_its_answer() {
    let start = firemaze::player::Start {
        paused: false,
        ..crate::driver::start("Why?\n--ask --versus dsf\n1 1\nJ")
    };
    Driver::new(start).wait(5.0).shows("options are ignored").hides("ESCAPED");
}

#[test]
fn a_mistake_is_labelled_in_the_narrowest_window() {
    Driver::open("unreached-looks-burnt")
        .send(firemaze::player::Event::Resize(40, 12))
        .shows("MISTAKE unreach");
}

#[test]
fn a_reload_forgets_the_clickers_place_and_its_marks() {
    let smaller = firemaze::source::Source::from_text("test", "--predict\n1 3\nJ.G");
    let mut player = Driver::open("--predict\n3 3\nJ..\n...\n..G");
    player.press("Down Down Right Space Esc").send(Event::Reloaded(smaller));
    player.press("PageDown").hides("GUESS").shows("minute 1/2");
    Driver::open("warehouse")
        .press("g PageDown PageDown [")
        .hides("give it away")
        .shows("minute 0");
}
