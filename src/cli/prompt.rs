//! Questions at a terminal, in the system's language.

use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal;
use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, Password, PasswordDisplayMode, Select};
use unicode_normalization::UnicodeNormalization;

use super::exit::{Exit, Status};
use crate::words::{Language, say};

const LOOK_FOR_CTRL_C_EVERY: Duration = Duration::from_millis(50);

pub fn system_language() -> Language {
    sys_locale::get_locale().and_then(|tag| Language::from_locale(&tag)).unwrap_or_default()
}

/// Whether there is a person to ask. The questions go to standard error.
pub fn is_possible() -> bool {
    stdin().is_terminal() && stderr().is_terminal()
}

/// Like `println!`, but goes on if standard output is closed.
pub fn tell(text: impl AsRef<str>) {
    let _ = writeln!(stdout(), "{}", text.as_ref());
}

/// Asks `question`, with its messages `-yes` and `-no` as answers. True for the first.
///
/// It is a list and not y/n, since a Chinese input method swallows letters.
pub fn either(language: Language, question: &str) -> Result<bool, Exit> {
    let answer = |number, suffix| {
        format!("{number}. {}", language.say(&format!("{question}-{suffix}"), None))
    };
    let chosen =
        Select::new(&language.say(question, None), vec![answer(1, "yes"), answer(2, "no")])
            .with_scorer(&|typed, _, _, index| (picked(typed) != Some(1 - index)).then_some(0))
            .with_help_message(&say!(language, "prompt-choose"))
            .with_render_config(look())
            .raw_prompt();
    chosen.map(|it| it.index == 0).map_err(|error| stopped(language, error))
}

/// The answer that the last key stands for. Any other key leaves both in the list.
fn picked(typed: &str) -> Option<usize> {
    match typed.nfkc().last()?.to_ascii_lowercase() {
        '1' | 'y' => Some(0),
        '2' | 'n' => Some(1),
        _ => None,
    }
}

/// Drops all that is typed meanwhile, but Ctrl-C. A second paste would otherwise show a secret,
/// and a second Enter would answer the next question unseen.
pub async fn wait_for<T>(language: Language, work: impl Future<Output = T>) -> Result<T, Exit> {
    let read_ctrl_c = || {
        let events =
            std::iter::from_fn(|| event::poll(Duration::ZERO).ok()?.then(event::read)?.ok());
        let mut keys = events.filter_map(|event| Event::as_key_press_event(&event));
        keys.any(|key| (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL))
    };
    let ctrl_c = async {
        while !read_ctrl_c() {
            tokio::time::sleep(LOOK_FOR_CTRL_C_EVERY).await;
        }
    };
    let _ = terminal::enable_raw_mode();
    let done = tokio::select! {
        done = work => Some(done).filter(|_| !read_ctrl_c()),
        () = ctrl_c => None,
    };
    let _ = terminal::disable_raw_mode();
    done.ok_or_else(|| stopped(language, InquireError::OperationInterrupted))
}

/// Shows a star for each character, so that one can tell that a paste has worked.
pub fn secret(language: Language, question: &str, help: &str) -> Result<String, Exit> {
    Password::new(question)
        .with_display_mode(PasswordDisplayMode::Masked)
        .without_confirmation()
        .with_help_message(help)
        .with_render_config(look())
        .prompt()
        .map_err(|error| stopped(language, error))
}

/// The default has an English word for a question that was cancelled.
fn look() -> RenderConfig<'static> {
    RenderConfig::default().with_canceled_prompt_indicator(Styled::new(""))
}

fn stopped(language: Language, error: InquireError) -> Exit {
    match error {
        InquireError::OperationInterrupted | InquireError::OperationCanceled => {
            Exit::new(Status::Interrupted, format!("\n{}", say!(language, "prompt-stopped")))
        }
        error => {
            Exit::new(Status::Failed, say!(language, "prompt-failed", cause = error.to_string()))
        }
    }
}

/// Whether it was started on Windows by a double click, and so has no command line behind it.
pub fn is_double_clicked() -> bool {
    is_possible() && is_alone_in_its_window()
}

/// After a double click the window closes with the program, and would take its error along.
pub fn keep_window_open() {
    if is_double_clicked() {
        eprintln!("\n{}", say!(system_language(), "prompt-close"));
        let _ = stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "no maintained crate wraps this call")]
fn is_alone_in_its_window() -> bool {
    let mut process = 0;
    // SAFETY: the pointer is to one id, and the length says so. The result counts all processes.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(&raw mut process, 1) == 1 }
}

#[cfg(not(windows))]
fn is_alone_in_its_window() -> bool {
    false
}
