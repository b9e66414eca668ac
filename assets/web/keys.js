// The keyboard presses the staged board's buttons that name a key: the arrows step through a study.

/** A press that is refused brings no new buttons. */
const PATIENCE_MS = 1500;

/**
 * A key pressed before the last one was answered. It waits for new buttons, or it would repeat that step.
 * @type {string | undefined}
 */
let queued;
/** @type {number | undefined} */
let waiting;

export function startKeys() {
  addEventListener("keydown", (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.defaultPrevented || isModified || needsKeys(event.target) || !find(event.key)) return;
    event.preventDefault();
    if (waiting) queued = event.key;
    else press(event.key);
  });
}

/** Call this when the stage has new buttons. */
export function onButtonsReady() {
  const key = queued;
  clearTimeout(waiting);
  queued = waiting = undefined;
  if (key) press(key);
}

/** @param {string} key */
function press(key) {
  const button = find(key);
  if (!button || button.disabled) return;
  waiting = setTimeout(() => (queued = waiting = undefined), PATIENCE_MS);
  button.click();
}

/**
 * @param {string} key
 * @returns {HTMLButtonElement | undefined}
 */
function find(key) {
  const found = [...document.querySelectorAll("#stage:not([hidden]) [aria-keyshortcuts]")].find(
    (it) => it.ariaKeyShortcuts === key,
  );
  return found instanceof HTMLButtonElement ? found : undefined;
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} Whether the keys move a caret or a choice there.
 */
function needsKeys(target) {
  if (document.querySelector("dialog[open]") || target instanceof HTMLSelectElement) return true;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && target.value !== "";
}
