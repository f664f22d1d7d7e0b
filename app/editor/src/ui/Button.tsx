import type { Signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

type Props = {
  icon?: LucideIcon;
  /** With no children, also its name. */
  title?: string;
  kind?: "plain" | "outlined" | "primary";
  pressed?: boolean;
  disabled?: boolean;
  popoverTarget?: string;
  onClick?: () => unknown;
  children?: ComponentChildren;
};

export function Button({ icon: Icon, kind = "plain", pressed, onClick, children, ...rest }: Props) {
  return (
    <button
      type="button"
      class={children ? kind : `${kind} icon`}
      aria-pressed={pressed}
      aria-label={children ? undefined : rest.title}
      onClick={() => onClick?.()}
      {...rest}
    >
      {Icon && <Icon size={16} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function Toggle({ state, ...rest }: Props & { state: Signal<boolean> }) {
  return <Button {...rest} pressed={state.value} onClick={() => (state.value = !state.value)} />;
}

export function FileButton({ onFile, ...rest }: Props & { onFile: (file: File) => unknown }) {
  const choose = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && onFile(input.files[0]);
    input.click();
  };
  return <Button {...rest} onClick={choose} />;
}
