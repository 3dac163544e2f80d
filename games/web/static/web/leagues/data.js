// Reading a league, keeping it up to date, and changing it.

import { mayPass, pause, persist, readAll, request } from "../api/http.js";
import { send } from "../api/outbox.js";
import { randomHex } from "../api/random.js";
import { update } from "../state.js";
import { recall, remember } from "../storage.js";
import { complain } from "../words/problems.js";
import { state } from "./state.js";

const LOOK_EVERY_MS = 3000;
const DRAFT_LASTS_MS = 12 * 3600_000; // an evening: next week other people come
const EMPTY_DRAFT = { tab: null, names: "", away: [], size: null, seating: "mix" };

/** A deputy may do nearly all that the organiser may. */
export const runs = (league) => league.organiser || league.deputy;

const readings = new Map();

/** A part of a league, which is read again only when the league has changed. */
async function readPart({ id, version }, part) {
  const path = `/leagues/${id}${part}`;
  if (readings.get(path)?.version !== version)
    readings.set(path, { version, answer: await request("GET", path) });
  return readings.get(path).answer;
}

export const readRound = (league, number) => readPart(league, `/rounds/${number}`);

const labelsOf = (members) => new Map(members.map(({ id, label }) => [id, label]));

export const championLabels = async (league) =>
  labelsOf(league.ended_at ? (await readPart(league, "/members")).results : []);

const drafts = () => recall("leagueDrafts")?.filter(({ until }) => until > Date.now()) ?? [];

/** What is chosen or typed on the league's screen, and not yet sent. It outlives a reload. */
export function choose(changes) {
  const leagueDraft = { ...state.leagueDraft, ...changes, until: Date.now() + DRAFT_LASTS_MS };
  remember("leagueDrafts", [leagueDraft, ...drafts().filter(({ id }) => id !== leagueDraft.id)]);
  update({ leagueDraft });
}

let reading = 0;

export async function follow(signal, id, leagueInvite) {
  const leagueDraft = { ...EMPTY_DRAFT, ...drafts().find((one) => one.id === id), id, round: null };
  Object.assign(state, { leagueId: id, leagueInvite, leagueDraft });
  Object.assign(state, { league: null, leagueFailure: null });
  reading++;
  while (!signal.aborted) {
    if (!state.league || !(document.hidden || state.busy)) await refresh();
    await pause(LOOK_EVERY_MS, signal);
  }
}

/** The rest is read only if the league's version, or the round on screen, has changed. */
export async function refresh() {
  const turn = ++reading;
  const path = `/leagues/${state.leagueId}`;
  const roundAt = (number) => (number ? request("GET", `${path}/rounds/${number}`) : null);
  try {
    const [known, league] = [state.league, await request("GET", path)];
    const number = Math.min(state.leagueDraft.round ?? Infinity, league.rounds);
    let { members, standings, adjustments, round, last } = known ?? {};
    if (known?.version !== league.version || (round?.number ?? 0) !== number) {
      [members, standings, adjustments, round, last] = await Promise.all([
        ...["members", "standings", "adjustments"].map((part) => readAll(`${path}/${part}`)),
        roundAt(number),
        number < league.rounds && roundAt(league.rounds),
      ]);
      last ||= round;
    } else if (round?.tables.some((table) => takesLatecomers(known, table))) {
      round = await roundAt(number); // a game's start doesn't change the league's version
    }
    if (turn !== reading) return;
    const parts = { members, standings, adjustments, round, last, labels: labelsOf(members) };
    update({ league: { ...league, ...parts }, leagueFailure: null });
  } catch (problem) {
    const passing = mayPass(problem) || problem.code === "round_not_found";
    if (turn === reading && !(passing && state.league)) update({ leagueFailure: problem });
  }
}

export function showRound(number) {
  // Null follows new rounds.
  choose({ tab: "rounds", round: number === state.league.rounds ? null : number });
  return refresh();
}

export function latecomers({ members, round }) {
  const seated = new Set(round.tables.flatMap((table) => table.members));
  return members.filter(({ id, active }) => active && !seated.has(id));
}

export const takesLatecomers = (league, table) =>
  runs(league) &&
  league.dice === "table" &&
  !(league.round.closed || league.round.final) &&
  table.status === "waiting" &&
  !table.decided_by &&
  latecomers(league).length > 0;

export const tablePath = ({ round }, { number }) => `/rounds/${round.number}/tables/${number}`;

/** Busy until the screen shows the change, or a second tap would seat a second round. */
async function untilShown(sending) {
  update({ busy: state.busy + 1, notice: null });
  try {
    const answer = await sending;
    await refresh();
    return answer;
  } finally {
    update({ busy: state.busy - 1 });
  }
}

/** Resolves to the answer, or to nothing if it was refused. Refusals in `handled` reject. */
export const change = (method, path, body, handled = []) =>
  untilShown(send({ method, path: `/leagues/${state.leagueId}${path}`, body }, handled));

/** Posts a list of names, as a `Blob`. Resolves to the answer's rows, or to nothing if refused. */
export function sendList(body, query) {
  const path = `/leagues/${state.leagueId}/members?${query}`;
  const sending = persist("POST", path, { body, key: randomHex() });
  return untilShown(sending).then(({ results }) => results, complain);
}
