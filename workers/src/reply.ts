import { API_HEADERS } from "./headers.ts";

/** All headers are set at once: changing a `Response` afterwards costs more than a small solve does. */
export function reply(body: string | null, status: number, headers: Record<string, string>): Response {
  return new Response(body, { status, headers: { ...API_HEADERS, ...headers } });
}

export function jsonReply(value: unknown, headers: Record<string, string> = {}): Response {
  return reply(JSON.stringify(value), 200, { "Content-Type": "application/json", ...headers });
}
