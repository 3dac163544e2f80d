// Swagger UI shows an answer only once it has ended, which a stream never does. So here a stream
// ends after a few seconds.

const LISTEN_MS = 3000;
const fetchWhole = window.fetch;

window.fetch = async (input, options) => {
  const response = await fetchWhole(input, options);
  if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) return response;
  const cutShort = new TransformStream({
    start: (stream) => void setTimeout(() => stream.terminate(), LISTEN_MS),
  });
  const shown = new Response(response.body.pipeThrough(cutShort), response);
  return Object.defineProperty(shown, "url", { value: response.url });
};
