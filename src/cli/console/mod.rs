//! `cunkou console`: the same bot in a terminal, where one typist speaks for everyone.

mod fault;
mod invocation;
mod line;
mod output;
mod plain_text;
#[cfg(feature = "workshop")]
pub mod release;
mod server;
mod terminal;

use std::io::{BufRead, IsTerminal, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use unicode_segmentation::UnicodeSegmentation;

use self::line::{Action, Line};
use self::server::{MODERATOR, SERVER};
use self::terminal::{ConsoleResponder, Terminal};
use super::exit::Exit;
use crate::app::Setup;
use crate::chat::{self, Bot, PrivacyUrl};
use crate::ids::{ChannelId, MessageId};
use crate::place::{Place, Rights, ServerScope};
use crate::platform::{
    Audience, Command, Event, IncomingMessage, Interaction, InteractionKind, Person,
};
use crate::store::Store;
use crate::time::TimeSource;
use crate::words::{Language, say};

/// Discord's own limit on a message is 4,000 characters.
const LINE_LIMIT: usize = 16 * 1024;

#[derive(clap::Args)]
pub struct Args {
    /// Where pictures and records are saved
    #[arg(long, value_name = "DIR", default_value = "cunkou-console")]
    pictures: PathBuf,
    /// Everyone's language: en, zh-CN or zh-TW
    #[arg(long, default_value = "en", value_parser = line::language)]
    language: Language,
    /// A privacy policy for /help to link
    #[arg(long, value_name = "URL")]
    privacy_url: Option<PrivacyUrl>,
}

pub async fn run(args: Args) -> Result<(), Exit> {
    let console = Console::start(args, Store::in_memory()?, TimeSource::system()).await?;

    output::print(&(say!(console.language, "console-greeting") + "\n"));
    let is_piped = !std::io::stdin().is_terminal();
    let mut lines = read_lines();
    while let Some(typed) = lines.recv().await {
        let line = typed.and_then(|text| {
            if is_piped && !text.is_empty() {
                output::print(&format!("> {text}\n"));
            }
            Line::read(&text)
        });
        let done = match line {
            Ok(Line::Quit) => break,
            Ok(line) => console.run_line(line),
            Err(advice) => Err(advice),
        };
        if let Err(advice) = done {
            output::print(&format!("! {advice}\n"));
        }
        console.bot.wait_until_idle().await;
    }
    console.bot.shutdown().await;
    Ok(())
}

/// Reads on a thread of its own, as a blocked read cannot be called off.
fn read_lines() -> mpsc::Receiver<Result<String, String>> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        loop {
            let mut bytes = Vec::new();
            let read = (&mut input).take(LINE_LIMIT as u64).read_until(b'\n', &mut bytes);
            let line = match read {
                Ok(0) | Err(_) => return,
                Ok(LINE_LIMIT) if !bytes.ends_with(b"\n") => {
                    let _ = input.skip_until(b'\n');
                    Err(format!("A line may hold at most {LINE_LIMIT} bytes."))
                }
                Ok(_) => match str::from_utf8(&bytes) {
                    Ok(text) if !text.contains('\0') => {
                        Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
                    }
                    _ => Err("This line is not UTF-8 text.".to_owned()),
                },
            };
            if sender.blocking_send(line).is_err() {
                return;
            }
        }
    });
    lines
}

struct Console {
    bot: Bot,
    terminal: Arc<Terminal>,
    time: TimeSource,
    commands: Vec<Command>,
    language: Language,
}

impl Console {
    async fn start(args: Args, store: Store, time: TimeSource) -> Result<Self, Exit> {
        let terminal = Arc::new(Terminal::new(args.pictures, time.clone()));
        let setup = Setup::new(store, time.clone());
        let bot = Bot::start(setup, terminal.clone(), args.privacy_url).await?;
        bot.handle_event(Event::Online(ServerScope::All));
        Ok(Self { bot, terminal, time, commands: chat::commands(), language: args.language })
    }

    /// An error is advice for the typist.
    fn run_line(&self, line: Line) -> Result<(), String> {
        match line {
            Line::Blank | Line::Quit => {}
            Line::Help => output::print(&(say!(self.language, "console-help") + "\n")),
            Line::Wait(duration) => self.time.skip(duration),
            Line::By(name, action) => {
                let person = self.terminal.server().person(&name);
                if person.is_bot {
                    return Err(format!("{name} is the bot. Choose another name."));
                }
                self.run_as(person, action)?;
            }
        }
        Ok(())
    }

    fn run_as(&self, person: Person, action: Action) -> Result<(), String> {
        let channel = self.terminal.server().channel_of(person.id);
        match action {
            Action::Say(text) => {
                self.say(person, channel, text, None);
            }
            Action::Reply(text) => {
                let board = self.terminal.server().board_in(channel);
                let board = board.ok_or("There is no board here to reply to.")?;
                let id = self.say(person.clone(), channel, text, Some(board));
                self.terminal.server().member(person.id).last_reply = Some((channel, id));
            }
            Action::Edit(text) => {
                let reply = self.terminal.server().member(person.id).last_reply;
                let (channel, id) = reply.ok_or("There is no /reply of yours to edit.")?;
                self.bot.handle_event(Event::Edited { channel, id, text });
            }
            Action::Delete => {
                let reply = self.terminal.server().member(person.id).last_reply.take();
                let (channel, id) = reply.ok_or("There is no /reply of yours to delete.")?;
                self.bot.handle_event(Event::Deleted { channel, ids: vec![id] });
            }
            Action::React(emoji) => {
                let board = self.terminal.server().board_in(channel);
                let message = board.ok_or("There is no board here to react to.")?;
                if emoji.is_empty() {
                    let person = Some(person.id);
                    self.bot.handle_event(Event::ReactionsRemoved {
                        channel,
                        message,
                        person,
                        emoji: None,
                    });
                } else if emoji.is_ascii() || emoji.graphemes(true).count() > 1 {
                    return Err("Give one emoji, as in /react 🔥".to_owned());
                } else {
                    self.bot.handle_event(Event::Reacted { channel, message, person, emoji });
                }
            }
            Action::Go(number) => {
                let name = self.terminal.server().move_person(person.id, number)?;
                output::print(&format!("{} is now in {name}.\n", person.name));
            }
            Action::Language(language) => {
                self.terminal.server().member(person.id).language = Some(language);
            }
            Action::Press(key) => {
                let (shown, id) = self.terminal.server().find_button(person.id, &key)?;
                let kind = InteractionKind::Press {
                    id,
                    message: shown.id,
                    private: shown.only_for.is_some(),
                };
                self.interact(person, shown.channel, kind, Some(shown.id));
            }
            Action::Command(text) => {
                let language = self.language_of(&person);
                let (kind, audience) =
                    invocation::read(&text, &self.commands, &mut self.terminal.server())
                        .map_err(|fault| fault.advice(language))?;
                if audience == Audience::Moderators && !is_moderator(&person) {
                    return Err(format!("That is for moderators. Type it as {MODERATOR}: /{text}"));
                }
                self.interact(person, channel, kind, None);
            }
        }
        Ok(())
    }

    fn language_of(&self, person: &Person) -> Language {
        self.terminal.server().member(person.id).language.unwrap_or(self.language)
    }

    fn say(
        &self,
        person: Person,
        channel: ChannelId,
        text: String,
        reply_to: Option<MessageId>,
    ) -> MessageId {
        let id = MessageId(self.terminal.server().new_id());
        let language = self.language_of(&person);
        let message = IncomingMessage { id, channel, person, text, reply_to, sees_turned: false };
        self.bot.handle_event(Event::typed(SERVER, message, language));
        id
    }

    fn interact(
        &self,
        person: Person,
        channel: ChannelId,
        kind: InteractionKind,
        pressed: Option<MessageId>,
    ) {
        let language = self.language_of(&person);
        let mut server = self.terminal.server();
        let terminal = Arc::clone(&self.terminal);
        let public_answer = None.into();
        let responder =
            ConsoleResponder { terminal, person: person.id, channel, pressed, public_answer };
        let interaction = Interaction {
            id: server.new_id(),
            place: Place { server: SERVER, channel, kind: server.channel_kind(channel) },
            rights: Rights { write: true, moderate: is_moderator(&person), manage_server: true },
            language,
            missing_permissions: Vec::new(),
            slow_mode: Duration::ZERO,
            device_zone: None,
            sees_turned: false,
            has_word_filter: false,
            person,
            kind,
        };
        drop(server);
        self.bot.handle_interaction(interaction, Arc::new(responder));
    }
}

fn is_moderator(person: &Person) -> bool {
    person.name.eq_ignore_ascii_case(MODERATOR)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::collection::vec;
    use proptest::sample::select;

    use super::server::Server;
    use super::*;
    use crate::rich_text::RichText;
    use crate::testing::for_all;
    use crate::time::Timestamp;

    #[test]
    fn no_jumble_of_words_and_marks_makes_a_reader_panic() {
        let pieces = "challenge |约棋 |comment |tournament |棋種|text|at|game|jungle|wait |1d|99999999999999999999\
            |:|：| |\u{3000}|/|[|]|\"|?|@|#|<|>|<countdown:|<person:|<date:|`|```|\\|*|~|-|\n|棋|0";
        let texts = vec(select(pieces.split('|').collect::<Vec<_>>()), 1..12);
        let (commands, understood) = (chat::commands(), Cell::new(0));
        for_all(20_000, texts, |pieces| {
            let (text, mut server) = (pieces.concat(), Server::new());
            let is_line = Line::read(&text).is_ok();
            let is_command = invocation::read(&text, &commands, &mut server).is_ok();
            understood.update(|count| count + usize::from(is_line) + usize::from(is_command));
            let plain = plain_text::render(&RichText::new(text), &server, Timestamp(0));
            assert!(plain.lines().count() <= pieces.len());
        });
        assert!(understood.get() > 1000);
    }
}
