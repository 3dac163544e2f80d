// Requests and invitations that wait for the player's answer.

import { joinGame } from "../api/changes.js";
import { randomHex } from "../api/random.js";
import { button } from "../parts/controls.js";
import { myName } from "../parts/name.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { changeFriends, friendWith, readFriends, requests, state } from "./data.js";

const question = (words, about, yes, no) =>
  html`<div class="felt stack friend-call" role="group" aria-label=${words}>
    <h2>${words}</h2>
    ${about}
    <div class="row even">${yes}${button(t("decline"), no)}</div>
  </div>`;

export const answerRequest = (method, { id }) => changeFriends(method, `/friends/${id}`);

const requestCard = (friend) =>
  question(
    t("friend_is_incoming", friend),
    html`<p class="note">${t("friend_add_means")}</p>`,
    button(t("accept"), () => answerRequest("PUT", friend), { kind: "gold" }),
    () => answerRequest("DELETE", friend),
  );

async function join({ id, dice }) {
  // The game may start with this join, and then it is too late for a seed.
  const seed = dice === "server" ? { client_seed: randomHex() } : {};
  await joinGame(myName(), { game: id, ...seed });
  readFriends();
}

function invitationCard(invitation, game) {
  const friend = friendWith(invitation.friend);
  if (!(friend && game)) return null;
  const seconds = game.turn_seconds;
  const clock = seconds ? t("friend_clock", { time: duration(seconds) }) : t("friend_no_clock");
  const link = html` · <a href="#/game/${game.id}">${t("friend_see_game")}</a>`;
  return question(
    t("friend_invites", friend),
    html`<p class="note">${clock}${game.id === state.gameId ? nothing : link}</p>`,
    button(t("friend_play"), () => join(game), { kind: "gold" }),
    () => changeFriends("DELETE", `/invitations/${invitation.id}`),
  );
}

export const toAnswer = () => [
  state.invitations.map((invitation) => invitationCard(invitation, invitation.terms)),
  requests("incoming").map(requestCard),
];

export function invitationTo(game) {
  const invitation = state.invitations.find((one) => one.incoming && one.game === game.id);
  return invitation && invitationCard(invitation, game);
}
