//! The languages whose sources can be built and run.

use crate::platform;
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
    /// The flags with which a crash tells its line, if it needs any.
    pub(super) tracing: &'static [&'static str],
    /// A line that prints the table `fire`, of `R` rows and `C` columns, to standard error.
    pub(super) print_line: &'static str,
}

/// These also find faults in a run that does not crash.
pub(super) const SANITIZERS: &[&str] = &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_DEBUG"];

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    interpreters: &[],
    compiler: "cc",
    variable: Some("CC"),
    build: &["-O2", "-DONLINE_JUDGE", "{flags}", "-o", "{program}", "{source}", "-lm"],
    standards: &[],
    run: &["{program}"],
    tracing: SANITIZERS,
    print_line: r#"for(int i=0;i<R*C;i++) fprintf(stderr,"%d%c",fire[i/C][i%C],(i+1)%C?32:10);"#,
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
        print_line: r"for(int r=0;r<R;r++,cerr<<'\n') for(int c=0;c<C;c++) cerr<<fire[r][c]<<' ';",
        ..C
    },
    Language {
        name: "Rust",
        tracing: &["-g"],
        extensions: &["rs"],
        print_line: r#"for row in &fire { eprintln!("{row:?}"); }"#,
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
        tracing: &[],
        extensions: &["go"],
        print_line: "for r := 0; r < R; r++ { fmt.Fprintln(os.Stderr, fire[r][:C]) }",
        compiler: "go",
        variable: None,
        build: &["build", "-tags=ONLINE_JUDGE", "{flags}", "-o", "{program}", "{source}"],
        ..C
    },
    Language {
        name: "Java",
        tracing: &[],
        extensions: &["java"],
        interpreters: &["java"],
        print_line: "for (int[] row : fire) System.err.println(java.util.Arrays.toString(row));",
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
        tracing: &[],
        extensions: &["py"],
        interpreters: &["python", "pypy"],
        print_line: "for row in fire: print(*row, file=sys.stderr)",
        compiler: platform::PYTHON,
        variable: None,
        build: &["-c", PYTHON_CHECK, "{source}"],
        standards: &[],
        run: &["{printed}", "-B", "{source}"],
    },
    Language {
        name: "JavaScript",
        tracing: &[],
        extensions: &["js", "mjs", "cjs"],
        interpreters: &["node", "nodejs"],
        print_line: r#"for (const row of fire) console.error(row.join(" "));"#,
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
