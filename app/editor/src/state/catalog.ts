import { call } from "../server/api.ts";
import type { Catalog } from "../server/types.ts";

/** Loaded before anything is drawn. */
export let catalog: Catalog;

export async function loadCatalog(): Promise<void> {
  catalog = await call("catalog", null);
}
