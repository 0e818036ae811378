/** An integer cut to `most` characters. It keeps both ends, since the last digits often decide. */
export function abridge(value: bigint | number | string, most = 24): string {
  const text = String(value).replace("-", "−");
  if (text.length <= most) return text;
  const tail = Math.floor((most - 1) / 2);
  return `${text.slice(0, most - 1 - tail)}…${text.slice(-tail)}`;
}
