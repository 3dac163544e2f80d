// Requests and invitations that wait for the player's answer.

import { joinGame } from "../api/changes.js";
import { randomHex } from "../api/random.js";
import { button } from "../parts/controls.js";
import { myName } from "../parts/name.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { answerOnce, friendWith, isAnswered, readFriends, requests, state } from "./data.js";

/** A "No" deletes what is at `path`. */
function question(path, words, about, yes, agree) {
  const off = isAnswered(path);
  return html`<div class="felt stack friend-call" role="group" aria-label=${words}>
    <h2>${words}</h2>
    ${about}
    <div class="row even">
      ${button(yes, agree, { kind: "gold", off })}
      ${button(t("decline"), () => answerOnce("DELETE", path), { off })}
    </div>
  </div>`;
}

export const answerRequest = (method, { id }) => answerOnce(method, `/friends/${id}`);

const requestCard = (friend) =>
  question(
    `/friends/${friend.id}`,
    t("friend_is_incoming", friend),
    html`<p class="note">${t("friend_add_means")}</p>`,
    t("accept"),
    () => answerRequest("PUT", friend),
  );

export const invitationFor = (id) =>
  state.invitations.find((one) => one.incoming && one.game === id);

async function join({ id, dice }) {
  // The game may start with this join, and then it is too late for a seed.
  const seed = dice === "server" ? { client_seed: randomHex() } : {};
  const joined = await joinGame(myName(), { game: id, ...seed });
  await readFriends();
  // The server's refusal would tell the player to ask for a code.
  if (!joined && !invitationFor(id)) update({ notice: t("problem_invitation_not_found") });
}

function invitationCard(invitation, game) {
  const friend = friendWith(invitation.friend);
  if (!(friend && game)) return null;
  const seconds = game.turn_seconds;
  const clock = seconds ? t("friend_clock", { time: duration(seconds) }) : t("friend_no_clock");
  const link = html` · <a href="#/game/${game.id}">${t("friend_see_game")}</a>`;
  return question(
    `/invitations/${invitation.id}`,
    t("friend_invites", friend),
    html`<p class="note">${clock}${game.id === state.gameId ? nothing : link}</p>`,
    t("friend_play"),
    () => join(game),
  );
}

export const toAnswer = () => [
  state.invitations.map((invitation) => invitationCard(invitation, invitation.terms)),
  requests("incoming").map(requestCard),
];

export function invitationTo(game) {
  const invitation = invitationFor(game.id);
  return invitation && invitationCard(invitation, game);
}
