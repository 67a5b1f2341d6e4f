//! Exact odds of a game.

use std::slice;

use crate::handle::allocated;
use crate::{Game, Job, MatchupRef, Result, Side, Situation};

/// The chance of each way that a game can end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    /// The visitors win.
    pub away: f64,
    /// The home team wins.
    pub home: f64,
    /// The game is still level after `max-innings`.
    pub tie: f64,
}

handle! {
    /// A solved matchup, which says who wins from any situation. Figures are within 1e-9.
    pub struct Odds(bs_odds_t, bs_odds_free);
}
debug!(Odds, "Odds", chances);

impl Odds {
    /// Solves `matchup`. Later queries use the kernel of `job`.
    pub fn new(matchup: &MatchupRef, job: Option<&mut Job<'_>>) -> Result<Self> {
        Job::run(job, |job| create!(bs_odds_new(matchup, job)))
    }

    /// The chances at the start of the game.
    pub fn chances(&self) -> Chances {
        allocated(self.chances_in(&Situation::new()))
    }

    /// The chances in `situation`, which must pass [`Situation::check`].
    pub fn chances_in(&self, situation: &Situation) -> Result<Chances> {
        let mut chances = Chances::default();
        let Chances { away, home, tie } = &mut chances;
        attempt!(bs_odds_win(self, situation, away, home, tie))?;
        Ok(chances)
    }

    /// The chances where `game` stands, even if it is over. It must have the rules and batters
    /// that were solved: after a substitution, solve [`Game::matchup`] anew.
    pub fn live(&self, game: &Game) -> Result<Chances> {
        let mut chances = Chances::default();
        let Chances { away, home, tie } = &mut chances;
        attempt!(bs_odds_live(self, game, away, home, tie))?;
        Ok(chances)
    }
}

handle! {
    /// How a game ends from one situation, with its final score. It takes longer than [`Odds`].
    pub struct Forecast(bs_forecast_t, bs_forecast_free);
}
debug!(Forecast, "Forecast", chances, extra_innings);

impl Forecast {
    /// Forecasts a game of `matchup` from `situation`, or with `None` from the start. The work is
    /// not known ahead, so the callback of `job` can cancel it, but always hears 0 of 1.
    pub fn new(
        matchup: &MatchupRef,
        situation: Option<&Situation>,
        job: Option<&mut Job<'_>>,
    ) -> Result<Self> {
        Job::run(job, |job| create!(bs_forecast_new(matchup, situation, job)))
    }

    /// Who wins.
    pub fn chances(&self) -> Chances {
        Chances {
            away: call!(bs_forecast_win(self, Side::Away.code())),
            home: call!(bs_forecast_win(self, Side::Home.code())),
            tie: call!(bs_forecast_tie(self)),
        }
    }

    /// The chance that the game goes past `innings`: 1 if it already has.
    pub fn extra_innings(&self) -> f64 {
        call!(bs_forecast_extra_innings(self))
    }

    /// The expected final score of `side`.
    pub fn runs(&self, side: Side) -> f64 {
        call!(bs_forecast_runs(self, side.code()))
    }

    /// The chance of each final score, as `scores[away][home]`, until the chance left out is below
    /// 1e-12. `None` if that is past [`FORECAST_SCORES_MAX`](crate::limits::FORECAST_SCORES_MAX).
    pub fn scores(&self) -> Option<Vec<&[f64]>> {
        let table = call!(bs_forecast_scores(self));
        if table.is_null() {
            return None;
        }
        let rows: usize = read!(bs_forecast_scores_size(self, Side::Away.code()));
        let columns: usize = read!(bs_forecast_scores_size(self, Side::Home.code()));
        // SAFETY: The table has that many entries, and lives unchanged in `self`.
        let table = unsafe { slice::from_raw_parts(table, rows * columns) };
        Some(table.chunks_exact(columns).collect())
    }
}
