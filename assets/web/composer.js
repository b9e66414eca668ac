// The message box: talk, typed moves and commands. What cannot be sent is put back in it.

/** @import { Command, Message } from "./protocol.js" */
import { currentAnswer } from "./answer.js";
import { openCommand, runCommand, startCommand } from "./command_form.js";
import { commandsMatching, isCommandLine, readCommand } from "./command_line.js";
import { send } from "./connection.js";
import { find } from "./dom.js";
import { isBoard, plainText } from "./message.js";
import { say, setup } from "./setup.js";
import { focusBoard, stagedMessage } from "./stage.js";
import { amPlaying, liveBoard, state } from "./state.js";
import { Suggestions } from "./suggestions.js";
import { toast } from "./toast.js";

const input = find("#text", HTMLInputElement);
const aloud = find("#aloud", HTMLElement);
const slash = find("#slash", HTMLElement);
const contextBar = find("#context", HTMLElement);
const contextText = find("#context span", HTMLElement);
const suggestions = new Suggestions(input, find("#commands", HTMLElement));

/** @type {{kind: "reply" | "edit", message: Message} | undefined} */
let context;
/**
 * The board that was in view when typing began. An opponent's move may have replaced it since.
 * @type {Message | undefined}
 */
let typingAt;

export function startComposer() {
  aloud.setAttribute("aria-pressed", sessionStorage.getItem("aloud") ?? "true");
  input.value = draft();
  input.addEventListener("input", () => setText(input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
    if (context) cancelContext();
    else focusBoard();
  });
  find("#composer", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  // On a phone these buttons are shown only while the box has the focus.
  for (const control of [aloud, find("#send", HTMLElement)])
    control.addEventListener("mousedown", (event) => event.preventDefault());
  find("#context button", HTMLElement).addEventListener("click", cancelContext);
  find("#skip", HTMLElement).addEventListener("click", () => input.focus());
  aloud.addEventListener("click", () => {
    aloud.setAttribute("aria-pressed", String(!isAloud()));
    sessionStorage.setItem("aloud", String(isAloud()));
    renderComposer();
  });
  slash.addEventListener("click", (event) => {
    suggestions.show(suggestions.isOpen ? [] : setup.commands.map(suggestionFor));
    // The keyboard needs the focus there, but on a phone that would cover the list with keys.
    if (event.detail === 0) input.focus();
  });
  document.addEventListener(
    "click",
    ({ target }) => target === slash || target === input || suggestions.show([]),
  );
  document.addEventListener("keydown", ({ key, target }) => {
    if (isCommandLine(key) && target instanceof Element && !target.closest("input, select, dialog"))
      input.focus();
  });
}

export function renderComposer() {
  if (context && context.message.channel !== state.channel) cancelContext();
  const board = liveBoard();
  const isWatching = !!board && !amPlaying(board);
  const isSealed = isWatching && !!board.body.table?.isQuiet;
  aloud.hidden = !isWatching || isSealed;
  input.placeholder = say(isSealed ? "ui-quiet" : remarkTarget() ? "ui-remark" : "ui-message");
}

/** @param {Message} message */
export function startReplying(message) {
  cancelContext();
  setContext({ kind: "reply", message });
  input.focus();
}

/** @param {Message} message */
export function startEditing(message) {
  setContext({ kind: "edit", message });
  setText(message.body.said ?? "");
  input.focus();
}

/** @returns {string} What was typed and not sent. It outlasts a reload, and an edit of another message. */
function draft() {
  return sessionStorage.getItem("draft") ?? "";
}

/** @returns {Message | undefined} A puzzle, lesson or study, which would take a typed move. */
function boardInView() {
  return [currentAnswer(), stagedMessage()].find((it) => it && isBoard(it) && !it.body.table);
}

/** @returns {boolean} */
function isAloud() {
  return aloud.getAttribute("aria-pressed") === "true";
}

/**
 * An onlooker's words are replies to the board, and so are drawn on it, unless they turn that off.
 * @returns {Message | undefined}
 */
function remarkTarget() {
  return !aloud.hidden && isAloud() ? liveBoard() : undefined;
}

/** @param {typeof context} next */
function setContext(next) {
  context = next;
  contextBar.hidden = !next;
  if (next)
    contextText.textContent =
      next.kind === "edit" ? say("ui-editing") : `↩ ${plainText(next.message)}`;
}

function cancelContext() {
  const wasEditing = context?.kind === "edit";
  setContext(undefined);
  if (wasEditing) setText(draft());
}

/** @param {string} text */
function setText(text) {
  if (input.value !== text) input.value = text;
  typingAt = text ? (typingAt ?? boardInView()) : undefined;
  if (context?.kind !== "edit") sessionStorage.setItem("draft", text);
  const [isCommand, read] = [isCommandLine(text) && context?.kind !== "edit", readCommand(text)];
  if (isCommand && read && Object.keys(read.values).length > 0) {
    // Enter sends the line as it is. The one suggestion opens it as a form.
    const choose = () => {
      setText("");
      openCommand(read.command, { values: read.values });
    };
    const detail = read.command.options.map(({ label }) => `${label}:`).join("  ");
    suggestions.show([{ label: `/${read.command.label}`, detail, choose }]);
  } else {
    suggestions.show(isCommand ? commandsMatching(text).map(suggestionFor) : [], true);
  }
}

/**
 * @param {Command} command
 * @returns {import("./suggestions.js").Suggestion}
 */
function suggestionFor(command) {
  const choose = () => {
    setText(isCommandLine(input.value) ? "" : input.value);
    startCommand(command);
  };
  return { label: `/${command.label}`, detail: command.about, choose };
}

async function submit() {
  const [text, was] = [input.value.trim(), context];
  if (!text) return;
  if (isCommandLine(text) && was?.kind !== "edit") return submitCommand(text);
  const target = [boardInView(), typingAt].find((it) => it && state.messages.has(it.id));
  const board = target?.channel === state.channel && !was ? target.id : null;
  setText("");
  cancelContext();
  const replyTo = (was?.message ?? remarkTarget())?.id ?? null;
  const isSent = await send(
    was?.kind === "edit"
      ? { type: "edit", message: was.message.id, text }
      : { type: "say", channel: state.channel, text, replyTo, board },
  );
  if (isSent) return;
  setContext(context ?? was);
  setText(was?.kind === "edit" ? text : `${text} ${input.value}`.trim());
}

/** @param {string} text */
async function submitCommand(text) {
  const read = readCommand(text);
  if (!read) return toast(say("ui-no-command", text.split(/\s/)[0]));
  setText("");
  const reply = await runCommand(read.command, read.values);
  if (reply.refusal) openCommand(read.command, { values: read.values, refused: reply });
}
