//! Editing files on a pseudo-terminal, and every way in which edits could be lost.

use crate::mazes::SAMPLE;
use crate::pty::Pty;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use tempfile::{TempDir, tempdir};

const SAVE: &str = "\x13";

/// The sample, with the wall above Joe in its second case open.
fn opened(text: &str) -> String {
    let wall = text.rfind("###").unwrap() + 1;
    format!("{}.{}", &text[..wall], &text[wall + 1..])
}

fn home_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("in.txt"), bytes).unwrap();
    home
}

fn read(home: &TempDir, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

fn open_the_wall(mut pty: Pty) -> Pty {
    pty.sees("IMPOSSIBLE").send("\x1b[A.").sees("ESCAPED in 2 minutes").sees("*unsaved");
    pty
}

fn edited(home: &TempDir, input: &str) -> Pty {
    open_the_wall(Pty::firemaze(home, &format!("edit {input} --case 2")))
}

#[test]
fn saving_changes_one_character_and_keeps_the_link_and_permissions() {
    let text = format!("\u{feff}My cases\r\n{}", SAMPLE.replace('\n', " \r\n"));
    let home = home_with(&text);
    fs::set_permissions(home.path().join("in.txt"), Permissions::from_mode(0o640)).unwrap();
    symlink("in.txt", home.path().join("link.txt")).unwrap();
    edited(&home, "link.txt").send(SAVE).sees("Saved link.txt").send("q").ends_cleanly_with(0);
    assert_eq!(read(&home, "in.txt"), opened(&text));
    assert!(home.path().join("link.txt").is_symlink() && fs::read_dir(&home).unwrap().count() == 2);
    assert_eq!(
        fs::metadata(home.path().join("in.txt")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn quitting_asks_and_can_save() {
    let home = home_with(SAMPLE);
    edited(&home, "in.txt")
        .send("p")
        .sees("case 1/2")
        .send("q")
        .sees("Save the changes")
        .send("y")
        .ends_cleanly_with(0);
    assert_eq!(read(&home, "in.txt"), opened(SAMPLE));
}

#[test]
fn a_maze_with_no_file_to_go_back_to_asks_for_a_name_and_before_replacing() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [
        "firemaze edit sample --case 2",
        "firemaze edit in.txt --case 2",
        "cat in.txt | firemaze edit - --case 2",
    ] {
        let home = home_with(&utf16);
        fs::write(home.path().join("old.txt"), "precious").unwrap();
        let mut pty = open_the_wall(Pty::shell(&home, script));
        pty.send(SAVE)
            .sees("Save as")
            .send("old.txt\r")
            .sees("already exists")
            .send("n")
            .sees("Ctrl+S");
        assert_eq!(read(&home, "old.txt"), "precious");
        pty.send(SAVE)
            .sees("Save as")
            .send("old.txt\r")
            .sees("already exists")
            .send("y")
            .sees("Saved old.txt");
        assert!(read(&home, "old.txt").ends_with("3 3\n#.#\n#J.\n#.F\n"));
        assert_eq!(fs::read(home.path().join("in.txt")).unwrap(), utf16);
    }
}

#[test]
fn a_new_file_starts_as_an_empty_room() {
    let home = tempdir().unwrap();
    Pty::firemaze(&home, "edit new.txt --size 3x4")
        .sees("walled in")
        .send("\x1b[C.")
        .sees("ESCAPED")
        .send(SAVE)
        .sees("Saved");
    assert_eq!(read(&home, "new.txt"), "1\n3 4\n####\n#.J.\n####\n");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_edits() {
    let home = home_with(SAMPLE);
    // With no room for any file, writing fails as it does on a full disk.
    let mut full = open_the_wall(Pty::shell(
        &home,
        "trap '' XFSZ; ulimit -f 0; exec firemaze edit in.txt --case 2",
    ));
    full.send(SAVE)
        .sees("Not saved")
        .sees("too large")
        .send("\r")
        .sees("ESCAPED in 2")
        .sees("*unsaved");
    fs::set_permissions(home.path().join("in.txt"), Permissions::from_mode(0o444)).unwrap();
    edited(&home, "in.txt")
        .send("qy")
        .sees("read-only")
        .send("\r\x17other.txt\r")
        .sees("Saved other.txt");
    assert_eq!(
        (read(&home, "in.txt"), read(&home, "other.txt")),
        (SAMPLE.to_owned(), opened(SAMPLE))
    );
    assert_eq!(fs::read_dir(&home).unwrap().count(), 2);
}

#[test]
fn a_change_on_disk_neither_replaces_edits_nor_is_replaced_unasked() {
    let home = home_with(SAMPLE);
    let mut pty = edited(&home, "in.txt");
    fs::write(home.path().join("in.txt"), "J").unwrap();
    pty.sees("not reloaded").sees("ESCAPED in 2").send(SAVE).sees("y replaces it");
    assert_eq!(read(&home, "in.txt"), "J");
    pty.send("y").sees("Saved");
    assert_eq!(read(&home, "in.txt"), opened(SAMPLE));
}

#[test]
fn edits_go_to_a_recovery_file_that_the_next_start_mentions() {
    let endings: [fn(&mut Pty) -> &mut Pty; 4] =
        [|pty| pty.signal("TERM"), |pty| pty.signal("INT"), Pty::close, |pty| pty.send("\x03\x03")];
    for end in endings {
        let home = home_with(SAMPLE);
        end(&mut edited(&home, "in.txt")).exit_status();
        let mut next = Pty::firemaze(&home, "sample");
        next.sees("recovery file").send("q").ends_cleanly_with(0);
        let path = next.raw().rsplit_once("file /").unwrap().1.trim().to_owned();
        assert_eq!(
            (fs::read_to_string(format!("/{path}")).unwrap(), read(&home, "in.txt")),
            (opened(SAMPLE), SAMPLE.to_owned())
        );
    }
}

#[test]
fn the_player_follows_the_file_on_disk() {
    let home = home_with(SAMPLE);
    let mut pty = Pty::firemaze(&home, "in.txt --case 2 --at 1");
    pty.sees("minute 1/1");
    fs::write(home.path().join("in.txt"), &SAMPLE[..SAMPLE.len() - 3]).unwrap();
    pty.sees("too short").sees("IMPOSSIBLE");
    fs::write(home.path().join("next.txt"), opened(SAMPLE)).unwrap();
    fs::rename(home.path().join("next.txt"), home.path().join("in.txt")).unwrap();
    pty.sees("minute 1/2").sees("case 2/2");
}

#[test]
fn text_that_is_not_utf8_is_lost_only_with_consent() {
    let home = home_with([b"\xc3\xd4\xb9\xac\n", SAMPLE.as_bytes()].concat());
    let mut pty = edited(&home, "in.txt");
    pty.send(SAVE).sees("Save as").send("new.txt\r").sees("not UTF-8").send("n").sees("Ctrl+S");
    assert!(!home.path().join("new.txt").exists());
    pty.send(SAVE)
        .sees("Save as")
        .send("new.txt\r")
        .sees("not UTF-8")
        .send("y")
        .sees("Saved new.txt");
    assert!(read(&home, "new.txt").ends_with(&opened(SAMPLE)));
}

#[test]
fn a_tilde_at_the_prompt_is_the_home_folder() {
    let home = tempdir().unwrap();
    let mut pty =
        open_the_wall(Pty::shell(&home, "mkdir work; cd work; exec firemaze edit sample --case 2"));
    pty.send(SAVE).sees("Save as").send("~/x.txt\r").sees("Saved");
    assert!(read(&home, "x.txt").ends_with("#.#\n#J.\n#.F\n"));
}

#[test]
fn a_resized_bare_grid_keeps_its_caption() {
    let home = home_with("### Lesson one\n####\n#J..\n####\n");
    let mut pty = Pty::firemaze(&home, "edit in.txt");
    pty.sees("3x4").send("\x1b[CC").sees("3x3").send("\x17new.txt\r").sees("Saved new.txt");
    assert!(read(&home, "new.txt").starts_with("### Lesson one\n"));
}
