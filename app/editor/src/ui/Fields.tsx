import { useLayoutEffect, useRef } from "preact/hooks";

type NumberProps = {
  title: string;
  unit?: string;
  value: number | null;
  min?: number;
  max?: number;
  step?: number;
  onChange: (value: number) => unknown;
  /** What emptying the field does, and what is then in force. */
  onClear?: () => unknown;
  placeholder?: string | number;
};

const shown = (value: number) => String(Math.round(value * 100) / 100);

export function NumberField({
  title,
  unit,
  value,
  min,
  max,
  step = 1,
  onChange,
  onClear,
  placeholder = "auto",
}: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  // Written only when it changes, so that a redraw does not undo what is being typed.
  const write = () => void (input.current && (input.current.value = value === null ? "" : shown(value)));
  useLayoutEffect(write, [value]);
  const read = (typed: number) => {
    write();
    if (Number.isNaN(typed)) return onClear?.();
    const allowed = Math.max(min ?? typed, Math.min(typed, max ?? typed));
    onChange(allowed);
  };
  return (
    <label class="field">
      <span>
        {title} {unit && <small>{unit}</small>}
      </span>
      <input
        ref={input}
        type="number"
        {...{ min, max, step }}
        placeholder={typeof placeholder === "number" ? shown(placeholder) : placeholder}
        onChange={(event) => read(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => (event.key === "Enter" || event.key === "Escape") && event.currentTarget.blur()}
      />
    </label>
  );
}

const DEGREES = 180 / Math.PI;

/** Radians, shown as degrees. The limits are in degrees. */
export function AngleField({ value, placeholder, onChange, ...rest }: NumberProps) {
  const inDegrees = (radians: number) => Math.round(radians * DEGREES * 10) / 10;
  return (
    <NumberField
      {...rest}
      unit="°"
      value={value === null ? null : inDegrees(value)}
      placeholder={typeof placeholder === "number" ? inDegrees(placeholder) : placeholder}
      onChange={(degrees) => onChange(degrees / DEGREES)}
    />
  );
}

export function Check({
  title,
  value,
  onChange,
}: {
  title: string;
  value: boolean;
  onChange: (value: boolean) => unknown;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {title}
    </label>
  );
}
