// After the game: how the chances moved, how much was luck, and the choices that cost the most.

import { request } from "../api/http.js";
import { state, update } from "../state.js";
import { refuseOutOfStep } from "../table/screen.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { percent, t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { smallDice } from "./dice.js";
import { describeChoice } from "./hint.js";
import { avatar, colour } from "./players.js";

const CAUSES = ["luck", "choices", "rival_choices", "forfeits", "unrecorded"];
const MISTAKES_SHOWN = 3;
const [WIDTH, HEIGHT] = [300, 110];

export async function askForReview(game) {
  if (refuseOutOfStep()) return;
  try {
    const review = await request("GET", `/games/${game.id}/analysis`);
    if (state.gameId !== game.id) return;
    update({ review });
    document.querySelector(".review")?.querySelector("h2")?.focus();
  } catch (problem) {
    complain(problem);
  }
}

export function review(game) {
  const analysis = state.review;
  if (!analysis) return nothing;
  return html`<section class="card stack review">
    <h2 tabindex="-1">${t("review")}</h2>
    <p class="note">${t("chances")} ${analysis.exact ? nothing : t("estimated")}</p>
    ${chart(game, analysis)}
    ${analysis.players.map((share) => verdict(game.players[share.seat], share))}
  </section>`;
}

function chart(game, { turns, players }) {
  const line = ({ seat, starting_chance }) => {
    const chances = [starting_chance, ...turns.map((turn) => turn.win_probabilities[seat])];
    const points = chances.map(
      (chance, at) => `${(WIDTH * at) / (turns.length || 1)},${HEIGHT * (1 - chance)}`,
    );
    return svg`<polyline class=${colour(game.players[seat])} points=${points.join(" ")} />`;
  };
  const level = (chance) => svg`<path d="M0 ${HEIGHT * (1 - chance)}H${WIDTH}" />
    <text x="-5" y=${HEIGHT * (1 - chance) + 3}>${percent(chance)}</text>`;
  return html`<svg
    class="chances"
    role="img"
    aria-label=${t("chances")}
    viewBox="-36 -8 ${WIDTH + 40} ${HEIGHT + 16}"
  >
    ${[0, 0.5, 1].map(level)}${players.map(line)}
  </svg>`;
}

function verdict(player, share) {
  const signed = (chance) => percent(chance, { signDisplay: "exceptZero" });
  const causes = CAUSES.filter((cause) => cause === "luck" || Math.abs(share[cause]) >= 0.005);
  return html`<div class="stack verdict">
    <h3 class="row">${avatar(player)}<bdi>${player.label}</bdi></h3>
    <dl>
      <div>
        <dt>${t("starting_chance")}</dt>
        <dd>${percent(share.starting_chance)}</dd>
      </div>
      ${causes.map(
        (cause) =>
          html`<div>
            <dt>${t(`cause_${cause}`)}</dt>
            <dd class=${share[cause] < 0 ? "below" : "above"}>${signed(share[cause])}</dd>
          </div>`,
      )}
    </dl>
    ${share.decisions ? html`<p class="note">${t("best_choices", { best: share.decisions - share.mistakes, all: share.decisions })}</p>` : nothing}
    ${share.worst_decisions.slice(0, MISTAKES_SHOWN).map(mistake)}
  </div>`;
}

function mistake({ turn, faces, kept, chosen, best, cost }) {
  const describe = (option) => describeChoice(option, { faces, kept });
  const words = {
    turn,
    chosen: describe(chosen),
    best: describe(best),
    cost: percent(cost, { maximumFractionDigits: 1 }),
  };
  return html`<p class="mistake">${smallDice(faces)}${t("mistake", words)}</p>`;
}
