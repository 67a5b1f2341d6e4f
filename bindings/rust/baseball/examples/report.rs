//! Reads a classic games file from standard input, and writes each game's report.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use baseball::{GamesReader, Strictness, write_report};

fn main() -> Result<(), Box<dyn Error>> {
    let games = GamesReader::new(io::stdin().lock(), Strictness::Lenient, None)?;
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, matchup) in (1..).zip(games) {
        write_report(&matchup?, number, &mut output)?;
    }
    Ok(output.flush()?)
}
