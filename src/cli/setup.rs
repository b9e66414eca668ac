//! `cunkou setup`: from a token to a bot that can be invited.

use std::path::Path;

use super::config::{self, Config};
use super::exit::{Exit, Status};
use super::prompt::{self, tell};
use super::serve;
use crate::discord::{self, PORTAL_URL, Portal, Profile, Settings, Token};
use crate::web;
use crate::words::{Language, one_line, say};

#[derive(Default, clap::Args)]
pub struct Args {
    /// Ask nothing, take the token from DISCORD_TOKEN, and do not start the bot
    #[arg(long)]
    yes: bool,
}

pub async fn run(file: Option<&Path>, Args { yes }: Args) -> Result<(), Exit> {
    let language = prompt::system_language();
    if !yes && !prompt::is_possible() {
        return Err(Exit::new(Status::Settings, say!(language, "setup-no-terminal")));
    }
    let (command, file) = (start_command(file), config::path_or_default(file));
    let (config, known) = Config::load_with_token_apart(file)?;
    let setup = Setup { language, config };
    let (token, mut portal) = if yes {
        let missing = || Exit::new(Status::Settings, say!(language, "setup-no-token"));
        setup.check(known?.ok_or_else(missing)?).await.map_err(|error| setup.exit(error))?
    } else {
        setup.ask_for_token(known.unwrap_or_default()).await?
    };
    tell(say!(language, "setup-application", name = one_line(portal.name())));

    // Nothing changes before the last answer, so Ctrl-C at a question leaves no half of a set-up.
    let has_consent = yes || setup.ask_for_consent(&portal)?;
    setup.save(file, &token)?;
    if has_consent {
        setup.take_steps(&mut portal).await;
    }
    setup.explain_steps_left(&portal);
    tell(format!("\n{}\n\n  {}\n", say!(language, "setup-invitation"), portal.invitation()));

    if yes || !prompt::either(language, "setup-start")? {
        tell(say!(language, "setup-later", command = command));
        return Ok(());
    }
    tell(say!(language, "setup-starting") + "\n");
    serve::run(Config { token: Some(token), ..setup.config }).await
}

/// The program as it was called, since it may not be on the path.
fn start_command(file: Option<&Path>) -> String {
    let program = std::env::args_os().next().unwrap_or("cunkou".into());
    let flag = file.map(|file| format!(" --config {}", file.display()));
    format!("{}{}", program.display(), flag.unwrap_or_default())
}

struct Setup {
    language: Language,
    /// It has no token.
    config: Config,
}

impl Setup {
    async fn check(&self, token: Token) -> Result<(Token, Portal), discord::Error> {
        let settings = Settings { token, api_url: self.config.api_url.clone(), shards: None };
        let description = say!(self.language, "setup-description");
        let portal =
            Portal::open(&settings, Profile { icon_png: web::icon(), description }).await?;
        Ok((settings.token, portal))
    }

    /// Asks until Discord accepts one.
    async fn ask_for_token(&self, known: Option<Token>) -> Result<(Token, Portal), Exit> {
        let language = self.language;
        if let Some(token) = known
            && prompt::either(language, "setup-keep-token")?
            && let Some(accepted) = self.try_token(token).await?
        {
            return Ok(accepted);
        }
        tell(format!("\n{}\n", say!(language, "setup-get-token", url = PORTAL_URL)));
        let (question, help) = (say!(language, "setup-token"), say!(language, "setup-token-help"));
        loop {
            let Ok(token) = config::unquoted(&prompt::secret(language, &question, &help)?).parse()
            else {
                tell(say!(language, "setup-not-a-token"));
                continue;
            };
            if let Some(accepted) = self.try_token(token).await? {
                return Ok(accepted);
            }
        }
    }

    /// `None` if Discord refuses it.
    async fn try_token(&self, token: Token) -> Result<Option<(Token, Portal)>, Exit> {
        loop {
            tell(say!(self.language, "setup-asking"));
            let error = match prompt::wait_for(self.language, self.check(token.clone())).await? {
                Ok(accepted) => return Ok(Some(accepted)),
                Err(error) => error,
            };
            let is_refused = matches!(error, discord::Error::Token);
            let exit = self.exit(error);
            tell(&exit.sentence);
            if is_refused {
                return Ok(None);
            }
            // The portal shows a token only once, so it is kept while the network is mended.
            if !prompt::either(self.language, "setup-retry")? {
                return Err(Exit::new(exit.status, say!(self.language, "prompt-stopped")));
            }
        }
    }

    fn exit(&self, error: discord::Error) -> Exit {
        let sentence = match &error {
            discord::Error::Token => say!(self.language, "setup-token-refused"),
            discord::Error::Unreachable(cause) => {
                say!(self.language, "setup-unreachable", cause = cause.as_str())
            }
            error => error.to_string(),
        };
        Exit { sentence, ..error.into() }
    }

    fn ask_for_consent(&self, portal: &Portal) -> Result<bool, Exit> {
        let plan = portal.plan();
        if plan.is_empty() {
            return Ok(true);
        }
        tell(format!("\n{}", say!(self.language, "setup-plan")));
        plan.into_iter().for_each(|step| tell(format!("  - {}", self.name_of(step))));
        tell("");
        prompt::either(self.language, "setup-consent")
    }

    fn save(&self, path: &Path, token: &Token) -> Result<(), Exit> {
        let (language, file) = (self.language, path.display().to_string());
        let is_private = config::save_token(path, token).map_err(|cause| {
            let cause = cause.to_string();
            Exit::new(
                Status::Settings,
                say!(language, "setup-not-saved", file = &file, cause = cause),
            )
        })?;
        tell(if is_private {
            say!(language, "setup-saved", file = &file)
        } else {
            say!(language, "setup-saved-openly", file = &file)
        });
        if Config::load(Some(path)).is_ok_and(|next| next.token.as_ref() != Some(token)) {
            tell(say!(language, "setup-overruled", file = &file));
        }
        Ok(())
    }

    async fn take_steps(&self, portal: &mut Portal) {
        let language = self.language;
        if portal.steps_left().is_empty() {
            tell(say!(language, "setup-nothing-to-do"));
        }
        for step in portal.plan() {
            let name = self.name_of(step);
            tell(match portal.take(step).await {
                Ok(()) => say!(language, "setup-step-done", step = name),
                Err(None) => say!(language, "setup-step-ignored", step = name),
                Err(Some(why)) => {
                    say!(language, "setup-step-refused", step = name, cause = one_line(&why))
                }
            });
        }
    }

    fn explain_steps_left(&self, portal: &Portal) {
        let steps = portal.steps_left();
        if !steps.is_empty() {
            tell(format!("\n{}", say!(self.language, "setup-by-hand")));
        }
        for step in steps {
            let how = self.language.say(&format!("setup-by-hand-{}", step.id()), None);
            tell(format!("  - {}\n    {}", portal.page(step), how.replace('\n', "\n    ")));
        }
    }

    fn name_of(&self, step: discord::Step) -> String {
        self.language.say(&format!("setup-step-{}", step.id()), None)
    }
}
