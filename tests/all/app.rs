//! What keys, the mouse and time do, seen on the screen.

use crate::driver::{Driver, start};
use crate::mazes::{SAMPLE, drawn};
use crossterm::event::MouseEventKind;
use firemaze::generate::{MazeKind, seeded};
use firemaze::judge::UVA;
use firemaze::maze::{Size, Tile};
use firemaze::player::{Effect, Event, Start};
use firemaze::player::{Key, key_groups};
use firemaze::search::Algorithm;
use firemaze::source::Source;

pub fn generated(kind: &str, side: usize) -> String {
    UVA.input(&[MazeKind::named(kind).make(Size::new(side, side), None, &mut seeded(1))])
}

#[test]
fn no_key_has_two_meanings_in_a_mode() {
    for (title, listings) in key_groups() {
        let keys: Vec<Key> = listings.into_iter().flat_map(|listing| listing.keys).collect();
        for (at, key) in keys.iter().enumerate() {
            assert!(!keys[..at].contains(key), "{key} in {title}");
        }
    }
}

#[test]
fn keys_move_through_the_minutes() {
    let mut player = Driver::open("warehouse");
    player.shows("minute 0/25").shows("paused").shows("Joe must get out");
    player
        .press("Left")
        .shows("This is the start")
        .press("Right l l h")
        .shows("minute 2/25")
        .hides("ESCAPED");
    player.press("] ] [").shows("minute 5/25").press(": 1 7 Enter").shows("minute 17/25");
    player.press(": x Enter").shows("Type a minute").press("End").shows("ESCAPED in 25 minutes");
    player.press("Space").shows("minute 0/25").shows("playing").press("Home").shows("paused");
}

#[test]
fn going_back_shows_what_going_forward_showed() {
    for zoom in ["", "z z"] {
        let mut player = Driver::open("warehouse");
        player.press(zoom);
        let forward: Vec<_> = (0..25).map(|_| (player.screen(), player.press("Right")).0).collect();
        for screen in forward.iter().rev() {
            assert_eq!(&player.press("Left").screen(), screen);
        }
    }
}

#[test]
fn playback_follows_the_clock_and_stays_on_the_verdict() {
    let mut player = Driver::new(Start { paused: false, speed: Some(4.0), ..start("warehouse") });
    player
        .wait(0.2)
        .shows("minute 0/25")
        .wait(0.1)
        .shows("minute 1/25")
        .wait(3.0)
        .shows("minute 13/25");
    player
        .press("Space")
        .wait(9.0)
        .shows("minute 13/25")
        .press("Space")
        .wait(60.0)
        .wait(60.0)
        .shows("ESCAPED");
    assert_eq!(player.app.next_change(player.now), None);
}

#[test]
fn every_run_starts_slow_enough_and_ends_within_20_seconds() {
    for input in ["sample", "warehouse", "spiral", &generated("snake", 700)] {
        Driver::open(input).press("Space").wait(2.5).hides("ESCAPED").wait(17.5).shows("ESCAPED");
        Driver::open(input).press(&"+ ".repeat(9)).press("Space").wait(1.001).shows("ESCAPED");
        Driver::open(input).press(&"- ".repeat(25)).press("Space").wait(3.0).shows("minute 0/");
    }
}

#[test]
fn the_tour_holds_each_verdict_until_a_key_is_pressed() {
    let mut player = Driver::new(Start { paused: false, tour: true, ..start("warehouse") });
    player
        .wait(20.0)
        .wait(3.0)
        .shows("ESCAPED in 25")
        .wait(3.0)
        .shows("two-doors")
        .shows("playing");
    player.press("+").wait(20.0).wait(20.0).shows("ESCAPED in 3").press("n").shows("near-exit");
    let start_options = firemaze::player::StartOptions { at: Some(99), ..Default::default() };
    Driver::new(Start { paused: false, tour: true, start_options, ..start("warehouse") })
        .wait(20.0)
        .shows("ESCAPED in 25");
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let mut player = Driver::open("warehouse");
    player.drag(&[(78, 22)]).shows("minute 25/25").drag(&[(70, 21), (42, 5)]).shows("minute 13/25");
}

#[test]
fn cases_and_built_in_mazes_are_listed_and_opened() {
    let mut player = Driver::open(SAMPLE);
    player
        .press("n End")
        .shows("case 2/2")
        .shows("IMPOSSIBLE: cut off")
        .shows("minute 1; Joe needs 1")
        .press("n")
        .shows("last case");
    player.press("o").wait(0.0).shows("ESCAPED in 3").press("Up Enter").shows("case 1/2");
    let row = player.press("o").find("walled-in");
    player
        .drag(&[row])
        .press("End")
        .shows("IMPOSSIBLE: walled in")
        .press("r")
        .shows("random")
        .shows("17x23");
}

#[test]
fn the_list_solves_only_the_cases_in_view() {
    let mut player = Driver::open(&"1 1\nJ\n".repeat(500));
    player.press("o").hides("  ...");
    let effects = player.app.update(Event::Key(crossterm::event::KeyCode::PageDown.into()));
    assert!(
        matches!(&effects[..], [Effect::Solve(_, _, cases)] if cases.iter().copied().eq(20..30))
    );
    player.shows("  ...").press("PageDown").hides("  ...");
}

#[test]
fn warnings_and_other_judges_answers_are_on_the_screen() {
    Driver::open(&SAMPLE.replacen('2', "5", 1)).shows("says 5, but the input holds 2");
    Driver::open("3 3\n###\n#A.\n###")
        .press("End")
        .shows("ESCAPED in 2 minutes")
        .shows("For CSES: YES, 1 move.");
    Driver::open("--speed 3\n1 1\nJ").shows("options are ignored");
}

#[test]
fn the_zoomed_view_follows_joe_until_it_is_panned() {
    let mut player = Driver::open(&generated("snake", 400));
    let has_joe = |player: &mut Driver| {
        crate::driver::lines(&player.screen())[1..21]
            .iter()
            .any(|line| line.chars().take(50).any(|c| c == 'J'))
    };
    player.press("S-Left").shows("whole maze is in view").press("z z z z z");
    assert!((0..5).all(|_| has_joe(player.press("]"))));
    assert!(!has_joe(player.press("S-Up ]")));
    assert!(has_joe(player.press("f")));
}

#[test]
fn the_wheel_zooms_around_the_pointer() {
    let mut player = Driver::open("warehouse");
    let joe = (19, 13);
    player
        .mouse(MouseEventKind::ScrollUp, joe)
        .mouse(MouseEventKind::ScrollUp, joe)
        .drag(&[joe])
        .shows("INSPECT  (11, 8)");
    player.drag(&[joe, (joe.0 + 8, joe.1)]).drag(&[joe]).shows("INSPECT  (11, 6)");
}

#[test]
fn a_resize_keeps_the_place() {
    let mut player = Driver::open("warehouse");
    let before = player.press("] ] z").screen();
    player
        .send(Event::Resize(30, 8))
        .shows("needs 40x12")
        .send(Event::Resize(40, 12))
        .shows("minute 6/25");
    assert_eq!(player.send(Event::Resize(80, 24)).screen(), before);
}

#[test]
fn the_queue_panel_gives_the_reason_for_each_operation() {
    let mut player = Driver::open("sample");
    player.press("Tab").shows("f0 (1,2)").shows("j0 (1,1)").shows("2 added, 0 taken");
    player
        .press("n . . . . . .")
        .shows("(1, 2) catches fire at minute 1, when")
        .shows(">       if burning: skip");
    player
        .press(",")
        .shows("(0, 1) is a wall")
        .press("Space")
        .wait(60.0)
        .shows("IMPOSSIBLE: cut off");
    player
        .press("a Down Down Down Enter")
        .shows("two-pass")
        .shows("pass 1")
        .press("End ,")
        .shows("pass 2");
    player
        .press(&format!("a {}Enter", "Down ".repeat(6)))
        .shows("MISTAKE tie-is-safe")
        .press("End ,")
        .shows("!    skip unless t <= burns[next]");
    player
        .press("Tab End")
        .shows("MISTAKE")
        .shows("ESCAPED in 2")
        .shows("The true answer is")
        .press("Esc")
        .shows("cut off");
}

#[test]
fn versus_marks_the_first_difference_or_says_there_is_none() {
    let mut player = Driver::open("tie-is-safe");
    player
        .shows("Joe does not reach (3, 4)")
        .press("d")
        .shows("minute 5/10")
        .press("End")
        .shows("IMPOSSIBLE")
        .shows("ESCAPED in 9");
    player
        .press("v Home Down Enter")
        .shows("fires-first")
        .shows("agree on this maze")
        .press("d")
        .shows("no difference");
    Driver::open("exit-off-by-one").shows("the exit at (5, 8)");
}

#[test]
fn guessing_hides_the_ending_and_keeps_a_score() {
    let mut player = Driver::open("two-doors");
    player
        .press("g t t")
        .shows("minute 0 ")
        .press("End")
        .shows("give it away")
        .press("o")
        .wait(0.0)
        .hides("ESCAPED")
        .press("Esc");
    let cells: Vec<String> = crate::driver::lines(&player.screen())[6..20]
        .iter()
        .map(|line| line.chars().skip(11).take(38).collect())
        .collect();
    assert_eq!(cells.concat().matches(|c: char| c.is_ascii_digit()).collect::<Vec<_>>(), ["0"]);
    player
        .press("Up Space Down Right Space Enter")
        .says("Not quite.")
        .says("Wrong: (3, 4) is a wall.")
        .says("Right at the first try: 0 of 1")
        .shows("minute 0 ");
    // Another try is graded, and is not scored.
    player.press("Space Left Down Space Up Left Space Enter").says("That is right.").says("0 of 1");
    player.press("Enter").shows("minute 1 ").press("Enter").says("0 of 2");
    player.press("Enter Enter").shows("ESCAPED in 3").says("0 of 2");
}

#[test]
fn inspecting_goes_to_cells_exits_and_minutes() {
    let mut player = Driver::open("warehouse");
    player
        .press("i")
        .shows("(11, 8)")
        .press("Tab")
        .shows("(0, 19)")
        .shows("Exit 1 of 3")
        .press("Enter")
        .shows("minute 24/25");
    player
        .press(": 0 , 0 Enter")
        .shows("wall")
        .press("Enter")
        .shows("minute 25/25")
        .shows("never reached");
    player.press(": 9 9 , 0 Enter").shows("to 17,23");
}

#[test]
fn numbers_give_way_to_the_whole_maze_until_the_user_zooms_in() {
    let mut player = Driver::open("warehouse");
    player.press("t t t").shows("z makes room").hides("j0").press("Right").shows("z numbers");
    player.press("z z").shows("j0").hides("j0 f").press("z z z").shows("j0 f11").hides("z numbers");
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_step() {
    let room = UVA.input(&[firemaze::maze::Maze::filled(
        Size::new(18, 24),
        Tile::Floor,
        firemaze::maze::Pos::new(17, 0),
    )]);
    let mut player = Driver::open(&room);
    let walls = |player: &mut Driver| {
        player.app.maze().tiles().iter().filter(|&&tile| tile == Tile::Wall).count()
    };
    assert_eq!(walls(player.press("e").drag(&[(4, 2), (24, 7)]).shows("*unsaved")), 16);
    assert_eq!(walls(player.press("u").hides("*unsaved")), 0);
    assert_eq!(walls(player.press("C-r").drag(&[(4, 2)])), 15);
}

#[test]
fn edits_survive_other_cases_and_are_asked_about() {
    let mut player = Driver::open(SAMPLE);
    player
        .press("e Up .")
        .shows("ESCAPED in 2")
        .press("n")
        .shows("case 2/2")
        .press("p")
        .shows("ESCAPED in 2");
    for leave in ["q", "C-c", "Esc r", "o End Enter"] {
        assert!(player.press(leave).shows("Save the changes").effect.is_none());
        player.press("Esc").shows("*unsaved");
    }
    player
        .send(Event::Paste("J".into()))
        .shows("Save the changes")
        .press("y Esc")
        .shows("*unsaved");
    player
        .send(Event::Reloaded(Source::from_text("test", "J")))
        .shows("not reloaded")
        .shows("case 1/2");
    assert_eq!(
        player.app.unsaved().unwrap().whole().unwrap().document.text(),
        SAMPLE.replace("####", "#.##")
    );
    assert!(
        matches!(player.press("q n").effect, Some(Effect::Quit)) && player.app.unsaved().is_none()
    );
}

#[test]
fn a_reload_waits_only_as_long_as_there_are_unsaved_edits() {
    let mut player = Driver::open(SAMPLE);
    player.press("e Up .").send(Event::Reloaded(Source::from_text("test", "1 2\nJF"))).shows("4x4");
    player.press("u").shows("1x2").hides("not reloaded");
}

#[test]
fn a_paste_opens_as_mazes_or_shows_the_error() {
    let mut player = Driver::open("sample");
    player
        .send(Event::Paste("2 2\rJ.\r.".into()))
        .shows("row 2 is too short")
        .press("Esc")
        .shows("4x4");
    assert_eq!(
        player.send(Event::Paste("// #J.\r// F..".into())).shows("2x3").app.maze(),
        &drawn("#J./F..")
    );
}

#[test]
fn a_reload_keeps_the_place_and_a_broken_file_keeps_the_maze() {
    let reloaded = |text: &str| Event::Reloaded(Source::from_text("test", text.to_owned()));
    let mut player = Driver::open(SAMPLE);
    player
        .press("n Right")
        .send(reloaded(&SAMPLE.replace("#.F", "#..")))
        .shows("case 2/2")
        .shows("minute 1/2");
    player
        .send(reloaded(&SAMPLE[..SAMPLE.len() - 4]))
        .shows("rows are missing")
        .shows("minute 1/2");
    player.send(reloaded(&SAMPLE[..26])).shows("last good maze").shows("case 2/2");
    player.send(reloaded(SAMPLE)).hides("last good maze").shows("IMPOSSIBLE");
}

#[test]
fn the_queue_stays_at_a_minute_whose_operations_were_not_kept() {
    let mut player = Driver::open(&generated("rooms", 1000));
    player
        .press(": 9 0 0 Enter Tab")
        .shows("minute 900 ")
        .shows("operations of this minute were not")
        .hides("ESCAPED");
    player
        .press("Right")
        .shows("minute 901 ")
        .press("End")
        .shows("ESCAPED")
        .press("Home Right .")
        .shows("Take ");
    player
        .press(": 9 0 0 Enter Tab")
        .shows("minute 900/")
        .hides("operations of this minute were not");
}

#[test]
fn a_difference_names_no_minute_past_the_end() {
    let start_options = firemaze::player::StartOptions {
        versus: Algorithm::named("stack-not-queue"),
        ..Default::default()
    };
    let mut maze = crate::driver::start("marked-on-dequeue").source.document.maze(0);
    maze.set(firemaze::maze::Pos::new(0, 0), Tile::Fire);
    let mut player = Driver::new(Start { start_options, ..start(&UVA.input(&[maze])) });
    player
        .press("End")
        .shows("minute 15/15")
        .shows("Joe reaches (1, 3) at minute 2")
        .shows("does not")
        .hides("34");
}

#[test]
fn a_mode_that_the_user_chose_outlasts_the_captions_mode() {
    let deck = format!("--predict\n{}", SAMPLE.strip_prefix("2\n").unwrap());
    Driver::open(&deck).shows("GUESS").press("n").hides("GUESS");
    Driver::open(&deck).press("i n").shows("slide 2/2").shows("INSPECT");
}

#[test]
fn a_reload_keeps_the_score_and_another_case_does_not() {
    let mut player = Driver::open(SAMPLE);
    player.press("g Down Space Enter").says("first try: 1 of 1");
    player
        .send(Event::Reloaded(Source::from_text("test", SAMPLE.replace("#.F", "#.."))))
        .shows("Reloaded");
    player.says("first try: 1 of 1").press("n").shows("GUESS").hides("first try");
}

#[test]
fn undoing_every_edit_ends_the_talk_of_unsaved_edits() {
    let mut player = Driver::open(SAMPLE);
    player
        .press("e Up .")
        .send(Event::Reloaded(Source::from_text("test", "2 2\nJ")))
        .shows("*unsaved");
    player.press("u").hides("unsaved").shows("last good maze");
    player.press("C-r").shows("*unsaved").press("u Left .").shows("*unsaved");
}

#[test]
fn a_goal_takes_the_place_of_the_exits_in_every_mode() {
    let mut player = Driver::open("2 4\nJ..G\n.#.F");
    player
        .shows("the goal")
        .hides("exit")
        .press("End")
        .shows("IMPOSSIBLE: cut off")
        .shows("(0, 2)");
    player
        .press("i Tab")
        .shows("Beside a goal")
        .press("Tab Tab")
        .shows("A goal")
        .shows("never enters");
    player
        .press("e Down .")
        .shows("ARRIVED in 3 minutes")
        .hides("ESCAPED")
        .press("Esc o")
        .shows("ARRIVED in 3 ");
    player.press("Esc Tab End").shows("ARRIVED in 3").press(", , ,").shows("the goal, at minute 3");
    player
        .press("g Right Space Enter Enter Right Space Enter Enter Right Space Enter")
        .shows("ARRIVED in 3");
    Driver::open("sample")
        .press("e Down Right g End")
        .shows("ARRIVED in 2")
        .press("u")
        .shows("ESCAPED in 3");
}

#[test]
fn caps_lock_and_other_layouts_get_a_hint() {
    let mut player = Driver::open("sample");
    for (key, hint) in [
        ("Q", "Caps Lock"),
        ("ㅂ", "Latin"),
        ("й", "Latin"),
        ("？", "Latin"),
        ("y", "does nothing"),
    ] {
        player.press(key).shows(hint).press("Right").hides(hint);
    }
    player.press("? J").shows("Caps Lock").press("Esc : й").hides("Latin");
    player.press("Esc e Up . q ㅛ").shows("Latin").press("N").hides("Caps Lock");
}
