//! Games files, the classic report and team files.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use baseball::*;

use crate::{TEST_DATA, refusal};

const LEAGUE: &str = "\
Name,Team,AB,H,2B,3B,HR,BB
Ada Quill*,Owls,30,9,2,0,1,3
Bram Okafor,Owls,500,150,30,2,20,50
Ike Solano,Larks,400,100,20,1,10,40
";

fn files_in(directory: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("{TEST_DATA}/{directory}")).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
fn classic_reports_match_byte_for_byte() -> Result<()> {
    for path in files_in("classic")
        .iter()
        .filter(|path| path.extension().unwrap() == "in")
    {
        let games = GamesReader::new(File::open(path).unwrap(), Strictness::Lenient, None)?;
        let mut report = Vec::new();
        for (number, matchup) in (1..).zip(games) {
            assert!(write_report(&matchup?, number, &mut report)?.is_some());
        }
        assert!(
            report == fs::read(path.with_extension("out")).unwrap(),
            "{path:?}"
        );
    }
    Ok(())
}

#[test]
fn a_games_file_ends_with_its_first_error() -> Result<()> {
    let file = fs::read_to_string("examples/data/games.in")
        .unwrap()
        .replacen('1', "2", 1);
    let file = format!("{}\nOwls\nAda high .500\n", file.trim_end());
    let rules = Rules::new("station")?;
    let mut games = GamesReader::new(file.as_bytes(), Strictness::Lenient, Some(&rules))?;
    assert_eq!((games.number(), games.line()), (None, None));
    assert_eq!(games.next().unwrap()?.rules().preset(), "station");
    assert_eq!((games.number(), games.line()), (Some(1), Some(2)));
    let error = games.next().unwrap().unwrap_err();
    assert_eq!(
        (error.kind(), error.line(), error.column()),
        (ErrorKind::Parse, Some(23), Some(5))
    );
    assert_eq!(
        error.to_string(),
        format!("line 23, column 5: {}", error.message())
    );
    assert!(games.next().is_none());
    Ok(())
}

#[test]
fn a_team_file_shows_its_rows() -> Result<()> {
    let file = TeamFile::read(LEAGUE.as_bytes())?;
    assert_eq!((file.format(), file.rows().len()), (TeamFormat::Csv, 3));
    assert!(file.columns().take(3).eq(["Name", "Team", "AB"]));
    let row = file.row(0).unwrap();
    assert_eq!((row.name(), row.line()), ("Ada Quill", 2));
    assert!(row.cells().take(3).eq(["Ada Quill*", "Owls", "30"]));
    assert!(file.row(3).is_none());
    let classic = TeamFile::open("examples/data/harbor.classic.txt")?;
    assert_eq!(classic.format(), TeamFormat::Classic);
    let error = TeamFile::open("missing.csv").unwrap_err();
    assert_eq!(error.to_string(), "cannot open \"missing.csv\"");
    Ok(())
}

#[test]
fn a_selection_chooses_and_a_roster_has_notes() -> Result<()> {
    let file = TeamFile::read(LEAGUE.as_bytes())?;
    let mut selection = Selection::new();
    selection.add_where("team", "owls")?;
    let roster = Roster::new(&file, Some(&selection))?;
    roster.check(&Rules::new("mlb")?)?;
    assert_eq!((roster.team().name(), roster.find("okafor")?), ("Owls", 1));
    assert_eq!(refusal(roster.find("Solano")), ErrorKind::NotFound);
    let note = roster
        .notes()
        .find(|note| note.kind == NoteKind::SmallSample)
        .unwrap();
    assert!(note.to_string().contains("Ada Quill") && note.line == Some(2));

    selection.set_batters(Batters::Most(NonZeroUsize::MIN))?;
    let roster = Roster::new(&file, Some(&selection))?;
    assert_eq!((roster.row(0), roster.row(1)), (Some(1), None));
    Ok(())
}

#[test]
fn a_selection_regresses() -> Result<()> {
    let file = TeamFile::read(LEAGUE.as_bytes())?;
    let walks = |selection: &Selection| {
        let roster = Roster::new(&file, Some(selection)).unwrap();
        roster.team().batter(0).unwrap().probability(Outcome::Walk)
    };
    let mut selection = Selection::new();
    selection.add_batter("Ada")?;
    selection.set_regress(200.0)?;
    let to_own_file = walks(&selection);
    selection.set_regress_to(Some(&TeamFile::open("examples/data/harbor.csv")?))?;
    assert_ne!(walks(&selection), to_own_file);
    selection.set_regress_to(None)?;
    assert_eq!(walks(&selection), to_own_file);
    Ok(())
}

/// Text from C becomes `&str`, which would panic if a stray byte or half a character came through.
#[test]
fn any_file_gives_text_or_an_error() {
    let mut files: Vec<_> = ["teams", "bad"].into_iter().flat_map(files_in).collect();
    files.retain(|path| path.is_file());
    let mut inputs: Vec<_> = files.iter().map(|path| fs::read(path).unwrap()).collect();
    inputs.push([LEAGUE.as_bytes(), b"\xff\x81\xc3,Owls,9,3,0,0,0,0\n"].concat());
    for length in 100..400 {
        inputs.push(format!("{LEAGUE}x{0},Owls,x{0},3,0,0,0,0\n", "é".repeat(length)).into());
    }
    let describe = |input: &Vec<u8>| {
        let roster = TeamFile::read(&input[..]).and_then(|file| {
            assert!(
                file.rows()
                    .all(|row| row.cells().count() == file.columns().count())
            );
            Roster::new(&file, None)
        });
        roster.map(|roster| format!("{roster:?} {:?}", Vec::from_iter(roster.notes())))
    };
    let (read, refused): (Vec<_>, Vec<_>) = inputs.iter().map(describe).partition(Result::is_ok);
    assert!(!read.is_empty() && refused.len() >= 300);
}
