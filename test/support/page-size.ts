/** The bytes of a page's scripts, packed ones included, and its style. The report's data in JSON does not count. */
export function scriptAndStyleBytes(html) {
  const elements = html.match(/<(script|style)\b(?![^>]*json)[^>]*>.*?<\/\1>/gs);
  return Buffer.byteLength(elements.join(''));
}
