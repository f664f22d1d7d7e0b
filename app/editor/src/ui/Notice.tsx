import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { notice } from "../state/notices.ts";
import { Button } from "./Button.tsx";

const SHOWN_MS = { note: 6000, problem: 20_000, busy: 3_600_000 };

export function Notice() {
  const shown = notice.value;
  const dismiss = () => (notice.value = null);
  useEffect(() => {
    const timer = shown && setTimeout(dismiss, SHOWN_MS[shown.kind]);
    return () => clearTimeout(timer ?? undefined);
  }, [shown]);
  return (
    shown && (
      <div class={`notice card ${shown.kind}`} role={shown.kind === "problem" ? "alert" : "status"}>
        <span>{shown.text}</span>
        <Button icon={X} title="Dismiss" onClick={dismiss} />
      </div>
    )
  );
}
