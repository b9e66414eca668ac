// Making and finding elements. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes] False leaves one out.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.filter((child) => child !== false && child != null));
  return element;
}

/**
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(button: HTMLButtonElement) => unknown} onClick
 * @param {Child[]} children
 * @returns {HTMLButtonElement}
 */
export function button(attributes, onClick, ...children) {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onClick(element));
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Leaves the children alone if they would look the same, so that they keep the focus.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function updateChildren(parent, children) {
  const old = parent.childNodes;
  if (old.length === children.length && children.every((it, at) => it.isEqualNode(old[at] ?? null)))
    return;
  parent.replaceChildren(...children);
}

/**
 * An emoji that a screen reader passes over.
 * @param {string} emoji
 * @returns {HTMLElement}
 */
export function decoration(emoji) {
  return make("span", { "aria-hidden": "true" }, emoji);
}

/**
 * @param {"close" | "more"} name One of the shapes at the foot of `village.html`.
 * @returns {SVGElement}
 */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, use] = [
    document.createElementNS(namespace, "svg"),
    document.createElementNS(namespace, "use"),
  ];
  use.setAttribute("href", `#icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * Places an element on part of a picture.
 * @param {HTMLElement} element
 * @param {import("./protocol.js").Area} area
 */
export function layOver(element, area) {
  const [left, top, width, height] = area.map((percent) => `${percent}%`);
  Object.assign(element.style, { left, top, width, height });
}
