// Makes each change happen once. It is stored with its Idempotency-Key before it is sent, and
// sent with that key until it is answered, after a reload too.

import { recall, remember } from "../storage.js";
import { persist } from "./http.js";

// Not crypto.randomUUID, which a page served by plain HTTP on a home network doesn't have.
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const unanswered = () => recall("outbox");

export async function send(change) {
  const { method, path, body, key = randomHex() } = change;
  remember("outbox", { ...change, key });
  try {
    return await persist(method, path, { body, key });
  } finally {
    if (unanswered()?.key === key) remember("outbox", null);
  }
}
