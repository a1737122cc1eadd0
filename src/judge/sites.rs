//! The sites that grade these problems, and what each one demands. Adding a site is adding a row.
//!
//! One format is served by several sites, and they differ. `None` means that a fact is not known,
//! and then nothing is assumed. `docs/debugging.md` gives the sources.

use super::formats::{JUDGES, Judge};

/// How a site compares a program's output with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Every character counts.
    Exact,
    /// Line by line. Spaces at the end of a line do not count, and neither does the last line end.
    Lines,
    /// Word by word, with any white space between them.
    Words,
}

/// One problem on one site.
#[derive(Debug, PartialEq, Eq)]
pub struct Site {
    /// What `--judge` calls it.
    pub name: &'static str,
    /// What a report calls it.
    pub title: &'static str,
    /// The name of its format, in [`JUDGES`].
    format: &'static str,
    pub comparison: Option<Comparison>,
    pub seconds: Option<u64>,
    pub megabytes: Option<u64>,
    /// Whether Java, Python and JavaScript get more time and memory than that.
    pub gives_slow_languages_more: bool,
    pub defines_online_judge: Option<bool>,
    /// Whether Java must be in a class `Main`, with no package.
    pub needs_main_class: bool,
    /// For a language by name, the one standard that the site builds it with. Any further flags make
    /// a new compiler as strict as the site's.
    pub standards: &'static [(&'static str, &'static str)],
    /// For a language by name, an option that the site runs it with.
    pub run_options: &'static [(&'static str, &'static str)],
}

const UNKNOWN: Site = Site {
    name: "",
    title: "",
    format: "",
    comparison: None,
    seconds: None,
    megabytes: None,
    gives_slow_languages_more: false,
    defines_online_judge: None,
    needs_main_class: false,
    standards: &[],
    run_options: &[],
};

const KATTIS: Site = Site {
    title: "Kattis",
    comparison: Some(Comparison::Words),
    defines_online_judge: Some(false),
    standards: &[("C", "-std=gnu17"), ("C++", "-std=gnu++2b")],
    // 984 KiB is Node's own default.
    run_options: &[("Java", "-Xss64m"), ("JavaScript", "--stack-size=984")],
    ..UNKNOWN
};

const BOJ: Site = Site {
    title: "BOJ",
    comparison: Some(Comparison::Lines),
    gives_slow_languages_more: true,
    defines_online_judge: Some(true),
    needs_main_class: true,
    ..UNKNOWN
};

/// It did not define `ONLINE_JUDGE` in 2019. That is too long ago to fail a program on.
const CSES: Site = Site { title: "CSES", comparison: Some(Comparison::Words), ..UNKNOWN };

pub static SITES: &[Site] = &[
    Site {
        name: "uva",
        title: "UVa",
        format: "uva",
        comparison: Some(Comparison::Exact),
        defines_online_judge: Some(true),
        needs_main_class: true,
        // `-pedantic-errors` would also refuse `int a[n]`, which the site takes.
        standards: &[
            ("C", "-ansi"),
            ("C++", "-std=c++11 -Werror=c++14-extensions -Werror=c++17-extensions"),
        ],
        ..UNKNOWN
    },
    Site { name: "kattis-fire3", format: "waterloo", ..KATTIS },
    Site { name: "boj-4179", format: "waterloo", seconds: Some(1), megabytes: Some(256), ..BOJ },
    Site { name: "kattis-fire2", format: "bapc", ..KATTIS },
    Site { name: "boj-5427", format: "bapc", seconds: Some(1), megabytes: Some(256), ..BOJ },
    Site { name: "boj-3055", format: "slikar", ..BOJ },
    Site { name: "cses-1194", format: "cses", seconds: Some(1), megabytes: Some(512), ..CSES },
    Site { name: "cses-1193", format: "labyrinth", ..CSES },
    Site {
        name: "lightoj",
        title: "LightOJ",
        format: "lightoj",
        seconds: Some(2),
        megabytes: Some(32),
        ..UNKNOWN
    },
];

impl Site {
    pub fn judge(&self) -> &'static Judge {
        Judge::named(self.format).expect("a test finds every site's format")
    }
}

/// What a program is written for: a format, and perhaps one of the sites that serve it.
///
/// ```
/// # use firemaze::judge::Target;
/// let titles = |name| Vec::from_iter(Target::named(name).unwrap().sites().map(|site| site.title));
/// assert_eq!(titles("waterloo"), ["Kattis", "BOJ"]);
/// assert_eq!(titles("boj-4179"), ["BOJ"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub judge: &'static Judge,
    site: Option<&'static Site>,
}

impl From<&'static Judge> for Target {
    fn from(judge: &'static Judge) -> Self {
        Self { judge, site: None }
    }
}

impl Target {
    /// Every format, and then every site whose name is not a format's.
    pub fn all() -> impl Iterator<Item = Self> {
        let sites = SITES.iter().filter(|site| site.name != site.format);
        let sites = sites.map(|site| Self { judge: site.judge(), site: Some(site) });
        JUDGES.iter().map(Self::from).chain(sites)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|target| target.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.site.map_or(self.judge.name, |site| site.name)
    }

    /// The sites that the program may be sent to.
    pub fn sites(self) -> impl Iterator<Item = &'static Site> {
        SITES.iter().filter(move |&site| match self.site {
            Some(named) => site == named,
            None => site.format == self.judge.name,
        })
    }

    /// The site, if only one is possible.
    pub fn only_site(self) -> Option<&'static Site> {
        if self.sites().count() == 1 { self.sites().next() } else { None }
    }

    /// Whether there is a site, and every one `refuses`. Only then does a program fail.
    pub fn all_refuse(self, refuses: impl Fn(&Site) -> bool) -> bool {
        self.sites().next().is_some() && self.sites().all(refuses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_site_is_found_by_its_name_and_is_then_the_only_one() {
        for site in SITES {
            let target = Target::named(site.name).unwrap();
            assert_eq!((target.only_site(), target.judge), (Some(site), site.judge()));
        }
    }
}
