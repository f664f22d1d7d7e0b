/** Steps of the golden angle keep any number of cells apart. */
export function colourOf(index: number): string {
  return `hsl(${Math.round(172 + 137.5 * index) % 360}, 68%, 48%)`;
}
