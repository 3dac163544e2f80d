// A line through some figures, the oldest first.

import { html, nothing, svg } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

const [WIDTH, HEIGHT] = [280, 90];

/** The scale runs between multiples of `step`, and takes in `base`. `write` words a figure. */
export function chart(label, values, { base, step, write }) {
  if (values.length < 2) return nothing;
  const low = Math.floor(Math.min(base, ...values) / step) * step;
  const high = Math.max(Math.ceil(Math.max(base, ...values) / step) * step, low + step);
  const y = (value) => (HEIGHT * (high - value)) / (high - low);
  const points = values.map((value, at) => `${(WIDTH * at) / (values.length - 1)},${y(value)}`);
  const level = (value) => svg`<path d="M0 ${y(value)}H${WIDTH}" />
    <text x="-6" y=${y(value) + 3}>${write(value)}</text>`;
  const ends = { label, first: write(values[0]), last: write(values.at(-1)) };
  return html`<figure>
    <svg
      class="rating-chart"
      role="img"
      aria-label=${t("rating_chart", ends)}
      viewBox="-40 -8 ${WIDTH + 46} ${HEIGHT + 16}"
    >
      ${[low, (low + high) / 2, high].map(level)}
      <polyline points=${points.join(" ")} />
      <circle cx=${WIDTH} cy=${y(values.at(-1))} r="4" />
    </svg>
    <figcaption class="note">${label}</figcaption>
  </figure>`;
}
