// Who the player's friends are, on home and on their own screen, and challenging one.

import { changeGame, createGame } from "../api/changes.js";
import { pause } from "../api/http.js";
import { button, icon, iconButton } from "../parts/controls.js";
import { ask, closeDialog, confirmThat } from "../parts/dialogs.js";
import { myName } from "../parts/name.js";
import { routes } from "../plugins.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { answerRequest, toAnswer } from "./answers.js";
import { changeFriends, myFriends, readFriends, requests, state } from "./data.js";

const TURN_SECONDS = { live: 60, slow: 86_400 };
const ON_HOME = 3;
const REFRESH_MS = 10_000;

export const inviteFriend = (game, friend) =>
  changeFriends("POST", `/games/${game.id}/invitations`, { friend: friend.id });

async function challenge(friend, pace) {
  closeDialog();
  const made = await createGame(myName(), { ready_check: true, turn_seconds: TURN_SECONDS[pace] });
  if (!made) return;
  // A live game mustn't start its clock on a host who has looked away.
  if (pace === "slow") changeGame(made.game, "POST", "/ready", {});
  inviteFriend(made.game, friend);
}

function askToChallenge(friend) {
  const way = (pace, kind) =>
    html`${button(t(`friend_${pace}`), () => challenge(friend, pace), { kind })}
      <p class="note">${t(`friend_${pace}_about`)}</p>`;
  ask(t("friend_challenge_named", friend), [way("live", "gold big"), way("slow", "mint big")]);
}

function about({ online, record }) {
  const score = record.games ? t("friend_record", record) : t("friend_no_record");
  if (online === null) return score;
  return `${t(online ? "friend_online" : "friend_away")} · ${score}`;
}

/** A link to their profile, if the client has profiles. */
function nameLink({ name, account }) {
  const address = `#/profile/${account}`;
  const isShown = routes.some(({ pattern }) => pattern.exec(address)?.[0] === address);
  return isShown ? html`<a href=${address}><bdi>${name}</bdi></a>` : html`<bdi>${name}</bdi>`;
}

export const friendRow = (friend, buttons, note = about(friend)) =>
  html`<li class="friend ${friend.online ? "online" : ""}">
    <div>${nameLink(friend)}<small>${note}</small></div>
    ${buttons}
  </li>`;

const challengeButton = (friend) =>
  button(t("friend_challenge"), () => askToChallenge(friend), {
    kind: "tinted",
    label: t("friend_challenge_named", friend),
  });

function removeButton(friend) {
  const title = t("friend_remove_named", friend);
  const remove = () => answerRequest("DELETE", friend);
  return iconButton("cross", title, () =>
    confirmThat(title, t("friend_remove_means"), remove, t("friend_remove")),
  );
}

export function friendsOnHome() {
  const friends = myFriends();
  if (!friends.length) return nothing;
  return html`<section class="card stack colour-1">
    <div class="row spread">
      <h2>${t("friends")}</h2>
      <a class="button tool" href="#/friends">${t("friends_all")}</a>
    </div>
    <ul class="stack">
      ${friends.slice(0, ON_HOME).map((friend) => friendRow(friend, challengeButton(friend)))}
    </ul>
  </section>`;
}

export const linkToFriends = () =>
  state.friends
    ? html`<a class="button tool" href="#/friends">${icon("people")}${t("friends")}</a>`
    : nothing;

function allFriends() {
  if (!state.friends && recall("account"))
    return html`<p class="note">${t(state.friendsFailed ? "list_failed" : "list_loading")}</p>`;
  const rows = myFriends().map((one) => friendRow(one, [challengeButton(one), removeButton(one)]));
  return rows.length
    ? html`<ul class="card stack colour-1">
        ${rows}
      </ul>`
    : html`<p class="card note">${t("friends_none")}</p>`;
}

function sentRequests() {
  const row = (friend) =>
    html`<li class="row spread">
      <bdi>${friend.name}</bdi>
      ${button(t("friend_withdraw"), () => answerRequest("DELETE", friend), { kind: "tool", label: t("friend_withdraw_named", friend) })}
    </li>`;
  const sent = requests("outgoing");
  return sent.length
    ? html`<section class="card stack">
        <h2>${t("friends_asked")}</h2>
        <ul class="stack">
          ${sent.map(row)}
        </ul>
      </section>`
    : nothing;
}

export const friendsScreen = {
  async open(signal) {
    while (!signal.aborted) {
      await readFriends();
      await pause(REFRESH_MS, signal);
    }
  },
  title: () => t("friends"),
  view: () =>
    html`<div class="page stack">
      <h1>${t("friends")}</h1>
      ${toAnswer()} ${allFriends()} ${sentRequests()}
    </div>`,
};
