import { signal } from "@preact/signals";

export const notice = signal<{ text: string; kind: "problem" | "note" | "busy" } | null>(null);

export function warn(text: string): void {
  notice.value = { text, kind: "problem" };
}

export function tell(text: string): void {
  notice.value = { text, kind: "note" };
}

/** Shows `doing` meanwhile, and a failure as one line. */
export async function attempt(work: () => unknown, doing?: string): Promise<void> {
  const busy = doing ? { text: doing, kind: "busy" as const } : null;
  if (busy) notice.value = busy;
  try {
    await work();
  } catch (error) {
    warn(error instanceof Error ? error.message : String(error));
  }
  if (busy && notice.value === busy) notice.value = null;
}
