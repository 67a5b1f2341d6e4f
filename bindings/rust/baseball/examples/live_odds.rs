//! Calls a game between two team files, with the home team's chance after each run.
//!
//! Usage: live_odds AWAY.csv HOME.csv

use std::env;
use std::error::Error;

use baseball::{Game, Matchup, Odds, Place, Roster, Rules, Side, TeamFile};

fn roster(path: Option<String>) -> Result<Roster, Box<dyn Error>> {
    let path = path.ok_or("usage: live_odds AWAY.csv HOME.csv")?;
    let roster = Roster::new(&TeamFile::open(&path)?, None)?;
    for note in roster.notes() {
        eprintln!("{path}: {note}");
    }
    Ok(roster)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = env::args().skip(1);
    let (away, home) = (roster(paths.next())?, roster(paths.next())?);
    let matchup = Matchup::new(away.team(), home.team(), &Rules::new("mlb")?)?;
    let odds = Odds::new(&matchup, None)?;

    let mut game = Game::new(&matchup, 1, 0)?;
    while !game.is_over() {
        game.step()?;
        for event in game.events().filter(|event| event.runs > 0) {
            let scorers: Vec<_> = event
                .movements()
                .filter(|movement| movement.to == Place::Scored)
                .filter_map(|movement| Some(game.player(event.side, movement.player)?.name()))
                .collect();
            let chance = 100.0 * odds.live(&game)?.home;
            let (inning, kind, scorers) = (event.inning, event.kind, scorers.join(", "));
            println!("inning {inning:2}  home {chance:5.1}%  {kind:10} scores {scorers}");
        }
    }
    println!(
        "Final: {} to {}",
        game.runs(Side::Away),
        game.runs(Side::Home)
    );
    Ok(())
}
