import { SlidersHorizontal } from "lucide-preact";
import { call } from "../server/api.ts";
import type { Clip, Corrections, Recording } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { attempt } from "../state/notices.ts";
import { NumberField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";
import { SelectField } from "../ui/Select.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

const FOUND = [null, "As found"] as const;

/** What reading the file found and assumed, and the ways to overrule it. */
export function ImportReport({
  recording,
  onChange,
}: {
  recording: Recording;
  onChange: (changes: Partial<Clip>) => void;
}) {
  const report = useLoaded(recording, () => call("import", recording));
  const { overrides } = recording;
  const override = (changes: Partial<Corrections>) =>
    attempt(async () => {
      const source = { ...recording, overrides: { ...overrides, ...changes } };
      const { seconds } = await call("import", source);
      const untrimmed = { start: 0, end: seconds > catalog.max_seconds ? catalog.max_seconds : null };
      onChange({ source, ...(seconds === report?.seconds ? {} : untrimmed) });
    }, `Reading ${recording.file.name}…`);
  const optional = (name: "rate" | "height" | "animation") => ({
    value: overrides[name],
    onChange: (value: number) => override({ [name]: value }),
    onClear: () => override({ [name]: null }),
  });
  const mapJoints = (text: string) => {
    const pairs = text.split("\n").map((line) => line.split(/=(.*)/, 2).map((name) => name.trim()));
    void override({
      joint_map: Object.fromEntries(
        pairs.filter(([segment]) => segment).map(([segment, joint = ""]) => [segment, joint]),
      ),
    });
  };
  const jointLines = Object.entries({ ...report?.joint_map, ...overrides.joint_map }).map((pair) =>
    pair.join(" = "),
  );
  return (
    <>
      <Popover icon={SlidersHorizontal} kind="outlined" label="Correct the import">
        <NumberField title="Rate" unit="fps" {...optional("rate")} />
        <SelectField
          title="Units"
          value={overrides.units}
          options={[FOUND, "m", "cm", "mm", "in"]}
          onChange={(units) => override({ units })}
        />
        <SelectField
          title="Up axis"
          value={overrides.up}
          options={[FOUND, "x", "y", "z", "-x", "-y", "-z"]}
          onChange={(up) => override({ up })}
        />
        <NumberField title="Body height" unit="m" step={0.01} {...optional("height")} />
        {report && report.people > 1 && (
          <NumberField
            title="Person"
            value={overrides.person}
            min={1}
            max={report.people}
            onChange={(person) => override({ person })}
          />
        )}
        {report && report.animations > 1 && (
          <NumberField title="Animation" min={1} max={report.animations} {...optional("animation")} />
        )}
        {jointLines.length > 0 && (
          <textarea
            aria-label="Joint map"
            rows={8}
            value={jointLines.join("\n")}
            onChange={(event) => mapJoints(event.currentTarget.value)}
          />
        )}
      </Popover>
      <dl class="report" aria-label="Import report">
        {report?.lines
          .map((line) => line.split(/: (.*)/, 2))
          .filter(([name]) => name !== "joint map")
          .map(([name, text]) => [<dt key={name}>{name}</dt>, <dd key={text}>{text}</dd>])}
      </dl>
    </>
  );
}
