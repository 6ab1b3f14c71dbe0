// Talks to the server. URLs are relative, so that the page works under a proxy's sub-path.

export const COMPLETIONS = "v1/chat/completions";

export class KeyNeeded extends Error {}

/** The data of each server-sent event. A read may end anywhere, even inside a character. */
async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(() => ({ done: true }));
  let unfinished = "";
  for (let part = await read(); !part.done; part = await read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield line.slice(5).trim();
  }
}

export class Api {
  /** Never stored, and never copied. */
  key = "";

  async models() {
    const { data } = await (await this.#fetch("v1/models")).json();
    return data.map(({ id }) => id);
  }

  /** The chunks of a streamed completion. Throws unless the stream reaches its proper end. */
  async *complete(request, signal) {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(request), signal };
    for await (const data of eventsOf(await this.#fetch(COMPLETIONS, options))) {
      if (data === "[DONE]") return;
      const chunk = JSON.parse(data);
      if (chunk.error) throw new Error(chunk.error.message);
      yield chunk;
    }
    throw new Error("The connection closed before the answer was complete.");
  }

  async #fetch(url, options = {}) {
    const headers = { ...options.headers };
    if (this.key) headers.Authorization = `Bearer ${this.key}`;
    const response = await fetch(url, { ...options, headers }).catch(() => {
      throw new Error("The server cannot be reached.");
    });
    if (response.ok) return response;
    // A proxy's error page is not JSON.
    const body = await response.json().catch(() => null);
    const message = body?.error?.message ?? `The server answered with status ${response.status}.`;
    throw response.status === 401 ? new KeyNeeded(message) : new Error(message);
  }
}
