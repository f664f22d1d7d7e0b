import type { CellView, Compared } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { colourOf } from "./colours.ts";

export const HEAD_PATH = "Head path from above (m)";
export const MARGIN = { l: 40, r: 14, t: 4, b: 22 };

// Greys that read on a light page and a dark one.
const AXIS = { gridcolor: "#8882", zerolinecolor: "#8886", fixedrange: true, automargin: false };
const FONT = { family: "Plex, system-ui, sans-serif", size: 11, color: "#7b8492" };

/** The chart stays until `signal` is aborted. Plotly is a megabyte, so it is fetched only here. */
export async function plot(
  element: HTMLElement,
  { cells, frame_count }: Compared,
  name: string,
  onPick: (frame: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const { default: Plotly } = await import("plotly.js-basic-dist-min");
  if (signal.aborted) return;
  signal.onabort = () => Plotly.purge(element);
  const isPath = name === HEAD_PATH;
  const traces = cells.map((cell, index) => ({
    ...(isPath ? headPath(cell) : curve(cell.curves[name] ?? [])),
    name: cell.title.replaceAll("&", "&amp;").replaceAll("<", "&lt;"), // Plotly reads tags
    mode: "lines" as const,
    line: { color: colourOf(index), width: 2 },
  }));
  const layout = {
    margin: MARGIN,
    font: FONT,
    showlegend: false,
    paper_bgcolor: "#0000",
    plot_bgcolor: "#0000",
    xaxis: isPath ? AXIS : { ...AXIS, range: [0, frame_count / catalog.fps], ticksuffix: " s" },
    yaxis: isPath ? { ...AXIS, scaleanchor: "x" as const } : AXIS,
  };
  const chart = await Plotly.newPlot(element, traces, layout, { displayModeBar: false, responsive: true });
  if (!signal.aborted) chart.on("plotly_click", ({ points }) => onPick(points[0].pointNumber + 1));
}

function curve(values: number[]) {
  return { x: values.map((_, index) => (index + 1) / catalog.fps), y: values };
}

/** Forward is up. */
function headPath({ curves }: CellView) {
  return { x: (curves["Left (m)"] ?? []).map((left) => -left), y: curves["Forward (m)"] ?? [] };
}
