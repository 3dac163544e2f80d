// The best ratings, a page at a time.

import { API, nextPath, persist } from "../api/http.js";
import { button } from "../parts/controls.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { loadOwnAccount, visibility } from "./profile.js";
import { findARival } from "./seek.js";
import { state } from "./state.js";

export const title = () => t("rating_leaderboard");

export function open(signal) {
  loadOwnAccount(signal);
  loadFromTheTop();
}

function loadFromTheTop() {
  state.leaderboard = { results: null, next: `${API}/leaderboard`, loading: false };
  loadMore(state.leaderboard);
}

async function loadMore(board) {
  if (board.loading) return;
  board.loading = true;
  try {
    const page = await persist("GET", nextPath(board));
    Object.assign(board, page, { results: [...(board.results ?? []), ...page.results] });
  } catch (problem) {
    complain(problem);
  }
  board.loading = false;
  update({});
}

export function view() {
  const board = state.leaderboard;
  const line = ({ rank, account, name, rating }) =>
    html`<li>
      <a href="#/profile/${account}" aria-current=${account === state.ownAccount?.id}>
        <b class="rating-rank">${rank}</b><span><bdi>${name}</bdi></span
        ><b>${rating.value}</b>
      </a>
    </li>`;
  return html`<div class="page stack">
    <h1>${t("rating_leaderboard")}</h1>
    <p class="note">${t("rating_leaderboard_about")}</p>
    ${
      board.results?.length
        ? html`<ol class="rating-list">
            ${board.results.map(line)}
          </ol>`
        : html`<p class="card">${t(board.results ? "rating_nobody_yet" : "loading")}</p>`
    }
    ${board.next && !board.loading ? button(t("rating_more"), () => loadMore(board)) : nothing}
    ${findARival()} ${visibility(loadFromTheTop)}
  </div>`;
}
