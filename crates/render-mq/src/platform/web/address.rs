//! What follows the `#` of the page's address: a game as in `hero&level=2&seed=7`, or a share code.

use std::error::Error;

use clap::Parser;
use tricade_core::GameKind;
use tricade_host::args::Play;
use tricade_host::text::quoted;

use crate::screens::Flow;

/// The flags that only describe a game. An address can name no file, and no coins.
const OPTIONS: [&str; 12] = [
    "seed", "rules", "world", "level", "helmet", "endless", "skill", "poles", "riddle", "easy",
    "master", "mystery",
];

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Named {
    #[command(subcommand)]
    play: Play,
}

/// Opens what the address names. `parts` are its pieces between ampersands, already unescaped.
pub fn open(parts: &[&str], flow: &mut Flow) -> Result<(), Box<dyn Error>> {
    let Some((&first, options)) = parts.split_first() else {
        return Ok(());
    };
    if !GameKind::ALL.iter().any(|kind| kind.name() == first) {
        return Ok(flow.open_code(&parts.join("&"))?);
    }
    let mut arguments = vec![first.to_owned()];
    for option in options {
        let name = option.split('=').next().unwrap_or_default();
        if !OPTIONS.contains(&name) {
            return Err(format!("{} is not an option of a game", quoted(name)).into());
        }
        arguments.push(format!("--{option}"));
    }
    let named = Named::try_parse_from(arguments).map_err(|error| {
        let text = error.to_string();
        text.lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ")
            .to_owned()
    })?;
    let session = named.play.open(flow.store())?;
    flow.start(session);
    Ok(())
}
