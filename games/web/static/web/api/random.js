// Not crypto.randomUUID, which a page served by plain HTTP on a home network doesn't have.
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
