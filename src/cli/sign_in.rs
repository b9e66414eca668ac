//! `cunkou sign-in`: a link for someone who is locked out of the village in a browser.

use std::path::PathBuf;

use super::exit::{Exit, Status};
use super::web::{DEFAULT_DATABASE, database_error, qr_code};
use crate::store::Db;
use crate::store::web::Member;
use crate::time::TimeSource;
use crate::web::{self, Address, limits};
use crate::words::one_line;

#[derive(clap::Args)]
pub struct Args {
    /// Their name in the village. With none, the names are listed
    name: Vec<String>,
    /// The database of `cunkou web`, which may be running
    #[arg(long, value_name = "FILE", default_value = DEFAULT_DATABASE)]
    database: PathBuf,
}

pub async fn run(Args { name, database }: Args) -> Result<(), Exit> {
    let db = Db::beside_village(&database).map_err(database_error)?;
    let never_started = || Exit::new(Status::Database, "Start `cunkou web` first.");
    let address = Address::load(&db)?.ok_or_else(never_started)?;
    let member = member_named(db.members()?, &one_line(&name.join(" ")))?;
    let key = web::new_sign_in_key(&db, member.id, TimeSource::system().now())?;
    let (link, local_link) = (address.link(&key), address.host_link(&key));
    let minutes = limits::SIGN_IN_LINK_LIFE.as_secs() / 60;
    anstream::println!(
        "This link signs {} in, so give it to nobody else. It works once, for {minutes} minutes.\n\n  \
         {link}\n\n{}",
        member.name,
        qr_code(&link)
    );
    if local_link != link {
        println!("On this computer, use this one instead:\n\n  {local_link}");
    }
    Ok(())
}

/// Names that differ only in case cannot both be taken.
fn member_named(members: Vec<Member>, name: &str) -> Result<Member, Exit> {
    let names = members.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ");
    let sentence = match (members.is_empty(), name.is_empty()) {
        (true, _) => "Nobody has joined the village yet.".to_owned(),
        (false, true) => format!("Give one of these names: {names}."),
        (false, false) => format!("Nobody is called {name}. Give one of these names: {names}."),
    };
    let found = members.into_iter().find(|it| it.name.to_lowercase() == name.to_lowercase());
    found.ok_or(Exit::new(Status::Failed, sentence))
}
