// The bot's own words, so that one test can be run in each language.

import { readFileSync, readdirSync } from "node:fs";

/** The longest stretch of a message that has no variable or markup in it. */
export function word(locale, key) {
  const folder = `assets/locales/${locale.startsWith("zh") ? locale : "en"}`;
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ftl"));
  const catalogue = files.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
  const [, message] = catalogue.match(new RegExp(`^${key} =\\s+(.*)$`, "m"));
  const parts = message.split(/\{.*?\}|\*\*|`.*?`/).map((part) => part.trim());
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
