// Reading a league, keeping it up to date, and changing it.

import { submit } from "../api/changes.js";
import { mayPass, pause, persist, readAll, request } from "../api/http.js";
import { randomHex } from "../api/random.js";
import { mention, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { state } from "./state.js";

const LOOK_EVERY_MS = 3000;
const DRAFT_LASTS_MS = 12 * 3600_000; // an evening: next week other people come
const EMPTY_DRAFT = { tab: null, names: "", away: [], size: null, seating: "mix" };

export async function listLeagues() {
  const unread = () => state.myLeagues ?? []; // a bad moment mustn't hide the way to the table
  update({ myLeagues: recall("account") ? await readAll("/leagues?limit=50").catch(unread) : [] });
}

const drafts = () => recall("leagueDrafts")?.filter(({ until }) => until > Date.now()) ?? [];

/** What is chosen or typed on the league's screen, and not yet sent. It outlives a reload. */
export function choose(changes) {
  const leagueDraft = { ...state.leagueDraft, ...changes, until: Date.now() + DRAFT_LASTS_MS };
  remember("leagueDrafts", [leagueDraft, ...drafts().filter(({ id }) => id !== leagueDraft.id)]);
  update({ leagueDraft });
}

let reading = 0;

export async function follow(signal, id) {
  const leagueDraft = { ...EMPTY_DRAFT, ...drafts().find((one) => one.id === id), id, round: null };
  Object.assign(state, { leagueId: id, league: null, leagueFailure: null, leagueDraft });
  reading++;
  while (!signal.aborted) {
    if (!state.league || !(document.hidden || state.busy)) await refresh();
    await pause(LOOK_EVERY_MS, signal);
  }
}

/** The rest is read only if the league's version, or the round on screen, has changed. */
export async function refresh() {
  const turn = ++reading;
  const read = (path) => request("GET", `/leagues/${state.leagueId}${path}`);
  try {
    const [known, league] = [state.league, await read("")];
    const number = Math.min(state.leagueDraft.round ?? Infinity, league.rounds);
    let { members, standings, round } = known ?? {};
    if (known?.version !== league.version || (round?.number ?? 0) !== number) {
      [{ results: members }, { results: standings }, round] = await Promise.all([
        read("/members"),
        read("/standings"),
        number ? read(`/rounds/${number}`) : null,
      ]);
    }
    const labels = new Map(members.map(({ id, label }) => [id, label]));
    if (turn !== reading) return;
    update({ league: { ...league, members, standings, round, labels }, leagueFailure: null });
  } catch (problem) {
    const passing = mayPass(problem) || problem.code === "round_not_found";
    if (turn === reading && !(passing && state.league)) update({ leagueFailure: problem });
  }
}

/** Resolves to the answer, or to nothing if the change was refused. */
export async function change(method, path, body) {
  const answer = await submit(method, `/leagues/${state.leagueId}${path}`, body);
  await refresh();
  return answer;
}

/** Pasted text or a file, which the server reads as a spreadsheet would have saved it. */
export async function addMembers(list) {
  const options = { body: new Blob([list], { type: "text/csv" }), key: randomHex() };
  update({ busy: state.busy + 1, notice: null });
  try {
    const { results } = await persist("POST", `/leagues/${state.leagueId}/members`, options);
    await refresh();
    mention(t("league_added", { count: results.length }));
    return true;
  } catch (problem) {
    complain(problem);
  } finally {
    update({ busy: state.busy - 1 });
  }
}
