//! Exported files, decoded again and compared with the player's own screens.

use crate::app::generated;
use crate::cli::{firemaze, outcome};
use crate::driver::{Driver, start};
use crate::mazes::SAMPLE;
use firemaze::player::{Event, Start};
use firemaze::scene::{DARK, Rgb, Role};
use firemaze::widgets::rgb;
use ratatui::buffer::Buffer;
use roxmltree::{Document, Node};
use std::fs;

pub fn export(args: &str, input: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    firemaze(&format!("export {args} -o {name}"))
        .current_dir(&folder)
        .write_stdin(input)
        .assert()
        .success();
    fs::read(folder.path().join(name)).unwrap()
}

fn svg(args: &str, input: &str) -> String {
    String::from_utf8(export(args, input, "out.svg")).unwrap()
}

pub fn warnings(args: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, stderr) =
        outcome(firemaze(&format!("export {args}")).current_dir(&folder).write_stdin(input));
    assert_eq!(status, 0, "{stderr}");
    stderr
}

fn player(start: Start, columns: u16, lines: u16) -> Driver {
    let mut player = Driver::new(start);
    player.send(Event::Resize(columns, lines));
    player
}

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Image {
    fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.iter().copied().map(Rgb).collect() }
    }

    /// Each frame as it is seen, with its delay.
    fn of_gif(bytes: &[u8]) -> Vec<(Self, u16)> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let (width, mut frames) = (usize::from(decoder.width()), Vec::new());
        let mut seen =
            Self { width, pixels: vec![Rgb::BLACK; width * usize::from(decoder.height())] };
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let (left, top, across) =
                (usize::from(frame.left), usize::from(frame.top), usize::from(frame.width));
            for (at, new) in frame.buffer.chunks(4).enumerate().filter(|(_, new)| new[3] > 0) {
                seen.pixels[(top + at / across) * width + left + at % across] =
                    Rgb([new[0], new[1], new[2]]);
            }
            frames.push((seen.clone(), frame.delay));
        }
        frames
    }

    /// Its boxes, a pixel for each unit.
    fn of_svg(text: &str) -> Self {
        let numbers = |text: &str| -> Vec<usize> {
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
        };
        let document = Document::parse(text).unwrap();
        let size = numbers(document.root_element().attribute("viewBox").unwrap());
        let mut image = Self { width: size[2], pixels: vec![DARK.background; size[2] * size[3]] };
        for path in document.descendants().filter(|node| node.has_tag_name("path")) {
            let colour =
                Rgb::hex(u32::from_str_radix(&path.attribute("fill").unwrap()[1..], 16).unwrap());
            for corners in path
                .attribute("d")
                .unwrap()
                .split('z')
                .filter(|shape| shape.contains('H'))
                .map(numbers)
            {
                (corners[1]..corners[3])
                    .for_each(|y| image.pixels[y * size[2]..][corners[0]..corners[2]].fill(colour));
            }
        }
        image
    }

    /// Whether both halves of each space and half block of `screen` have its colours, but for the
    /// header and footer.
    fn shows(&self, screen: &Buffer, slack: u8) -> bool {
        let side = self.width / usize::from(screen.area.width);
        let body =
            screen.area.positions().filter(|point| (1..screen.area.height - 1).contains(&point.y));
        body.filter(|&point| [" ", "▀"].contains(&screen[point].symbol())).all(|point| {
            let (cell, x, y) =
                (&screen[point], usize::from(point.x) * side, usize::from(point.y) * 2 * side);
            let halves = [
                (if cell.symbol() == " " { cell.bg } else { cell.fg }, y),
                (cell.bg, y + 2 * side - 1),
            ];
            halves.into_iter().all(|(colour, y)| {
                let seen = self.pixels[y * self.width + x].0;
                rgb(colour)
                    .unwrap()
                    .0
                    .into_iter()
                    .zip(seen)
                    .all(|(own, seen)| own.abs_diff(seen) <= slack)
            })
        })
    }
}

/// The text of a picture, a line for each line of its screen.
fn text_of(svg: Node<'_, '_>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for text in svg.descendants().filter(|node| node.has_tag_name("text")) {
        let line = text.attribute("y").unwrap().parse::<usize>().unwrap() / 32;
        lines.resize(lines.len().max(line + 1), String::new());
        lines[line] += &format!("{} ", text.text().unwrap());
    }
    lines
}

fn words(svg: &str) -> String {
    text_of(Document::parse(svg).unwrap().root()).concat()
}

#[test]
fn a_png_and_an_svg_are_the_players_screen() {
    for (args, start, keys) in [
        ("warehouse --at 13", start("warehouse"), ": 1 3 Enter"),
        ("lesson --case 4 --at 2", Start { case: 3, ..start("lesson") }, ": 2 Enter"),
        ("tie-is-safe", start("tie-is-safe"), "End"),
    ] {
        let (screen, args) =
            (player(start, 120, 36).press(keys).screen(), format!("{args} --size 120x36"));
        let png = Image::of_png(&export(&args, "", "out.png"));
        assert!(png.width >= 1920 && png.shows(&screen, 0), "{args}");
        assert!(Image::of_svg(&svg(&args, "")).shows(&screen, 0), "{args}");
        assert!(!png.shows(&player(crate::driver::start("spiral"), 120, 36).screen(), 0));
    }
}

#[test]
fn a_gif_shows_every_minute_with_motion_between_and_holds_the_verdict() {
    let (bytes, mut player) =
        (export("warehouse", "", "out.gif"), player(start("warehouse"), 120, 36));
    let frames = Image::of_gif(&bytes);
    assert!(bytes.len() < 1_500_000 && frames.len() > 100 && frames[frames.len() - 1].1 >= 300);
    let mut later = frames.iter();
    for minute in 0..=25 {
        let screen = player.screen();
        assert!(later.any(|(frame, _)| frame.shows(&screen, 7)), "minute {minute}");
        player.press("Right");
    }
}

#[test]
fn a_long_run_on_a_large_maze_is_sampled_and_keeps_its_frontiers() {
    let frames = Image::of_gif(&export("--bare", &generated("snake", 400), "out.gif"));
    assert_eq!(frames.len(), 101);
    for (frame, _) in &frames[..100] {
        assert!(
            [Role::FireFront, Role::JoeFront]
                .iter()
                .all(|&role| frame.pixels.contains(&DARK.colour(role)))
        );
    }
}

#[test]
fn a_picture_obeys_the_caption_and_the_players_options_and_has_no_keys() {
    for (args, shown, hidden) in [
        ("lesson --case 6", "marked-on-dequeue", "REACHED"),
        ("lesson --case 6 --at 99", "copies multiply", "PageDown"),
        ("lesson --case 2", "GUESS", "Enter"),
        ("lesson --case 4", "queue = [start]", "paused"),
        ("sample --algorithm two-pass --at 1", "burns[every cell]", "quit"),
        ("detour --versus dfs", "recursive depth-first", "quit"),
        ("sample --numbers", "j2", "Space"),
        ("sample --ask", "minute 0", "0/3"),
        ("sample --bare", "J", "ESCAPED"),
    ] {
        let words = words(&svg(args, ""));
        assert!(words.contains(shown) && !words.contains(hidden), "{args}: {words}");
    }
}

#[test]
fn a_bare_picture_has_nothing_of_the_panels_around_it() {
    for (deck, cases) in [("lesson", 10), ("contest", 12)] {
        for (case, size) in (1..=cases).flat_map(|case| [(case, ""), (case, "--size 40x12")]) {
            let words = words(&svg(&format!("{deck} --case {case} --bare {size}"), ""));
            // The one graph has just its vertices, and its lists.
            if (deck, case) == ("lesson", 9) && size.is_empty() {
                let letters: String = words.matches(char::is_lowercase).collect();
                assert_eq!(letters.len(), 8 + "adj".len() + 8 * 3, "{words}");
                continue;
            }
            assert!(
                !words.contains(|c: char| c.is_lowercase() && !"fjx".contains(c)),
                "{deck} {case} {size}: {words}"
            );
        }
    }
}

#[test]
fn a_program_is_shown_at_the_first_difference_of_its_first_wrong_case() {
    let folder = tempfile::tempdir().unwrap();
    let source = crate::docs::read("tests/programs/causes/two_pass.c").replace("b < 0", "b <= 0");
    let print = r#"fputs("fire\n", stderr); for (int i = 0; i < R * C; i++) fprintf(stderr, "%d%c", fire[i / C][i % C], " \n"[i % C == C - 1]);"#;
    fs::write(
        folder.path().join("main.c"),
        source.replace("return best;", &format!("{print} return best;")),
    )
    .unwrap();
    let input = "2\n1 1\nJ\n3 3\n###\n.J#\nF#.\n";
    firemaze("export -o a.svg -- main.c")
        .current_dir(&folder)
        .write_stdin(input)
        .assert()
        .success();
    let words = words(&fs::read_to_string(folder.path().join("a.svg")).unwrap());
    assert!(
        words.contains("case 2/2")
            && words.contains("First difference: the fire's table, at (1, 0)."),
        "{words}"
    );
    fs::write(folder.path().join("my.out"), "3\n9\n").unwrap();
    firemaze("export sample --at 1 --answers my.out -o a.svg")
        .current_dir(&folder)
        .assert()
        .success();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(
        svg.contains("case 2/2") && svg.contains("minute 1/") && !svg.contains("The first case"),
        "{svg}"
    );
}

#[test]
fn a_worksheet_gives_nothing_away_and_its_key_does() {
    let (sheet, key) = (
        svg("two-doors --at 0 --theme mono", ""),
        svg("two-doors --at 0 --theme mono --times", ""),
    );
    for answer in ["ESCAPED in 3", "minute 0/3", "j2 f", " f6<"] {
        assert!(!sheet.contains(answer) && key.contains(answer), "{answer}");
    }
    assert!(!sheet.contains("nearer door") && key.contains("nearer door"));
    assert!(
        warnings("-o a.html", "Why?\n--ask --versus dsf\n1 1\nJ")
            .contains("case 1: The caption's options")
    );
    let lined = Image::of_png(&export("--at 0 --theme mono --bare", "J..", "out.png"));
    let above_the_letters =
        &lined.pixels[lined.pixels.len() / lined.width / 3 * lined.width..][..lined.width];
    assert_eq!(
        above_the_letters.windows(2).filter(|pair| *pair == [Rgb::WHITE, Rgb::BLACK]).count(),
        2
    );
}

#[test]
fn a_key_has_every_minute_of_up_to_10_000_cells() {
    for (rows, cols) in [(100, 100), (4, 2500)] {
        let floor = format!("{}\n", ".".repeat(cols)).repeat(rows - 2);
        let maze = format!("{rows} {cols}\n{}F\n{floor}J{0}\n", ".".repeat(cols - 1));
        let words = words(&svg("--times", &maze));
        let is_fires = |word: &&str| {
            word.strip_prefix(['f', 'F']).is_some_and(|minute| minute.parse::<u32>().is_ok())
        };
        assert_eq!(words.split(' ').filter(is_fires).count(), 10_000);
        assert!(words.contains("ESCAPED in 1 minute"));
    }
    assert!(
        warnings("--times -o a.svg", &generated("random", 101)).contains("numbers are left out")
    );
}

#[test]
fn numbers_that_do_not_fit_get_a_warning_and_no_giant_screen() {
    let tall = format!("3000 1\nJ{}", "\n.".repeat(2999));
    assert!(
        Image::of_png(&export("--algorithm lockstep", &tall, "a.png")).pixels.len() < 5_000_000
    );
    for output in ["a.gif", "a.html"] {
        assert!(warnings(&format!("--numbers -o {output}"), &tall).contains("do not all fit"));
    }
}

#[test]
fn a_caption_and_a_name_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = if cfg!(windows) { "a&b.txt" } else { "<b>&.txt" };
    fs::write(folder.path().join(name), "x <script>&\"\x1b</text>\n\n</p><img>\n1 1\nJ").unwrap();
    for output in ["a.svg", "a.html"] {
        firemaze(&format!("export --at 0 -o {output}"))
            .arg(folder.path().join(name))
            .current_dir(&folder)
            .assert()
            .success();
    }
    let [svg, html] =
        ["a.svg", "a.html"].map(|output| fs::read_to_string(folder.path().join(output)).unwrap());
    assert!(words(&svg).contains("x <script>&\"\\u{1b}</text>") && words(&svg).contains(name));
    assert!(html.contains("x &lt;script&gt;") && !html.contains("<img") && !html.contains(name));
    let plain = String::from_utf8(export("--at 0", "x\n\ny\n1 1\nJ", "a.html")).unwrap();
    assert_eq!(html.matches("<script").count(), plain.matches("<script").count());
    assert!(!(svg + &html).contains(folder.path().to_str().unwrap()));
}

#[test]
fn no_part_of_a_caption_is_left_out_in_silence() {
    let caption: String = (0..300).map(|word| format!("w{word} ")).collect();
    let explained = ["--algorithm lockstep", "--predict", "--versus dfs"]
        .map(|mode| format!("Why?\n\n{caption}\n{mode}\n1 1\nJ"));
    for input in explained.into_iter().chain([format!("{caption}\n1 1\nJ")]) {
        let svg = svg("--at 9", &input);
        assert!(words(&svg).contains("w299") && Image::of_svg(&svg).width <= 16 * 280);
        let is_explained = input.starts_with("Why?");
        let warned = warnings("-o a.html", &input);
        assert_eq!(warned.contains("cannot be printed as a worksheet: line 3"), is_explained);
        assert_eq!(warned.is_empty(), !is_explained);
        assert!(String::from_utf8(export("", &input, "a.html")).unwrap().contains("w299"));
        for output in ["a.png", "a.svg", "a.gif"] {
            assert_eq!(warnings(&format!("-o {output}"), &input), "");
            assert!(
                warnings(&format!("--at 9 --size 80x24 -o {output}"), &input)
                    .contains("caption of case 1 does not fit")
            );
        }
    }
}

#[test]
fn a_character_is_drawn_or_else_boxed_with_a_warning() {
    let with = |character: &str| format!("Joe{character}s way\n1 1\nJ");
    let pictures = ["’", "é", "Ж", "\u{10fffd}", " "]
        .map(|own| Image::of_png(&export("", &with(own), "a.png")).pixels);
    assert!((0..5).all(|one| (0..one).all(|other| pictures[one] != pictures[other])));
    for output in ["-o a.png", "-o a.gif"] {
        assert_eq!(warnings(output, &with("’")), "");
        assert!(warnings(output, &with("\u{10fffd}")).contains("no font here has U+10FFFD"));
    }
}

#[test]
fn text_is_clean_input_for_the_judge() {
    firemaze("export sample -o -").assert().stdout(SAMPLE);
    firemaze("export -o -")
        .write_stdin("// 1 2\n// j .\n\nnext\n// 1 2\n// f j")
        .assert()
        .stdout("2\n1 2\nJ.\n1 2\nFJ\n");
    assert_eq!(export("sample --case 2 --judge cses", "", "out.txt"), b"3 3\n###\n#A.\n#.M\n");
}

#[test]
fn a_refused_export_leaves_every_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), SAMPLE).unwrap();
    for (args, cause) in [
        ("in.txt -o ./in.txt", "is the input"),
        ("in.txt -o a.jpg", ".gif"),
        ("in.txt -o a.png --size 30x10", "from 40x12"),
        ("in.txt -o a.txt --bare", "takes only"),
        ("in.txt --judge cses -o a.txt", "--case"),
        ("in.txt --times -o a.gif", ".svg"),
        ("in.txt -o a.png -- missing.c", "missing.c"),
        ("in.txt -o a.png --answers missing.out", "missing.out"),
        ("in.txt -o a.png --versus dfs -- a.c", "takes the place"),
        ("in.txt -o no/a.svg", "cannot write"),
    ] {
        let (status, _, stderr) = outcome(firemaze(&format!("export {args}")).current_dir(&folder));
        assert!(status == 2 && stderr.contains(cause), "{args}: {stderr}");
    }
    assert_eq!(
        (
            fs::read_dir(&folder).unwrap().count(),
            &*fs::read_to_string(folder.path().join("in.txt")).unwrap()
        ),
        (1, SAMPLE)
    );
}

#[test]
fn export_never_writes_over_the_file_that_was_piped_in() {
    let (folder, captioned) = (tempfile::tempdir().unwrap(), format!("My caption\n{SAMPLE}"));
    for (text, name, status) in
        [(&*captioned, "a.txt", 2), (SAMPLE, "a.txt", 0), (SAMPLE, "a.html", 2)]
    {
        fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(
            outcome(firemaze(&format!("export -o {name}")).current_dir(&folder).write_stdin(text))
                .0,
            status
        );
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn text_beyond_the_judges_limits_gets_a_warning() {
    let warning = "warning: lightoj stops at 10 cases of 200x200\n";
    for (input, stderr) in [
        (generated("open", 201), warning),
        ("1 1\nJ\n".repeat(11), warning),
        (generated("open", 200), ""),
    ] {
        firemaze("export --judge lightoj -o -")
            .write_stdin(input)
            .assert()
            .success()
            .stderr(stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_during_a_write_leaves_no_file() {
    let (folder, inputs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(inputs.path().join("in.txt"), generated("snake", 1000)).unwrap();
    let mut command = std::process::Command::new(crate::cli::BINARY);
    command
        .arg("export")
        .arg(inputs.path().join("in.txt"))
        .arg("-o")
        .arg(folder.path().join("out.gif"));
    let mut child = command.spawn().unwrap();
    let is_writing = || {
        let mut open = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten();
        open.any(|file| {
            fs::read_link(file.path()).is_ok_and(|path| path.parent() == Some(folder.path()))
        })
    };
    crate::pty::eventually(is_writing, || "it never wrote".into());
    crate::pty::signal("TERM", child.id());
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
