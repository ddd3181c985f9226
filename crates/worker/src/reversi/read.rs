use reversi::{Contents, ReadError, Reading, Remark};
use reversi_explorer::{Collection, Names};
use serde::{Deserialize, Serialize};

use crate::{Context, Job};

const MOST_REMARKS: usize = 5;

/// Reads the job's file. The [bytes](Collection::bytes) of any games are attached to the answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileContents {
    Games { names: Names, remarks: Remarks },
    Players(Vec<String>),
    Tournaments(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remarks {
    pub first: Vec<Remark>,
    pub more: usize,
}

impl Job for Read {
    const NAME: &'static str = "reversi read";
    type Engine = ();
    type Answer = Result<FileContents, ReadError>;

    fn run(self, (): &mut (), context: &Context) -> Self::Answer {
        // The browser decodes the text, so the bytes can go first.
        let decode = |bytes| {
            drop(bytes);
            context.host.file_text()
        };
        let mut first_half = |done| context.progress(done / 2.0);
        Ok(match reversi::read_file(context.host.file_bytes(), decode, &mut first_half)? {
            Contents::Games(Reading { found, mut remarks }) => {
                let Collection { names, bytes } =
                    Collection::of((0..).zip(&found).map(|(done, game)| {
                        context.progress(0.5 + done as f32 / found.len() as f32 / 2.0);
                        game
                    }));
                context.host.attach(&bytes);
                let more = remarks.drain(remarks.len().min(MOST_REMARKS)..).len();
                FileContents::Games { names, remarks: Remarks { first: remarks, more } }
            }
            Contents::Players(names) => FileContents::Players(names),
            Contents::Tournaments(names) => FileContents::Tournaments(names),
        })
    }
}
