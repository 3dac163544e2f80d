// Plays the games on standard input by the client's rules, and prints how each entry came out.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const load = (name) => import(pathToFileURL(`${process.argv[2]}/${name}.js`));
const [{ replay }, { heard, served }, { after }] = await Promise.all(
  ["rules", "copies", "entries"].map(load),
);
const only = (record, names) => record && names.map((name) => record[name] ?? null);

const { fields, games } = JSON.parse(readFileSync(0, "utf8"));
for (const { game, entries, log } of games) {
  let copy = heard(null, game, []);
  const outcomes = entries.map((entry) => {
    try {
      copy = after(copy, entry);
    } catch (refusal) {
      if (!refusal.code) throw refusal;
      return [refusal.code, refusal.turn];
    }
    const { status, winner, turn, players } = served(copy);
    const seats = players.map((player) => only(player, fields.player));
    return [status, winner, only(turn, fields.turn), seats];
  });
  const { turns, steps } = replay(game.rules, copy.moves);
  const events = steps.flatMap((step) => step.events).map((event) => only(event, fields.event));
  const ended = turns.map((turn) => only(turn, fields.ended));
  const moves = [copy.moves, heard(null, game, log).moves].map((list) => JSON.stringify(list));
  console.log(JSON.stringify({ outcomes, turns: ended, events, moves }));
}
