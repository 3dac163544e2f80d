// What has just happened, once: spoken for screen readers, and as movement for everyone else.

import { mention, state } from "../state.js";
import { inCommon } from "../table/merge.js";
import { t } from "../words/index.js";
import { sentence, withdrawn } from "./story.js";

const ANNOUNCEMENTS_KEPT = 10;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const card = (seat) => document.querySelector(`.player[data-seat="${seat}"]`);

export function showNews(game) {
  keepInView(card(game.turn?.seat));
  const logged = state.events.filter(({ seq }) => seq > state.told && seq <= game.version);
  state.told = logged.at(-1)?.seq ?? state.told;
  const news = state.table ? [...logged.filter(isAroundPlay), ...newAtTheTable(game)] : logged;
  if (!news.length) return;
  announce(news.map((event) => sentence(game, event) ?? "").join(" "));
  const handover = news.findLast(({ type }) => type === "seat_taken" || type === "host_changed");
  if (handover) mention(sentence(game, handover));
  if (stillness.matches) return;
  for (const event of news) {
    if (event.type === "rolled" || event.type === "bonus_rolled") tumble(event.kept);
    if (event.type === "damaged") wound(card(event.seat), event.amount);
  }
}

const AROUND_PLAY = [
  "joined",
  "left",
  "seat_taken",
  "host_changed",
  "readied",
  "cancelled",
  "rematched",
];
const isAroundPlay = ({ type }) => AROUND_PLAY.includes(type);

let shown = null; // the table when it was last drawn

/** A table's play is told from the phone's own copy, so that it is told with no signal too. */
function newAtTheTable(game) {
  const [before, now] = [shown, state.table];
  shown = now;
  if (before === now || before?.id !== now.id) return [];
  const kept = inCommon(before.copy.moves, now.copy.moves);
  const [gone, come] = [before.steps.slice(kept), now.steps.slice(kept)];
  if (!gone.length) return come.flatMap(({ events }) => events);
  mention(come.length ? t(kept ? "mended" : "mended_lives") : withdrawn(game, gone));
  return [];
}

function announce(words) {
  const announcer = document.getElementById("announcer");
  announcer.appendChild(document.createElement("p")).textContent = words;
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild.remove();
}

let inView = null;

/** Once a turn, so that it doesn't fight someone who is scrolling through the players. */
function keepInView(player) {
  if (player === inView) return;
  inView = player;
  player?.parentElement.scrollTo({ top: player.offsetTop - player.offsetHeight });
}

function tumble(kept) {
  document.querySelectorAll(".tray .die").forEach((die, at) => {
    if (kept.includes(at)) return;
    const thrown = `translate(${Math.random() * 60 - 30}px, -36px) rotate(${at % 2 ? 270 : -270}deg) scale(0.5)`;
    const timing = { duration: 380 + 40 * at, easing: "cubic-bezier(0.2, 0.9, 0.3, 1.15)" };
    die.animate({ transform: [thrown, "none"] }, timing);
  });
}

function wound(player, amount) {
  if (!player) return;
  player.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, 350);
  player.dataset.lost = `−${amount}`;
  player.animate(
    { opacity: [1, 1, 0], scale: [1.8, 1, 1], offset: [0, 0.7, 1] },
    { duration: 1400, pseudoElement: "::after" },
  );
}
