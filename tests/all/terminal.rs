//! The player on a pseudo-terminal: from start to verdict, and its manners.

use crate::mazes::SAMPLE;
use crate::pty::{Pty, eventually};
use std::fs;
use tempfile::tempdir;

#[test]
fn the_showpiece_plays_from_start_to_verdict() {
    let home = tempdir().unwrap();
    let mut pty = Pty::firemaze(&home, "--speed 20");
    pty.sees("warehouse").sees("ESCAPED in 25 minutes").send("q").ends_cleanly_with(0);
    assert!(pty.raw().contains("38;2;"));
}

#[test]
fn a_piped_maze_plays_and_takes_keys_mouse_and_resizes() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("in.txt"), SAMPLE).unwrap();
    let mut pty = Pty::shell(&home, "cat in.txt | firemaze --paused");
    pty.sees("minute 0/3")
        .send("\x1b[C")
        .sees("minute 1/3")
        .send("\x1b[<0;79;23M\x1b[<0;79;23m")
        .sees("ESCAPED in 3 minutes");
    pty.resize(30, 10).sees("needs 40x12").resize(120, 40).sees("minute 3/3");
    pty.send("\x1b[200~quit\r1 2\rJF\x1b[201~").sees("1x2").send("q").ends_cleanly_with(0);
}

#[test]
fn every_way_to_end_hands_the_terminal_back() {
    let home = tempdir().unwrap();
    Pty::firemaze(&home, "sample").sees("minute").send("\x03").ends_cleanly_with(0);
    for (signal, status) in [("HUP", 129), ("INT", 130), ("TERM", 143)] {
        Pty::firemaze(&home, "sample").sees("minute").signal(signal).ends_cleanly_with(status);
    }
    Pty::firemaze(&home, "sample --case 9").ends_cleanly_with(2).sees("no case 9");
    Pty::shell(&home, "TERM=dumb firemaze").ends_cleanly_with(2).sees("firemaze show");
    Pty::firemaze(&home, "solve").sees("Ctrl+D").send("J\n\x04").ends_cleanly_with(0);
}

/// Runs itself again on a pseudo-terminal, where it panics.
#[test]
fn a_panic_hands_the_terminal_back() {
    if std::env::var_os("PANIC_ON_PTY").is_some() {
        firemaze::runtime::terminal::take_over().unwrap();
        panic!("on purpose");
    }
    let (home, tests) = (tempdir().unwrap(), std::env::current_exe().unwrap());
    let mut pty = Pty::shell(
        &home,
        &format!("PANIC_ON_PTY=1 '{}' --nocapture a_panic_hands", tests.display()),
    );
    assert!(pty.ends_cleanly_with(101).sees("on purpose").raw().contains("\x1b[?1049h"));
}

#[test]
fn it_ends_when_the_terminal_closes_even_with_no_signal() {
    let home = tempdir().unwrap();
    assert_eq!(Pty::firemaze(&home, "sample --paused").sees("minute").close().exit_status(), 129);
    // This shell leads the session and outlives the hang-up, so none is passed on.
    assert_eq!(
        Pty::shell(&home, "trap '' HUP; firemaze sample --paused; exit $?")
            .sees("minute")
            .close()
            .exit_status(),
        129
    );
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = tempdir().unwrap();
    let mut pty = Pty::shell(&home, "PS1='ready> ' exec sh -i");
    pty.sees("ready>")
        .send("firemaze sample --at 1\n")
        .sees("minute 1/3")
        .send("\x1a")
        .sees("Stopped");
    assert!(pty.has_plain_screen());
    pty.send("fg\n").sees("minute 1/3").send("l").sees("minute 2/3").send("q");
    eventually(|| pty.has_plain_screen(), || pty.text());
}

#[test]
fn a_stop_from_outside_hands_the_terminal_back() {
    let home = tempdir().unwrap();
    let mut pty = Pty::shell(&home, "PS1='ready> ' exec sh -i");
    pty.sees("ready>")
        .send("sh -c 'echo $$ > pid; exec firemaze sample --at 1'\n")
        .sees("minute 1/3");
    let stop = std::process::Command::new("sh")
        .args(["-c", "kill -TSTP $(cat pid)"])
        .current_dir(&home)
        .status();
    assert!(stop.unwrap().success());
    assert!(pty.sees("Stopped").has_plain_screen());
    pty.send("fg\n").sees("minute 1/3").send("l").sees("minute 2/3").send("q");
    eventually(|| pty.has_plain_screen(), || pty.text());
}

#[test]
fn with_no_shell_to_wake_it_ctrl_z_does_not_freeze_the_player() {
    let home = tempdir().unwrap();
    let mut pty = Pty::firemaze(&home, "sample --at 1");
    pty.sees("minute 1/3").send("\x1a");
    eventually(|| pty.raw().matches("\x1b[?1049h").count() == 2, || pty.text());
    pty.send("l").sees("minute 2/3").send("q").ends_cleanly_with(0);
}

#[test]
fn frames_are_synchronized_and_sent_only_for_a_change() {
    let home = tempdir().unwrap();
    let file = home.path().join("in.txt");
    fs::write(&file, SAMPLE).unwrap();
    let mut pty = Pty::firemaze(&home, "in.txt --paused");
    // Neither moving the mouse nor Home at minute 0 changes anything.
    pty.sees("minute 0/3").send("\x1b[<35;9;9M\x1b[<35;20;9M\x1b[H");
    // Only the idle loop notices a new file, so it has gone round once this one shows.
    fs::write(&file, "1 2\nJF\n").unwrap();
    pty.sees("1x2").send("q").ends_cleanly_with(0);

    let raw = pty.raw();
    let frames: Vec<&str> = raw.split("\x1b[?2026h").skip(1).collect();
    assert!(frames.len() >= 2, "{raw:?}");
    let mut terminal = vt100::Parser::default();
    let rows = |terminal: &vt100::Parser| Vec::from_iter(terminal.screen().rows_formatted(0, 80));
    for (frame, number) in frames.iter().zip(1..) {
        let (drawn, after) = frame.split_once("\x1b[?2026l").expect("every frame is closed");
        assert!(after.is_empty() || number == frames.len(), "{after:?} is outside a frame");
        let before = rows(&terminal);
        terminal.process(drawn.as_bytes());
        assert!(rows(&terminal) != before, "frame {number} changes nothing: {drawn:?}");
    }
}

#[test]
fn keys_act_while_the_link_is_stalled() {
    let home = tempdir().unwrap();
    let file = home.path().join("in.txt");
    fs::write(&file, "4 3\n...\n...\n.J.\n...\n").unwrap();
    let fires = || fs::read_to_string(&file).unwrap().matches('F').count();
    let mut pty = Pty::firemaze(&home, "in.txt --paused");
    pty.sees("minute 0/2").stall().send("e");
    // Up, place a fire, and save. By the second time, the frame of the first is stuck on the link.
    for placed in 1..=2 {
        pty.send("\x1b[Af\x13");
        eventually(|| fires() == placed, || format!("fire {placed} is not saved"));
    }
    assert_eq!(pty.signal("TERM").exit_status(), 143);
}

#[test]
fn the_environment_chooses_the_colours() {
    let home = tempdir().unwrap();
    let output = |script: &str| {
        Pty::shell(&home, script).sees("q quit").send("q").ends_cleanly_with(0).raw()
    };
    let mono = output("NO_COLOR=1 firemaze --at 9");
    assert!(
        !["[38;", "[48;", "[39", "[49"].iter().any(|code| mono.contains(code))
            && mono.contains("\x1b[7m")
    );
    let indexed = output("COLORTERM= firemaze --ascii --at 9");
    assert!(indexed.contains("48;5;") && !indexed.contains("8;2;") && indexed.is_ascii());
    assert!(output("NO_COLOR=1 FIREMAZE_THEME=light firemaze --at 9").contains("48;2;255;255;255"));
}

#[test]
fn a_suspended_player_can_be_killed() {
    let home = tempdir().unwrap();
    let mut pty = Pty::shell(&home, "PS1='ready> ' exec bash --norc -i");
    pty.sees("ready>")
        .send("firemaze sample --at 1\n")
        .sees("minute 1/3")
        .send("\x1a")
        .sees("Stopped");
    pty.send("p=$(jobs -p); kill %%; while kill -0 $p 2>/dev/null; do sleep 0.05; done; echo gone $((6*7))\n")
        .sees("gone 42");
    assert_eq!(pty.raw().matches("\x1b[?1049h").count(), 1);
}

#[test]
fn lines_that_come_at_once_are_a_paste_and_not_commands() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Pty::firemaze(&folder, "sample --algorithm bfs");
    player.sees("lockstep").send("2 5\r\nJ...F\r\n#####\r\n").sees("paste").sees("2x5");
    player.send(":1\r").sees("ESCAPED in 1").send("q").ends_cleanly_with(0);
}

#[test]
fn inside_gnu_screen_it_uses_256_colours() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Pty::shell(&folder, "STY=1.pts exec firemaze sample");
    player.sees("minute").send("q").ends_cleanly_with(0);
    assert!(player.raw().contains("48;5;") && !player.raw().contains("48;2;"));
}
