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

/** A refusal in a player's words. The server's own `detail` speaks to developers. */
export function explain(problem) {
  const { code, errors = {}, retryAfter, message } = problem;
  const own = t(`problem_${code}`, { ...problem, minutes: Math.ceil(retryAfter / 60) });
  const byField = Object.entries(errors).map(([path, faults]) =>
    aboutField(path, faults.join(" ")),
  );
  return own ?? (byField.join(" ") || message).replace(/\b[a-z]+(_[a-z]+)+\b/g, fieldName);
}

/** The `name` of `players.0.name`. */
export const fieldOf = (path) => path.split(".").findLast((part) => !/^\d+$/.test(part));

const fieldName = (field) =>
  t("quoted", { text: t(`field_${field}`) ?? field.replaceAll("_", " ") });

function aboutField(path, fault) {
  const name = fieldName(fieldOf(path));
  const named = fault.replace(/(this|este) (field|value|campo|valor)/gi, name);
  return named === fault ? `${name}: ${fault}` : named;
}

export function percent(chance, options = {}) {
  return chance.toLocaleString(language(), { style: "percent", ...options });
}

export const list = (items) => new Intl.ListFormat(language()).format(items);

export const dateAndTime = (time) =>
  new Date(time).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export const ordinal = (number) =>
  t(`ordinal_${new Intl.PluralRules(language(), { type: "ordinal" }).select(number)}`, { number });

export function duration(seconds) {
  const [unit, size] =
    seconds >= 7200 ? ["hour", 3600] : seconds >= 120 ? ["minute", 60] : ["second", 1];
  return Math.floor(seconds / size).toLocaleString(language(), { style: "unit", unit });
}
