// The account's friends, requests and invitations.

import { submit } from "../api/changes.js";
import { readAll, request } from "../api/http.js";
import { addState, update } from "../state.js";
import { recall } from "../storage.js";

export const state = addState({
  friends: null, // with requests; null until they are read, and so on a server with no friends
  friendsFailed: false,
  invitations: [], // those that the player has got also have `terms`, their game
  answering: [], // the paths of those that have an answer which the lists don't show yet
  askedSeats: {}, // by `game/player`, the id of the friend or request that asking gave
});

const INVITATIONS_SHOWN = 10;

let owner = null; // the token that the lists belong to
let reads = 0;
let shown = 0; // the last read to end. On a weak signal they overlap.
let isServed = true;

/** True if the account has changed, and then nothing of the last one's stays. */
export function dropOthersLists() {
  const token = recall("account")?.token ?? null;
  if (token === owner) return false;
  owner = token;
  shown = reads;
  Object.assign(state, { friends: null, friendsFailed: false, invitations: [], askedSeats: {} });
  return true;
}

export async function readFriends() {
  dropOthersLists();
  if (!owner || !isServed) return;
  const read = ++reads;
  const show = (lists) => {
    if (read <= shown) return;
    shown = read;
    update(lists);
  };
  try {
    const friends = await readAll("/friends");
    const invitations = friends.some(isFriend) ? await readInvitations() : [];
    show({ friends, invitations, friendsFailed: false });
  } catch (problem) {
    isServed = problem.status !== 404;
    // What was read before stays, but for who is online.
    const friends = state.friends?.map((friend) => ({ ...friend, online: null })) ?? null;
    show({ friends, friendsFailed: true });
  }
}

async function readInvitations() {
  const all = await readAll("/invitations");
  const got = all.filter(({ incoming }) => incoming).slice(0, INVITATIONS_SHOWN);
  const readTerms = async (invitation) => {
    invitation.terms = await request("GET", `/games/${invitation.game}`).catch(() => null);
  };
  await Promise.all(got.map(readTerms));
  return all;
}

/** Makes a change, and shows the lists as they are after it, refused or not. */
export async function changeFriends(method, path, body) {
  const answer = await submit(method, path, body);
  await readFriends();
  return answer;
}

export const isAnswered = (path) =>
  [...state.answering, ...state.waiting.map((change) => change.path)].includes(path);

/** Only the first answer goes: a "No" after an "Accept" would end the friendship. */
export async function answerOnce(method, path) {
  if (isAnswered(path)) return;
  update({ answering: [...state.answering, path] });
  const answer = await changeFriends(method, path);
  update({ answering: state.answering.filter((other) => other !== path) });
  return answer;
}

export const isFriend = ({ status }) => status === "friend";
export const friendWith = (id) => state.friends?.find((friend) => friend.id === id);
export const requests = (status) => state.friends?.filter((one) => one.status === status) ?? [];

/** Those who are online first. */
export const myFriends = () =>
  requests("friend").sort((a, b) => b.online - a.online || a.name.localeCompare(b.name));
