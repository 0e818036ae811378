import { toSvg } from "@domecek/shared/kit/picture/serialize.ts";
import { cutOutSheet } from "~/widgets/chain-puzzle/article/cut-out.ts";

export function GET(): Response {
  return new Response(toSvg(cutOutSheet, "Veriga", "light"), { headers: { "content-type": "image/svg+xml" } });
}
