//! Exported files, decoded again and compared with the scene.

use crate::app::generated;
use crate::cli::{firemaze, outcome};
use crate::mazes::SAMPLE;
use firemaze::maze::Pos;
use firemaze::scene::{DARK, History, Rgb, Role, Scene};
use firemaze::source::gallery::BuiltIn;
use std::fs;

fn export(args: &str, input: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    firemaze(&format!("export {args} -o {name}")).current_dir(&folder).write_stdin(input).assert().success();
    fs::read(folder.path().join(name)).unwrap()
}

fn svg(args: &str, input: &str) -> String {
    String::from_utf8(export(args, input, "out.svg")).unwrap()
}

fn area(rect: roxmltree::Node<'_, '_>) -> [f32; 4] {
    ["x", "y", "width", "height"].map(|name| rect.attribute(name).unwrap().parse().unwrap())
}

fn warehouse() -> History {
    History::of(BuiltIn::named("warehouse").unwrap().open().document.maze(0))
}

/// A point near the corner of each cell, clear of its letter. Both formats have the same layout.
fn corners(history: &History) -> Vec<(Pos, f32, f32)> {
    let text = svg("warehouse", "");
    let [x, y, width, _] = area(
        roxmltree::Document::parse(&text)
            .unwrap()
            .descendants()
            .find(|node| node.attribute("id") == Some("maze"))
            .unwrap(),
    );
    let side = width / history.maze.size().cols as f32;
    history
        .maze
        .size()
        .positions()
        .map(|pos| (pos, x + pos.col as f32 * side + 1.0, y + pos.row as f32 * side + 1.0))
        .collect()
}

/// The width, and each frame as it is seen with its delay.
fn frames(bytes: &[u8]) -> (usize, Vec<(Vec<Rgb>, u16)>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (width, mut frames) = (usize::from(decoder.width()), Vec::new());
    let mut seen = vec![Rgb::BLACK; width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (pixel, new) in seen.iter_mut().zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0) {
            *pixel = Rgb([new[0], new[1], new[2]]);
        }
        frames.push((seen.clone(), frame.delay));
    }
    (width, frames)
}

#[test]
fn a_gif_shows_every_minute_and_holds_the_verdict() {
    let (history, bytes) = (warehouse(), export("warehouse", "", "out.gif"));
    let ((width, frames), corners) = (frames(&bytes), corners(&history));
    assert!(bytes.len() < 1_000_000 && frames.len() == 26 && frames[25].1 >= 300);
    for (minute, (pixels, _)) in (0..).zip(&frames) {
        for &(pos, x, y) in &corners {
            assert_eq!(
                pixels[y as usize * width + x as usize],
                DARK.colour(Scene::at(&history, minute).role(history.maze.cell(pos))),
                "{pos} at {minute}"
            );
        }
    }
}

#[test]
fn a_long_run_on_a_large_maze_is_sampled_and_keeps_its_frontiers() {
    let (width, frames) = frames(&export("", &generated("snake", 400), "out.gif"));
    assert_eq!(frames.len(), 241);
    for (pixels, _) in &frames[..240] {
        // Left of the legend.
        let has = |role: Role| pixels.chunks(width).any(|row| row[..width - 300].contains(&DARK.colour(role)));
        assert!(has(Role::FireFront) && has(Role::JoeFront));
    }
}

#[test]
fn an_svg_shows_the_scenes_cells() {
    let (history, text) = (warehouse(), svg("warehouse --at 13", ""));
    let document = roxmltree::Document::parse(&text).unwrap();
    let rects: Vec<_> =
        document.descendants().filter(|node| node.has_tag_name("rect") && !node.has_attribute("id")).collect();
    for (pos, x, y) in corners(&history) {
        let top = rects.iter().rfind(|&&rect| matches!(area(rect), [left, top, width, height] if (left..left + width).contains(&x) && (top..top + height).contains(&y)));
        assert_eq!(
            top.unwrap().attribute("fill").unwrap(),
            DARK.colour(Scene::at(&history, 13).role(history.maze.cell(pos))).to_string()
        );
    }
}

#[test]
fn a_worksheet_gives_nothing_away_and_its_key_does() {
    let (sheet, key) = (svg("two-doors --at 0 --theme mono", ""), svg("two-doors --at 0 --theme mono --times", ""));
    for answer in ["ESCAPED in 3", "minute 0/3", ">j2<", ">f6<"] {
        assert!(!sheet.contains(answer) && key.contains(answer), "{answer}");
    }
    assert!(!sheet.contains("nearer door"));
}

#[test]
fn a_caption_stays_text_and_the_case_is_named() {
    let text = svg("--case 2", "1 1\nJ\nx <script>&\"\x1b</text>\n1 1\nJ");
    let document = roxmltree::Document::parse(&text).unwrap();
    let words: Vec<&str> = document.descendants().filter_map(|node| node.text()).collect();
    assert!(words.contains(&"x <script>&\"\\u{1b}</text>") && words.contains(&"case 2/2 of stdin"), "{words:?}");
    assert!(svg("--times", &generated("random", 1000)).len() < 3_000_000);
}

#[test]
fn text_is_clean_input_for_the_judge() {
    firemaze("export sample -o -").assert().stdout(SAMPLE);
    firemaze("export -o -").write_stdin("// j .\n\nnext\n// f j").assert().stdout("2\n1 2\nJ.\n1 2\nFJ\n");
    assert_eq!(export("sample --case 2 --judge cses", "", "out.txt"), b"3 3\n###\n#A.\n#.M\n");
}

#[test]
fn a_refused_export_leaves_every_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), SAMPLE).unwrap();
    for (args, cause) in [
        ("in.txt -o ./in.txt", "is the input"),
        ("in.txt -o a.png", ".gif"),
        ("in.txt --judge cses -o a.txt", "--case"),
        ("in.txt --at 1 -o a.gif", ".svg"),
        ("in.txt -o no/a.svg", "cannot write"),
    ] {
        let (status, _, stderr) = outcome(firemaze(&format!("export {args}")).current_dir(&folder));
        assert!(status == 2 && stderr.contains(cause), "{args}: {stderr}");
    }
    assert_eq!(
        (fs::read_dir(&folder).unwrap().count(), &*fs::read_to_string(folder.path().join("in.txt")).unwrap()),
        (1, SAMPLE)
    );
}

#[test]
fn export_never_writes_over_the_file_that_was_piped_in() {
    let (folder, captioned) = (tempfile::tempdir().unwrap(), format!("My caption\n{SAMPLE}"));
    for (text, status) in [(&*captioned, 2), (SAMPLE, 0)] {
        fs::write(folder.path().join("a.txt"), text).unwrap();
        assert_eq!(outcome(firemaze("export -o a.txt").current_dir(&folder).write_stdin(text)).0, status);
        assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), text);
    }
}

#[test]
fn text_beyond_the_judges_limits_gets_a_warning() {
    let warning = "warning: lightoj stops at 10 cases of 200x200\n";
    for (input, stderr) in
        [(generated("open", 201), warning), ("1 1\nJ\n".repeat(11), warning), (generated("open", 200), "")]
    {
        firemaze("export --judge lightoj -o -").write_stdin(input).assert().success().stderr(stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_during_a_write_leaves_no_file() {
    let (folder, inputs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(inputs.path().join("in.txt"), generated("snake", 1000)).unwrap();
    let mut command = std::process::Command::new(crate::cli::BINARY);
    command.arg("export").arg(inputs.path().join("in.txt")).arg("-o").arg(folder.path().join("out.gif"));
    let mut child = command.spawn().unwrap();
    let is_writing = || {
        let mut open = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten();
        open.any(|file| fs::read_link(file.path()).is_ok_and(|path| path.parent() == Some(folder.path())))
    };
    crate::pty::eventually(is_writing, || "it never wrote".into());
    crate::pty::signal("TERM", child.id());
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
