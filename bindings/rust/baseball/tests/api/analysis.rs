//! Exact runs and odds, and the lineup search.

use baseball::Side::{Away, Home};
use baseball::*;

use crate::{assert_near, matchup, refusal, team};

const TOLERANCE: f64 = 1e-8;

#[test]
fn runs() -> Result<()> {
    let runs = Runs::new(&team("harbor.csv"), &Rules::new("station")?, None)?;
    assert_near(runs.expected(), 3.984_692_325, TOLERANCE);
    let mean = (0..)
        .zip(runs.distribution())
        .map(|(n, chance)| f64::from(n) * chance);
    assert_near(mean.sum(), runs.expected(), TOLERANCE);
    assert!(runs.plate_appearances() > 27.0);
    assert!(runs.expectancy(0, 0, [Base::Third].into()) > runs.expectancy(0, 2, Bases::EMPTY));
    assert_eq!(runs.expectancy(9, 0, Bases::EMPTY), None);
    Ok(())
}

#[test]
fn odds_from_the_start_a_situation_and_a_game() -> Result<()> {
    let matchup = matchup("station");
    let odds = Odds::new(&matchup, None)?;
    assert_near(odds.chances().home, 0.454_049_621, TOLERANCE);

    let mut situation = Situation::new();
    situation.set_inning(7)?;
    situation.set_runs(Home, 5)?;
    let chances = odds.chances_in(&situation)?;
    assert!(chances.home > 0.9);
    let forecast = Forecast::new(&matchup, Some(&situation), None)?;
    assert_near(forecast.chances().away, chances.away, TOLERANCE);

    let mut game = Game::new(&matchup, 1, 0)?;
    game.set_situation(&situation)?;
    assert_eq!(odds.live(&game)?, chances);
    game.substitute(Away, 0, &Batter::classic("Zed", 0.3, 0.5)?)?;
    assert_eq!(refusal(odds.live(&game)), ErrorKind::State);
    Ok(())
}

#[test]
fn a_forecast_has_a_row_for_each_score_of_the_visitors() -> Result<()> {
    let forecast = Forecast::new(&matchup("station"), None, None)?;
    assert_near(forecast.extra_innings(), 0.108_606_646, TOLERANCE);
    assert_near(forecast.runs(Home), 3.466_348_959, TOLERANCE);
    let rows = (0..).zip(forecast.scores().unwrap());
    let away_runs = rows.map(|(runs, row)| f64::from(runs) * row.iter().sum::<f64>());
    assert_near(away_runs.sum(), 4.112_983_959, TOLERANCE);
    Ok(())
}

#[test]
fn a_huge_score_has_no_table() -> Result<()> {
    let mut situation = Situation::new();
    situation.set_runs(Home, 100_000)?;
    let forecast = Forecast::new(&matchup("station"), Some(&situation), None)?;
    assert_near(forecast.chances().home, 1.0, TOLERANCE);
    assert_eq!(forecast.scores(), None);
    Ok(())
}

#[test]
fn the_best_order() -> Result<()> {
    let (mut harbor, rules) = (team("harbor.csv"), Rules::new("station")?);
    let mut search = Search::new(&harbor, &rules)?;
    search.set_top(3)?;
    search.set_seed(2);
    for slot in 0..4 {
        search.fix(slot, slot)?;
    }
    assert_eq!(refusal(search.fix(5, 0)), ErrorKind::Argument);
    let ranking = search.run(None)?;
    assert!(ranking.is_exhaustive && ranking.lineups.len() == 3);
    assert_near(ranking.given_runs, 3.984_692_325, TOLERANCE);
    assert_near(ranking.lineups[0].runs, 3.985_560_420, TOLERANCE);
    harbor.reorder(&ranking.lineups[0].order)?;
    assert_near(
        Runs::new(&harbor, &rules, None)?.expected(),
        3.985_560_420,
        TOLERANCE,
    );
    Ok(())
}
