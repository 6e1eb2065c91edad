/**
 * FNV-1a, 64 bits, as hex. It only tells a draft's sidecar blocks apart, for which SHA-256 would add 7 KB to every
 * rendered page. Stored drafts hold it, so changing it needs a draft migration.
 */
export function checksumOf(text: string): string {
  let sum = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    sum = BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return sum.toString(16);
}
