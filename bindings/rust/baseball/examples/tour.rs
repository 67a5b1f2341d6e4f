//! A classic game, its exact odds, and the solution of the dice game.

use baseball::{Batter, Game, Matchup, Odds, Result, Rules, Side, Team, dice};

/// Nine batters who all hit `average`.
fn team(name: &str, average: f64) -> Result<Team> {
    let mut team = Team::new(name)?;
    for number in 1..=9 {
        team.push(&Batter::classic(&format!("{name} {number}"), average, 0.5)?)?;
    }
    Ok(team)
}

fn main() -> Result<()> {
    let (away, home) = (team("Owls", 0.300)?, team("Larks", 0.330)?);
    let matchup = Matchup::new(&away, &home, &Rules::new("classic")?)?;

    let mut game = Game::new(&matchup, 1, 0)?;
    game.finish();
    println!(
        "Owls {}, Larks {}",
        game.runs(Side::Away),
        game.runs(Side::Home)
    );

    let chances = Odds::new(&matchup, None)?.chances();
    println!("The Larks win {:.4} of such games.", chances.home);

    let solver = dice::Solver::new(&dice::Rules::new("classic")?, dice::Strategy::Optimal, None)?;
    println!(
        "A turn of 10,000 is worth {:.6} points.",
        solver.points_per_turn()
    );
    if let Some(chance) = solver.first_player_wins() {
        println!("The first player wins {chance:.6} of perfect games.");
    }
    Ok(())
}
