// One boardgame.io process on loopback: node server.js PORT [DATABASE_URL CONNECTIONS]
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const { SpynDice } = require("./game");

const [port, url, connections] = process.argv.slice(2);

// Connections stay open while the other contenders have their rounds.
const pool = { min: Number(connections), max: Number(connections) };
const db = url ? new PostgresStore(url, { logging: false, pool }) : undefined;

Server({ games: [SpynDice], db, origins: [] })
  .run({ port: { host: "127.0.0.1", port: Number(port) } })
  .then(({ appServer }) => {
    appServer.keepAliveTimeout = 130_000; // as Spyn's: the proxy must be the one to close
    console.log("ready");
  });

process.stdin.on("end", () => process.exit()).resume();
