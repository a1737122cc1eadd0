//! `check`, on programs for the judges whose mazes have a goal.

use crate::check::{PROGRAMS, compile, define_of, expect, run, saved};
use crate::pty::Pty;
use crate::verdicts::{assert_says, check_on, folder_with};
use firemaze::check::mistakes;
use firemaze::judge::{JUDGES, Judge};
use firemaze::search::Fault;
use std::fs;
use tempfile::tempdir;

fn judges() -> impl Iterator<Item = &'static Judge> {
    JUDGES.iter().filter(|judge| judge.has_goal)
}

fn define_of_judge(judge: &Judge) -> String {
    if judge.name.starts_with("goal") { "WITH_GOAL".to_owned() } else { judge.name.to_uppercase() }
}

#[test]
fn correct_programs_pass_the_whole_suite() {
    expect("LABYRINTH", "", 0, &["Judge: labyrinth", "Passed", "8  judge-size extremes"]);
    expect("SLIKAR SIDE=51", "", 0, &["Judge: slikar", "Passed", "13  judge-size extremes"]);
    expect("WITH_GOAL", "", 0, &["Judge: goal", "Passed"]);
}

#[test]
fn a_program_that_knows_no_fire_passes_only_where_that_is_asked_for() {
    let program = "WITH_GOAL FIRE_STANDS_STILL";
    expect(program, "--judge goal-no-fire", 0, &["Passed"]);
    expect(program, "", 1, &["Judge: goal ", "Wrong answer"]);
}

#[test]
fn every_mistake_is_named_on_a_maze_that_the_judge_allows() {
    for judge in judges() {
        for mistake in mistakes(judge).filter(|mistake| !mistake.has(Fault::MarksOnTake)) {
            // A command that only ever says IMPOSSIBLE gives no sign of its judge.
            let named = if judge.name == "goal" && mistake.has(Fault::UnreachedIsBurnt) {
                "--judge goal"
            } else if judge.leaves_out_fire {
                "--judge goal-no-fire"
            } else {
                ""
            };
            let phrases = [
                &*format!("--judge {} --seed", judge.name),
                &*format!("({}): ", mistake.name),
                &*format!("firemaze failing.txt --versus {}", mistake.name),
            ];
            let failing = saved(&expect(
                &format!("{} {}", define_of_judge(judge), define_of(mistake)),
                named,
                1,
                &phrases,
            ));
            let is_allowed = failing.judge().symbols == judge.symbols
                && judge.objection(&failing.maze(0)).is_none();
            assert!(is_allowed && failing.size(0).cells() <= 16, "{}", failing.text());
        }
    }
}

#[test]
fn the_saved_failure_plays_beside_its_mistake() {
    let folder = expect(
        "SLIKAR FIRE_ENTERS_GOAL",
        "",
        1,
        &["Likely cause (fire-enters-goal)", "got KAKTUS"],
    );
    let mut pty = Pty::firemaze(&folder, "failing.txt --versus fire-enters-goal");
    pty.sees("ARRIVED").send("q").ends_cleanly_with(0);
}

#[test]
fn a_program_that_always_gives_up_is_not_accused_of_a_mistake() {
    let folder = tempdir().unwrap();
    assert_says(
        run(&folder, "--judge labyrinth -- echo NO"),
        1,
        &["printed the same", "!unreached", "!--versus"],
    );
    assert_says(
        run(&folder, "-- echo KAKTUS"),
        1,
        &["Judge: slikar", "printed the same", "!Likely cause"],
    );
}

#[test]
fn a_route_is_called_backwards_only_if_reversing_it_helps() {
    expect(
        "LABYRINTH ROUTE_BACKWARDS",
        "",
        1,
        &["Judge: labyrinth", "the route is printed backwards"],
    );
    for defines in ["LABYRINTH LEFT_FOR_RIGHT", "CSES LEFT_FOR_RIGHT"] {
        let folder = expect(defines, "", 1, &["the route", "Look at which route it keeps"]);
        assert_says(run(&folder, "-- ./a.out"), 1, &["!backwards"]);
    }
    // Reversed, this route is right here, but on no other maze.
    let folder = folder_with(&[("in.txt", "2 2\nA.\n#B\n"), ("fixed.sh", ONLY_FOR_THE_INPUT)]);
    assert_says(
        run(&folder, "in.txt --judge labyrinth -- sh fixed.sh YES 2 DR"),
        1,
        &["hits the wall", "!backwards"],
    );
}

/// Prints its arguments. It crashes on other mazes, so that shrinking cannot turn the failure into
/// another.
const ONLY_FOR_THE_INPUT: &str = "[ \"$(cat)\" = \"$(cat in.txt)\" ] && echo \"$@\"";

#[test]
fn labyrinth_takes_any_shortest_route_to_the_goal() {
    for (output, status, phrase) in [
        ("YES 2 RD", 0, "Passed"),
        ("YES 2 DR", 0, "Passed"),
        ("YES 4 RLRD", 1, "has 4 moves, and the shortest has 2"),
        ("YES 2 RL", 1, "ends at (0, 0), which is not the goal"),
        ("YES 2 RR", 1, "hits the wall at (0, 2) at move 2"),
        ("YES 2 UD", 1, "leaves the maze at move 1"),
        ("YES 3 RD", 1, "has 2 moves, and follows \"YES 3\""),
        ("NO", 1, "expected YES, 2 moves, got NO"),
    ] {
        let folder =
            folder_with(&[("in.txt", "2 3\nA.#\n.B.\n"), ("fixed.sh", ONLY_FOR_THE_INPUT)]);
        assert_says(
            run(&folder, &format!("in.txt --judge labyrinth -- sh fixed.sh {output}")),
            status,
            &[phrase],
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_crashes_on_other_formats_is_recognised() {
    let folder = folder_with(&[("in.txt", "3 3\nJ..\n...\n..G\n")]);
    fs::copy(format!("{PROGRAMS}/labyrinth.py"), folder.path().join("labyrinth.py")).unwrap();
    assert_says(run(&folder, "in.txt -- python3 labyrinth.py"), 0, &["Judge: labyrinth", "Passed"]);
}

#[test]
fn a_faulty_program_that_finds_the_border_is_never_tried_on_a_goal() {
    let folder = folder_with(&[("in.txt", "J"), ("logs.sh", "tee -a given | ./a.out")]);
    compile(folder.path(), "CSES ROUTE_BACKWARDS");
    assert_says(run(&folder, "in.txt -- sh logs.sh"), 0, &["Judge: cses"]);
    assert!(!fs::read_to_string(folder.path().join("given")).unwrap().contains(['B', 'S']));
}

#[test]
fn a_failure_that_needs_size_keeps_its_goal() {
    let failing =
        saved(&expect("SLIKAR SIDE=50", "", 1, &["Crash on the longest row", "about 3x50"]));
    assert_eq!(failing.maze(0).goals().count(), 1);
}

#[test]
fn an_input_that_the_judge_cannot_express_is_an_error() {
    for (input, defines, phrase) in [
        ("2\n1 1\nJ\n1 3\nJ.G\n", "", "case 2 has a goal, and mazes for uva have none"),
        ("1 3\nFJG\n", "LABYRINTH", "has fire"),
        ("1 3\nFJ.\n", "SLIKAR", "has no goal"),
        ("1 3\nGJG\n", "SLIKAR", "has several goals"),
    ] {
        assert_says(
            check_on(input, defines, ""),
            2,
            &["in.txt cannot be given", phrase, "!Passed"],
        );
    }
}

#[test]
fn a_saved_failure_of_another_judge_is_passed_over() {
    let folder = expect("SLIKAR TIE_IS_SAFE", "", 1, &["Saved as failing.txt"]);
    assert_says(run(&folder, "-- ./a.out"), 1, &["failing.txt, a saved failure, still fails"]);
    compile(folder.path(), "TIE_IS_SAFE");
    assert_says(
        run(&folder, "-- ./a.out"),
        1,
        &["is passed over: case 1 has a goal", "Saved as failing-2.txt"],
    );
}
