// UTF-8 and UTF-16, as editors and shells save them.

/** The encoding that a file's first bytes show: by a byte order mark, or by the zeros of UTF-16. */
export function markedEncoding(head: Buffer): 'utf8' | 'utf16le' | 'utf16be' | undefined {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return 'utf8';
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf16be';
  const zeros = [0, 0];
  const size = Math.min(head.length, 1024);
  for (let i = 0; i < size; i++) if (head[i] === 0) zeros[i % 2]++;
  const [even, odd] = zeros;
  if (even + odd < size / 20) return undefined;
  if (odd > 2 * even) return 'utf16le';
  return even > 2 * odd ? 'utf16be' : undefined;
}

/** The text without its byte order mark. It is UTF-8 unless its first bytes show otherwise. */
export function decodeUnicode(bytes: Buffer): string {
  const encoding = markedEncoding(bytes) ?? 'utf8';
  if (encoding === 'utf8') return new TextDecoder().decode(bytes);
  const units = bytes.subarray(0, bytes.length & ~1);
  return new TextDecoder('utf-16le').decode(encoding === 'utf16le' ? bytes : Buffer.from(units).swap16());
}
