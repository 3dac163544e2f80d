// Reporting and blocking. Either can name someone who has left, so the choice comes from the log.

import { changeGame, submit } from "../api/changes.js";
import { request } from "../api/http.js";
import { readGame } from "../api/watch.js";
import { decline, isOffered } from "../screens/result.js";
import { lastEvent, mention } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { whoField } from "./controls.js";
import { ask } from "./dialogs.js";

/** `[id, words]` for the seated players that `fit`, and for all who left. */
async function allWhoWereThere(game, fits) {
  // Players come and go only before the start, so the log's first page has them.
  const { results } = await request("GET", `/games/${game.id}/events?limit=1000`);
  const seated = new Set(game.players.map(({ id }) => id));
  const gone = results.filter(({ type, player }) => type === "joined" && !seated.has(player));
  return [
    ...game.players.filter(fits).map(({ id, label }) => [id, label]),
    ...gone.map((event) => [event.player, t("who_left", event)]),
  ];
}

export async function askToReport(game) {
  // A host may have renamed one's own seat, so that can be reported too.
  const players = await allWhoWereThere(game, () => true).catch(complain);
  if (!players) return;
  const content = html`${whoField(t("report_whom"), "player", [...players, ["", t("whole_game")]])}
    <label>${t("reason")}<textarea name="reason" rows="3" required></textarea></label>`;
  ask(t("report"), content, t("send"), async ({ player, reason }) => {
    const filed = await submit("POST", `/games/${game.id}/reports`, {
      player: Number(player) || null,
      reason,
    });
    if (filed) mention(t("reported"));
    return filed;
  });
}

export async function block(game, player) {
  const made = await submit("POST", "/blocks", { game: game.id, player });
  if (made) mention(t("blocked", made));
  return made;
}

export async function askToBlock(game) {
  const players = await allWhoWereThere(game, ({ mine, bot }) => !mine && !bot).catch(complain);
  if (!players) return;
  if (!players.length) return mention(t("nobody_to_block"));
  const content = html`<p>${t("block_means")}</p>
    ${whoField(t("player"), "player", players)}`;
  ask(t("block"), content, t("block"), async ({ player }) => {
    const made = await block(game, Number(player));
    if (made) await keepAway(game, Number(player));
    return made;
  });
}

/** A block alone leaves its player in one's lobby, and one's own seat in their rematch. */
async function keepAway(game, id) {
  const now = await readGame(game.id).catch(() => game); // it says which seats are theirs
  const theirs = now.players.filter((player) => player.blocked || player.id === id);
  if (now.host && now.status === "waiting")
    for (const player of theirs) await changeGame(now, "DELETE", `/players/${player.id}`);
  const asker = lastEvent("rematched")?.actor;
  if (isOffered(now) && theirs.some(({ holder }) => holder === asker)) await decline();
}
