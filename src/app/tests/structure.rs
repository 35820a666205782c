//! The order of the modules, checked on the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A path from the crate's root, such as `["app", "tiles", "Position"]`.
type ModulePath = Vec<String>;

/// Each of these imports only those before it.
const CRATE_ORDER: [&str; 7] = ["locale", "rules", "formats", "store", "coach", "app", "cli"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every source file that is not a test, by its module.
fn modules(folder: &Path, module: &[String]) -> BTreeMap<ModulePath, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module, &[name.to_owned()]].concat();
        match name {
            "tests" | "testing" | "lib" | "main" => {}
            _ if path.is_dir() => found.append(&mut modules(&path, &inner)),
            "mod" => _ = found.insert(module.to_vec(), fs::read_to_string(&path).unwrap()),
            _ => _ = found.insert(inner, fs::read_to_string(&path).unwrap()),
        }
    }
    found
}

/// The paths that a file names, as they are written.
#[derive(Default)]
struct Mentions(Vec<ModulePath>);

impl Mentions {
    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(name) => self.0.push(with(&name.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|item| self.add_tree(prefix, item)),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(
            path.segments
                .iter()
                .map(|part| part.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    /// The only modules written inside a file are tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Each import, as the importing module and the path imported. A name that a folder's `mod.rs`
/// passes on is traced to the file that it comes from.
fn imports(modules: &BTreeMap<ModulePath, String>) -> Vec<(ModulePath, ModulePath)> {
    let mut direct = Vec::new();
    let mut passed_on = BTreeMap::new();
    for (module, source) in modules {
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(source).unwrap());
        for path in mentions.0 {
            let up = path.iter().take_while(|part| *part == "super").count();
            let full = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&module[..module.len() - up], &path[up..]].concat(),
                _ => {
                    let inner = path.strip_prefix(&["self".to_owned()]).unwrap_or(&path);
                    if let [child, .., name] = inner
                        && modules.contains_key(&[module, std::slice::from_ref(child)].concat())
                    {
                        let outer = [module, std::slice::from_ref(name)].concat();
                        passed_on.insert(outer, [module, inner].concat());
                    }
                    continue;
                }
            };
            direct.push((module.clone(), full));
        }
    }
    let traced = |path: ModulePath| match modules.contains_key(&path) {
        true => path,
        false => passed_on.get(&path).cloned().unwrap_or(path),
    };
    (direct
        .into_iter()
        .map(|(module, path)| (module, traced(path))))
    .collect()
}

/// Which of a folder's modules import which.
fn imports_within(
    folder: &[String],
    all: &[(ModulePath, ModulePath)],
) -> BTreeSet<(String, String)> {
    let child = |path: &ModulePath| Some(path.strip_prefix(folder)?.first()?.clone());
    let pairs = all
        .iter()
        .filter_map(|(from, to)| child(from).zip(child(to)));
    pairs.filter(|(from, to)| from != to).collect()
}

fn against_order(order: &[&str], pairs: BTreeSet<(String, String)>) -> Vec<(String, String)> {
    let rank = |name: &str| order.iter().position(|listed| *listed == name);
    // A name that is no module is an item of the folder's own `mod.rs`, which stands above all.
    let is_allowed = |(from, to): &(String, String)| {
        from == "dev" || rank(to).is_some_and(|to| Some(to) < rank(from))
    };
    pairs.into_iter().filter(|pair| !is_allowed(pair)).collect()
}

#[test]
fn modules_import_only_those_before_them() {
    let modules = modules(&source_folder(), &[]);
    let all = imports(&modules);
    assert_eq!(against_order(&CRATE_ORDER, imports_within(&[], &all)), []);

    let app = ["app".to_owned()];
    let declared = syn::parse_file(&modules[&app[..]]).unwrap().items;
    let order: Vec<String> = (declared.iter())
        .filter_map(|item| match item {
            Item::Mod(module) => Some(module.ident.to_string()),
            _ => None,
        })
        .collect();
    let order: Vec<&str> = order.iter().map(String::as_str).collect();
    let pairs = imports_within(&app, &all);
    assert!(pairs.contains(&("tiles".into(), "gameplay".into())));
    for unwanted in ["ui", "input"] {
        assert!(!pairs.contains(&("gameplay".into(), unwanted.into())));
    }
    assert_eq!(against_order(&order, pairs), []);
}

#[test]
fn no_files_of_the_window_import_each_other_in_a_circle() {
    let modules = modules(&source_folder(), &[]);
    let all = imports(&modules);
    for folder in modules.keys().filter(|module| module[0] == "app") {
        let mut pairs = imports_within(folder, &all);
        // Dropping imports of modules that import nothing, again and again, leaves only circles.
        loop {
            let importers: BTreeSet<String> = pairs.iter().map(|(from, _)| from.clone()).collect();
            if pairs
                .extract_if(.., |(_, to)| !importers.contains(to))
                .count()
                == 0
            {
                break;
            }
        }
        assert_eq!(pairs, BTreeSet::new(), "in {folder:?}");
    }
}

#[test]
fn only_the_platform_folder_asks_which_platform_it_is_on() {
    let modules = modules(&source_folder().join("app"), &[]);
    let asks = |source: &str| {
        let conditions = source.lines().filter(|line| line.contains("cfg"));
        { conditions }.any(|line| {
            ["target_", "windows", "unix"]
                .iter()
                .any(|word| line.contains(word))
        })
    };
    let asking = modules.iter().filter(|(_, source)| asks(source));
    let folders: BTreeSet<_> = asking
        .map(|(module, _)| module.first().map(String::as_str))
        .collect();
    assert_eq!(folders, [Some("platform")].into());
}
