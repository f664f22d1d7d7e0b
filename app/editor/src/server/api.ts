/** Calls to Python, typed by its own models. */

import { upload } from "./files.ts";
import { isJson, post, Unreachable } from "./post.ts";
import type { Failure, Routes } from "./types.ts";

type Body<Route extends keyof Routes> = Routes[Route]["body"];
type Reply<Route extends keyof Routes> = Routes[Route]["reply"];

export async function call<Route extends keyof Routes>(
  route: Route,
  body: Body<Route>,
): Promise<Reply<Route>> {
  for await (const reply of stream(route, body)) return reply;
  throw new Unreachable();
}

/** Each reply as it comes. A file that the server has lost is sent again, and the call repeated. */
export async function* stream<Route extends keyof Routes>(
  route: Route,
  body: Body<Route>,
  signal?: AbortSignal,
): AsyncGenerator<Reply<Route>> {
  const resent = new Set<string>();
  retry: while (true) {
    for await (const reply of replies(await post(route, body, signal))) {
      if (!isFailure(reply)) {
        yield reply as Reply<Route>;
        continue;
      }
      if (!reply.missing || resent.has(reply.missing.id)) throw new Error(reply.error);
      resent.add(reply.missing.id);
      await upload(reply.missing);
      continue retry;
    }
    return;
  }
}

async function* replies(response: Response): AsyncGenerator<object> {
  if (isJson(response) || !response.body) return yield await response.json();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const events = (unfinished + piece.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.slice("data: ".length));
  }
}

function isFailure(reply: object): reply is Failure {
  return "error" in reply;
}
