/** Arrays, as `packing.py` sends them. */

export const bytes = (text: string) => Uint8Array.fromBase64(text);
export const floats = (text: string) => new Float32Array(bytes(text).buffer);
export const indices = (text: string) => new Uint32Array(bytes(text).buffer);
