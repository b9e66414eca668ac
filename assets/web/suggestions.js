// A list of suggestions for a text box, worked by touch or by the arrow keys.

import { make } from "./dom.js";

/** @typedef {{label: string, detail?: string, choose: () => void}} Suggestion */

export class Suggestions {
  /** @type {Suggestion[]} */
  #items = [];
  #selected = -1;
  #input;
  #list;

  /**
   * @param {HTMLInputElement} input
   * @param {HTMLElement} list Has an id, and the role of a listbox.
   */
  constructor(input, list) {
    this.#input = input;
    this.#list = list;
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", list.id);
    input.addEventListener("keydown", (event) => this.#onKey(event));
    // The focus stays in the text box.
    list.addEventListener("mousedown", (event) => event.preventDefault());
    list.tabIndex = -1;
    this.show([]);
  }

  get isOpen() {
    return this.#items.length > 0;
  }

  /**
   * @param {Suggestion[]} items None closes the list.
   * @param {boolean} [selectsFirst] Whether Enter then takes the first.
   */
  show(items, selectsFirst = false) {
    this.#items = items;
    const options = items.map(({ label, detail, choose }, index) => {
      const small = detail && make("div", { class: "small" }, detail);
      const option = make(
        "li",
        { role: "option", id: `${this.#list.id}-${index}` },
        make("b", {}, label),
        small,
      );
      option.addEventListener("click", choose);
      return option;
    });
    this.#list.replaceChildren(...options);
    this.#list.hidden = !this.isOpen;
    this.#list.scrollTop = 0;
    this.#input.setAttribute("aria-expanded", String(this.isOpen));
    this.#select(selectsFirst ? 0 : -1);
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = index;
    [...this.#list.children].forEach((option, at) =>
      option.setAttribute("aria-selected", String(at === index)),
    );
    const option = this.#list.children[index];
    option?.scrollIntoView({ block: "nearest" });
    if (option) this.#input.setAttribute("aria-activedescendant", option.id);
    else this.#input.removeAttribute("aria-activedescendant");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // While Chinese is being composed, these keys belong to the input method.
    if (!this.isOpen || event.isComposing) return;
    const [count, item] = [this.#items.length, this.#items[this.#selected]];
    if (event.key === "ArrowDown") this.#select((this.#selected + 1) % count);
    else if (event.key === "ArrowUp")
      this.#select((Math.max(this.#selected, 0) + count - 1) % count);
    else if (event.key === "Escape") this.show([]);
    else if (event.key === "Enter" && item) item.choose();
    else return;
    event.preventDefault();
  }
}
