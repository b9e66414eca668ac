//! What a host does, and what their machine does to the database.

use std::fs;
use std::process::Command;

use crate::harness::{Process, Table, Village, assert_books_agree, finish};
use crate::stand_in::SERVER;

const BAD_DATABASE: i32 = 74;

#[test]
fn sigterm_finishes_what_is_committed_and_leaves_one_file() {
    let village = Village::new();
    let mut bot = village.start();
    let table = village.table("baifang");
    village.world().channel(table.channel).stuck = true;
    table.say("ann", "c3");
    village.wait_until("SELECT moves = 'c3' FROM tables");
    bot.signal("TERM");
    bot.wait_for_log("Stopping", 1);
    village.world().channel(table.channel).stuck = false;

    assert_eq!(bot.end().0, 0);
    assert_eq!(table.boards_posted(), [0, 1]);
    assert!(!village.path("cunkou.db-wal").exists());
}

#[track_caller]
fn assert_in_use(program: &mut Command) {
    let (status, log) = finish(program);
    assert!(status == BAD_DATABASE && log.contains("in use by another cunkou"), "{log}");
}

#[test]
fn a_second_process_on_one_database_is_refused() {
    let village = Village::new();
    let _bot = village.start();
    assert_in_use(&mut village.program());
    village.table("baifang").play("ann", "c3");
    assert_eq!(finish(village.program().args(["backup", "copy.db"])).0, 0);
    assert_eq!(finish(village.program().arg("doctor")).0, 0);
    fs::hard_link(village.path("cunkou.db"), village.path("link.db")).unwrap();
    assert_in_use(village.program().env("CUNKOU_DATABASE", "link.db"));
    assert_eq!(village.world().logins_left, 999);
}

#[test]
fn a_database_stays_locked_whatever_is_deleted_beside_it() {
    let village = Village::new();
    village.start().stop();
    let _bot = village.start();
    village.table("baifang").play("ann", "c3");
    for name in village.file_names().into_iter().filter(|name| name != "cunkou.db") {
        fs::remove_file(village.path(&name)).unwrap();
    }
    assert_in_use(&mut village.program());
}

#[test]
fn the_bot_starts_while_another_program_reads_its_database() {
    let village = Village::new();
    village.start().stop();
    let reader = village.database();
    reader.execute_batch("BEGIN; SELECT * FROM servers").unwrap();
    let _bot = village.start();
    village.table("baifang").play("ann", "c3");
}

#[cfg(unix)]
#[test]
fn the_database_and_its_backups_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let village = Village::new();
    let program = || village.program_after("umask 0");
    let assert_private = |count: usize| {
        let names = village.file_names();
        assert_eq!(names.len(), count, "{names:?}");
        for name in names {
            let mode = fs::metadata(village.path(&name)).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{name}");
        }
    };
    let bot = Process::connect(&mut program());
    assert_private(3);
    bot.kill();

    // As an earlier release left them.
    for name in village.file_names() {
        fs::set_permissions(village.path(&name), fs::Permissions::from_mode(0o644)).unwrap();
    }
    let _bot = Process::connect(&mut program());
    assert_eq!(finish(program().args(["backup", "all.db"])).0, 0);
    assert_eq!(finish(program().args(["backup", "some.db", "--shards", "0/2"])).0, 0);
    assert_private(5);
}

#[test]
fn quotes_never_lead_to_an_empty_database() {
    let village = Village::new();
    let quoted = || {
        let mut program = village.program();
        program.env("CUNKOU_DATABASE", "\"cunkou.db\"");
        program
    };
    let bot = village.start();
    let mut table = village.table("baifang");
    bot.stop();

    // Where an earlier release kept the games.
    let [plain, in_quotes] = ["cunkou.db", "\"cunkou.db\""].map(|name| village.path(name));
    fs::rename(&plain, &in_quotes).unwrap();
    let (status, log) = finish(&mut quoted());
    assert!(
        status == crate::starting::BAD_SETTING && log.contains("rename it") && !plain.exists(),
        "{log}"
    );

    fs::rename(&in_quotes, &plain).unwrap();
    let _bot = Process::connect(&mut quoted());
    table.play("ann", "c3");
}

#[test]
fn a_tilde_that_no_shell_has_read_is_named() {
    let village = Village::new();
    village.start().stop();
    for arguments in [["backup", "~/copy.db"], ["--config", "~/config.toml"]] {
        let (status, log) = finish(village.program().args(arguments));
        assert!(status != 0 && log.contains("only a shell reads ~"), "{log}");
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let village = Village::new();
    village.start().stop();
    village.database().pragma_update(None, "user_version", 9999).unwrap();
    let before = fs::read(village.path("cunkou.db")).unwrap();
    let (status, log) = finish(&mut village.program());
    assert!(status == BAD_DATABASE && log.contains("newer cunkou"), "{log}");
    assert!(fs::read(village.path("cunkou.db")).unwrap() == before);
}

#[test]
fn a_backup_taken_in_mid_game_is_restored_and_played_on() {
    let village = Village::new();
    let bot = village.start();
    let mut table = village.table("baifang");
    table.play("ann", "c3");
    table.ask("chen", "/predict side:first seeds:5");
    let backup =
        || finish(village.program().env_remove("DISCORD_TOKEN").args(["backup", "copy.db"]));
    assert_eq!(backup(), (0, String::new()));
    assert_eq!(backup().0, BAD_DATABASE);
    table.play("bo", "b2");
    table.play("ann", "d4");
    bot.stop();

    fs::rename(village.path("copy.db"), village.path("cunkou.db")).unwrap();
    village.world().nonces.clear();
    let _bot = village.start();
    table.ask("bo", "/board");
    table.moves = 1;
    table.board();
    table.play("bo", "a1");
    assert_eq!(village.stored_moves(table.channel), ["c3", "a1"]);
    assert_eq!(village.query::<u32>("SELECT seeds FROM stakes"), 5);
    assert_books_agree(&village);
}

#[test]
fn a_locked_database_refuses_the_move_and_play_goes_on_once_it_is_free() {
    let village = Village::new();
    let bot = village.start_with_metrics();
    let mut table = village.table("baifang");
    village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");
    let lock = village.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();

    let refusal = table.ask("ann", "/move move:c3");
    assert!(refusal.only_for.is_some() && refusal.text.contains("not saved"));
    table.say("ann", "c3");
    village.post(table.channel, "a refusal", |it| it.text.contains("not saved"));
    assert_eq!(bot.get("/healthz").0, 503);

    drop(lock);
    table.play("ann", "b2");
    assert_eq!(village.stored_moves(table.channel), ["b2"]);
    assert_eq!(bot.get("/healthz").0, 200);
}

/// A limit on the size of the bot's files fails its writes as a full disk does, and needs no root.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room() {
    let village = Village::new();
    let bot = Process::connect(&mut village.program_after("trap '' XFSZ"));
    let limit_files = |bytes: &str| {
        let arguments = [format!("--pid={}", bot.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let mut table = village.table("baifang");
    village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");

    limit_files("1");
    assert!(table.ask("ann", "/move move:c3").text.contains("not saved"));
    assert!(table.ask("ann", "/board view:text").text.contains("your turn"));
    limit_files("unlimited");
    table.play("ann", "b2");
    assert_eq!(village.stored_moves(table.channel), ["b2"]);
    assert_books_agree(&village);
}

#[test]
fn a_damaged_database_is_called_so_with_the_way_to_restore_it() {
    let village = Village::new();
    let bot = village.start();
    let table = village.table("baifang");
    bot.stop();
    village.damage_database("remarks");
    let mut bot = village.start_with_metrics();
    bot.wait_for_log("cunkou.db is damaged: stop cunkou", 1);
    let (status, page) = bot.get("/healthz");
    assert!(status == 503 && page.contains("damaged"), "{page}");
    assert!(table.ask("chen", "/comment text:hm").text.contains("database is damaged"));
    assert!(!bot.stop().contains("disk"));

    let (status, log) = finish(village.program().args(["backup", "copy.db"]));
    assert!(status == BAD_DATABASE && log.contains("cunkou.db is damaged"), "{log}");
}

#[test]
fn no_flag_falls_while_damage_keeps_moves_from_being_saved() {
    let village = Village::new();
    let bot = village.start();
    let table = Table::open(&village, village.channel(), "baifang", " clock:10s");
    village.wait_until("SELECT running_since NOT NULL FROM tables");
    bot.stop();
    village.damage_database("handled");
    let bot = village.start();
    assert!(table.ask("ann", "/move move:c3").text.contains("database is damaged"));
    village.wait_for_deadline();
    assert!(table.ask("ann", "/move move:c3").text.contains("database is damaged"));
    bot.stop();
    assert!(village.query::<bool>("SELECT termination IS NULL FROM tables"));
}

#[test]
fn no_flag_falls_in_a_damaged_database_that_still_takes_writes() {
    let village = Village::new();
    let _bot = village.start();
    let broken = village.table("baifang");
    village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");
    village.database().execute("UPDATE tables SET game = 'baifanf'", []).unwrap();
    assert!(broken.ask("ann", "/move move:c3").text.contains("database is damaged"));
    Table::open(&village, village.channel(), "baifang", " clock:1m");
    village.wait_until("SELECT running_since NOT NULL FROM tables WHERE id = 2");
    village.ring_after(std::time::Duration::from_secs(60));
    // The bot has seen the deadline, and put it off by minutes.
    village.wait_until(
        "SELECT count(*) FROM deadlines JOIN tables ON kind = 'table' AND subject = id
         WHERE id = 2 AND termination IS NULL AND due > running_since + 300000",
    );
}

#[test]
fn a_value_that_was_never_written_is_damage_too() {
    let village = Village::new();
    let bot = village.start_with_metrics();
    let table = village.table("baifang");
    village.wait_until("SELECT boards_posted = boards_queued FROM board_deliveries");
    village.database().execute("UPDATE tables SET game = 'baifanf'", []).unwrap();
    assert!(table.ask("ann", "/move move:c3").text.contains("database is damaged"));
    assert_eq!(bot.get("/healthz").0, 503);
}

#[test]
fn a_forgotten_name_is_soon_in_no_file() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    let is_on_disk = || {
        let files =
            ["cunkou.db", "cunkou.db-wal"].map(|name| fs::read(village.path(name)).unwrap());
        files.iter().any(|bytes| bytes.windows(9).any(|it| it == b"Zebulonia"))
    };
    table.ask("Zebulonia", "/comment text:hm");
    assert!(is_on_disk());
    village.agree("Zebulonia", &table.ask("Zebulonia", "/forget-me"));
    village.discord.wait("the name to go", |_| (!is_on_disk()).then_some(()));
}

#[test]
fn metrics_count_games_boards_and_requests() {
    let village = Village::new();
    let bot = village.start_with_metrics();
    let mut table = village.table("baifang");
    table.play("ann", "c3");
    table.wait_until_tidy();

    let (status, page) = bot.get("/metrics");
    assert_eq!(status, 200);
    for line in [
        "# TYPE cunkou_games_running gauge\ncunkou_games_running 1\n",
        "# TYPE cunkou_boards_posted_total counter\ncunkou_boards_posted_total 2\n",
        "\ncunkou_answers_total 2\n",
        "\ncunkou_requests_invalid_total 0\n",
    ] {
        assert!(page.contains(line), "{page}");
    }
    let manual = include_str!("../../docs/reference.md");
    let mut names = page
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split(' ').next());
    assert_eq!(names.find(|name| !manual.contains(name)), None, "a metric is not in the manual");
    assert_eq!(bot.get("/healthz"), (200, "ok\n".to_owned()));
    assert_eq!(bot.get("/").0, 404);
}

#[test]
fn two_processes_run_a_shard_each() {
    let village = Village::new();
    let channels =
        [village.channel(), village.world().add_channel(SERVER + (1 << 22), None, "far")];
    let start = |shard: usize, database: &str| {
        let mut program = village.program();
        Process::connect(
            program
                .env("CUNKOU_SHARDS", format!("{shard}-{shard}/2"))
                .env("CUNKOU_DATABASE", database),
        )
    };
    let (_near, far) = (start(0, "cunkou.db"), start(1, "far.db"));
    assert_eq!(village.world().requests["PUT /applications/{application_id}/commands"], 1);

    let mut tables = channels.map(|channel| Table::open(&village, channel, "baifang", ""));
    tables[1].play("ann", "c3");
    far.kill();
    tables[0].play("ann", "a1");
    let _far = start(1, "far.db");
    tables[1].play("bo", "b2");

    assert_eq!(tables.each_ref().map(Table::boards_posted), [vec![0, 1], vec![0, 1, 2]]);
    assert_eq!(village.query::<String>("SELECT group_concat(moves) FROM tables"), "a1");
    assert_eq!(village.query::<u32>("SELECT count(*) FROM deadlines WHERE kind = 'erasure'"), 0);
}

#[test]
fn one_process_becomes_two_by_the_commands_that_its_refusal_names() {
    let village = Village::new();
    let channels =
        [village.channel(), village.world().add_channel(SERVER + (1 << 22), None, "far")];
    let bot = village.start();
    let mut tables = channels.map(|channel| Table::open(&village, channel, "baifang", ""));
    tables[0].play("ann", "a1");
    tables[1].play("ann", "c3");
    bot.stop();

    let half = || {
        let mut program = village.program();
        program.env("CUNKOU_SHARDS", "0/2");
        program
    };
    let before = fs::read(village.path("cunkou.db")).unwrap();
    let (status, refusal) = finish(&mut half());
    assert_eq!((status, village.world().logins_left), (BAD_DATABASE, 999), "{refusal}");
    assert!(fs::read(village.path("cunkou.db")).unwrap() == before);
    let checks = String::from_utf8(half().arg("doctor").output().unwrap().stdout).unwrap();
    assert!(checks.contains(&format!("FAIL  database: {}", refusal.trim())), "{checks}");

    let commands = refusal.split('`').filter_map(|text| text.strip_prefix("cunkou backup "));
    let copies: Vec<_> = commands.map(|it| it.split_once(" --shards ").unwrap()).collect();
    assert_eq!(copies.len(), 2, "{refusal}");
    let mut bots = Vec::new();
    for ((file, shards), moves) in copies.into_iter().zip(["a1", "c3"]) {
        assert_eq!(finish(half().args(["backup", file, "--shards", shards])).0, 0);
        let copy = rusqlite::Connection::open(village.path(file)).unwrap();
        let stored = copy.query_one("SELECT moves FROM tables", [], |row| row.get(0));
        assert_eq!(stored, Ok(moves.to_owned()));
        let settings = [("CUNKOU_SHARDS", shards), ("CUNKOU_DATABASE", file)];
        bots.push(Process::connect(village.program().envs(settings)));
    }
    for table in &mut tables {
        table.play("bo", "b2");
    }
}

#[test]
fn one_process_runs_as_many_shards_as_discord_advises() {
    let village = Village::new();
    village.world().servers.extend((2000..3000).map(|number| number << 22));
    let bot = village.start();
    assert!(bot.log().contains("shards 0-1/2"));
    for server in [SERVER, 2001 << 22] {
        let channel = village.world().add_channel(server, None, "games");
        Table::open(&village, channel, "baifang", "").play("ann", "c3");
    }
}

#[test]
fn an_upgrade_logs_its_copy_which_goes_when_someone_is_forgotten() {
    let village = Village::new();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/4/cunkou.sqlite");
    fs::copy(released, village.path("cunkou.db")).unwrap();

    // No file may grow, as on a full disk.
    let (status, log) = finish(&mut village.program_after("trap '' XFSZ; ulimit -f 1"));
    assert!(status == BAD_DATABASE && log.contains("has not been upgraded"), "{log}");
    assert_eq!(fs::read(village.path("cunkou.db")).unwrap(), fs::read(released).unwrap());
    assert_eq!(village.file_names(), ["cunkou.db"]);

    let mut bot = Process::connect(&mut village.program_after("umask 0"));
    assert!(bot.log().contains("from format 4 to format "), "{}", bot.log());
    assert!(bot.log().contains("is kept as cunkou.db.before-upgrade"));
    let copy = village.path("cunkou.db.before-upgrade");
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);

    village.agree("ann", &village.ask("ann", village.channel(), "/forget-me"));
    bot.wait_for_log("Removed cunkou.db.before-upgrade", 1);
    assert!(!copy.exists());
}

#[test]
fn a_bot_under_nohup_outlives_its_terminal() {
    let village = Village::new();
    let bot = Process::connect(&mut village.program_after("trap '' HUP"));
    bot.signal("HUP");
    village.table("baifang").play("ann", "c3");
    assert!(!bot.log().contains("Stopping"));
}
