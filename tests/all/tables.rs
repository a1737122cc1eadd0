//! A program's debug tables: how they are read, and where they first differ from the truth.

use crate::driver::{Driver, start};
use crate::mazes::{any_maze, config, drawn, maybe_with_goals};
use crate::oracle::Oracle;
use firemaze::check::attempt_of_output;
use firemaze::generate::{Random, seeded};
use firemaze::judge::{JUDGES, Judge, UVA};
use firemaze::maze::{Maze, Pos, Tile};
use firemaze::player::{Contestant, Effect, Event, Response, Start, Trial};
use firemaze::scene::tables::Attempt;
use firemaze::search::{Algorithm, Cancel, Fault, NEVER, Side};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::sync::Arc;

fn judge(name: &str) -> &'static Judge {
    JUDGES.iter().find(|judge| judge.name == name).unwrap()
}

fn attempt(maze: &Maze, output: &str, errors: &str) -> Attempt {
    attempt_of_output(output, errors, Arc::new(maze.clone()), UVA)
}

fn answer(minutes: Option<u32>) -> String {
    minutes.map_or("IMPOSSIBLE\n".to_owned(), |minutes| format!("{minutes}\n"))
}

/// A table in one of the ways that people print them.
fn printed(
    maze: &Maze,
    label: &str,
    minute: impl Fn(Pos) -> Option<u32>,
    random: &mut Random,
) -> String {
    let never = *["-1", "0", "inf", "1000000000", "1e9", "-", "#", "None", "18446744073709551615"]
        .choose(random)
        .unwrap();
    let base = random.random_range(0..2);
    // With 0 for unvisited, the search steps back onto its start.
    let steps_back =
        base == 0 && never == "0" && label == "Fire times:\n\n" && maze.fires().count() == 1;
    let has_ring = steps_back && maze.size().positions().any(|pos| minute(pos) == Some(1));
    let minute =
        |pos: Pos| minute(pos).map(|minute| if minute == 0 && has_ring { 2 } else { minute });
    let value =
        |pos: Pos| minute(pos).map_or(never.to_owned(), |minute| (minute + base).to_string());
    let rows = (0..maze.size().rows)
        .map(|row| Vec::from_iter((0..maze.size().cols).map(|col| value(Pos::new(row, col)))));
    let wrapped = |values: &[String]| {
        Vec::from_iter(values.chunks(3).map(|some| some.join(", "))).join(",\n")
    };
    let table: String = match random.random_range(0..9) {
        0 => rows.map(|row| format!("[{}]\n", row.join(", "))).collect(),
        1 => format!(
            "[{}]\n",
            Vec::from_iter(rows.map(|row| format!("[{}]", row.join(", ")))).join(", ")
        ),
        2 => rows.map(|row| row.join("\t") + "\t\r\n").collect(),
        3 => rows
            .zip(0..)
            .map(|(row, number)| format!("row {number}: {}\n", row.join(",")))
            .collect(),
        4 => format!(
            "[\n{}]\n",
            String::from_iter(rows.map(|row| format!("  [\n{}\n  ],\n", wrapped(&row))))
        ),
        5 => rows.map(|row| format!("Int32Array({}) [{}]\n", row.len(), wrapped(&row))).collect(),
        6 => format!("[\n{}\n]\n", wrapped(&Vec::from_iter(rows.flatten()))),
        7 => Vec::from_iter(rows.flatten()).join(" ") + "\n",
        _ => rows.map(|row| format!("  {}\n", row.join("  "))).collect(),
    };
    label.to_owned() + &table
}

#[test]
fn the_first_difference_says_what_should_have_happened_and_what_did() {
    let maze = drawn("#######/#J...F#/#.#.###/###.###");
    let table = "fire\n- - - - - - -\n- - - - - 1 #\n- - - - - - -\n- - - - - - -\n";
    let tried = attempt(&maze, "5\n", table);
    assert_eq!(tried.headline().unwrap(), "First difference: the fire's table, at (1, 4).");
    assert_eq!(tried.explanation, "It burns at minute 1, from (1, 5). Your table says never.");

    let tried = attempt(
        &drawn("#####/#.F.#/#J###/#.###"),
        "2\n",
        "fire\n9 9 9 9 9\n9 99 0 1 9\n9 99 9 9 9\n9 99 9 9 9\n",
    );
    assert_eq!(tried.history.map(|history| history.run.furthest(Side::Fire).unwrap().1), Some(1));
    let tried = attempt(&drawn("###/#J./#.F"), "joe\n0 0 0\n0 1 2\n0 2 0\n2\n", "");
    assert_eq!(tried.headline().unwrap(), "First difference: Joe's table, at (1, 2).");
    assert_eq!(
        tried.explanation,
        "It burns at minute 1, so Joe cannot enter. Your table says 2, which is minute 1. \
         Print the fire's table too: the fault may be there."
    );
}

#[test]
fn what_no_label_calls_a_sides_table_is_left_alone() {
    let maze = drawn("####/#JF#/#..#/#..#");
    let others = [
        "visited\n0 0 0 0\n0 1 0 0\n0 1 0 0\n0 1 0 0\n",
        "# # # #\n# J F #\n# . . #\n# . . #\n",
        "parents\n0 0 0 0\n0 0 0 0\n0 2 3 0\n0 3 3 0\n",
        "0 0 0 0\n0 0 0 0\n0 5 0 0\n",
    ];
    for text in others {
        let attempt = attempt(&maze, "3\n", text);
        assert!(attempt.history.is_none() && attempt.failure.is_none(), "{text}");
    }
}

fn beside(input: &str, output: &str, errors: &str, judge: &Judge) -> Driver {
    let contestant = Some(Contestant::new("main.py".to_owned(), Some("print({table})"), true));
    let mut player = Driver::slow(Start { contestant, ..start(input) });
    let trial = asked(&mut player);
    player.is_slow = false;
    player.finish_search().shows("running...");
    let attempt = attempt_of_output(output, errors, Arc::clone(&trial.maze), judge);
    player.send(Event::Response(trial.attempt_id, Response::Attempt(Arc::new(attempt))));
    player
}

fn asked(player: &mut Driver) -> Arc<Trial> {
    let Some(Effect::Try(trial)) = player.effect.take() else { panic!("the program is not run") };
    trial
}

#[test]
fn the_right_pane_plays_the_programs_own_tables() {
    let fire =
        "-1 -1 -1 -1 -1 -1 -1\n-1 -1 -1 -1 -1 0 -1\n-1 -1 -1 -1 -1 -1 -1\n-1 -1 -1 -1 -1 -1 -1\n";
    let joe = "0 0 0 0 0 0 0\n0 1 2 3 4 0 0\n0 2 0 4 0 0 0\n0 0 0 5 0 0 0\n";
    let mut player = beside(
        "4 7\n#######\n#J...F#\n#.#.###\n###.###",
        "5\n",
        &format!("fire\n{fire}joe\n{joe}"),
        UVA,
    );
    player.shows("answers IMPOSSIBLE").shows("answers 5").press("d").shows("minute 1/5");
    insta::assert_debug_snapshot!(player.screen());
    player
        .press("End")
        .shows("minute 5/5")
        .press("Esc")
        .shows("main.py")
        .press("i")
        .hides("main.py");
    player.press("Esc").shows("First difference");
    for mode in ["e", "i", "Tab"] {
        player.press("End").press(mode).press("d").shows("First difference").shows("minute 1/5");
    }
}

#[test]
fn an_edit_runs_it_again_and_an_old_result_is_never_shown() {
    let mut player = beside("3 3\n###\n#J.\n#.F", "2\n", "", UVA);
    player.shows("print(fire)").shows("print(dist)").press("e Up").shows("answers 2");
    let first = asked(player.press("."));
    let second = asked(player.press("u"));
    let result = |trial: Arc<Trial>| {
        let attempt = attempt_of_output("2\n", "", Arc::clone(&trial.maze), UVA);
        Event::Response(trial.attempt_id, Response::Attempt(Arc::new(attempt)))
    };
    player.send(result(first)).shows("running...");
    let third = asked(player.send(Event::ProgramChanged));
    player.send(result(second)).shows("running...").send(result(third)).shows("answers 2");
}

#[test]
fn a_wrong_route_is_drawn_to_the_step_that_fails() {
    let mut player = beside("3 4\n####\n#J..\n####", "YES\n2\nRD\n", "", judge("cses"));
    player.shows("hits the wall at (2, 2)").shows("0━").press("d").shows("minute 2/");
    beside("3 3\n###\n#J.\n#.F", "YES\n1\nR\n", "", judge("cses")).shows("is caught at (1, 2)");
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_right_program_never_shows_a_difference(maze in maybe_with_goals(any_maze(8)), seed: u64) {
        let (random, oracle) = (&mut seeded(seed), Oracle::of(&maze));
        let last = oracle.answer.map_or(*oracle.joe.values().max().unwrap(), |answer| answer - u32::from(!maze.has_goal()));
        let (stops, style, labels) = (random.random_bool(0.5), random.random_range(0..5), random.random_bool(0.5));
        // The ring in which it stops is only partly filled.
        let until = |minute: Option<&u32>, pos: Pos| minute.copied().filter(|&minute| !stops || minute < last.max(1) || minute == last && pos.col.is_multiple_of(2));
        let fire = |pos: Pos| until(oracle.fire.get(&pos), pos).filter(|_| style < 2 || !oracle.joe.contains_key(&pos));
        let joe = |pos: Pos| until(if style == 1 { &oracle.distance } else { &oracle.joe }.get(&pos), pos);
        let tables = match style {
            3 => printed(&maze, "", |pos| joe(pos).or(fire(pos)), random),
            4 => printed(&maze, "", |pos| until(oracle.fire.get(&pos), pos).or(joe(pos)), random),
            _ => printed(&maze, if labels { "Fire times:\n\n" } else { "fire: " }, fire, random)
                + &printed(&maze, if labels { "joe_dist =\n" } else { "Joe\n" }, joe, random),
        };
        let entry = |pos: &Pos| format!("{} {} {}\n", pos.row, pos.col, oracle.joe[pos]);
        let entries = String::from_iter(maze.size().positions().filter(|pos| oracle.joe.contains_key(pos)).map(|pos| entry(&pos)));
        let tables = if seed % 3 == 0 && maze.size().cols == 3 { entries + &tables } else { tables };
        let columns = Vec::from_iter((0..maze.size().cols).map(|col| col.to_string())).join(" ") + "\n";
        let tables = if seed % 9 == 2 && maze.size().rows > 2 { (columns + &tables).repeat(3) } else { tables };
        let attempt = match maze.size().cols > 1 && seed % 3 == 1 {
            true => attempt(&maze, &(answer(oracle.answer) + &tables), ""),
            false => attempt(&maze, &answer(oracle.answer), &tables),
        };
        prop_assert_eq!(attempt.failure, None, "{}", tables);
        prop_assert!(attempt.difference.is_none(), "{:?}\n{}{}", attempt.difference, UVA.input(&[maze]), tables);
    }

    #[test]
    fn a_mistake_in_the_search_is_found_at_a_cell_where_its_table_is_untrue(maze in any_maze(8), seed: u64) {
        let (random, oracle) = (&mut seeded(seed), Oracle::of(&maze));
        for mistake in Algorithm::listed_mistakes().filter(|algorithm| !algorithm.has(Fault::MarksOnTake)) {
            let found = Cancel::never(|cancel| mistake.to_end(&maze, cancel));
            let given = |side: Side, pos: Pos| Some(found.tables[side].get(maze.cell(pos))).filter(|&minute| minute != NEVER);
            let truth = |side: Side, pos: Pos| if side == Side::Fire { &oracle.fire } else { &oracle.joe }.get(&pos).copied();
            let tables = printed(&maze, "fire\n", |pos| given(Side::Fire, pos), random)
                + &printed(&maze, "joe\n", |pos| given(Side::Joe, pos), random);
            let open = || maze.size().positions().filter(|&pos| maze.at(pos) != Tile::Wall);
            let matters = |minute: Option<u32>| minute.is_some_and(|minute| oracle.answer.is_none_or(|out| minute < out));
            let differs = |side: Side, pos: Pos| given(side, pos) != truth(side, pos) && (matters(given(side, pos)) || matters(truth(side, pos)));
            let differs = open().any(|pos| Side::BOTH.iter().any(|&side| differs(side, pos)));
            let is_wrong = found.outcome.minutes() != oracle.answer;
            match attempt(&maze, &answer(found.outcome.minutes()), &tables).difference {
                Some(at) => prop_assert_ne!(given(at.side().unwrap(), maze.pos(at.cell)), truth(at.side().unwrap(), maze.pos(at.cell)), "{} {}", mistake.name, tables),
                None => prop_assert!(!(is_wrong && differs), "{}\n{}{}", mistake.name, UVA.input(&[maze]), tables),
            }
        }
    }

}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_table_at_all_can_be_played(maze in maybe_with_goals(any_maze(5)), seed: u64) {
        let random = &mut seeded(seed);
        let noise = |pos: Pos| Some(seeded(seed ^ (pos.row * 9 + pos.col) as u64).random_range(0..9)).filter(|&minute| minute < 7);
        let tables = printed(&maze, "fire\n", noise, random) + &printed(&maze, "joe\n", |pos| noise(Pos::new(pos.col, pos.row)), random);
        let output = *["0", "1", "3", "4", "-7", "99999999999", "IMPOSSIBLE", "", "\x1b[2J"].choose(random).unwrap();
        let mut player = beside(&UVA.input(&[maze]), &format!("{output}\n"), &tables, UVA);
        for keys in ["d", "t t t", "End", "x x x x x x x x", "Home Space"] {
            prop_assert!(!player.press(keys).wait(0.7).shows("main.py").text().contains('\x1b'));
        }
    }
}

#[test]
fn a_table_is_read_with_padding_or_few_minutes_and_otherwise_it_says_why_not() {
    let maze = drawn("###/#JF/#..");
    let padded = "9 9 9 9 9\n9 -1 -1 -1 9\n9 -1 1 0 9\n9 -1 1 1 9\n9 9 9 9 9\n";
    for table in ["-1 -1 -1\n-1 1 0\n-1 1 1\n", padded] {
        let tried = attempt(&maze, "IMPOSSIBLE\n", &format!("fire\n{table}"));
        assert_eq!(tried.headline().unwrap(), "First difference: the fire's table, at (2, 1).");
    }
    beside("3 3\n###\n#JF\n#..", "IMPOSSIBLE\n", "1 0 2 1\n", UVA).shows("3 lines of 3 values");
    let zeroes = attempt(&drawn("####/#J../#F##"), "7\n", "fire\n0 0 0 0\n0 1 2 0\n0 0 0 0\n");
    assert!(zeroes.on_tables().unwrap().contains("was read as never"));
}

#[test]
fn starts_that_disagree_are_the_difference() {
    let tried = attempt(&drawn("###/#J./#FF"), "2\n", "fire: 0 0 0 0 1 2 0 0 1\n");
    assert_eq!(tried.headline().unwrap(), "First difference: the fire's table, at (2, 2).");
    assert!(tried.explanation.contains("0 at (2, 1), and 1 at (2, 2)"));
}

#[test]
fn a_table_is_found_by_its_label_among_other_prints() {
    let (fire, joe) = ("-1 -1 -1\n-1 2 1\n-1 1 0\n", "-1 -1 -1\n-1 0 1\n-1 1 -1\n");
    for prints in [
        format!("1 1 0\n1 2 1\nfire\n{fire}joe\n{joe}"),
        // With a line of column numbers, the table could start on either line.
        format!("fire\n0 1 2\n{fire}joe\n{joe}"),
        format!("# # #\n# J .\n# . F\njoe\n{joe}"),
        // With 0 for unvisited, the fire steps back onto its start.
        "fire\n0 0 0\n0 2 1\n0 1 2\njoe\n0 0 0\n0 1 2\n0 2 0\n".to_owned(),
    ] {
        let tried = attempt(&drawn("###/#J./#.F"), "2\n", &prints);
        let headline = tried.headline().expect(&prints);
        assert_eq!(headline, "First difference: Joe's table, at (1, 2).", "{prints}");
    }
    let stepped_back = |prints: &str| attempt(&drawn("###/#JF/#.."), "IMPOSSIBLE\n", prints);
    let tried = stepped_back("fire\n0 0 0\n0 1 2\n0 2 1\njoe\n0 0 0\n0 1 0\n0 0 0\n");
    assert_eq!(
        tried.explanation,
        "Joe gets there at minute 1, from (1, 1). Your table says never."
    );
}

#[test]
fn a_table_needs_a_label() {
    for table in ["0 0 0\n0 1 0\n0 0 0\n", "0 0 0\n0 1 0\n0 2 0\n"] {
        let unlabelled = attempt(&drawn("###/#JF/#.."), "IMPOSSIBLE\n", table);
        assert!(!unlabelled.has_table.fire && unlabelled.difference.is_none(), "{table}");
        assert!(unlabelled.on_tables().unwrap().contains("with no label"));
        let labelled = attempt(&drawn("###/#JF/#.."), "IMPOSSIBLE\n", &format!("joe\n{table}"));
        assert!(labelled.has_table.joe && !labelled.has_table.fire, "{table}");
    }
}

#[test]
fn a_mark_that_the_mended_program_has_too_is_not_the_first_difference() {
    // Joe moves first, and marks (1, 2) although it then burns. The fault is that the fire stops
    // after a minute.
    let maze = drawn("##F####/#J.####/#.#####/#...#F#/###.#.#/###...#/###.###");
    let table = |label: &str, minutes: &[(usize, usize, u32)]| {
        let minute = |pos: Pos| {
            minutes.iter().find(|&&(row, col, _)| pos == Pos::new(row, col)).map(|own| own.2)
        };
        let values = maze
            .size()
            .positions()
            .map(|pos| minute(pos).map_or("-".to_owned(), |minute| minute.to_string()));
        format!("{label}: {}\n", Vec::from_iter(values).join(" "))
    };
    let joe = table(
        "joe",
        &[
            (1, 1, 0),
            (1, 2, 1),
            (2, 1, 1),
            (3, 1, 2),
            (3, 2, 3),
            (3, 3, 4),
            (4, 3, 5),
            (5, 3, 6),
            (6, 3, 7),
        ],
    );
    let fire = table("fire", &[(0, 2, 0), (3, 5, 0), (1, 2, 1), (4, 5, 1)]);
    assert_eq!(attempt(&maze, "8\n", &(fire + &joe)).difference.unwrap().side(), Some(Side::Fire));
    assert_eq!(attempt(&maze, "8\n", &joe).difference.unwrap().cell, maze.cell(Pos::new(4, 3)));
}
