// Every game of this account that has ended, newest first.

import { nextPath, request } from "../api/http.js";
import { button } from "../parts/controls.js";
import { FAILED, gameList } from "../parts/games.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";

const FIRST_PAGE = "/games?mine=true&status=finished,cancelled&limit=20";

async function readPage(path, earlier) {
  try {
    const page = await request("GET", path);
    update({ history: { games: [...earlier, ...page.results], next: nextPath(page) } });
  } catch (problem) {
    if (earlier.length) complain(problem);
    else update({ history: { games: FAILED } });
  }
}

export const history = {
  open() {
    state.history = { games: recall("account") ? null : [] };
    if (recall("account")) readPage(FIRST_PAGE, []);
  },
  title: () => t("history"),
  view() {
    const { games, next } = state.history;
    return html`<div class="page stack">
      <h1>${t("history")}</h1>
      ${gameList(games, t("no_finished_games"))}
      ${next ? button(t("older_games"), () => readPage(next, games)) : nothing}
      ${games === FAILED ? button(t("try_again"), history.open) : nothing}
    </div>`;
  },
};
