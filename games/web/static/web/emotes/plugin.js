// A few set phrases between the players of an online game.

import { request, serverTime } from "../api/http.js";
import { onEmote } from "../api/watch.js";
import { button } from "../parts/controls.js";
import { addTo } from "../plugins.js";
import { mySeats, otherPeople } from "../seats.js";
import { addState, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import { complain } from "../words/problems.js";
import en from "./en.js";
import es from "./es.js";

const SHOWN_MS = 6000;
const OPEN_AFTER_THE_END_MS = 600_000;
const OFFERED = {
  waiting: ["hello", "good_luck"],
  playing: ["good_luck", "nice", "ouch", "thanks"],
  finished: ["good_game", "thanks"],
};

const state = addState({ emotes: new Map() }); // by player, what each has just said

addWords({ en, es });

onEmote((said) => {
  state.emotes.set(said.player, said);
  update({});
  setTimeout(() => {
    if (state.emotes.get(said.player) === said) state.emotes.delete(said.player);
    update({});
  }, SHOWN_MS);
});

function bubbles(game) {
  const heard = ({ id, blocked }) => state.emotes.has(id) && !blocked && !recall("muted");
  const bubble = ({ id, label }) =>
    html`<p><bdi>${label}</bdi> <b>${t(`emote_${state.emotes.get(id).emote}`)}</b></p>`;
  return html`<div class="emotes" role="log">${game.players.filter(heard).map(bubble)}</div>`;
}

function phrases(game) {
  const isOver = game.ended_at && serverTime() - Date.parse(game.ended_at) > OPEN_AFTER_THE_END_MS;
  const hasCompany = game.dice === "server" && mySeats(game).length && otherPeople(game).length;
  // A game's stream closes at its rematch, so nobody would hear.
  if (!hasCompany || isOver || game.rematch || !OFFERED[game.status]) return nothing;
  // Not by the outbox: an emote that comes late is worse than none, and must hold up no move.
  const send = (emote) =>
    request("POST", `/games/${game.id}/emotes`, { body: { emote } }).catch(complain);
  const muted = recall("muted");
  const toggle = () => {
    remember("muted", !muted);
    update({});
  };
  const phrase = (emote) => button(t(`emote_${emote}`), () => send(emote), { kind: "tool" });
  return html`<div class="row tools phrases" role="group" aria-label=${t("emotes")}>
    ${muted ? nothing : OFFERED[game.status].map(phrase)}
    ${button(t(muted ? "emotes_unmute" : "emotes_mute"), toggle, { kind: "tool mute" })}
  </div>`;
}

addTo("game", bubbles, () => state.emotes.clear());
addTo("under", phrases);
