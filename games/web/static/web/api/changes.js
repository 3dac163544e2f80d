// What a player can ask for. Each resolves to the answer, or to nothing if it was refused.

import { dropDraft, refuseWhileMoving } from "../draft.js";
import { myName } from "../parts/name.js";
import { codeFinders } from "../plugins.js";
import { mySeats, otherPeople } from "../seats.js";
import { mention, state } from "../state.js";
import { requestFor } from "../table/entries.js";
import { enter, refuseOutOfStep } from "../table/screen.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { send } from "./outbox.js";
import { randomHex } from "./random.js";
import { readGame } from "./watch.js";

const BOT_DELAY_MS = 1100; // time to see its dice land

let seeded = null; // the game that this device last gave a seed to

export const changeGame = (game, method, path, body, handled) =>
  send({ method, path: `/games/${game.id}${path}`, body, game: game.id }, handled);

/** A move. It was decided on the game on screen, so it is refused if the game has moved on. */
export async function play(action, body = {}) {
  if (refuseWhileMoving()) return;
  if (state.table) return enter({ type: action, ...body }, dropDraft);
  const { game } = state;
  return changeGame(game, "POST", `/${action}`, { ...body, expected_version: game.version });
}

/** A change that means the same at any version, and that only the server can make. */
export const arrange = async (method, path, body) =>
  !refuseOutOfStep() && changeGame(state.game, method, path, body);

/** One of the entries in `table/entries.js`. A table game takes it at once, with no signal too. */
export async function change(entry) {
  if (state.table) return enter(entry);
  const asked = requestFor(state.game, entry);
  return !asked || arrange(asked[0], asked[1], asked[2]);
}

/** A change that is no game's. A guest is made first if this browser has none. */
export const submit = (method, path, body) => send({ method, path, body, guest: myName() });

const enterGame = (guest, path, body) =>
  send({ method: "POST", path, body, guest, leaves: location.hash });

/** A new game has no position to be stale against, so it is refused while another change waits. */
function refuseWhileBusy() {
  if (state.busy) mention(t("still_sending"));
  return state.busy > 0;
}

export const createGame = async (name, body) =>
  !refuseWhileBusy() && enterGame(name, "/games", { ...body, bot_delay_ms: BOT_DELAY_MS });

export const joinGame = async (name, body) =>
  !refuseWhileBusy() && enterGame(name, "/games/join", body);

export async function playBot(name, bot) {
  const made = await createGame(name, { players: [{ name }, bot] });
  if (made) startAtOnce(made.game);
}

function startAtOnce(game) {
  // One seed is all that an account gives, and `seedIfAsked` may have sent it or be about to.
  const body = seeded === game.id ? {} : seedFor(game);
  seeded = game.id;
  changeGame(game, "POST", "/start", body);
}

/** Rejects if there is no such code. */
export const findCode = (path, body) =>
  send({ method: "POST", path, body, guest: myName() }, ["code_not_found"]);

const findElsewhere = (code) => async (problem) => {
  for (const find of codeFinders) {
    const found = await find(code).then(
      () => true,
      () => false,
    );
    if (found) return;
  }
  complain(problem);
};

/** A code seats its holder in an online game that waits. Any other game opens, to choose there. */
export async function enterCode(name, typed) {
  if (refuseWhileBusy()) return;
  // With no signal the answer may come when its sender has long been scoring another game.
  const from = location.hash;
  const found = await findCode("/games/find", { code: typed }).catch(
    (problem) => location.hash === from && findElsewhere(typed)(problem),
  );
  if (!found || location.hash !== from) return;
  const { id, code } = found.game; // of the latest round
  const { game } = (await submit("POST", "/games/join", { code, watch: true })) || {};
  if (!game || location.hash !== from) return;
  if (game.dice === "server" && game.actions.includes("join")) await joinGame(name, { code });
  else location.hash = `#/game/${id}/${code}`;
}

/** Takes the invitation on screen to the latest round, which has a code of its own. */
export async function inviteToLatestRound() {
  const from = location.hash;
  const found = await submit("POST", "/games/find", { code: state.invite });
  if (found && location.hash === from)
    location.replace(`#/game/${found.game.id}/${found.game.code}`);
}

export async function rematch({ id, player_count }) {
  const path = `/games/${id}/rematch`;
  const { game } = (await send({ method: "POST", path, body: {}, leaves: location.hash })) || {};
  const againstBots = game?.dice === "server" && !otherPeople(game).length;
  // With a seat fewer, a rival has been left out, and the host may want another.
  const isWhole = game?.player_count === player_count;
  if (againstBots && isWhole && game.actions.includes("start")) startAtOnce(game);
}

export const seedFor = (game) =>
  game.actions.includes("seed") ? { client_seed: randomHex() } : {};

const terms = (game) => JSON.stringify([game.rules, game.turn_seconds, game.status]);

/** Consent is to the terms on screen: it goes again after a race only if they still stand. */
export async function sayReady(game) {
  // A match's terms are fixed, and its players all answer at once.
  const body = game.match ? seedFor(game) : { ...seedFor(game), expected_version: game.version };
  return changeGame(game, "POST", "/ready", body, ["stale_version"]).catch(async () => {
    const now = await readGame(game.id).catch(() => null);
    return now && terms(now) === terms(game) && sayReady(now);
  });
}

/** Adds this device's share to the dice, once the server has committed to its own. */
export function seedIfAsked() {
  const { game, busy } = state;
  if (busy || !game?.actions.includes("seed") || seeded === game.id) return;
  if (game.match || !mySeats(game).length) return; // a match's seed goes with `ready`
  seeded = game.id;
  const tooLate = ["wrong_phase", "game_over", "already_seeded", "too_many_seeds"];
  changeGame(game, "POST", "/seed", seedFor(game), tooLate).catch(() => {});
}
