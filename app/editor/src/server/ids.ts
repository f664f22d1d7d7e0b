export function newId(): string {
  return crypto.getRandomValues(new Uint8Array(16)).toHex();
}

/** The secret under which the server keeps this browser's files. */
export const visitor = localStorage.getItem("egocontrol-visitor") ?? newId();
localStorage.setItem("egocontrol-visitor", visitor);
