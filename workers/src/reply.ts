import { API_HEADERS } from "./headers.ts";
import { holdsLongList, jsonStream } from "./json-stream.ts";

/** All headers are set at once: changing a `Response` afterwards costs more than a small solve does. */
export function reply(body: string | ReadableStream | null, status: number, headers: Record<string, string>): Response {
  return new Response(body, { status, headers: { ...API_HEADERS, ...headers } });
}

export function jsonReply(value: unknown, headers: Record<string, string> = {}): Response {
  const body = holdsLongList(value) ? jsonStream(value) : JSON.stringify(value);
  return reply(body, 200, { "Content-Type": "application/json", ...headers });
}
