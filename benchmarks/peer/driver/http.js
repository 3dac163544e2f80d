// One keep-alive HTTPS connection that posts JSON. Node's own client would cost several times the CPU.
const tls = require("node:tls");

const MOST_IDLE_MS = 60_000; // nginx closes at 75 s, perhaps just as the next round begins

// The proxy's certificate is self-signed. Node would otherwise make a context for each connection.
const TLS = { host: "127.0.0.1", rejectUnauthorized: false, secureContext: tls.createSecureContext() };

class Connection {
  #socket = null;
  #received = Buffer.alloc(0);
  #pending = null;
  #usedAt = 0;

  constructor(port) {
    this.port = port;
  }

  post(path, body, headers = "") {
    const text = JSON.stringify(body);
    if (performance.now() - this.#usedAt > MOST_IDLE_MS) this.#close();
    this.#usedAt = performance.now();
    this.#socket ??= this.#open();
    this.#socket.write(
      `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1:${this.port}\r\n${headers}` +
        `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`,
    );
    return new Promise((resolve, reject) => (this.#pending = { path, resolve, reject }));
  }

  #close() {
    this.#socket?.removeAllListeners("close").destroy();
    this.#socket = null;
  }

  #open() {
    return tls
      .connect({ ...TLS, port: this.port })
      .setNoDelay()
      .on("data", (chunk) => this.#read(chunk))
      .on("error", (error) => this.#pending.reject(error))
      .on("close", () => {
        this.#socket = null;
        this.#pending.reject(new Error(`No answer to ${this.#pending.path}: connection closed`));
      });
  }

  #read(chunk) {
    const data = (this.#received = Buffer.concat([this.#received, chunk]));
    const start = data.indexOf("\r\n\r\n") + 4;
    if (start < 4) return;
    const { path, resolve, reject } = this.#pending;
    const head = data.toString("latin1", 0, start);
    const length = /^content-length: *(\d+)/im.exec(head)?.[1];
    if (!length) return reject(new Error(`The answer to ${path} has no Content-Length:\n${head}`));
    if (data.length < start + Number(length)) return;
    this.#received = Buffer.alloc(0);
    if (/^connection: *close/im.test(head)) this.#close(); // nginx does, after 1,000 requests
    const [status, text] = [head.slice(9, 12), data.toString("utf8", start)];
    if (status === "200" || status === "201") resolve(JSON.parse(text));
    else reject(new Error(`Wrong answer to ${path}: ${status} ${text}`));
  }
}

module.exports = { Connection, TLS };
