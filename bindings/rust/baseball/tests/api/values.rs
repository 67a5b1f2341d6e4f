//! Small rules, generators, options, batters and teams.

use baseball::Base::{First, Second, Third};
use baseball::ErrorKind::{Argument, Limit, NotFound};
use baseball::*;

use crate::{assert_near, matchup, refusal, team};

#[test]
fn the_version_has_two_forms() {
    let parts = version()
        .split('.')
        .map(|part| part.parse::<u32>().unwrap());
    assert_eq!(
        parts.fold(0, |sum, part| sum * 100 + part),
        version_number()
    );
}

#[test]
fn values_cross_threads() {
    fn shared<T: Send + Sync + std::fmt::Debug>() {}
    shared::<(Batter, Team, Rules, Matchup, Situation, Game, Rng, Error)>();
    shared::<(Runs, Odds, Forecast, Search, Ranking, Batch<'_>, Plays<'_>)>();
    shared::<(TeamFile, Selection, Roster, GamesReader<std::fs::File>)>();
    shared::<(dice::Rules, dice::Game, dice::Bot, dice::Solver)>();
    shared::<(&TeamRef, &OptionInfo, &dice::GameRef, Player<'_>, Row<'_>)>();
}

#[test]
fn hits_and_innings() -> Result<()> {
    assert_eq!(hit(2, Bases::EMPTY)?, (0, [Second].into()));
    assert_eq!(
        hit(2, Bases::from_numbers(&[1, 3])?)?,
        (1, [Second, Third].into())
    );
    assert_eq!(inning(&[4, 3, 2, 1, 0])?, (2, [First, Third].into()));
    assert_eq!(inning(&[])?, (0, Bases::EMPTY));
    assert_eq!(
        format!("{:?}", Bases::from([Third, First])),
        "{First, Third}"
    );
    assert!(sacrifice_situation(0, [Second].into())?);
    assert!(!sacrifice_situation(1, [Second].into())?);
    assert_eq!(refusal(sacrifice_situation(3, Bases::EMPTY)), Argument);
    assert_eq!(refusal(hit(5, Bases::EMPTY)), Argument);
    assert_eq!(refusal(Bases::from_numbers(&[1, 1])), Argument);
    Ok(())
}

#[test]
fn a_large_number_does_not_wrap_into_range() {
    // Cut to 32 bits, this would be slot 0.
    let slot = usize::MAX / 2 + 1;
    let mut harbor = team("harbor.csv");
    assert!(harbor.batter(slot).is_none());
    let batter = harbor.batter(1).unwrap().to_owned();
    let error = harbor.replace(slot, &batter).unwrap_err();
    assert_eq!(error.to_string(), format!("{slot} is too large"));
    // As an i32, this would be "nobody".
    assert_eq!(
        refusal(Situation::new().set_runner(First, Some(usize::MAX))),
        Argument
    );
    assert_eq!(
        refusal(write_report(&matchup("mlb"), u64::MAX, Vec::new())),
        Argument
    );
}

#[test]
fn generators_repeat_from_a_seed_a_clone_or_a_state() -> Result<()> {
    let mut classic = Rng::new(RngKind::Classic, 1, 0)?;
    assert_eq!(
        (classic.kind(), classic.draw()),
        (RngKind::Classic, 25173 + 13849)
    );
    assert_eq!(refusal(classic.reseed(65536, 0)), Argument);

    let mut rng = Rng::new(RngKind::Modern, 7, 3)?;
    let (mut copy, state) = (rng.clone(), rng.state());
    let dice = rng.roll(6, 100)?;
    assert!(dice.len() == 100 && dice.iter().all(|face| (1..=6).contains(face)));
    assert_eq!(copy.roll(6, 100)?, dice);
    rng.set_state(&state)?;
    assert_eq!(rng.roll(6, 100)?, dice);
    rng.reseed(7, 3)?;
    assert_eq!(rng.state(), state);
    assert!(rng.succeeds(1.0)? && !rng.succeeds(0.0)?);
    assert_eq!(rng.roll(6, 0)?, []);
    assert_eq!(refusal(rng.succeeds(f64::NAN)), Argument);
    assert!(rng.roll(0, 1).unwrap_err().message().contains("sides"));
    assert_eq!(refusal(rng.set_state(&[0; 4])), Argument);
    Ok(())
}

#[test]
fn options_are_set_and_read_by_name() -> Result<()> {
    let mut rules = Rules::new("mlb")?;
    let before = rules.clone();
    rules.set("walk-off", "off")?;
    rules.set_number("innings", 7.0)?;
    assert_eq!(rules.preset(), "mlb-2016");
    assert_eq!(rules.text("walk-off").as_deref(), Some("off"));
    assert_eq!(
        (rules.number("innings"), before.number("innings")),
        (Some(7.0), Some(9.0))
    );
    assert!(format!("{rules:?}").contains("innings: 7,"));
    assert_eq!((rules.number("balks"), rules.text("balks")), (None, None));
    assert_eq!(refusal(rules.set("balks", "1")), NotFound);
    assert_eq!(refusal(rules.set("innings\0", "1")), Argument);
    assert!(
        Rules::new("cricket")
            .unwrap_err()
            .message()
            .contains("cricket")
    );
    rules.check()?;
    rules.set("max-innings", "5")?;
    assert_eq!(refusal(rules.check()), Argument);
    Ok(())
}

#[test]
fn presets_and_options_describe_themselves() {
    assert!(Rules::presets().any(|preset| preset.name == "station" && !preset.help.is_empty()));
    let option = |name| {
        Rules::options()
            .find(|option| option.name() == name)
            .unwrap()
    };
    let innings = option("innings");
    assert_eq!(
        (innings.kind(), innings.step()),
        (OptionKind::Integer, Some(1.0))
    );
    assert_eq!(innings.range(), 1.0..=f64::from(limits::INNINGS_MAX));
    assert_eq!(innings.help(), "Length of a game");
    assert!(option("walk-off").words().eq([("off", 0.0), ("on", 1.0)]));
    assert_eq!(option("double-play").step(), None);
}

#[test]
fn batters_have_none_for_what_is_not_given() -> Result<()> {
    let mut batter = Batter::new("Zoë", [(Outcome::Single, 0.25), (Outcome::Walk, 0.125)])?;
    assert_eq!(batter.name(), "Zoë");
    assert_eq!(batter.probability(Outcome::Out), Some(0.625));
    assert_eq!(batter.probability(Outcome::Error), None);
    assert_eq!((batter.sacrifice(), batter.sample_size()), (None, None));
    batter.set_sacrifice(Some(0.5))?;
    assert_eq!(batter.clone().sacrifice(), Some(0.5));
    batter.set_sacrifice(None)?;
    assert_eq!(batter.sacrifice(), None);

    let line = [
        (Count::AtBats, 90.0),
        (Count::Hits, 30.0),
        (Count::Walks, 10.0),
    ];
    let batter = Batter::from_counts("Ada", line)?;
    assert_eq!(batter.sample_size(), Some(100.0));
    assert_near(batter.probability(Outcome::Single).unwrap(), 0.3, 1e-12);
    Ok(())
}

#[test]
fn bad_batters_are_refused() {
    let single = |chance| (Outcome::Single, chance);
    assert_eq!(refusal(Batter::new("A", [single(f64::NAN)])), Argument);
    assert_eq!(
        refusal(Batter::new("A", [single(0.1), single(0.2)])),
        Argument
    );
    assert_eq!(
        refusal(Batter::from_counts("A", [(Count::Hits, 3.0)])),
        Argument
    );
    assert_eq!(refusal(Batter::classic("A", 0.3, f64::NAN)), Argument);
    assert_eq!(refusal(Batter::classic("A\0B", 0.3, 0.5)), Argument);
    let name = "é".repeat(limits::NAME_MAX);
    assert_eq!(refusal(Batter::classic(&name, 0.3, 0.5)), Limit);
}

#[test]
fn teams_copy_their_batters() -> Result<()> {
    let mut trio = Team::with_batters("Trio", team("harbor.csv").batters().take(3))?;
    let before = trio.clone();
    trio.set_name("Three")?;
    trio.reorder(&[2, 0, 1])?;
    trio.replace(1, &Batter::classic("Zed", 0.3, 0.5)?)?;
    assert_eq!((trio.name(), before.name()), ("Three", "Trio"));
    assert!(
        trio.batters()
            .map(BatterRef::name)
            .eq(["Bram Okafor", "Zed", "José Peñalver"])
    );
    assert!(trio.batter(3).is_none());
    assert_eq!(refusal(trio.reorder(&[0, 0, 1])), Argument);

    let rules = Rules::new("classic")?;
    trio.check(&rules)?;
    assert!(Team::new("Nobody")?.check(&rules).is_err());
    let matchup = Matchup::new(&trio, &before, &rules)?.clone();
    assert_eq!(
        (matchup.team(Side::Home).name(), matchup.rules().preset()),
        ("Trio", "classic")
    );
    assert!(matchup.sacrifices(Side::Away, 1, 0, [Second].into())?);
    assert!(!matchup.sacrifices(Side::Home, 1, 0, [Second].into())?);
    assert_eq!(
        refusal(matchup.sacrifices(Side::Away, 3, 0, Bases::EMPTY)),
        Argument
    );
    Ok(())
}
