//! `cunkou web`: the same bot in a browser, until it is told to stop.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use super::exit::{Exit, Status};
use super::signal::stop_signal;
use super::{http, paths};
use crate::app::Setup;
use crate::chat::{self, Bot, PrivacyUrl};
use crate::place::ServerScope;
use crate::platform::Event;
use crate::store::{self, Store};
use crate::time::TimeSource;
use crate::web::{Address, Links, PublicUrl, Room, Village, limits};

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. 0.0.0.0:8080 lets in others on your network who have the invitation
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    address: String,
    /// The village's own database, which is never the Discord bot's
    #[arg(long, value_name = "FILE", default_value = "cunkou-web.db")]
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
    let stop = stop_signal()?;
    let listener = listen(&address).await?;
    let listening = listener.local_addr().map_err(Exit::cannot_start)?;
    let address = Address::new(listening, url);
    let is_shared = address.is_shared();
    // Systems usually allow 256 or 1,024 open files. If that cannot be raised, connections wait.
    let _ = rlimit::increase_nofile_limit((limits::SOCKETS + limits::CONNECTIONS + 100) as u64);

    let store = Store::open_web(&database).map_err(database_error)?;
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
    // The village works without a terminal to print to.
    let _ = std::io::stdout().write_all(welcome(&village.links().await?, is_shared).as_bytes());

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

fn welcome(Links { host, invitation }: &Links, is_shared: bool) -> String {
    let others = if is_shared {
        let code = qr_code(invitation);
        format!(
            "Invite others with this link, or let them scan its code:\n\n  {invitation}\n\n{code}"
        )
    } else {
        "To invite others on your network, start it with --address 0.0.0.0:8080.\n".to_owned()
    };
    format!(
        "\nThe village is open. This link makes you its host, so keep it to yourself:\n\n  {host}\n\n\
         {others}\nCtrl-C stops it. Nothing is lost.\n"
    )
}

/// It sets colours, since a scanner wants dark on light whatever the terminal's theme.
pub fn qr_code(link: &str) -> String {
    let code = QrCode::new(link).map(|code| code.render::<Dense1x2>().build());
    let lines = code.iter().flat_map(|code| code.lines());
    lines.map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect()
}
