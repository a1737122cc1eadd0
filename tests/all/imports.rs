//! What each source file names, followed through every `use` to where it is defined.

use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// `["std", "fs"]` for `std::fs`.
type Path = Vec<String>;

/// A path that a file names.
pub struct Import {
    /// Such as `judge/mod.rs`.
    pub file: String,
    pub written: Path,
    /// From `crate` or from another crate's name, with no `use` on the way.
    pub resolved: Path,
    /// The file that defines the item. A module is no item, and a `pub use` only passes one on.
    pub depends_on: Option<String>,
}

/// Takes each file's path below `src`, and its code. Modules go by the files, so a macro may
/// declare them.
pub fn imports(files: &[(String, String)]) -> Vec<Import> {
    let mut names = Names::default();
    for (file, code) in files {
        let parts =
            file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
        names.module = std::iter::once("crate").chain(parts).map(String::from).collect();
        names.files.insert(names.module.clone(), file.clone());
        names.visit_file(&syn::parse_file(code).unwrap_or_else(|error| panic!("{file}: {error}")));
    }
    names.expand_globs();
    let import = |Mention { module, path, is_reexport }: &Mention| {
        let resolved = names.resolve(module, path);
        let is_item = !is_reexport && !names.files.contains_key(&resolved);
        let depends_on = names.file_of(&resolved).filter(|_| is_item).cloned();
        Import { file: names.files[module].clone(), written: path.clone(), resolved, depends_on }
    };
    names.mentions.iter().map(import).collect()
}

struct Mention {
    module: Path,
    path: Path,
    is_reexport: bool,
}

#[derive(Default)]
struct Names {
    /// The module that is being visited.
    module: Path,
    /// The file of each module.
    files: BTreeMap<Path, String>,
    items: BTreeSet<Path>,
    /// For each name that a `use` gives a module, the path that was written.
    aliases: BTreeMap<Path, Path>,
    /// Each `use path::*`, after the module that it stands in.
    globs: Vec<(Path, Path)>,
    mentions: Vec<Mention>,
}

fn child(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

impl Names {
    fn resolve(&self, module: &[String], path: &[String]) -> Path {
        let mut at = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let (next, rest) = (child(&at, name), &path[index + 1..]);
            let is_module = self.files.contains_key(&next);
            // After `use detect::detect`, the name is the function only at the end of a path.
            let alias = self
                .aliases
                .get(&next)
                .filter(|to| if is_module { rest.is_empty() } else { to[0] != *name });
            match (name.as_str(), alias) {
                ("crate", _) => at.truncate(1),
                ("super", _) => at.truncate(at.len() - 1),
                ("self", _) => {}
                (_, Some(alias)) => return self.resolve(&at, &[alias, rest].concat()),
                _ if index == 0 && !is_module && !self.items.contains(&next) => {
                    return path.to_vec();
                }
                _ => at = next,
            }
        }
        at
    }

    fn file_of(&self, path: &[String]) -> Option<&String> {
        (1..=path.len()).rev().find_map(|length| self.files.get(&path[..length]))
    }

    /// Turns each `use path::*` into an alias for every name of that module.
    fn expand_globs(&mut self) {
        for (module, glob) in std::mem::take(&mut self.globs) {
            let from = self.resolve(&module, &glob);
            let all = self.items.iter().chain(self.aliases.keys()).chain(self.files.keys());
            let offered: Vec<Path> =
                all.filter(|path| path[..path.len() - 1] == from).cloned().collect();
            for path in offered {
                let own = child(&module, &path[from.len()]);
                if !self.items.contains(&own) && !self.files.contains_key(&own) {
                    self.aliases.entry(own).or_insert(path);
                }
            }
        }
    }

    fn mention(&mut self, path: Path, is_reexport: bool) {
        self.mentions.push(Mention { module: self.module.clone(), path, is_reexport });
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_reexport: bool) {
        let (name, rename) = match tree {
            UseTree::Path(path) => {
                return self.add_use(&child(prefix, &path.ident), &path.tree, is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree, is_reexport));
            }
            UseTree::Glob(_) => {
                self.globs.push((self.module.clone(), prefix.to_vec()));
                return self.mention(prefix.to_vec(), is_reexport);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        let path = if name == "self" { prefix.to_vec() } else { child(prefix, name) };
        let alias = rename.as_ref().or(path.last()).unwrap();
        self.aliases.insert(child(&self.module, alias), path.clone());
        self.mention(path, is_reexport);
    }

    /// The arguments of a macro or an attribute have no grammar, so this goes by the `::` in them.
    fn scan(&mut self, tokens: &str) {
        let tokens = tokens.replace(" :: ", "::");
        for word in tokens.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':') {
            if word.contains("::") {
                self.mention(word.split("::").map(String::from).collect(), false);
            }
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.items.extend(name.map(|name| child(&self.module, name)));
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.content.is_some() {
            let file = self.files[&self.module].clone();
            self.module.push(item.ident.to_string());
            self.files.insert(self.module.clone(), file);
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(
            path.segments.iter().map(|segment| segment.ident.to_string()).collect(),
            false,
        );
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(&call.tokens.to_string());
    }

    fn visit_meta_list(&mut self, attribute: &syn::MetaList) {
        self.scan(&attribute.tokens.to_string());
    }

    /// The path in `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
