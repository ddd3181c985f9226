//! `messages FILE.ftl FOLDER` writes the two files that the page loads for that language.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use messages::{Catalogue, Part};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [source, folder] = &paths[..] else { return Err("usage: messages FILE.ftl FOLDER".into()) };
    let catalogue = Catalogue::read(&fs::read_to_string(source)?)?;
    let language = folder.join(source.file_stem().unwrap_or_default());
    fs::create_dir_all(folder)?;
    for (part, extension) in [(Part::First, "first.txt"), (Part::Later, "later.txt")] {
        fs::write(language.with_extension(extension), catalogue.compiled(part))?;
    }
    Ok(())
}
