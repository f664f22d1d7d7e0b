import { visitor } from "./ids.ts";

export class Unreachable extends Error {
  message = "The server cannot be reached. Your work is safe in this browser.";
}

/** A blob goes as it is, and anything else as JSON. */
export async function post(route: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const isBlob = body instanceof Blob;
  const response = await fetch(`studio/${route}`, {
    method: "POST",
    headers: { visitor, "content-type": isBlob ? "application/octet-stream" : "application/json" },
    body: isBlob ? body : JSON.stringify(body),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Unreachable();
  });
  if (response.ok || isJson(response)) return response;
  throw response.status > 500 && response.status < 505 ? new Unreachable() : new Error(await response.text());
}

export function isJson(response: Response): boolean {
  return response.headers.get("content-type") === "application/json";
}
