import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button.tsx";

type Props = Omit<ComponentProps<typeof Button>, "children"> & {
  label: ComponentChildren;
  /** A list of buttons, which closes when one is pressed. */
  isMenu?: boolean;
  children: ComponentChildren;
};

export function Popover({ label, isMenu, children, ...button }: Props) {
  const id = useId();
  return (
    <>
      <Button {...button} popoverTarget={id}>
        {label}
      </Button>
      <div
        id={id}
        popover="auto"
        class={isMenu ? "card menu" : "card form"}
        onClickCapture={(event) => isMenu && event.currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
