// What one device has been told of a game by following it: {version, lives, winner, turn}.
exports.Screen = class {
  #game = { version: -1 };
  #waiting = [];

  show(game) {
    this.#game = game;
    const waiting = this.#waiting.splice(0);
    for (const { version, resolve } of waiting) this.#tell(version, resolve);
  }

  // The first state to be shown that is at least this version.
  reaches(version) {
    return new Promise((resolve) => this.#tell(version, resolve));
  }

  #tell(version, resolve) {
    if (this.#game.version >= version) resolve(this.#game);
    else this.#waiting.push({ version, resolve });
  }
};
