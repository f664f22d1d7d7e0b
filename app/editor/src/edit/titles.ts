import type { Clip, ContextChoice, Timeline } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";

export function presetTitle(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

export function clipTitle({ source }: Clip): string {
  if (source.kind === "preset") return presetTitle(source.name);
  return source.kind === "recording" ? source.file.name : source.kind === "route" ? "Path" : "Drive";
}

export function timelineTitle({ clips, upper, keys }: Timeline): string {
  const parts = [...clips, ...upper].map(clipTitle);
  if (keys.length) parts.push(`${keys.length} ${keys.length > 1 ? "keys" : "key"}`);
  return (parts.join(", ") || "Idle").slice(0, 120);
}

export function contextTitle({ source }: ContextChoice): string {
  return typeof source === "string"
    ? (catalog.examples.find(({ name }) => name === source)?.title ?? source)
    : source.name;
}

export function segmentTitle(segment: number): string {
  return catalog.joints[segment].name
    .replace("ForeArm", "Forearm")
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
