// Two players who play match after match on one boardgame.io process. Each has a connection to the
// lobby, and a socket. This speaks socket.io's frames over a bare WebSocket, since the stock client
// would also run the rules on every move.
const WebSocket = require("ws");
const { Connection, TLS } = require("./http");
const { expect } = require("./play");
const { Screen } = require("./screen");

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/spyn,", "42/spyn,"];

exports.Table = class {
  screens;
  #sockets = [];
  #credentials = [];
  #id;
  #stateID;

  constructor(port) {
    this.port = port;
    this.lobbies = [new Connection(port), new Connection(port)];
  }

  async start() {
    for (const socket of this.#sockets) socket.removeAllListeners("close").terminate();
    this.#id = (await this.lobbies[0].post("/games/spyn/create", { numPlayers: 2 })).matchID;
    for (const [seat, playerName] of ["Ana", "Eva"].entries()) {
      const joined = await this.lobbies[seat].post(`/games/spyn/${this.#id}/join`, { playerName });
      this.#credentials[seat] = joined.playerCredentials;
    }
    this.screens = [new Screen(), new Screen()];
    this.#sockets = this.screens.map((screen) => this.#follow(screen));
    const [game] = await Promise.all(this.screens.map((screen) => screen.reaches(0)));
    this.#stateID = game.version;
    return game;
  }

  async move(seat, { name, keep }) {
    const playerID = String(seat);
    const credentials = this.#credentials[seat];
    const payload = { type: name, args: keep ? [keep] : [], playerID, credentials };
    const action = { type: "MAKE_MOVE", payload };
    emit(this.#sockets[seat], "update", action, this.#stateID, this.#id, playerID);
    const game = await this.screens[seat].reaches(++this.#stateID);
    expect(`${name} (version)`, game.version, this.#stateID);
    return game;
  }

  #follow(screen) {
    const id = this.#id;
    const url = `wss://127.0.0.1:${this.port}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(url, { ...TLS, perMessageDeflate: false });
    return socket
      .on("message", (message) => {
        const frame = message.toString();
        if (frame.startsWith(EVENT)) {
          const [event, match, value] = JSON.parse(frame.slice(EVENT.length));
          expect(`${event} (match)`, match, id);
          screen.show(seen(event === "sync" ? value.state : value));
        } else if (frame.startsWith(CONNECT)) {
          // As a watcher, which spares the server the writes that track who is connected.
          emit(socket, "sync", id, null);
        } else if (frame.startsWith(OPEN)) socket.send(CONNECT);
        else if (frame === PING) socket.send(PONG);
        else throw new Error(`Unexpected frame: ${frame}`);
      })
      .on("close", () => {
        throw new Error("boardgame.io closed a socket");
      });
  }
};

function emit(socket, ...values) {
  socket.send(EVENT + JSON.stringify(values));
}

function seen({ _stateID: version, G: { lives, faces, kept }, ctx }) {
  if (ctx.gameover) return { version, lives, winner: ctx.gameover.winner, turn: null };
  const turn = { number: ctx.turn, seat: Number(ctx.currentPlayer), faces, kept };
  return { version, lives, winner: null, turn };
}
