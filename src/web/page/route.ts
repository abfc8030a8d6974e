// The part of the address after `#` says what the page shows: see docs/web.md.

export type Route = Readonly<Record<string, string | undefined>>;

/** The fields that hold a variant's id, in which `+` is not a space. */
const VARIANT_FIELDS = ['new', 'game', 'edit'];

export function parseRoute(hash: string): Route {
  const fields = [...new URLSearchParams(hash.slice(1))];
  return Object.fromEntries(
    fields.map(([name, value]) => [name, VARIANT_FIELDS.includes(name) ? value.replaceAll(' ', '+') : value]),
  );
}

export function formatRoute(route: Route): string {
  const fields = Object.entries(route).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, VARIANT_FIELDS.includes(name) ? value.replaceAll('+', ' ') : value]],
  );
  // A FEN is easier to read with its slashes, which are allowed here.
  return `#${String(new URLSearchParams(fields))
    .replaceAll('%2F', '/')
    .replace(/=(?=&|$)/g, '')}`;
}
