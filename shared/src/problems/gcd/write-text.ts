import type { GcdAnswer, GcdInput } from "./types.ts";

export function writeNumbers({ numbers }: GcdInput): string {
  return `${numbers.join(" ")}\n`;
}

export function writeGcd({ gcd }: GcdAnswer): string {
  return `${gcd}\n`;
}
