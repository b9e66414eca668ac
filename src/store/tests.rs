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
    Store::open(&path).unwrap().close().await;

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

/// A copy of a released database, all of whose rows are one server's.
fn released(format: u32, folder: &Path) -> PathBuf {
    let source = format!("{}/tests/releases/{format}/cunkou.sqlite", env!("CARGO_MANIFEST_DIR"));
    let path = folder.join("cunkou.db");
    std::fs::copy(source, &path).unwrap();
    path
}

/// Every row as text, after its table's name.
fn rows(path: &Path) -> Vec<String> {
    let connection = Connection::open(path).unwrap();
    let mut tables =
        connection.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let mut rows = Vec::new();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        let mut all = connection.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let all = all.query_map([], |row| Ok(format!("{table} {row:?}"))).unwrap();
        rows.extend(all.map(Result::unwrap));
    }
    rows.sort();
    rows
}

fn is_in(tables: &[&str], row: &str) -> bool {
    tables.contains(&row.split(' ').next().unwrap())
}

#[tokio::test]
async fn a_backup_of_some_servers_has_all_of_theirs_and_nothing_of_the_others() {
    // Rows that no foreign key ties to their server.
    const LOOSE_ROWS: &str = "
        INSERT INTO notices (channel, kind, subject, detail)
            SELECT channel, 'lapse', id, 0 FROM tables
            UNION SELECT channel, 'called-off', id, 0 FROM tournaments;
        INSERT INTO pending_deletes SELECT DISTINCT channel, 1, 1 FROM tables;
        REPLACE INTO deadlines SELECT 'erasure', id, 1 FROM servers;
        REPLACE INTO deadlines SELECT 'tournament', id, 1 FROM tournaments;";
    const OF_THE_BOT: [&str; 3] = ["outages", "sqlite_sequence", "web_channels"];
    for (format, is_migrated) in [(1, false), (4, false), (4, true)] {
        let folder = tempfile::tempdir().unwrap();
        let path = released(format, folder.path());
        if is_migrated {
            Store::open(&path).unwrap().close().await;
            Connection::open(&path).unwrap().execute_batch(LOOSE_ROWS).unwrap();
        }
        let [kept, left] = ["kept.db", "left.db"].map(|name| folder.path().join(name));
        backup_servers(&path, &kept, &|_| true).unwrap();
        backup_servers(&path, &left, &|_| false).unwrap();

        file::migrate(&mut Connection::open(&path).unwrap()).unwrap();
        let mut expected = rows(&path);
        expected.retain(|row| !is_in(&["handled"], row));
        assert_eq!(rows(&kept), expected);
        expected.retain(|row| is_in(&OF_THE_BOT, row) || row.contains("mornings"));
        assert_eq!(rows(&left), expected);

        let [kept, left] = [kept, left].map(|path| std::fs::read(path).unwrap());
        let has_remark = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("好棋");
        assert!(has_remark(&kept) && !has_remark(&left));
        assert_eq!(
            left[18] == 2,
            is_migrated,
            "only a copy of a stopped bot's own file is in WAL mode"
        );
    }
}

#[test]
fn a_database_with_other_shards_servers_is_not_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let path = released(1, folder.path());
    let before = std::fs::read(&path).unwrap();
    let opened = Store::open_discord(&path, &|_| false);
    assert!(matches!(opened, Err(Error::OtherShards { servers: 1, .. })));
    assert!(std::fs::read(&path).unwrap() == before);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_club_pages_neither_scan_nor_sort() {
    let connection = file::open_in_memory().unwrap();
    for sql in [
        games::tables::FINISHED_GAMES,
        people::BEST_PLAYERS,
        people::BEST_OF_WEEK,
        people::BEST_ONLOOKERS,
        people::RATING_GRAPH,
        daily::BEST_OF_A_DAY,
        puzzles::BEST_SOLVERS,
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

fn format_of(path: &Path) -> u32 {
    Connection::open(path)
        .unwrap()
        .pragma_query_value(None, "user_version", |it| it.get(0))
        .unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let mut names: Vec<_> = folder.read_dir().unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[tokio::test]
async fn an_upgrade_keeps_one_whole_copy_of_the_format_before_it() {
    let folder = tempfile::tempdir().unwrap();
    for format in [1, 4] {
        let path = released(format, folder.path());
        let before = rows(&path);
        // The second start has nothing to migrate, and leaves the copy alone.
        for _ in 0..2 {
            Store::open(&path).unwrap().close().await;
        }
        assert_eq!(names_in(folder.path()), ["cunkou.db", "cunkou.db.before-upgrade"]);
        let copy = upgrade_copy::path(&path);
        assert_eq!((format_of(&copy), rows(&copy)), (format, before));
        assert!(format_of(&path) > format);
    }
}

#[tokio::test]
async fn a_new_database_is_not_copied() {
    let folder = tempfile::tempdir().unwrap();
    Store::open(&folder.path().join("cunkou.db")).unwrap().close().await;
    assert_eq!(names_in(folder.path()), ["cunkou.db"]);
}

#[test]
fn with_no_copy_there_is_no_upgrade() {
    let folder = tempfile::tempdir().unwrap();
    let path = released(4, folder.path());
    let before = std::fs::read(&path).unwrap();
    std::fs::create_dir(upgrade_copy::path(&path)).unwrap();
    assert!(matches!(Store::open(&path), Err(Error::NotCopied { .. })));
    assert_eq!(std::fs::read(&path).unwrap(), before);
    assert_eq!(names_in(folder.path()), ["cunkou.db", "cunkou.db.before-upgrade"]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_copy_lies_beside_a_links_target_whatever_its_folder_is_called() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let disk = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    std::fs::create_dir(&disk).unwrap();
    let link = folder.path().join("link.db");
    std::os::unix::fs::symlink(released(4, &disk), &link).unwrap();
    Store::open(&link).unwrap().close().await;
    assert_eq!(names_in(&disk), ["cunkou.db", "cunkou.db.before-upgrade"]);
}

#[tokio::test]
async fn the_copy_goes_after_30_days() {
    let folder = tempfile::tempdir().unwrap();
    let path = released(4, folder.path());
    let (store, copy) = (Store::open(&path).unwrap(), upgrade_copy::path(&path));
    for (hours, is_kept) in [(30 * 24 - 1, true), (30 * 24, false)] {
        let made = std::time::SystemTime::now() - std::time::Duration::from_hours(hours);
        std::fs::File::options().write(true).open(&copy).unwrap().set_modified(made).unwrap();
        let clean_up = |db: &Db| {
            db.remove_old_upgrade_copy();
            Ok::<_, Error>(())
        };
        store.write(clean_up).await.unwrap();
        assert_eq!(copy.exists(), is_kept);
    }
}

#[tokio::test]
async fn the_copy_goes_when_anything_is_erased() {
    let erasures: [fn(&Db) -> Result<()>; 3] = [
        |db| db.begin_forgetting(SERVER, PersonId(1)),
        |db| db.erase_some(SERVER).map(drop),
        |db| db.delete_member(PersonId(1)),
    ];
    for erase in erasures {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&released(4, folder.path())).unwrap();
        assert!(folder.path().join("cunkou.db.before-upgrade").exists());
        store.write(erase).await.unwrap();
        store.close().await;
        assert_eq!(names_in(folder.path()), ["cunkou.db"]);
    }
}
