// Two accounts that play game after game on Spyn. Each has a connection for its requests, and a
// stream of the game.
const { randomUUID } = require("node:crypto");
const https = require("node:https");
const { Connection, TLS } = require("./http");
const { expect } = require("./play");
const { Screen } = require("./screen");

exports.Table = class {
  screens;
  #tokens = [];
  #streams = [];
  #id;
  #version;

  constructor(port) {
    this.port = port;
    this.connections = [new Connection(port), new Connection(port)];
  }

  async start() {
    for (const stream of this.#streams) stream.removeAllListeners("close").destroy();
    for (const [seat, name] of ["Ana", "Eva"].entries()) {
      this.#tokens[seat] ??= (await this.connections[seat].post("/api/v1/accounts", { name })).token;
    }
    this.#version = 0;
    const { id, code } = await this.#change(0, "", {});
    this.#id = id;
    await this.#change(1, "/join", { code });
    this.screens = [new Screen(), new Screen()];
    this.#streams = await Promise.all(this.screens.map((screen) => this.#follow(screen)));
    return seen(await this.#change(0, `/${id}/start`, {}));
  }

  async move(seat, { name, keep }) {
    // boardgame.io checks the version of the state on every move, so Spyn is asked to as well.
    const body = { keep, expected_version: this.#version };
    return seen(await this.#change(seat, `/${this.#id}/${name}`, body));
  }

  async #change(seat, path, body) {
    const headers = `Authorization: Bearer ${this.#tokens[seat]}\r\nIdempotency-Key: ${randomUUID()}\r\n`;
    const { game, events } = await this.connections[seat].post(`/api/v1/games${path}`, body, headers);
    expect(`${path} (first event)`, events[0]?.seq, this.#version + 1);
    expect(`${path} (version)`, game.version, (this.#version += events.length));
    return game;
  }

  async #follow(screen) {
    let [last, rest] = [this.#version, ""];
    const path = `/api/v1/games/${this.#id}/stream?game=true&after=${last}`;
    const request = { ...TLS, port: this.port, path, agent: false };
    const stream = await new Promise((resolve) => https.get(request, resolve));
    expect("stream (status)", stream.statusCode, 200);
    return stream
      .setEncoding("utf8")
      .on("data", (text) => {
        const frames = (rest + text).split("\n\n");
        rest = frames.pop();
        for (const frame of frames) {
          const [id, data] = [/^id: (.*)/m.exec(frame)?.[1], /^data: (.*)/m.exec(frame)?.[1]];
          if (id) expect("stream (event)", Number(id), ++last);
          else if (/^event: game$/m.test(frame)) screen.show(seen(JSON.parse(data)));
        }
      })
      .on("close", () => {
        throw new Error("Spyn closed a stream");
      });
  }
};

function seen({ version, players, winner, turn }) {
  return {
    version,
    lives: players.map((player) => player.life),
    winner,
    turn: turn && { number: turn.number, seat: turn.seat, faces: turn.faces, kept: turn.kept },
  };
}
