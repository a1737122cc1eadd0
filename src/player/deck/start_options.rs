//! How a maze opens. The command line and a caption say it in the same words.

use crate::search::{Algorithm, BFS};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Command, FromArgMatches};

#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub struct StartOptions {
    /// Open paused at this minute, or at the last
    #[arg(long, value_name = "MINUTE")]
    pub at: Option<usize>,
    /// Show the queue of this algorithm or mistake (see `list`)
    #[arg(long, value_name = "NAME", value_parser = Self::algorithms(), hide_possible_values = true)]
    pub algorithm: Option<&'static Algorithm>,
    /// Set this algorithm or mistake beside it
    #[arg(long, value_name = "NAME", value_parser = Self::algorithms(), hide_possible_values = true)]
    pub versus: Option<&'static Algorithm>,
    /// Open paused, and tell nothing of the future until the verdict
    #[arg(long)]
    pub ask: bool,
    /// Write the minutes on the tiles
    #[arg(long)]
    pub numbers: bool,
    /// Guess each frontier, or with --algorithm what the queue does; implies --ask
    #[arg(long, conflicts_with = "versus")]
    pub predict: bool,
    /// Draw a maze of up to 26 open cells as a graph, with its adjacency list
    #[arg(long, conflicts_with_all = ["versus", "predict"])]
    pub graph: bool,
    /// Have no exit and no goal: search until the queue is empty
    #[arg(long)]
    pub flood: bool,
    /// An answer key has the verdict at any minute, whatever the caption's options say.
    #[arg(skip)]
    pub is_key: bool,
}

impl StartOptions {
    /// Parses the name of an algorithm or mistake.
    pub fn algorithms() -> impl TypedValueParser<Value = &'static Algorithm> {
        let names = Algorithm::listed().map(|algorithm| PossibleValue::new(algorithm.name));
        PossibleValuesParser::new(names.chain([PossibleValue::new(BFS)]))
            .try_map(|name| Algorithm::named(&name).ok_or("unknown name"))
    }

    /// What a caption's `words` ask for, or the first line of what is wrong with them.
    pub fn from_caption(words: &[String]) -> Result<Self, String> {
        let parser = Self::augment_args(
            Command::new("caption").no_binary_name(true).disable_help_flag(true),
        );
        parser
            .try_get_matches_from(words)
            .and_then(|matches| Self::from_arg_matches(&matches))
            .map_err(|error| {
                let message = error.to_string();
                let cause =
                    message.lines().next().unwrap_or_default().trim_start_matches("error: ");
                format!("The caption's options are ignored: {cause}")
            })
    }

    pub fn picks_mode(&self) -> bool {
        self.algorithm.is_some() || self.versus.is_some() || self.predict || self.graph
    }
}
