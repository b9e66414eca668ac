//! `cunkou web`: the same bot in a browser, until it is told to stop.

use std::io::{ErrorKind, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use super::exit::{Exit, Status};
use super::signal::stop_signal;
use super::{http, paths, prompt};
use crate::app::Setup;
use crate::chat::{self, Bot, PrivacyUrl};
use crate::place::ServerScope;
use crate::platform::Event;
use crate::store::{self, Store};
use crate::time::TimeSource;
use crate::web::{Address, Links, PublicUrl, Room, Village, limits};
use crate::words::say;

pub const DEFAULT_DATABASE: &str = "cunkou-web.db";
/// The first of these that is free is taken when nobody has named a port.
const USUAL_PORTS: [u16; 4] = [8080, 8081, 8082, 0];

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. 0.0.0.0:8080 lets in others on your network who have the invitation
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    address: String,
    /// The village's own database, which is never the Discord bot's
    #[arg(long, value_name = "FILE", default_value = DEFAULT_DATABASE)]
    database: PathBuf,
    /// What browsers open, if that is a name or a TLS proxy: https://games.example.org
    #[arg(long)]
    url: Option<PublicUrl>,
    /// A privacy policy for /help to link
    #[arg(long, value_name = "URL")]
    privacy_url: Option<PrivacyUrl>,
}

pub async fn run(Args { address, database, url, privacy_url }: Args) -> Result<(), Exit> {
    paths::check_database(&database).map_err(|advice| {
        Exit::new(Status::Settings, format!("`--database` cannot be used: {advice}."))
    })?;
    serve(listen(&address).await?, Options { database, url, privacy_url, opens_browser: false })
        .await
}

/// For someone who has given no flags: it finds a port, and opens the host's link.
pub async fn run_and_open(is_shared: bool) -> Result<(), Exit> {
    let ip = if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind(&USUAL_PORTS.map(|port| (ip, port).into())[..]).await;
    let database = DEFAULT_DATABASE.into();
    let options = Options { database, url: None, privacy_url: None, opens_browser: true };
    serve(listener.map_err(Exit::cannot_start)?, options).await
}

struct Options {
    database: PathBuf,
    url: Option<PublicUrl>,
    privacy_url: Option<PrivacyUrl>,
    opens_browser: bool,
}

async fn serve(listener: TcpListener, options: Options) -> Result<(), Exit> {
    let Options { database, url, privacy_url, opens_browser } = options;
    let stop = stop_signal()?;
    let listening = listener.local_addr().map_err(Exit::cannot_start)?;
    let address = Address::new(listening, url);
    let is_shared = address.is_shared();
    // Systems usually allow 256 or 1,024 open files. If that cannot be raised, connections wait.
    let _ = rlimit::increase_nofile_limit((limits::SOCKETS + limits::CONNECTIONS + 100) as u64);

    let store = Store::open_web(&database).map_err(|error| match error {
        store::Error::InUse(_) if opens_browser => {
            Exit::new(Status::Database, say!(prompt::system_language(), "village-open-already"))
        }
        error => database_error(error),
    })?;
    let time = TimeSource::system();
    let room = Room::open(store.clone(), time.clone()).await?;
    let bot = Bot::start(Setup::new(store, time), Arc::new(room.clone()), privacy_url).await?;
    let village = Village::open(room, bot.clone(), chat::commands(), address).await?;
    bot.handle_event(Event::Online(ServerScope::All));
    tracing::info!(
        "cunkou {} listens at {listening}, and keeps the village in {}.",
        env!("CARGO_PKG_VERSION"),
        database.display()
    );
    let welcome = welcome(&village.links().await?, is_shared, opens_browser);
    // The village works without a terminal to print to.
    let _ = anstream::stdout().write_all(welcome.as_bytes());
    if opens_browser {
        let link = village.host_link_for_one_use();
        // If there is no browser, the link has been printed.
        tokio::task::spawn_blocking(|| open::that_detached(link));
    }

    tokio::select! {
        () = http::serve(listener, village.router(), http::Limits::for_browsers(limits::CONNECTIONS)) => {}
        () = stop => {}
    }
    tracing::info!("Stopping.");
    village.close().await;
    bot.shutdown().await;
    Ok(())
}

/// The store's messages name the `database` setting, but here it is a flag.
pub fn database_error(error: store::Error) -> Exit {
    Exit::new(Status::Database, error.to_string().replace("`database`", "`--database`"))
}

async fn listen(address: &str) -> Result<TcpListener, Exit> {
    TcpListener::bind(address).await.map_err(|error| {
        let sentence = match (error.kind(), address.rsplit_once(':')) {
            (ErrorKind::AddrInUse, Some((machine, port))) => {
                let other = if port == "8081" { 8082 } else { 8081 };
                format!(
                    "Port {port} is in use: stop the program that has it, or choose another with \
                     `--address {machine}:{other}`."
                )
            }
            _ => format!(
                "The village cannot listen at {address} ({error}): give `--address` a name or IP address \
                 and a port of this machine, such as 127.0.0.1:8080."
            ),
        };
        Exit::new(Status::Settings, sentence)
    })
}

fn welcome(Links { host, invitation }: &Links, is_shared: bool, was_asked: bool) -> String {
    let language = prompt::system_language();
    let others = match (is_shared, was_asked) {
        (true, _) => {
            format!(
                "{}\n\n  {invitation}\n\n{}",
                say!(language, "village-invite"),
                qr_code(invitation)
            )
        }
        (false, true) => say!(language, "village-invite-by-answer") + "\n",
        (false, false) => say!(language, "village-invite-by-flag") + "\n",
    };
    let (open, stop) = (say!(language, "village-open"), say!(language, "village-stop"));
    format!("\n{open}\n\n  {host}\n\n{others}\n{stop}\n")
}

/// It sets colours, since a scanner wants dark on light whatever the terminal's theme.
pub fn qr_code(link: &str) -> String {
    let code = QrCode::new(link).map(|code| code.render::<Dense1x2>().build());
    let lines = code.iter().flat_map(|code| code.lines());
    lines.map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect()
}
