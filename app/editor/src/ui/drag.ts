const SLOP = 3; // pixels that a click may wander

type Listeners = {
  move?: (event: PointerEvent, dx: number) => void;
  wheel?: (event: WheelEvent) => void;
  /** A press that never moved. */
  click?: () => void;
  end?: () => unknown;
};

/** Follows one press of a mouse, pen or finger to its release. */
export function drag(down: PointerEvent, { move, wheel, click, end }: Listeners): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  let hasMoved = false;

  const onMove = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (hasMoved) move?.(event, event.clientX - down.clientX);
  };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    event.stopPropagation();
    wheel?.(event);
  };
  const onRelease = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!hasMoved && event.type === "pointerup") click?.();
    end?.();
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onRelease, options);
  addEventListener("pointercancel", onRelease, options);
  if (wheel) addEventListener("wheel", onWheel, options);
}
