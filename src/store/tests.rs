use rusqlite::Connection;

use super::*;
use crate::ids::{PersonId, ServerId};

const SERVER: ServerId = ServerId(1);

#[tokio::test]
async fn failed_work_is_undone_and_the_rest_of_its_commit_is_kept() {
    let store = Store::in_memory().unwrap();
    let bar = |person, then: fn() -> Result<()>| {
        store.write(move |db| db.set_barred(SERVER, PersonId(person), true).and_then(|_| then()))
    };
    let (kept, failed, panicked) =
        tokio::join!(bar(1, || Ok(())), bar(2, || Err(Error::Closed)), bar(3, || panic!("bug")));
    assert!(kept.is_ok() && failed.is_err() && matches!(panicked, Err(Error::Panicked)));
    let barred = store.read(|db| (1..=3).map(|id| db.is_barred(SERVER, PersonId(id))).collect());
    assert_eq!(barred.await.ok(), Some(vec![true, false, false]));
}

#[tokio::test]
async fn a_file_that_is_not_ours_to_use_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cunkou.db");
    let store = Store::open(&path).unwrap();
    assert!(matches!(Store::open(&path), Err(Error::InUse(_))));
    store.close().await;

    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let other = folder.path().join("other.db");
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE mine (x)").unwrap();
    let text = folder.path().join("notes.txt");
    std::fs::write(&text, "not a database, and longer than a header").unwrap();
    for (path, cause) in [(path, "newer cunkou"), (other, "not a cunkou"), (text, "not a cunkou")] {
        let before = std::fs::read(&path).unwrap();
        let error = Store::open(&path).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_backup_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cunkou.db");
    let _running = Store::open(&path).unwrap();
    assert!(backup(&path, &path).unwrap_err().to_string().contains("already exists"));
}

#[test]
fn the_club_pages_neither_scan_nor_sort() {
    let connection = file::open_in_memory().unwrap();
    for sql in [
        tables::FINISHED_GAMES,
        people::BEST_PLAYERS,
        people::BEST_OF_WEEK,
        people::BEST_ONLOOKERS,
        people::RATING_GRAPH,
        solvers::BEST_OF_A_DAY,
        solvers::BEST_SOLVERS,
    ] {
        let mut statement = connection.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
        let steps = statement.raw_query().mapped(|row| row.get::<_, String>(3));
        let steps: Vec<String> = steps.map(Result::unwrap).collect();
        assert!(
            !steps.is_empty() && steps.iter().all(|step| step.starts_with("SEARCH")),
            "{sql}: {steps:?}"
        );
    }
}
