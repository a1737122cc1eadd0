//! The languages whose sources can be built and run.

use std::path::Path;

/// How judges build and run one language. The words in braces are filled in by the build.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The commands that run it, less any version number.
    interpreters: &'static [&'static str],
    pub(super) compiler: &'static str,
    /// The environment variable that names another compiler.
    pub(super) variable: Option<&'static str>,
    /// The compiler's arguments. For a language that is not compiled, they check the syntax.
    pub(super) build: &'static [&'static str],
    /// Flags that are tried in turn, until the source builds with one.
    pub(super) standards: &'static [&'static str],
    pub(super) run: &'static [&'static str],
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    interpreters: &[],
    compiler: "cc",
    variable: Some("CC"),
    build: &["-O2", "-DONLINE_JUDGE", "{flags}", "-o", "{program}", "{source}", "-lm"],
    standards: &[],
    run: &["{program}"],
};

/// It prints the interpreter's own path, since a version manager's wrapper is slower to start than Python.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub static LANGUAGES: [Language; 7] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        compiler: "c++",
        variable: Some("CXX"),
        // Programs for UVa use `gets`, and globals such as `size` that later standards have taken.
        standards: &["-std=gnu++20", "-std=gnu++11"],
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compiler: "rustc",
        variable: None,
        build: &[
            "--edition=2021",
            "--crate-name=solution",
            "--cfg=ONLINE_JUDGE",
            "-Copt-level=3",
            "{flags}",
            "-o",
            "{program}",
            "{source}",
        ],
        ..C
    },
    Language {
        name: "Go",
        extensions: &["go"],
        compiler: "go",
        variable: None,
        build: &["build", "-tags=ONLINE_JUDGE", "{flags}", "-o", "{program}", "{source}"],
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        interpreters: &["java"],
        compiler: "javac",
        variable: None,
        build: &["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "{flags}", "-d", "{folder}", "{source}"],
        standards: &[],
        // One collector thread, as on a judge. With performance data, each killed run would leave a file.
        run: &[
            "java",
            "-Xss256m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true",
            "-cp",
            "{folder}",
            "{class}",
        ],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        interpreters: &["python", "pypy"],
        compiler: "python3",
        variable: None,
        build: &["-c", PYTHON_CHECK, "{source}"],
        standards: &[],
        run: &["{printed}", "-B", "{source}"],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        interpreters: &["node", "nodejs"],
        compiler: "node",
        variable: None,
        build: &["--check", "{source}"],
        standards: &[],
        run: &["node", "--stack-size=60000", "{source}"],
    },
];

impl Language {
    /// The language that the extension of `path` stands for.
    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    /// The language that a command such as `python3.11` runs.
    pub(super) fn of_interpreter(command: &Path) -> Option<&'static Self> {
        let name = command.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }
}
