// The language, and what is said in it. Words are plain text; templates escape them.

import { recall, remember } from "../storage.js";
import en from "./en.js";
import es from "./es.js";

export const WORDS = { en, es };

/** A feature's words, as `{ en, es }`. */
export function addWords(languages) {
  for (const [code, words] of Object.entries(languages)) Object.assign(WORDS[code], words);
}

export function language() {
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((code) => Object.hasOwn(WORDS, code)) ?? "en";
}

export const setLanguage = (code) => remember("language", code);

/** Undefined for an unknown key, so that a new kind of event or error is passed over. */
export function t(key, values = {}) {
  return WORDS[language()][key]?.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The server's `detail` speaks to developers, so what players often meet has words of its own. */
export function explain({ code, errors = {}, retryAfter, message }) {
  const own = t(`problem_${code}`, { minutes: Math.ceil(retryAfter / 60) });
  return own ?? (Object.values(errors).flat().join(" ") || message);
}

export function percent(chance, options = {}) {
  return chance.toLocaleString(language(), { style: "percent", ...options });
}

export const list = (items) => new Intl.ListFormat(language()).format(items);

export function duration(seconds) {
  const [unit, size] =
    seconds >= 7200 ? ["hour", 3600] : seconds >= 120 ? ["minute", 60] : ["second", 1];
  return Math.floor(seconds / size).toLocaleString(language(), { style: "unit", unit });
}
