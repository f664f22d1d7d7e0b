import { useEffect, useState } from "preact/hooks";
import { attempt } from "../state/notices.ts";

/** What `load` gives for the current `key`; null until it is there. A null key loads nothing. */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>): Value | null {
  const text = JSON.stringify(key ?? null);
  const [loaded, setLoaded] = useState<{ text: string; value: Value } | null>(null);
  useEffect(() => {
    let isWanted = text !== "null";
    if (isWanted) void attempt(() => load().then((value) => isWanted && setLoaded({ text, value })));
    return () => void (isWanted = false);
  }, [text]);
  return loaded?.text === text ? loaded.value : null;
}
