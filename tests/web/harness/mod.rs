//! A running village, and people who visit it as a browser would.

mod http;
pub mod page;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

pub use self::http::{Client, Response};
pub use self::page::{Page, words};

/// Generous, since it only runs out when a test fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Village {
    child: Child,
    pub folder: TempDir,
    /// Such as `127.0.0.1:40000`.
    pub address: String,
    /// What it printed on starting.
    pub welcome: String,
}

pub fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_cunkou"));
    program.env_clear().stdin(Stdio::null());
    program
}

pub fn released(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(file)
}

/// For a change that no socket announces.
#[track_caller]
pub fn poll_until(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// The secret of a link.
pub fn key_of(link: &str) -> &str {
    &link.split_once("?key=").unwrap().1[..32]
}

impl Village {
    pub fn open() -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), &[])
    }

    pub fn open_in(folder: TempDir, options: &[&str]) -> Self {
        let (child, address, welcome) = start(&folder, options);
        Self { child, folder, address, welcome }
    }

    /// A copy of the village that a release stored, and the page of Bo, who is playing Ann.
    pub fn released(format: u32) -> (Self, Page) {
        let (folder, files) = (tempfile::tempdir().unwrap(), released(&format.to_string()));
        std::fs::copy(files.join("cunkou-web.sqlite"), folder.path().join("cunkou-web.db"))
            .unwrap();
        let village = Self::open_in(folder, &[]);
        let cookie = std::fs::read_to_string(files.join("cookie.txt")).unwrap();
        let bo = Page::open(Client { cookie, ..village.client() });
        (village, bo)
    }

    /// `kill -9`, and a new start on another port.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address, self.welcome) = start(&self.folder, &[]);
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Sends SIGTERM, and gives whether it ended well.
    pub fn stop(&mut self) -> bool {
        self.signal("TERM");
        self.child.wait().unwrap().success()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("cunkou-web.db")
    }

    /// A browser with no cookie.
    pub fn client(&self) -> Client {
        Client::new(&self.address)
    }

    /// Follows a link, gives a name, and opens the page.
    #[track_caller]
    pub fn join(&self, link: &str, name: &str) -> Page {
        let mut client = self.client();
        assert_eq!(client.get(&format!("/?key={}", key_of(link))).status, 303);
        assert_eq!(client.post("/join", &format!("name={name}")).status, 303);
        Page::open(client)
    }

    /// The first is the host, and invites the others.
    pub fn people<const N: usize>(&self, names: [&str; N]) -> [Page; N] {
        let mut invitation: Option<String> = None;
        names.map(|name| {
            let mut page = self.join(invitation.as_ref().unwrap_or(&self.welcome), name);
            invitation.get_or_insert_with(|| page.invitation(false));
            page
        })
    }

    /// The same person in a new tab.
    pub fn reopen(&self, page: &Page) -> Page {
        Page::open(Client { cookie: page.client.cookie.clone(), ..self.client() })
    }
}

/// `first` challenges `second` with these options, and both see the first board.
pub fn start_game(first: &mut Page, second: &mut Page, mut options: serde_json::Value) {
    options["first"] = json!("me");
    options["opponent"] = json!(second.id.to_string());
    let expected = options["game"].as_str().map(|game| format!("{game}-0.png")).unwrap();
    first.command("challenge", options);
    second.press("Accept");
    for page in [first, second] {
        page.wait_until(|page| {
            page.board().is_some_and(|it| it["body"]["file"]["name"] == expected)
        });
    }
}

fn start(folder: &TempDir, options: &[&str]) -> (Child, String, String) {
    let log = folder.path().join("log");
    let mut program = program();
    program.args(["web", "--address", "127.0.0.1:0"]).args(options).current_dir(folder);
    let mut child = program
        .stdout(Stdio::piped())
        .stderr(std::fs::File::create(&log).unwrap())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let welcome = lines.take_while(|line| !line.contains("Ctrl-C")).collect::<Vec<_>>().join("\n");
    let log = std::fs::read_to_string(log).unwrap();
    let address = log.split_once("listens at ").expect(&log).1.split(',').next().unwrap();
    (child, address.to_owned(), welcome)
}

impl Drop for Village {
    /// Every test also checks what the server has logged.
    fn drop(&mut self) {
        self.kill();
        let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap();
        if std::thread::panicking() {
            return eprintln!("--- the server's log\n{log}");
        }
        assert!(!["WARN", "ERROR", "panicked", "key="].iter().any(|it| log.contains(it)), "{log}");
    }
}
