//! Builds the page into `target/web/index.html`: `cargo run -p queens-web --example page`.
//!
//! Everything goes into that one file. The scripts stay modules, which an import map finds in `data:`
//! addresses, so no bundler is needed. This is an example and not a binary, since a second binary
//! would make `cargo install --git` ask which one is meant.

use std::{env, error::Error, fs, io::Write, path::Path, process::Command};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Map, json};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let (target, sources) = (root.join("target"), root.join("crates/web/page"));
    let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--package",
            "queens-web",
            "--profile",
            "web",
            "--target",
            TARGET,
            "--target-dir",
        ])
        .arg(&target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(root))
        .status()?;
    if !built.success() {
        return Err(
            format!("the library was not built; `rustup target add {TARGET}` may help").into()
        );
    }

    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(target.join(TARGET).join("web/queens_web.wasm"))
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let mut library = GzEncoder::new(Vec::new(), Compression::best());
    library.write_all(&bound.wasm_mut().emit_wasm())?;

    let read = |name: &str| fs::read_to_string(sources.join(name));
    let mut imports = Map::new();
    for entry in fs::read_dir(&sources)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(module) = name.strip_suffix(".js").filter(|&module| module != "worker") {
            let address = format!(
                "data:text/javascript;charset=utf-8;base64,{}",
                BASE64.encode(read(&name)?)
            );
            imports.insert(format!("#{module}"), address.into());
        }
    }
    let page = read("index.html")?
        .replace("/* style */", &(read("style.css")? + &read("board.css")?))
        .replace(r#"{ "imports": {} }"#, &json!({ "imports": imports }).to_string())
        .replace("@worker", &BASE64.encode(bound.js().to_owned() + &read("worker.js")?))
        .replace("@library", &BASE64.encode(library.finish()?));

    let path = target.join("web/index.html");
    fs::create_dir_all(target.join("web"))?;
    fs::write(&path, page)?;
    println!("{}", path.display());
    Ok(())
}

/// Turns the vector instructions on, and keeps the builder's folders out of a file that is handed out.
fn flags(root: &Path) -> String {
    let hidden = env::home_dir().into_iter().chain([root.to_owned()]);
    let hidden = hidden.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Vec::from_iter(hidden.chain(["-Ctarget-feature=+simd128".to_owned()])).join("\x1f")
}
