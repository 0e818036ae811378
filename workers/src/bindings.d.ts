/** The bindings of wrangler.toml, and the little of the runtime's own module that the Worker uses. */
declare module "cloudflare:workers" {
  interface RateLimiter {
    limit(options: { key: string }): Promise<{ success: boolean }>;
  }

  export const env: {
    ASSETS: { fetch(url: string): Promise<Response> };
    LIMITS: "free" | "full";
    LOG_REQUESTS: boolean;
    CHEAP_REQUESTS?: RateLimiter;
    COSTLY_REQUESTS?: RateLimiter;
  };

  export function waitUntil(promise: Promise<unknown>): void;
}
