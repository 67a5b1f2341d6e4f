//! A dice bot for `baseball dice match`, in the plain protocol, that plays for points.

use std::error::Error;
use std::io;

use baseball::dice::{Bot, Protocol, Rules, Solver, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::new("classic")?;
    let solver = Solver::new(&rules, Strategy::Points, None)?;
    let mut bot = Bot::new(&rules, Protocol::Plain)?;
    for line in io::stdin().lines() {
        bot.read(line?)?;
        if let Some(game) = bot.game() {
            let choice = solver.choose(Strategy::Points, game)?;
            bot.play(choice)?;
            println!("{choice}");
        }
    }
    Ok(())
}
