//! Questions at a terminal, in the system's language.

use std::io::{IsTerminal, Write, stderr, stdin, stdout};

use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, Password, PasswordDisplayMode, Select};

use super::exit::{Exit, Status};
use crate::words::{Language, say};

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
            .with_help_message(&say!(language, "prompt-choose"))
            .with_render_config(look())
            .raw_prompt();
    chosen.map(|it| it.index == 0).map_err(|error| stopped(language, error))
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

/// After a double click on Windows the window closes with the program, and takes its error along.
pub fn keep_window_open() {
    if is_possible() && is_alone_in_its_window() {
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
