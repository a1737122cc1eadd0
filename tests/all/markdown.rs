//! A teacher's own Markdown, written for some other program.

use crate::cli::{firemaze, outcome};
use crate::decks::screens;
use crate::driver::{Driver, start};
use firemaze::player::Start;
use firemaze::source::Source;
use std::fs;

fn deck(text: &str) -> Source {
    Source::from_text("deck.md", text.to_owned()).unwrap()
}

fn player(text: &str) -> Driver {
    Driver::new(Start { source: deck(text).into(), ..start("J") })
}

/// Each slide as `title/question/answer`, with a `#` in front if it has a maze.
fn outline(text: &str) -> Vec<String> {
    let source = deck(text);
    let slides = (0..source.slides()).map(|number| source.slide(number));
    Vec::from_iter(slides.map(|slide| {
        let maze = if slide.case.is_some() { "#" } else { "" };
        format!("{maze}{}/{}/{}", slide.title, slide.question, slide.answer)
    }))
}

#[test]
fn any_rule_ends_a_slide_unless_the_deck_has_its_own_ends() {
    assert_eq!(outline("a\n---\nb\n\n***\nc\n\n_ _ _\nd"), ["/a/", "/b/", "/c/", "/d/"]);
    assert_eq!(outline("a\n\nNote: b\n\n--\n\nc"), ["/a/", "/c/"]);
    assert_eq!(outline("A\n---\nb\n\n***\nc\n<!-- end_slide -->\nd"), ["A/b\nc/", "/d/"]);
    assert_eq!(outline("```\n---\n```\n<!--\n\n---\n\n-->\nb"), ["/---\nb/"]);
}

#[test]
fn front_matter_gives_the_title_and_is_no_slide() {
    let text = "---\nmarp: true\ntitle: \"Layers\"\n---\n# One\n";
    assert_eq!((deck(text).title(), outline(text)), ("Layers".into(), vec!["One//".to_owned()]));
}

#[test]
fn above_is_the_question_and_below_is_the_answer() {
    let text = "One.\n\nTwo?\n\nJ.G\n\nThree.\n\nNote: four\n\nfive\n\n---\nJ.#G\n\nSix.";
    assert_eq!(outline(text), ["#/One.\nTwo?/Three.", "#//Six."]);
}

#[test]
fn a_skipped_slide_is_private() {
    let text = "<!-- skip_slide -->\nA\n<!-- end_slide -->\nB\n<!-- end_slide -->\n\
                ```\nJ.G\n```\n<!-- skip_slide -->\nC";
    assert_eq!(outline(text), ["/B/"]);
    player(text).shows("slide 1/1");
}

#[test]
fn each_maze_has_its_own_alphabet_and_nothing_else_is_fatal() {
    let slides = [
        "```\nJ.F\n```",
        "3 4\n\n```c\n--cnt;\n```\n\n```\n1 --- 2 --- 3\n|     |     |\n4     5     6\n```",
        "```\nS.#\n..E\n```",
        "--symbols 'wall=1 floor=0' --start 0,0\n```\n0 1\n0 0\n```",
        "```\nx o x\no o x\n```",
    ];
    let (status, answers, stderr) = run("solve", &slides.join("\n---\n"), &[]).0;
    assert_eq!((status, &*answers), (0, "1\n3\n1\n"), "{stderr}");
    assert_eq!(stderr.matches("left as text").count(), 1, "{stderr}");
    assert!(stderr.contains("line 29") && stderr.contains("--symbols"), "{stderr}");
}

#[test]
fn mazes_in_code_count_only_if_there_is_no_other() {
    let code = "```python\ngrid = [\"J..\", \".#G\"]\n```\n";
    assert_eq!(deck(code).document.cases(), 1);
    let both = deck(&format!("{code}\n```\nJG.\n```\n")).document;
    assert_eq!(Vec::from_iter(both.mazes().map(|maze| maze.size().cells())), [3]);
}

#[test]
fn a_deck_needs_no_maze() {
    let text = "# Queues\n\n- first in\n\n---\n# In code\n\n```c++\nq.push(s);\n```\n";
    let mut player = player(text);
    assert_eq!(screens(player.shows("first in")).len(), 2);
    player.press("Tab e g s c v Home End o Esc").shows("q.push(s);");
    assert!(run("export -o out.html", text, &[]).1.contains("q.push(s);"));
}

#[test]
fn a_readme_opens_on_its_first_maze() {
    let about = "A paragraph about the project.\n\n".repeat(40);
    player(&format!("# Solver\n\n{about}## Sample\n\n```\nJ..G\n```\n\n## Licence\n\nMIT\n"))
        .shows("minute 0/3");
}

#[test]
fn tables_and_formulas_are_set() {
    let text = "Stored as | Time\n--- | --:\nA list | $n + m$\nA matrix | $n^2$\n";
    player(text).shows("A matrix").shows("n + m").shows("n²").hides("$").hides("--:");
    let page = run("export -o out.html", text, &[]).1;
    assert!(page.contains("<th") && page.contains("<math") && page.contains("<msup>"));
}

#[test]
fn only_pictures_in_or_below_the_decks_folder_are_embedded() {
    let png = &b"\x89PNG pixels"[..];
    let files = [
        ("talk/in/a.png", png),
        ("outside.png", png),
        ("talk/secret.txt", png),
        ("talk/secret.png", b"a password"),
    ];
    let left_out = ["../outside.png", "secret.txt", "secret.png", "no.png", "https://a.test/b.png"];
    let text: String =
        left_out.iter().chain(&["in/a.png"]).map(|file| format!("![It]({file})\n\n")).collect();
    let ((status, _, stderr), page) = run("export -o out.html", &text, &files);
    assert!(status == 0 && left_out.iter().all(|file| stderr.contains(file)), "{stderr}");
    assert!(!stderr.contains("in/a.png"));
    let mut sources = page.split("src=").skip(1).peekable();
    assert!(sources.peek().is_some());
    assert!(sources.all(|source| source.contains("data:image/png;base64,iVBORyBwaXhlbHM=")));
}

/// Runs `args` on `text` as `talk/deck.md` among other `files`. Also gives any `out.html`.
fn run(args: &str, text: &str, files: &[(&str, &[u8])]) -> ((i32, String, String), String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files.iter().chain(&[("talk/deck.md", text.as_bytes())]) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let outcome = outcome(firemaze(args).arg("talk/deck.md").current_dir(&folder));
    (outcome, fs::read_to_string(folder.path().join("out.html")).unwrap_or_default())
}
