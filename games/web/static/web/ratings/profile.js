// A player's record: rating, skill and recent games.

import { submit } from "../api/changes.js";
import { persist } from "../api/http.js";
import { choice, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { avatar } from "../parts/players.js";
import { deadEnd } from "../screens/result.js";
import { mention, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, language, list, t } from "../words/index.js";
import { chart } from "./chart.js";
import { change, giveaway } from "./figures.js";
import { state } from "./state.js";

const GAMES_CHARTED = 200;
const GAMES_LISTED = 10;
const DUELS_AVERAGED = 10;

export async function loadOwnAccount(signal) {
  const own = recall("account") && (await persist("GET", "/accounts/me").catch(() => null));
  if (!signal.aborted) update({ ownAccount: own });
}

export async function open(signal, who) {
  state.profile = null;
  await loadOwnAccount(signal);
  const profile = await load(who === "me" ? state.ownAccount?.id : who);
  if (!signal.aborted) update({ profile });
}

async function load(id) {
  if (!id) return { failure: () => t("rating_no_profile") };
  try {
    const [record, { results }] = await Promise.all([
      persist("GET", `/accounts/${id}`),
      persist("GET", `/accounts/${id}/history?limit=${GAMES_CHARTED}`),
    ]);
    return { ...record, history: results };
  } catch (problem) {
    return { failure: () => explain(problem) };
  }
}

export const title = () => state.profile?.name ?? t("rating_profile");

export function view() {
  const { profile, ownAccount } = state;
  if (!profile) return html`<h1 class="loading">${t("loading")}</h1>`;
  if (profile.failure) return deadEnd(profile.failure());
  const oldestFirst = profile.history.toReversed();
  return html`<div class="page stack profile">
    <div class="row">
      ${avatar(profile)}
      <div>
        <h1><bdi>${profile.name}</bdi></h1>
        <p class="note">${t("rating_record", profile)}</p>
      </div>
    </div>
    ${ratingCard(profile.rating, oldestFirst)} ${skillCard(profile.skill, oldestFirst)}
    ${recentGames(profile.history)}
    ${ownAccount?.id === profile.id ? visibility() : reportButton(profile)}
  </div>`;
}

function reportButton({ id, name }) {
  if (!state.ownAccount) return nothing;
  const content = html`<p><bdi>${name}</bdi></p>
    <label>${t("reason")}<textarea name="reason" rows="3" required></textarea></label>`;
  const send = async ({ reason }) => {
    const filed = await submit("POST", `/accounts/${id}/reports`, { reason });
    if (filed) mention(t("reported"));
    return filed;
  };
  return tool("warning", t("report"), () => ask(t("report"), content, t("send"), send));
}

function ratingCard(rating, games) {
  const rated = games.filter((game) => game.rating !== null);
  const values = rated.map((game) => game.rating);
  if (rated.length) values.unshift(rated[0].rating - rated[0].rating_change);
  const scale = { base: values[0], step: 20, write: String };
  return html`<section class="card stack colour-0">
    <h2>${t("rating_rating")}</h2>
    ${
      rating
        ? html`<p class="rating-figure">
            <b>${rating.value}</b>
            ${t(rating.provisional ? "rating_provisional" : "rating_games", rating)}
          </p>`
        : html`<p>${t("rating_none")}</p>`
    }
    ${chart(t("rating_over_time"), values, scale)}
  </section>`;
}

function skillCard(skill, games) {
  const duels = games.map((game) => game.giveaway).filter((lost) => lost !== null);
  const averages = duels.map((_, at) => {
    const last = duels.slice(0, at + 1).slice(-DUELS_AVERAGED);
    return last.reduce((sum, lost) => sum + lost) / last.length;
  });
  const scale = { base: 0, step: 0.02, write: giveaway };
  return html`<section class="card stack colour-1">
    <h2>${t("rating_skill")}</h2>
    ${
      skill
        ? html`<p class="rating-figure">
            <b>${giveaway(skill.giveaway)}</b>
            ${skill.margin === null ? nothing : `± ${giveaway(skill.margin)}`}
            ${t("rating_given_away", skill)}
          </p>`
        : html`<p>${t("rating_no_skill")}</p>`
    }
    <p class="note">${t("rating_skill_means")}</p>
    ${chart(t("rating_skill_over_time"), averages, scale)}
  </section>`;
}

function recentGames(history) {
  if (!history.length) return nothing;
  const entry = (game) => {
    const outcome = t(
      game.place === 1 ? "rating_won" : game.player_count === 2 ? "rating_lost" : "rating_place",
      game,
    );
    const day = new Date(game.ended_at).toLocaleDateString(language(), { dateStyle: "medium" });
    const lost =
      game.giveaway === null ? "" : ` · ${t("rating_gave", { share: giveaway(game.giveaway) })}`;
    const rivals = game.rivals.length ? t("rating_against", { names: list(game.rivals) }) : "";
    const content = html`<span
        ><bdi>${outcome} ${rivals}</bdi><small class="note">${day}${lost}</small></span
      >
      ${change(game.rating_change)}`;
    return html`<li>
      ${game.game ? html`<a href="#/game/${game.game}">${content}</a>` : html`<div>${content}</div>`}
    </li>`;
  };
  return html`<section class="stack">
    <h2>${t("rating_recent")}</h2>
    <ul class="rating-list">
      ${history.slice(0, GAMES_LISTED).map(entry)}
    </ul>
  </section>`;
}

export function visibility(onChange = () => {}) {
  if (!state.ownAccount) return nothing;
  const options = [
    [false, t("rating_private")],
    [true, t("rating_public")],
  ];
  const choose = async (isPublic) => {
    const ownAccount = await submit("PATCH", "/accounts/me", { public: isPublic });
    if (!ownAccount) return;
    onChange();
    update({ ownAccount });
  };
  return html`<section class="card stack">
    ${choice(t("rating_who_sees"), options, state.ownAccount.public, choose)}
    <p class="note">${t("rating_public_about")}</p>
  </section>`;
}
