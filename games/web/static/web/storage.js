// What outlives a reload. Where the browser refuses storage, it lasts as long as the page.

const unsaved = new Map();

export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`spyn.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`spyn.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(`spyn.${name}`);
  } catch {
    // Nothing was stored.
  }
}

export const isSaved = (name) => !unsaved.has(name);

/** The rest of each name that begins with `prefix`. */
export function namesUnder(prefix) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(/^spyn\./, ""));
  } catch {
    // Nothing was stored.
  }
  return [...names]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
}
