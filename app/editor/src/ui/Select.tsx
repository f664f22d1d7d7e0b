type Props<Value> = {
  title: string;
  value: Value;
  /** Values, or pairs of a value and its label. */
  options: readonly (Value | readonly [Value, string])[];
  onChange: (value: Value) => unknown;
};

type Plain = string | number | null;

function pairs<Value extends Plain>(options: Props<Value>["options"]): (readonly [Value, string])[] {
  return options.map(
    (option) => (Array.isArray(option) ? option : [option, String(option)]) as [Value, string],
  );
}

export function Select<Value extends Plain>({ title, value, options, onChange }: Props<Value>) {
  const choices = pairs(options);
  const choose = (element: HTMLSelectElement) => {
    onChange(choices[element.selectedIndex][0]);
    element.blur(); // so that shortcuts work again
  };
  return (
    <select
      aria-label={title}
      title={title}
      value={String(value)}
      onChange={(event) => choose(event.currentTarget)}
    >
      {choices.map(([own, label]) => (
        <option key={label} value={String(own)}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<Value extends Plain>(props: Props<Value>) {
  return (
    <div class="field">
      <span>{props.title}</span>
      <Select {...props} />
    </div>
  );
}

/** A few choices side by side. */
export function Segmented<Value extends Plain>({ title, value, options, onChange }: Props<Value>) {
  return (
    <fieldset class="segmented" aria-label={title}>
      {pairs(options).map(([own, label]) => (
        <button type="button" key={label} aria-pressed={own === value} onClick={() => onChange(own)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
