/** A project's files live in the browser. The server holds copies for a while. */

import { createStore, del, entries, get, set } from "idb-keyval";
import { catalog } from "../state/catalog.ts";
import { warn } from "../state/notices.ts";
import { newId } from "./ids.ts";
import { isJson, post } from "./post.ts";
import type { Stored } from "./types.ts";

type Entry = { blob: Blob; since: number };

const SPARED_MS = 24 * 3600 * 1000; // another tab's undo history may still want it
const disk = createStore("egocontrol-files", "files");
const blobs = new Map<string, Blob>();
const urls = new Map<string, string>();

/** Take a user's file into the project. */
export function keep(file: File): Stored {
  const stored = passing(file);
  persist(stored, file);
  return stored;
}

/** A file that is needed only until the page closes. */
export function passing(file: File): Stored {
  if (file.size > catalog.max_upload_bytes) {
    throw new Error(`${file.name} is larger than the limit of ${catalog.max_upload_bytes / 2 ** 30} GiB`);
  }
  const stored = { id: newId(), name: file.name.slice(-200) };
  blobs.set(stored.id, file);
  return stored;
}

/** Take files that the server made into the project: all that `record` mentions. */
export async function adopt(record: unknown): Promise<void> {
  for (const file of storedIn(record)) await persist(file, await blobOf(file));
}

export async function upload(file: Stored): Promise<void> {
  const reply = await (await post(`upload?${new URLSearchParams({ ...file })}`, await blobOf(file))).json();
  if (reply.error) throw new Error(reply.error);
}

export async function urlOf(file: Stored): Promise<string> {
  const url = urls.get(file.id) ?? URL.createObjectURL(await blobOf(file));
  urls.set(file.id, url);
  return url;
}

export async function download(file: Stored, name = file.name): Promise<void> {
  Object.assign(document.createElement("a"), { href: await urlOf(file), download: name }).click();
}

export async function forgetAllBut(record: unknown): Promise<void> {
  const wanted = new Set(storedIn(record).map((file) => file.id));
  for (const [id, { since }] of await entries<string, Entry>(disk)) {
    if (!wanted.has(id) && Date.now() - since > SPARED_MS) await del(id, disk);
  }
}

async function blobOf(file: Stored): Promise<Blob> {
  const blob = blobs.get(file.id) ?? (await get<Entry>(file.id, disk))?.blob ?? (await fetched(file));
  blobs.set(file.id, blob);
  return blob;
}

async function fetched(file: Stored): Promise<Blob> {
  const response = await post("download", file);
  if (isJson(response)) throw new Error((await response.json()).error);
  return response.blob();
}

function persist(file: Stored, blob: Blob): Promise<void> {
  return set(file.id, { blob, since: Date.now() } satisfies Entry, disk).catch(() =>
    warn(`This browser has no room to keep ${file.name}. Save the project before you close the page.`),
  );
}

function storedIn(value: unknown): Stored[] {
  if (typeof value !== "object" || value === null) return [];
  return "id" in value && "name" in value ? [value as Stored] : Object.values(value).flatMap(storedIn);
}
