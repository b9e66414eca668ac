//! Typed words such as "resign" or "accept".
//! Each makes the same call as its command or button, and is answered with a public reply.

use std::time::Duration;

use super::{invitation, offer_messages};
use crate::app::games::GameRefusal;
use crate::app::games::offers::{Decided, Decision};
use crate::app::games::typed_acts::{Intent, TypedAct};
use crate::app::games::waiting::Answered;
use crate::app::{self, Actor, Api};
use crate::chat::arrivals::Wait;
use crate::chat::bot::Bot;
use crate::chat::error::Error;
use crate::chat::replies::Occasion;
use crate::crowd::Motion;
use crate::ids::MessageId;
use crate::place::Rights;
use crate::platform::{Failure, IncomingMessage, Message, Urgency};
use crate::rules::typed::ActWord;
use crate::table::{Participant, Reply};

/// A message that is one of these words, from someone who may use it.
pub struct ActMessage {
    id: MessageId,
    author: Participant,
    word: ActWord,
    act: TypedAct,
}

struct ActAnswer {
    message: Message,
    /// True if typing the word again gives the same answer, so replies must be rate limited.
    is_repeatable: bool,
}

impl Bot {
    /// `None` for other talk. Reads the store only if the message is one of the words.
    pub(in crate::chat) async fn act_in(
        &self,
        said: &IncomingMessage,
    ) -> app::Result<Option<ActMessage>> {
        let Some(word) = ActWord::parse(&said.text) else { return Ok(None) };
        let act = self.app.typed_act(said.channel, said.person.id, word).await?;
        Ok(act.map(|act| ActMessage { id: said.id, author: (&said.person).into(), word, act }))
    }

    pub(in crate::chat) async fn process_act(&self, message: ActMessage) -> app::Result<()> {
        let TypedAct { intent, place, .. } = message.act;
        self.app.set_in_server(place.server, true).await?;
        self.unpause_sender(place.channel);
        let work = self.clone().act_and_reply(message);
        if matches!(intent, Intent::AnswerChallenge(..)) {
            // Accepting may open a thread, so spawn it: later moves must not wait for that.
            self.app.tasks().spawn(work);
        } else {
            work.await;
        }
        Ok(())
    }

    async fn act_and_reply(self, ActMessage { id, author, word, act }: ActMessage) {
        let (channel, person) = (act.place.channel, author.id);
        let api = Api::new(self.app.clone(), actor(author, act), id.0);
        match carry_out(&api, act.intent).await {
            Ok(ActAnswer { message, is_repeatable: false }) => {
                self.announce(id, act, message, Urgency::High);
            }
            Ok(ActAnswer { message, .. }) => {
                if self.may_reply(channel, Occasion::Word(person, word)) {
                    // Replies to voters are low priority, so that many voters cannot delay a board.
                    let urgency = if act.is_from_voter { Urgency::Low } else { Urgency::High };
                    self.announce(id, act, message, urgency);
                }
            }
            Err(error) => {
                let mistake = Occasion::Mistake((!act.is_from_voter).then_some(person));
                if let Some(refusal) = Error::App(error).report(act.language)
                    && self.may_reply(channel, mistake)
                {
                    self.reply(channel, id, refusal, Urgency::Low);
                }
            }
        }
    }

    fn announce(&self, to: MessageId, act: TypedAct, message: Message, urgency: Urgency) {
        let (bot, channel) = (self.clone(), act.place.channel);
        // Makes `revise_prompts` wait for this reply, in case the offer in it lapses at once.
        let arrival = self.shared.arrivals.add(channel, Wait::Briefly);
        self.app.tasks().spawn(async move {
            match bot.post_reply(channel, to, message, urgency).await {
                Ok(_) | Err(Failure::Busy | Failure::Blocked) => {}
                Err(failure) => tracing::warn!("An answer in channel {channel} failed: {failure}"),
            }
            drop(arrival);
        });
    }
}

/// The actor for a typed message. Its author can evidently write here. The bot's permissions
/// are unknown, but were checked when the challenge was made.
fn actor(person: Participant, act: TypedAct) -> Actor {
    Actor {
        person,
        place: act.place,
        rights: Rights { write: true, moderate: false, manage_server: false },
        language: act.language,
        bot_lacks: Vec::new(),
        slow_mode: Duration::ZERO,
        has_word_filter: false,
        sees_turned: false,
    }
}

async fn carry_out(api: &Api, intent: Intent) -> app::Result<ActAnswer> {
    let actor = api.actor();
    let done = |message| ActAnswer { message, is_repeatable: false };
    let decided = |decision: Decision| ActAnswer {
        message: offer_messages::decision(actor.language, &actor.person, &decision),
        is_repeatable: matches!(decision.decided, Decided::Backed { .. }),
    };
    Ok(match intent {
        Intent::Resign => ActAnswer {
            message: offer_messages::public_resign_question(
                &actor.person,
                &api.table_to_resign().await?,
            ),
            is_repeatable: true,
        },
        Intent::Ask(table, offer) => {
            decided(api.decide(Some(table), None, Motion::Ask(offer)).await?)
        }
        Intent::AnswerOffer(table, revision, offer, Reply::Agree) => {
            decided(api.decide(Some(table), Some(revision), Motion::Agree(offer)).await?)
        }
        Intent::AnswerOffer(table, revision, offer, Reply::Decline) => {
            decided(api.decline_offer(table, revision, offer).await?)
        }
        Intent::AnswerChallenge(id, Reply::Agree) => done(invitation::accepted(
            api.accept(id, Answered::InItsChannel).await?,
            actor.place.channel,
        )),
        Intent::AnswerChallenge(id, Reply::Decline) => done(invitation::declined(
            &actor.person,
            &api.decline_challenge(id, Answered::InItsChannel).await?,
        )),
        Intent::AnswerUnclear => return Err(GameRefusal::SeveralToAnswer.into()),
    })
}
