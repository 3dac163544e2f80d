// What friends add to a game's screens: inviting from a lobby, and asking from a result.

import { button, icon, whoField } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { mySeats, otherPeople } from "../seats.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { answerOnce, changeFriends, friendWith, myFriends, state } from "./data.js";
import { friendRow, inviteFriend } from "./list.js";

/** A seat shows its account only if that is public. Otherwise the name is all there is to go by. */
const mayBe = (friend, player) =>
  player.account ? player.account === friend.account : player.name === friend.name;

export function friendsToInvite(game) {
  const invites = game.host && game.status === "waiting" && game.dice === "server" && !game.league;
  if (!invites) return nothing;
  const sentTo = ({ id }) =>
    state.invitations.find((one) => one.game === game.id && one.friend === id);
  const isHere = (friend) => otherPeople(game).some((player) => mayBe(friend, player));
  const row = (friend) => {
    const sent = sentTo(friend);
    if (!sent) {
      const look = { kind: "tool", label: t("friend_invite_named", friend) };
      return friendRow(
        friend,
        button(t("friend_invite"), () => inviteFriend(game, friend), look),
      );
    }
    const withdraw = () => answerOnce("DELETE", `/invitations/${sent.id}`);
    const look = { kind: "tool", label: t("friend_uninvite_named", friend) };
    return friendRow(friend, button(t("friend_withdraw"), withdraw, look), t("friend_invited"));
  };
  const friends = myFriends().filter((friend) => !isHere(friend));
  if (!friends.length) return nothing;
  friends.sort((a, b) => Number(!sentTo(a)) - Number(!sentTo(b)));
  return html`<section class="felt stack friends-to-invite">
    <h2>${t("friend_invite_some")}</h2>
    <ul class="stack">
      ${friends.map(row)}
    </ul>
  </section>`;
}

/** One seat of each other account. An open seat is only a name that the host typed. */
function rivals(game) {
  const people = otherPeople(game).filter(
    ({ open, blocked, holder }) => holder && !open && !blocked,
  );
  return people.filter((one, at) => people.findIndex(({ holder }) => holder === one.holder) === at);
}

const askedAt = (game, player) => friendWith(state.askedSeats[`${game.id}/${player.id}`]);

async function askToBeFriends(game, player) {
  const friend = await changeFriends("POST", "/friends", { game: game.id, player });
  if (friend) update({ askedSeats: { ...state.askedSeats, [`${game.id}/${player}`]: friend.id } });
  return friend;
}

function chooseWhom(game, players) {
  if (players.length === 1) return askToBeFriends(game, players[0].id);
  const names = players.map(({ id, label }) => [id, label]);
  const content = html`<p>${t("friend_add_means")}</p>
    ${whoField(t("player"), "player", names)}`;
  ask(t("friend_add"), content, t("friend_ask"), ({ player }) =>
    askToBeFriends(game, Number(player)),
  );
}

export function addAsFriend(game) {
  if (!state.friends || game.status !== "finished" || !mySeats(game).length) return nothing;
  const isLikeAFriend = (player) => myFriends().some((friend) => mayBe(friend, player));
  const asked = rivals(game).flatMap((player) => askedAt(game, player) ?? []);
  const left = rivals(game).filter(
    (player) => !askedAt(game, player) && !(player.account && isLikeAFriend(player)),
  );
  if (!asked.length && !left.length) return nothing;
  const add = () => chooseWhom(game, left);
  const offer = () =>
    left.every(isLikeAFriend)
      ? button(t("friend_add_namesake", left[0]), add, { kind: "tool namesake" })
      : button(html`${icon("people")}${t("friend_add")}`, add, { kind: "tool" });
  return html`<div class="add-friend">
    <div role="status">
      ${asked.map((friend) => html`<p>${t(`friend_is_${friend.status}`, friend)}</p>`)}
    </div>
    ${left.length ? offer() : nothing}
  </div>`;
}
